// Shows the panels of a "Why?", and lights a total in all of them at once.
//
// The server marks the elements of each figure:
//   data-lit    the totals that light this element
//   data-asked  it is lit while no total is chosen
//   data-total  a tap on it chooses this total

import { component } from "../dicelab.host/component.js";
import { button, element, figure } from "../dicelab.stage/dom.js";
import { fit } from "./fit.js";
import { steer } from "./keys.js";
import { fill } from "./nodes.js";

const { dataset } = document.documentElement;
const chosenViews = new Map(); // by the views' titles, since Streamlit may mount a component anew

// In em: how narrow a panel may be before the next one goes under it.
const USUAL_WIDTH = 16;
const LEAST_WIDTHS = { small: 9.5, large: 25, tree: 21, none: 20, ladder: 20 };
const leastWidth = ({ size, kind }) => LEAST_WIDTHS[size] ?? LEAST_WIDTHS[kind] ?? USUAL_WIDTH;

function title(name, colour) {
  const made = element("p", "title", element("span", "name", name));
  made.style.setProperty("--colour", colour);
  return made;
}

function choose(total) {
  if (total === null) delete dataset.lit;
  else dataset.lit = total;
  dispatchEvent(new CustomEvent("dicelab:light", { detail: { total, from: "grid" } }));
}

class Panel {
  constructor(data, isNamed, note) {
    this.data = data;
    this.figure = fill(element("div", "figure"), data.figure);
    this.sentence = Object.assign(element("p", "sentence"), { role: "status" });
    this.working = element("div", "working");
    const words = element("div", "words", this.sentence, this.working, element("p", "note", note));
    this.root = element("section", `panel ${data.kind} ${data.size}`, this.figure, words);
    if (isNamed) this.root.prepend(title(data.name, data.colour));
    if (data.colour) this.root.style.setProperty("--own", data.colour);
    this.marked = [...this.figure.querySelectorAll("[data-lit], [data-asked]")];
    this.canBeLit = Object.keys(data.captions).length > 0;
    steer(this.figure, (target) => choose(Number(target.dataset.total)));
  }

  light(chosen) {
    const total = this.canBeLit ? chosen : null;
    const { opening, captions, words } = this.data;
    for (const each of this.marked) {
      const { asked, lit = "" } = each.dataset;
      const isLit = total === null ? Boolean(asked) : lit.split(" ").includes(String(total));
      each.classList.toggle("lit", isLit);
      if (each.dataset.total) each[each.role === "button" ? "ariaPressed" : "ariaSelected"] = String(isLit);
    }
    this.figure.classList.toggle("chosen", total !== null);
    const impossible = () => [[`No throw makes ${words?.[total] ?? figure(total)}.`], []];
    const [sentence, working] = total === null ? opening : (captions[total] ?? impossible());
    fill(this.sentence, sentence);
    fill(this.working, working);
  }
}

class Why {
  constructor(parent) {
    this.root = element("div", "why");
    this.rules = element("style", "");
    parent.append(this.rules, this.root);
    this.total = dataset.lit === undefined ? null : Number(dataset.lit);
    this.root.onclick = (event) => {
      const tapped = event.target.closest("[data-total]");
      if (!tapped) return;
      const total = Number(tapped.dataset.total);
      choose(total === this.total ? null : total);
    };
  }

  show(data) {
    const written = JSON.stringify(data);
    if (written === this.written) return;
    // A new question has its own totals to light.
    if (this.written && data.isPresenting === this.data.isPresenting && this.total !== null) {
      choose((this.total = null));
    }
    Object.assign(this, { data, written, titles: data.views.map((view) => view.title).join() });
    this.rules.textContent = data.rules;
    this.root.classList.toggle("presenting", data.isPresenting);
    this.tabs = data.views.map((view, place) => button("tab", () => this.open(place), view.title));
    this.back = button("back", () => choose(null), "Back to the question");
    this.more = button("more", null);
    this.hint = element("span", "hint", "Tap a result to count it");
    this.shown = element("div", "panels");
    this.note = element("p", "note");
    const tabs = this.tabs.length > 1 ? [element("span", "tabs", ...this.tabs)] : [];
    this.bar = element("div", "bar", ...tabs, this.more);
    const [{ name, colour }] = data.panels;
    if (data.hands === 1 && name) this.bar.prepend(title(name, colour));
    const foot = element("div", "foot", this.note, element("span", "aside", this.hint, this.back));
    this.root.replaceChildren(this.bar, this.shown, foot);
    this.open(chosenViews.get(this.titles) ?? 0);
  }

  open(place, turn = 0) {
    chosenViews.set(this.titles, place);
    this.tabs.forEach((tab, at) => (tab.ariaPressed = String(at === place)));
    const all = this.data.views[place].panels.map((at) => this.data.panels[at]);
    const shown = this.turnTo(all, turn, (next) => this.open(place, next));
    const notes = shown.map((each) => each.note.split(/(?<=\.) /));
    const isShared = (sentence) => notes.length > 1 && notes.every((own) => own.includes(sentence));
    this.note.textContent = notes[0].filter(isShared).join(" ");
    const ownNote = (at) => notes[at].filter((sentence) => !isShared(sentence)).join(" ");
    this.panels = shown.map((each, at) => new Panel(each, this.data.hands > 1, ownNote(at)));
    this.shown.dataset.count = shown.length;
    this.shown.style.setProperty("--least", Math.max(...shown.map(leastWidth)));
    this.shown.replaceChildren(...this.panels.map((panel) => panel.root));
    this.light(this.total);
    this.fit();
  }

  // Present has room for one row of panels, so any others take turns.
  turnTo(all, turn, onTurn) {
    const across = all.some((each) => leastWidth(each) > USUAL_WIDTH) ? 2 : 3;
    const turns = this.data.isPresenting ? Math.ceil(all.length / across) : 1;
    this.more.hidden = turns === 1;
    this.bar.hidden = [...this.bar.children].every((each) => each.hidden);
    this.more.textContent = `Other rolls (${turn + 1} of ${turns})`;
    this.more.onclick = () => onTurn((turn + 1) % turns);
    const each = Math.ceil(all.length / turns);
    return all.slice(turn * each, (turn + 1) * each);
  }

  light(total) {
    this.total = total;
    const canBeLit = this.panels.some((panel) => panel.canBeLit);
    const isChosen = canBeLit && total !== null;
    if (!isChosen && this.back.matches(":focus")) this.shown.querySelector("[tabindex='0']")?.focus();
    this.back.parentNode.hidden = !canBeLit;
    // Both keep their room, so that a tap moves nothing.
    this.back.classList.toggle("away", !isChosen);
    this.hint.classList.toggle("away", isChosen || !canBeLit);
    for (const panel of this.panels) panel.light(total);
  }

  fit(mayGrow = true) {
    fit(this.root, this.data.isPresenting, mayGrow);
  }
}

const mounted = new WeakMap();

export default component((parent, data) => {
  if (!mounted.has(parent)) mounted.set(parent, new Why(parent));
  const why = mounted.get(parent);
  why.show(data);
  why.stop?.abort();
  const stop = (why.stop = new AbortController());
  const { signal } = stop;
  const follow = ({ detail }) => {
    why.light(detail.total ?? null);
    why.fit(false); // growing would move what is being tapped
  };
  addEventListener("dicelab:light", follow, { signal });
  addEventListener("resize", () => why.fit(), { signal });
  addEventListener("dicelab:run", () => requestAnimationFrame(() => why.fit()), { signal });
  return () => stop.abort();
});
