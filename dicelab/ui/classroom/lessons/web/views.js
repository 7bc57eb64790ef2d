// What the editor shows: the form that adds a step, the list of lessons, and one lesson's steps.

import { button, element, several } from "../dicelab.stage/dom.js";
import * as shelf from "./shelf.js";

const UNNAMED = "Untitled lesson";
const KEPT_HERE = "Lessons are kept in this browser alone. To use one elsewhere, or to be safe, take its link or its file.";

// `name` lets the keyboard find the control again after a redraw.
function press(label, name, onPress, { icon, css = "", ...properties } = {}) {
  const made = Object.assign(button(css, onPress, label), properties);
  Object.assign(made.dataset, { name }, icon && { icon });
  return made;
}

function box(name, value, maxLength, properties) {
  const made = Object.assign(element("input", ""), { value, maxLength, autocomplete: "off", ...properties });
  made.dataset.name = name;
  return made;
}

function choice(name, options, chosen) {
  const made = element("select", "", ...options.map(([value, label]) => new Option(label, value, false, value === chosen)));
  made.dataset.name = name;
  return made;
}

const labelled = (label, control) => element("label", "", element("span", "", label), control);
const row = (...children) => element("div", "row", ...children.filter(Boolean));
const note = (words) => element("p", "note", words);
const nameOf = (lesson) => lesson.name || UNNAMED;

function header(editor, title, back) {
  const undo = press("Undo", "undo", () => editor.undo(), { icon: "undo", css: "plain" });
  showUndo(undo);
  const heading = Object.assign(element("h2", "", title), { id: "title" });
  const close = press("Close", "close", () => editor.dialog.close(), { icon: "close", css: "plain" });
  return element("header", "", back ?? "", heading, undo, close);
}

function showUndo(undo) {
  const change = shelf.lastChange();
  Object.assign(undo, { disabled: !change, title: change ? `Undo ${change.what}` : "" });
}

function message({ said }) {
  const made = element("div", said?.isProblem ? "said problem" : "said", said ? element("p", "", said.words) : "");
  made.role = said?.isProblem ? "alert" : "status";
  if (said?.offer) made.append(press(said.offer.label, "offer", said.offer.take));
  if (said?.link) made.append(...sharing(said));
  return made;
}

function sharing({ link, qr, isLocal }) {
  const text = box("link", link, link.length, { readOnly: true, ariaLabel: "The lesson's link", onfocus: () => text.select() });
  const copy = press("Copy", "copy", async () => {
    await navigator.clipboard.writeText(link);
    copy.textContent = "Copied";
  });
  return [
    row(text, navigator.clipboard && copy), // a page that is not secure has no clipboard
    isLocal ? note("This link only works on this computer. For another, download the file.") : "",
    qr && !isLocal ? Object.assign(element("img", ""), { src: qr, alt: "QR code of the lesson's link" }) : "",
  ];
}

function wordBoxes(editor, step, [first, second]) {
  const { limits } = editor.data;
  return [box(first, step.name, limits.name), box(second, step.note, limits.note, { placeholder: "What to ask, or what to do" })];
}

const takesGuess = (step) => step.settings.guess === "1";

// Without Present's own step, which could lie past the guess.
function withGuess(step, isOn) {
  if (isOn === takesGuess(step)) return step;
  const settings = { ...step.settings, guess: isOn ? "1" : "0" };
  delete settings.step;
  return { ...step, settings };
}

function guessSwitch(editor, step) {
  const tick = box("guess", "", 0, { type: "checkbox", checked: takesGuess(step) });
  const label = element("label", "tick", tick, "Ask for a guess first, from the phones if a room is open");
  return [tick, editor.data.guessable.includes(step.page) ? label : ""];
}

