// A button for each face, with its count, and the keys that work them.

import { button, element, figure, set, several } from "../dicelab.stage/dom.js";

// Places on a three-by-three grid, counted from the top left.
const PIPS = ["", "4", "26", "246", "0268", "02468", "023568"];
const ENDINGS = ["Enter", " ", ","];

function pips(count) {
  return [...PIPS[count]].map((place) => {
    const pip = element("i", "");
    pip.style.gridArea = `${1 + Math.floor(place / 3)} / ${1 + (place % 3)}`;
    return pip;
  });
}

export const faceOf = (total, hasPips) =>
  hasPips ? element("span", "face pips", ...pips(total)) : element("span", "face", figure(total));

export class Faces {
  constructor(totals, mayHavePips, { tap, say }) {
    Object.assign(this, { totals, tap, say, typed: "" });
    this.digits = Math.max(...totals.map((total) => String(total).length));
    const hasPips = mayHavePips && totals.every((total) => total in PIPS);
    this.buttons = totals.map((total, place) =>
      button("key", () => this.press(place), faceOf(total, hasPips), element("span", "times")),
    );
    this.root = element("div", "faces", ...this.buttons);
    this.root.style.setProperty("--digits", Math.max(2, this.digits));
    this.root.dataset.size = totals.length <= 6 ? "large" : totals.length <= 12 ? "medium" : "small";
    this.root.classList.toggle("in-tens", totals.length > 12 && totals.length <= 20);
    this.root.addEventListener("focusin", ({ target }) => this.makeTabStop(target));
    this.root.addEventListener("focusout", () => (this.wasTyped = false));
    this.makeTabStop(this.buttons[0]);
  }

  show(counts) {
    this.buttons.forEach((key, place) => {
      set(key.lastChild, "textContent", figure(counts[place]));
      set(key, "ariaLabel", `Rolled ${this.totals[place]}, ${several(counts[place], "time")} so far`);
    });
  }

  press(place) {
    this.typed = "";
    this.tap(place);
    this.buttons[place].focus({ preventScroll: true });
    if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
    this.buttons[place].firstChild.animate({ scale: [0.82, 1.08, 1], filter: ["brightness(1.4)", "none"] }, 220);
  }

  makeTabStop(stop) {
    for (const key of this.buttons) set(key, "tabIndex", key === stop ? 0 : -1);
  }

  // Gives whether the key was one of its own. Where a face may have two digits, Enter ends it.
  takesKey({ key, target }) {
    const [by, from] = [{ ArrowLeft: -1, ArrowRight: 1 }[key], this.buttons.indexOf(target)];
    if (by && from >= 0) this.buttons[from + by]?.focus();
    else if (/^[\d-]$/.test(key)) this.type(this.typed + key);
    else if (this.typed && key === "Backspace") this.type(this.typed.slice(0, -1));
    else if (this.typed && ENDINGS.includes(key)) this.enter();
    // An Enter after a number that needed none must not count the face again.
    else return this.wasTyped && from >= 0 && ENDINGS.includes(key);
    this.wasTyped = !by;
    return true;
  }

  type(text) {
    this.typed = text;
    if (this.digits === 1) this.enter();
    else this.say(text && `${text}, then Enter`);
  }

  enter() {
    const [text, place] = [this.typed, this.totals.indexOf(Number(this.typed))];
    this.typed = "";
    if (place >= 0) this.press(place);
    else this.say(`There is no ${text}, so it was not counted.`);
  }
}
