// The lessons that this browser keeps, and Undo. Each is stored under its id, as the text of its file.
// Every change reads the storage afresh, so two tabs never undo each other's work.

import * as storage from "../dicelab.host/storage.js";

const PREFIX = "dicelab.lesson.";
const LAST_USED = "dicelab.last_lesson";
const UNDO_STEPS = 100;
const NO_ROOM =
  "This browser has no room left for lessons, or keeps nothing for this site, so nothing has changed. " +
  "Download and delete a lesson, or allow this site to store data.";

const changes = []; // { id, before, after, what, field }

export const asText = (lesson) => `${JSON.stringify(lesson, null, 2)}\n`;
export const newId = () => Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const textOf = (id) => storage.read(PREFIX + id);
export const lastUsed = () => storage.read(LAST_USED);
export const ids = () => storage.keys().flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));

// null if there is none, or if it is damaged or of another format. Such a text is left as it is.
export function read(id, format) {
  const lesson = storage.readJson(PREFIX + id);
  const isWhole = typeof lesson?.name === "string" && Array.isArray(lesson.steps) && lesson.steps.every((step) => step?.settings);
  return isWhole && lesson.dicelab_lesson === format ? lesson : null;
}

function store(id, text) {
  if (text === null) storage.remove(PREFIX + id);
  else if (!storage.write(PREFIX + id, text)) throw new RangeError(NO_ROOM);
}

// `null` deletes the lesson. `what` follows the word "Undo". Typing in one `field` is one change.
export function write(id, lesson, what, field) {
  const [before, after, last] = [textOf(id), lesson && asText(lesson), changes.at(-1)];
  if (before === after) return;
  store(id, after);
  if (field && last?.field === field && last.id === id && last.after === before) last.after = after;
  else changes.push({ id, before, after, what, field });
  changes.splice(0, changes.length - UNDO_STEPS);
  storage.write(LAST_USED, id);
}

// Gives the id that it is kept under: that of an equal lesson, if there is one.
export function keep(lesson, what, id = newId()) {
  const text = asText(lesson);
  const equal = ids().find((each) => textOf(each) === text);
  if (!equal) write(id, lesson, what);
  return equal ?? id;
}

// The change that Undo would take back. One that another tab has built on cannot be.
export function lastChange() {
  while (changes.length && textOf(changes.at(-1).id) !== changes.at(-1).after) changes.pop();
  return changes.at(-1);
}

export function undo() {
  const change = lastChange();
  if (change) store(change.id, change.before);
  return changes.pop();
}
