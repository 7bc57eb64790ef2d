// The dialog in which lessons are listed and edited: what each press does. views.js draws it.

import { saveFile } from "../dicelab.host/frame.js";
import { element } from "../dicelab.stage/dom.js";
import * as shelf from "./shelf.js";
import { addingView, lessonView, listView } from "./views.js";

const sizeOf = (lesson) => new Blob([shelf.asText(lesson)]).size;

const fileName = (lesson, ending) =>
  (lesson?.name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["lesson"]).join("-").slice(0, 60) + ending;

// The first click of two redraws the dialog, and the second would land on whatever is there now.
function ignoreSecondClick(event) {
  if (event.detail < 2 || event.target.closest('input, [data-name="undo"]')) return;
  event.stopPropagation();
  event.preventDefault();
}

export class Editor {
  view; // "add", "list" or a lesson's id
  unfolded = -1; // the step whose boxes and buttons are shown
  said = null; // { words, isProblem, offer, link, qr, isLocal }

  constructor(onPlay) {
    this.onPlay = onPlay;
    this.dialog = element("dialog", "");
    this.dialog.setAttribute("aria-labelledby", "title");
    this.dialog.onclose = () => this.isAway || this.link.send({ do: "close" });
    this.dialog.onkeydown = (event) => this.hearKey(event);
    this.dialog.addEventListener("click", ignoreSecondClick, true);
    addEventListener("storage", ({ key }) => this.dialog.open && key?.startsWith("dicelab.lesson") && this.draw());
  }

  // Takes each run's data. The dialog is drawn again only for news, so typing is never disturbed.
  follow(parent, { editor: data, playing, format }, link) {
    Object.assign(this, { link, playing, format });
    if (!data) {
      this.isAway = true;
      return this.dialog.close();
    }
    const isNew = data.id !== this.data?.id;
    const wasMoved = this.dialog.parentNode !== parent;
    const staysOpen = this.dialog.open && wasMoved;
    this.data = data;
    if (wasMoved) parent.append(this.dialog);
    if (isNew) {
      [this.isAway, this.said, this.view] = [false, null, data.view];
      this.unfolded = data.step - 1;
    }
    if (isNew || staysOpen) {
      this.dialog.removeAttribute("open");
      this.dialog.showModal();
      this.draw("first");
    }
    if (data.answer && data.answer.id !== this.answered) this.hear(data.answer);
  }

  hear({ id, problem, opened, saved, ...shared }) {
    this.answered = id;
    if (problem) this.tell(problem, true);
    else if (saved) this.tell(`Downloaded ${saved}. Open it, and print it from your browser.`);
    else if (opened) this.attempt(() => this.show(shelf.keep(opened, "opening the file"), "Opened, and kept in this browser."));
    else this.tell("Whoever opens this link gets a copy of the lesson as it is now.", false, shared);
  }

  hearKey(event) {
    const isUndo = (event.ctrlKey || event.metaKey) && !event.shiftKey && event.key?.toLowerCase() === "z";
    if (isUndo && !event.target.matches("input")) this.undo();
  }

  // `focus` names the control that is to have the keyboard. Without it, that stays where it is.
  draw(focus) {
    const active = this.dialog.getRootNode().activeElement;
    const top = this.dialog.querySelector(".body")?.scrollTop ?? 0;
    if (!["add", "list"].includes(this.view) && !this.lesson()) this.view = "list";
    const view = { add: addingView, list: listView }[this.view] ?? lessonView;
    this.dialog.replaceChildren(...view(this));
    this.dialog.querySelector(".body").scrollTop = focus === "first" ? 0 : top;
    const named = (name) => this.dialog.querySelector(`[data-name="${name}"]:not(:disabled)`);
    const target = named(focus ?? active?.dataset.name) ?? named("first") ?? named("close");
    target.focus({ preventScroll: true });
    if (focus && target.matches("input")) target.select();
    if (focus) this.dialog.querySelector(".unfolded")?.scrollIntoView({ block: "nearest" });
  }

  tell(words, isProblem = false, more = {}) {
    this.said = { words, isProblem, ...more };
    this.draw();
  }

  show(view, words, unfolded = -1, focus = "first") {
    Object.assign(this, { view, unfolded, said: words ? { words } : null });
    this.draw(focus);
  }

  isShipped = (id = this.view) => Object.hasOwn(this.data.shipped, id);
  lesson = (id = this.view) => (this.isShipped(id) ? this.data.shipped[id] : shelf.read(id, this.format));
  blank = (name) => ({ dicelab_lesson: this.format, name, steps: [] });

