// A loop ends only when its sign or Escape is held down, so that no passer-by's tap can end it.

import { send } from "../dicelab.host/channel.js";

const HOLD = 3; // seconds
export const HOW_TO_END = `Hold here for ${HOLD} s to end the loop`;

export function endWhenHeld(sign, options) {
  let timer;
  const release = () => clearTimeout(timer);
  function press() {
    release();
    timer = setTimeout(() => send("tour_end"), 1000 * HOLD);
  }
  sign.onpointerdown = press;
  sign.oncontextmenu = (event) => event.preventDefault(); // a long touch would open it
  addEventListener("keydown", ({ key, repeat }) => key === "Escape" && !repeat && press(), options);
  for (const type of ["pointerup", "pointercancel", "keyup"]) addEventListener(type, release, options);
  // Not in the capture phase, where the press itself would blur whatever had the focus.
  addEventListener("blur", release, { signal: options.signal });
}
