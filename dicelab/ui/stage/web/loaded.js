// Scene: two dice pile up their faces, and the visitor says which of them is loaded.

import { button, element } from "./dom.js";
import piles from "./piles.js";
import { place } from "./place.js";

const AUTOPLAY_ROLLS = 120; // usually enough to tell

// The die with the tallest pile.
function suspect({ tallies }) {
  const [first, second] = tallies.map((counts) => Math.max(...counts));
  return Number(second > first);
}

export default function loaded({ setup: { hands, verdict }, area, choose }) {
  const startAgain = () => choose("again");
  const calls = hands.map(({ name, colour }, die) => {
    const call = button("accuse", () => choose(die), `${name} is loaded`);
    call.style.setProperty("--colour", colour);
    return call;
  });
  const [headline, detail] = verdict
    ? [verdict.headline, verdict.why]
    : ["One of these dice is loaded.", "Roll until you dare to say which."];
  const words = element("p", "", element("strong", "", headline), " ", detail);
  words.role = "status";
  const buttons = verdict ? [button("", startAgain, "New dice")] : calls;
  const panel = element("div", "accusing", words, element("div", "buttons", ...buttons));
  area.append(panel);
  const scene = piles({ setup: { hands, exact: {} } });
  return {
    ...scene,
    startAgain,
    autoplay: verdict ? {} : { rolls: AUTOPLAY_ROLLS, after: ({ now }) => choose(suspect(now)) },
    style: new URL("loaded.css", import.meta.url),
    say: (frame) => (frame.now ? scene.say(frame) : "Press Roll. A fair die fills its bars evenly."),

    draw(surface, frame) {
      place(panel, surface.slots.side, surface);
      scene.draw(surface, frame);
    },
  };
}
