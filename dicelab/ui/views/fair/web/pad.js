// The pad on which real rolls are tapped. Counts change at once; Python's answer follows.

import { component } from "../dicelab.host/component.js";
import { button, element, figure, set, several } from "../dicelab.stage/dom.js";
import { Faces } from "./faces.js";
import { Tally, same } from "./tally.js";

const GAP = 300; // milliseconds between messages
const LATEST = 6;

class Pad {
  constructor() {
    this.tally = new Tally();
    this.headline = element("strong", "headline");
    this.detail = element("span", "detail");
    this.detail.role = "status";
    this.undo = button("action", () => this.takeBack(), "Undo");
    this.clear = button("action", () => this.startAfresh());
    this.tray = element("div", "tray");
    const words = element("p", "words", this.headline, " ", this.detail);
    this.root = element("div", "pad", words, this.tray, element("div", "actions", this.undo, this.clear));
    Object.assign(this.root, { role: "group", ariaLabel: "Your real rolls" });
    this.root.onkeydown = (event) => this.onKey(event);
  }

  show(parent, data, link) {
    Object.assign(this, { link, words: data });
    if (link.isCurrent()) this.lay(data);
    if (!this.faces) return; // after a reload, the taps made before it are on their way
    if (this.root.parentNode !== parent) parent.append(this.root);
    this.draw();
  }

  lay(data) {
    this.tally.take(data);
    this.root.style.setProperty("--colour", data.colour);
    if (same(this.faces?.totals, data.totals)) return;
    this.faces = new Faces(data.totals, data.result === "face", {
      tap: (place) => this.change(() => this.tally.add(place)),
      say: (words) => this.draw(words),
    });
    this.tray.replaceChildren(this.faces.root);
  }

  draw(message) {
    const { tally, words } = this;
    const latest = tally.latest(LATEST).map(figure).join(" ");
    const [headline, detail] = tally.isExample
      ? [`Got ${words.dice === "die" ? "a real die" : "real dice"}?`, `Tap a ${words.result} to start your own count.`]
      : [
          `Tap the ${words.result} that came up`,
          tally.rolls ? several(tally.rolls, "roll") + (latest && `. Latest: ${latest}`) : "Roll, tap, and roll again.",
        ];
    set(this.headline, "textContent", headline);
    set(this.detail, "textContent", message || detail);
    set(this.clear, "textContent", tally.isExample ? `Test my own ${words.dice}` : "Start again");
    set(this.clear, "ariaDisabled", String(!tally.rolls));
    set(this.undo, "ariaDisabled", String(!tally.past.length));
    set(this.root, "ariaBusy", String(!this.link.isCurrent()));
    this.clear.classList.toggle("main", tally.isExample);
    this.faces.show(tally.counts);
  }

  change(act) {
    act();
    const { totals, counts } = this.tally;
    this.link.send({ totals, counts: [...counts] }, { isSnapshot: true, gap: GAP });
    this.draw();
  }

  takeBack() {
    if (this.tally.past.length) this.change(() => this.tally.undo());
  }

  startAfresh() {
    if (this.tally.rolls) this.change(() => this.tally.clear());
    this.faces.buttons[0].focus({ preventScroll: true });
  }

  onKey(event) {
    const isUndo = event.key === "Backspace" || (event.key === "z" && (event.ctrlKey || event.metaKey));
    if (!isUndo && (event.ctrlKey || event.metaKey || event.altKey)) return;
    const isHeld = event.repeat && /^(\d|Enter)$/.test(event.key); // a held key is one roll
    if (!isHeld && !this.faces.takesKey(event)) {
      if (!isUndo) return;
      this.takeBack();
    }
    event.preventDefault();
    event.stopPropagation(); // the tour turns its pages with the arrow keys
  }
}

const pad = new Pad(); // outlives a mounting, as the taps on it must

export default component((parent, data, link) => pad.show(parent, data, link));
