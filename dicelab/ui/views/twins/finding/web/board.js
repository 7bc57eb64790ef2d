// The board of "Find the twin yourself". Faces change at once; Python's verdict follows.

import { component } from "../dicelab.host/component.js";
import { element, set } from "../dicelab.stage/dom.js";
import { Bars } from "./bars.js";
import { confetti } from "./confetti.js";
import { tappableDie } from "./faces.js";

const GAP = 120; // milliseconds between messages

class Board {
  constructor() {
    this.headline = element("strong", "headline");
    this.advice = element("span", "advice");
    const words = element("p", "words", this.headline, " ", this.advice);
    words.role = "status";
    this.tray = element("div", "tray");
    this.bars = new Bars();
    this.root = element("div", "board", words, this.tray, this.bars.root);
  }

  show(parent, data, link) {
    this.link = link;
    const isCurrent = link.isCurrent();
    const isSame = data.puzzle === this.puzzle && String(data.dice) === String(this.dice);
    if (isCurrent && !isSame) this.lay(data);
    if (!this.dice) return; // after a reload, the taps made before it are on their way
    if (this.root.parentNode !== parent) parent.append(this.root);
    set(this.headline, "textContent", data.headline);
    set(this.advice, "textContent", data.advice);
    this.bars.show(data.bars, data.target);
    this.root.classList.toggle("barless", !data.bars);
    const standing = isCurrent ? data.standing : "trying";
    if (standing === "won" && this.root.dataset.standing !== "won") confetti(this.root);
    this.root.dataset.standing = standing;
    this.root.ariaBusy = String(!isCurrent);
  }

  lay({ puzzle, dice, lowest, highest, colour }) {
    Object.assign(this, { puzzle, dice: structuredClone(dice) });
    const faces = dice.flat().length;
    const rules = { lowest, highest, hasPips: faces <= 24 };
    const tapped = () => {
      this.root.ariaBusy = "true";
      this.link.send({ puzzle, dice: structuredClone(this.dice) }, { isSnapshot: true, gap: GAP });
    };
    this.tray.replaceChildren(...this.dice.map((die, n) => tappableDie(die, n + 1, rules, tapped)));
    this.root.style.setProperty("--colour", colour);
    this.root.style.setProperty("--across", Math.min(10, Math.max(...dice.map((die) => die.length))));
    this.root.classList.toggle("crowded", faces > 20 || dice.length > 2);
  }
}

const board = new Board(); // outlives a mounting, as the taps on it must

export default component((parent, data, link) => board.show(parent, data, link));