  // The ids of the visitor's own lessons, in the order of their names.
  own() {
    const names = new Map(shelf.ids().map((id) => [id, this.lesson(id)?.name ?? ""]));
    return [...names.keys()].sort((a, b) => names.get(a).localeCompare(names.get(b), "en", { numeric: true }) || a.localeCompare(b));
  }

  freeName(stem) {
    const taken = new Set(shelf.ids().map((id) => this.lesson(id)?.name));
    const short = stem.slice(0, this.data.limits.name - 4);
    for (let number = 1; ; number += 1) {
      const name = number === 1 ? stem : `${short} ${number}`;
      if (!taken.has(name)) return name;
    }
  }

  // Gives whether it was done. If it is too large, the dialog says why.
  attempt(act) {
    try {
      act();
      return true;
    } catch (error) {
      if (!(error instanceof RangeError)) throw error;
      this.tell(error.message, true);
      return false;
    }
  }

  // `change` alters a fresh copy of the lesson.
  edit(what, change, { id = this.view, field, lesson = this.lesson(id) } = {}) {
    return this.attempt(() => {
      const { steps, length } = this.data.limits;
      const before = sizeOf(lesson);
      change(lesson);
      if (lesson.steps.length > steps) throw new RangeError(`A lesson can have at most ${steps} steps. Remove one, or add this to a new lesson.`);
      if (sizeOf(lesson) > Math.max(length, before)) throw new RangeError(this.data.tooLong);
      shelf.write(id, lesson, what, field);
    });
  }

  // With no id, the step starts a new lesson.
  add(id, step) {
    const lesson = (id && this.lesson(id)) || this.blank(this.freeName("My lesson"));
    const place = lesson.steps.length;
    id ||= shelf.newId();
    if (!this.edit("adding the step", ({ steps }) => steps.push(step), { id, lesson })) return;
    this.show(id, `Added as step ${place + 1}. Close this, set up the next question, and add that too.`, -1, "close");
    this.dialog.querySelector("li:last-child").scrollIntoView({ block: "nearest" });
  }

  move(from, to, focus) {
    if (!this.edit("the move", ({ steps }) => steps.splice(to, 0, ...steps.splice(from, 1)))) return;
    this.show(this.view, null, to, focus);
  }

  replace(place) {
    const { name, page, settings } = this.data.onScreen;
    if (!this.edit("replacing the step", ({ steps }) => Object.assign(steps[place], { page, settings }))) return;
    // Its name may speak of the old dice.
    const rename = () => this.edit("the new name", ({ steps }) => (steps[place].name = name)) && this.tell(`Renamed step ${place + 1}.`);
    const offer = name !== this.lesson().steps[place].name && { label: `Rename it “${name}”`, take: rename };
    this.tell(`Step ${place + 1} now shows the page behind this box.`, false, { offer });
  }

  remove(place) {
    if (this.edit("removing the step", ({ steps }) => steps.splice(place, 1))) this.show(this.view, `Removed step ${place + 1}.`, -1, "undo");
  }

  copy() {
    const [id, lesson] = [shelf.newId(), structuredClone(this.lesson())];
    const name = this.freeName(`My copy of ${lesson.name}`.slice(0, this.data.limits.name));
    if (this.edit("the copy", (made) => (made.name = name), { id, lesson })) this.show(id, "This copy is yours to change.");
  }

  delete(id = this.view) {
    if (this.attempt(() => shelf.write(id, null, "deleting the lesson"))) this.show("list", "The lesson is deleted.", -1, "undo");
  }

  undo() {
    this.attempt(() => {
      const change = shelf.undo();
      if (change) this.show(change.id, `Undid ${change.what}.`, -1, "undo");
    });
  }

  text = (id) => (this.isShipped(id) ? shelf.asText(this.lesson(id)) : shelf.textOf(id));

  play(id, step = 1, loops = false) {
    this.onPlay(id);
    this.link.send({ do: "play", id, text: this.text(id), step, loops });
  }

  download(id = this.view) {
    saveFile(fileName(this.lesson(id), ".json"), new Blob([this.text(id)], { type: "application/json" }));
  }

  // `kind` is "link", "worksheets" or "answers".
  ask(kind) {
    this.link.send({ do: kind, text: this.text(this.view), file: fileName(this.lesson(), `-${kind}.html`) });
    this.tell(`Making the ${kind}…`);
  }

  // The server checks the file, and only what it hands back is kept.
  async open(file) {
    const { limits, notALesson, tooLong } = this.data;
    const text = await file.slice(0, limits.length).text();
    if (!text.includes("dicelab_lesson")) return this.tell(notALesson, true);
    if (file.size > limits.length) return this.tell(tooLong, true);
    this.tell("Opening…");
    this.attempt(() => this.link.send({ do: "open", text }));
  }
}
