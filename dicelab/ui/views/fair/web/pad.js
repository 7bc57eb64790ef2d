// The pad on which real rolls are tapped. Counts change at once; Python's answer follows.

import { send } from "../dicelab.host/channel.js";
import { component } from "../dicelab.host/component.js";
import { button, element, figure, set, several } from "../dicelab.stage/dom.js";
import { Faces, faceOf } from "./faces.js";

const GAP = 300; // milliseconds between messages
const LATEST = 6;

const same = (one, other) => String(one) === String(other);
const sum = (counts) => counts.reduce((all, times) => all + times, 0);

class Pad {
  constructor() {
    this.taps = []; // each total tapped, with the counts that it led to
    this.headline = element("strong", "headline");
    this.detail = element("span", "detail");
    this.detail.role = "status";
    this.start = button("action", () => this.startAfresh());
    this.tray = element("div", "tray");
    const die = element("div", "sample", faceOf(5, true));
    const words = element("p", "words", this.headline, " ", this.detail);
    this.root = element("div", "pad", die, words, this.tray, this.start);
    Object.assign(this.root, { role: "group", ariaLabel: "Your real rolls" });
    this.root.onkeydown = (event) => this.onKey(event);
  }

  show(parent, data, link) {
    Object.assign(this, { link, data });
    this.root.style.setProperty("--colour", data.colour);
    if (!same(this.faces?.totals, data.totals)) {
      this.faces = new Faces(data.totals, data.result === "face", {
        tap: (place) => this.tap(data.totals[place]),
        say: (words) => this.draw(words),
      });
      this.tray.replaceChildren(this.faces.root);
    }
    if (this.root.parentNode !== parent) parent.append(this.root);
    this.draw();
  }

  // The server's counts, with the taps that it has yet to hear of.
  tally() {
    const { totals } = this.data;
    let [counts, isExample] = [[...this.data.counts], this.data.isExample];
    for (const { rolled } of this.link.waiting().filter((each) => same(each.totals, totals))) {
      if (isExample || rolled === null) counts = totals.map(() => 0);
      if (rolled !== null) counts[totals.indexOf(rolled)] += 1;
      isExample = false;
    }
    return { counts, isExample };
  }

  // Undo leads back to counts that an earlier tap made, and the taps since then drop out of sight.
  tapsUpTo(counts) {
    return this.taps.slice(0, this.taps.findLastIndex((each) => same(each.counts, counts)) + 1);
  }

  draw(message) {
    const { dice, result } = this.data;
    const { counts, isExample } = this.tally();
    const rolls = sum(counts);
    const latest = this.tapsUpTo(counts).slice(-LATEST).map((each) => figure(each.rolled)).join(" ");
    const [headline, detail] = isExample
      ? [`Got ${dice === "die" ? "a real die" : "real dice"}?`, `Roll, and tap each ${result} that comes up.`]
      : [
          `Tap the ${result} that came up`,
          rolls ? several(rolls, "roll") + (latest && `. Latest: ${latest}`) : "Roll, tap, and roll again.",
        ];
    set(this.headline, "textContent", headline);
    set(this.detail, "textContent", message || detail);
    set(this.start, "textContent", isExample ? `Test my own ${dice}` : "Start again");
    set(this.start, "ariaDisabled", String(!rolls));
    set(this.root, "ariaBusy", String(!this.link.isCurrent()));
    this.root.classList.toggle("inviting", isExample);
    this.faces.show(counts);
  }

  tap(rolled) {
    const earlier = this.tapsUpTo(this.tally().counts);
    this.link.send({ totals: this.data.totals, rolled }, { gap: GAP });
    if (rolled !== null) this.taps = [...earlier.slice(-100), { rolled, counts: this.tally().counts }];
    this.draw();
  }

  startAfresh() {
    if (sum(this.tally().counts)) this.tap(null);
    this.faces.buttons[0].focus({ preventScroll: true });
  }

  onKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey || this.tally().isExample) return;
    const isHeld = event.repeat && /^(\d|Enter|Backspace)$/.test(event.key); // a held key is one press
    if (!isHeld && !this.faces.takesKey(event)) {
      if (event.key !== "Backspace") return;
      send("undo");
    }
    event.preventDefault();
    event.stopPropagation(); // a lesson changes its step with the arrow keys
  }
}

const pad = new Pad(); // outlives a mounting, as the keyboard's place on it must

export default component((parent, data, link) => pad.show(parent, data, link));