export function addingView(editor) {
  // A step that could not be added is drawn again as it was typed.
  const step = (editor.said && editor.draft) || editor.data.onScreen;
  const [name, line] = wordBoxes(editor, step, ["first", "line"]);
  const [guess, guessing] = guessSwitch(editor, step);
  const own = editor.own().filter((id) => editor.lesson(id));
  const options = own.map((id) => [id, `${nameOf(editor.lesson(id))} (${several(editor.lesson(id).steps.length, "step")})`]);
  const likeliest = [editor.playing?.id, shelf.lastUsed(), own[0]].find((id) => own.includes(id));
  const lesson = choice("lesson", [...options, ["", "A new lesson"]], likeliest);
  const form = element(
    "form",
    "body",
    note("The step will open this page just as it is now."),
    labelled("Name of the step", name),
    labelled("A line of your own, if you like", line),
    guessing,
    own.length ? labelled("Add it to", lesson) : "",
    row(press("Add", "add", null, { css: "filled", type: "submit" })),
  );
  form.onsubmit = (event) => {
    event.preventDefault();
    editor.draft = { ...withGuess(step, guess.checked), name: name.value.trim(), note: line.value.trim() };
    editor.add(lesson.value, editor.draft);
  };
  return [header(editor, "Add to my lesson"), message(editor), form];
}

function listed(editor, id) {
  const lesson = editor.lesson(id);
  if (!lesson) {
    const words = element("div", "title", "A lesson that this dicelab cannot read", element("small", "", "It is damaged, or from a newer dicelab"));
    return element("li", "", row(words, press("Download", `save ${id}`, () => editor.download(id)), press("Delete", `delete ${id}`, () => editor.delete(id))));
  }
  const [name, count] = [nameOf(lesson), lesson.steps.length];
  const title = press(name, `open ${id}`, () => editor.show(id), { css: "title opens" });
  title.append(element("small", "", several(count, "step")));
  return element("li", "", row(title, press("Play", `play ${id}`, () => editor.play(id), { icon: "play_arrow", disabled: !count, ariaLabel: `Play ${name}` })));
}

export function listView(editor) {
  const list = (ids) => element("ul", "", ...ids.map((id) => listed(editor, id)));
  const file = Object.assign(element("input", ""), { type: "file", hidden: true, onchange: () => editor.open(file.files[0]) });
  const own = editor.own();
  const body = element(
    "div",
    "body",
    element("h3", "", "Yours"),
    own.length ? list(own) : note("None yet. Set up any page as you want it, and choose “Add to my lesson”."),
    row(addButton(editor), press("Open a file", "file", () => file.click(), { icon: "folder_open" }), file),
    element("h3", "", "Ready-made"),
    list(Object.keys(editor.data.shipped)),
    note(KEPT_HERE),
  );
  return [header(editor, "Lessons"), message(editor), body];
}

function addButton(editor) {
  return editor.data.onScreen && press("Add to my lesson", "adding", () => editor.show("add"), { icon: "playlist_add" });
}

// Stores each keystroke, without drawing the dialog again.
function storedAsTyped(editor, input, what, change, onStored) {
  input.oninput = () => {
    if (!editor.edit(what, (lesson) => change(lesson, input.value), { field: `${input.dataset.name} ${editor.unfolded}` })) return;
    showUndo(editor.dialog.querySelector('[data-name="undo"]'));
    onStored?.(input.value);
  };
  return input;
}

