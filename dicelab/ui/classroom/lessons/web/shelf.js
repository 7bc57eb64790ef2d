// The lessons that this browser keeps, and Undo. Each is stored under its id, as the text of its file.
// Every change reads the storage afresh, so two tabs never undo each other's work.

const PREFIX = "dicelab.lesson.";
const LAST_USED = "dicelab.last_lesson";
const UNDO_STEPS = 100;

const changes = []; // { id, before, after, what, field }

export const asText = (lesson) => `${JSON.stringify(lesson, null, 2)}\n`;
export const newId = () => Array.from(crypto.getRandomValues(new Uint8Array(4)), (byte) => byte.toString(16).padStart(2, "0")).join("");

// A browser may deny storage to a frame. It then has no lessons, and `write` throws.
function reading(read, otherwise) {
  try {
    return read();
  } catch {
    return otherwise;
  }
}

export const textOf = (id) => reading(() => localStorage.getItem(PREFIX + id), null);
export const lastUsed = () => reading(() => localStorage.getItem(LAST_USED), null);
export const ids = () => reading(() => Object.keys(localStorage), []).flatMap((key) => (key.startsWith(PREFIX) ? [key.slice(PREFIX.length)] : []));

// null if there is none, or if it is damaged or of another format. Such a text is left as it is.
export function read(id, format) {
  const lesson = reading(() => JSON.parse(textOf(id)), null);
  const isWhole = typeof lesson?.name === "string" && Array.isArray(lesson.steps) && lesson.steps.every((step) => step?.settings);
  return isWhole && lesson.dicelab_lesson === format ? lesson : null;
}

function store(id, text) {
  if (text === null) localStorage.removeItem(PREFIX + id);
  else localStorage.setItem(PREFIX + id, text);
}

// `null` deletes the lesson. `what` follows the word "Undo". Typing in one `field` is one change.
export function write(id, lesson, what, field) {
  const [before, after, last] = [textOf(id), lesson && asText(lesson), changes.at(-1)];
  if (before === after) return;
  store(id, after);
  if (field && last?.field === field && last.id === id && last.after === before) last.after = after;
  else changes.push({ id, before, after, what, field });
  changes.splice(0, changes.length - UNDO_STEPS);
  reading(() => localStorage.setItem(LAST_USED, id));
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
