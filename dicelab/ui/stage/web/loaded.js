// Scene: two dice pile up their faces, and the visitor says which of them is loaded.

import { button, element } from "./dom.js";
import piles from "./piles.js";

export default function loaded({ setup: { hands, outlines, verdict }, area, choose }) {
  const startAgain = () => choose("again");
  const calls = hands.map(({ name, colour }, place) => {
    const call = button("call", () => choose(place), `${name} is loaded`);
    call.style.setProperty("--colour", colour);
    return call;
  });
  const [headline, detail] = verdict
    ? [verdict.headline, verdict.why]
    : ["One of these dice is loaded.", "Roll until you dare to say which."];
  const words = element("p", "", element("strong", "", headline), " ", detail);
  words.role = "status";
  const buttons = verdict ? [button("main", startAgain, "New dice")] : calls;
  area.append(element("div", "calling", words, element("div", "buttons", ...buttons)));
  const scene = piles({
    setup: { hands, exact: { outlines, key: verdict ? "exact" : "if fair" } },
  });
  return { ...scene, startAgain, height: () => 230 };
}