function stepControls(editor, step, place, count, onRenamed) {
  const [name, line] = wordBoxes(editor, step, ["name", "line"]);
  const places = choice("place", Array.from({ length: count }, (_, each) => [String(each), `Step ${each + 1}`]), String(place));
  Object.assign(places, { ariaLabel: "Move to", onchange: () => editor.move(place, Number(places.value), "place") });
  const [guess, guessing] = guessSwitch(editor, step);
  guess.onchange = () => editor.edit("the guess", ({ steps }) => (steps[place] = withGuess(steps[place], guess.checked))) && editor.draw();
  return [
    labelled("Name of the step", storedAsTyped(editor, name, "the new name", ({ steps }, text) => (steps[place].name = text), onRenamed)),
    labelled("A line of your own", storedAsTyped(editor, line, "the new line", ({ steps }, text) => (steps[place].note = text))),
    guessing,
    row(
      press("Up", "up", () => editor.move(place, place - 1, "up"), { icon: "arrow_upward", disabled: place === 0 }),
      press("Down", "down", () => editor.move(place, place + 1, "down"), { icon: "arrow_downward", disabled: place === count - 1 }),
      count > 2 && places,
      editor.data.onScreen && press("Replace with this page", "replace", () => editor.replace(place), { icon: "swap_horiz" }),
      press("Remove", "remove", () => editor.remove(place), { icon: "delete" }),
    ),
  ];
}

function stepItem(editor, step, place, count) {
  const [page, isUnfolded] = [editor.data.titles[step.page], place === editor.unfolded];
  const name = element("span", "", step.name || page);
  const toggle = () => editor.show(editor.view, null, isUnfolded ? -1 : place, `step ${place}`);
  const play = () => editor.play(editor.view, place + 1);
  const title = editor.isShipped()
    ? press("", `step ${place}`, play, { css: "title opens" })
    : press("", `step ${place}`, toggle, { css: "title folds", ariaExpanded: String(isUnfolded) });
  title.append(name, element("small", "", [page, takesGuess(step) && "guess first", (editor.isShipped() || !isUnfolded) && step.note].filter(Boolean).join(" · ")));
  // A designer tells two versions of a rule apart by their text.
  if (step.settings.rolls && !editor.isShipped()) title.append(element("code", "", step.settings.rolls));
  const show = !editor.isShipped() && press("Show", `show ${place}`, play, { ariaLabel: `Show step ${place + 1}` });
  const controls = isUnfolded && !editor.isShipped() ? stepControls(editor, step, place, count, (text) => (name.textContent = text || page)) : [];
  return element("li", isUnfolded ? "unfolded" : "", row(element("b", "number", String(place + 1)), title, show), ...controls);
}

function lessonButtons(editor, hasSteps) {
  const id = editor.view;
  const using = (label, icon, act, css) => press(label, icon, act, { icon, css, disabled: !hasSteps });
  return element(
    "footer",
    "",
    using("Play", "play_arrow", () => editor.play(id), "filled"),
    using("Play as a loop", "repeat", () => editor.play(id, 1, true)),
    using("Link", "link", () => editor.ask("link")),
    using("Download", "download", () => editor.download()),
    using("Worksheets", "print", () => editor.ask("worksheets")),
    using("Answers", "fact_check", () => editor.ask("answers")),
  );
}

export function lessonView(editor) {
  const [lesson, isOwn] = [editor.lesson(), !editor.isShipped()];
  const count = lesson.steps.length;
  const back = press("", "back", () => editor.show("list"), { icon: "arrow_back", css: "plain", ariaLabel: "All lessons", title: "All lessons" });
  const top = header(editor, nameOf(lesson), back);
  const retitle = (text) => (top.querySelector("h2").textContent = text || UNNAMED);
  const name = storedAsTyped(editor, box("lesson name", lesson.name, editor.data.limits.name), "the new name", (made, text) => (made.name = text), retitle);
  const copy = press(isOwn ? "Make a copy" : "Copy it, to change it", "duplicate", () => editor.copy(), { icon: "content_copy" });
  const body = element(
    "div",
    "body",
    isOwn ? labelled("Name of the lesson", name) : row(copy),
    count ? element("ol", "", ...lesson.steps.map((step, place) => stepItem(editor, step, place, count))) : note("It has no steps."),
    isOwn ? row(copy, press("Delete the lesson", "delete", () => editor.delete(), { icon: "delete" })) : "",
  );
  return [top, message(editor), body, lessonButtons(editor, count > 0)];
}
