// The game's buttons and words. Its dice are drawn on the canvas, under buttons that are clear.

import { button, element, set } from "../dicelab.stage/dom.js";
import { moveOf, promptOf, verdictOf } from "./wording.js";

const ROOMY = 6; // dice that have room for a word under each
const WATCHING = "This is the best play. Can you match it?";

// The stage gives the focus back by name, when a table is made anew.
function named(control, name) {
  control.dataset.name = name;
  return control;
}

export class Table {
  // `aims` are the names of the lines that can be played for, and `title` is for when there is one.
  constructor(aims, title, { onAim, onDie, onGo }) {
    this.onDie = onDie;
    this.aims = named(element("select", "", ...aims.map((name) => new Option(name, name))), "aim");
    this.aims.onchange = () => onAim(this.aims.selectedIndex);
    // A saved picture leaves menus out, so the name is also written under this one.
    this.chosen = Object.assign(element("span", "title"), { ariaHidden: "true" });
    this.aims.ariaLabel = "Play for";
    const aim =
      aims.length > 1
        ? element("label", "aim", element("span", "", "Play for"), element("span", "menu", this.chosen, this.aims))
        : element("p", "aim", element("span", "title", title));
    this.tray = element("div", "tray");
    Object.assign(this.tray, { role: "group", ariaLabel: "Your dice. Press those to keep" });
    this.go = named(button("go main", onGo), "go");
    this.lines = ["prompt", "yours", "best"].map((kind) => element("p", kind));
    this.said = element("div", "said", ...this.lines);
    this.status = element("p", "unseen");
    this.status.role = "status";
    this.root = element("div", "table", aim, this.tray, this.go, this.said, this.status);
    this.root.style.visibility = "hidden"; // until its style sheet has loaded
    this.dice = [];
  }

  layOut(aim, { advice }) {
    this.aims.selectedIndex = aim;
    this.chosen.textContent = this.aims.value;
    this.dice = Array.from({ length: advice.dice }, (_, die) =>
      named(button("die", () => this.onDie(die), element("span", "")), `die ${die}`),
    );
    this.tray.replaceChildren(...this.dice);
    this.tray.classList.toggle("crowded", advice.dice > ROOMY);
    this.tray.style.setProperty("--dice", advice.dice);
  }

  show(game, hand, isWatching) {
    const { advice, state, isChoosing } = game;
    this.dice.forEach((each, die) => {
      set(each, "hidden", isWatching);
      set(each, "disabled", !isChoosing);
      set(each, "ariaPressed", String(Boolean(state.kept[die])));
      set(each, "ariaLabel", `Die ${die + 1}: ${state.hand ? advice.names[state.hand[die]] : "not thrown"}`);
    });
    set(this.go, "textContent", isWatching && isChoosing ? "Back to your game" : moveOf(game));
    const lines = isWatching ? [WATCHING, "", ""] : [promptOf(game, hand), ...verdictOf(game, hand)];
    this.lines.forEach((line, place) => set(line, "textContent", lines[place]));
  }

  // For a screen reader, once for each throw.
  announce(game, hand) {
    const faces = game.state.hand.map((face) => game.advice.names[face]).join(", ");
    this.status.textContent = [...verdictOf(game, hand), `You have ${faces}.`, promptOf(game, hand)].join(" ").trim();
  }
}
