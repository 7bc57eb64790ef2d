// The browser's end of the channel: see channel.py. An action stays in the outbox, and in the
// tab's storage, until the server acknowledges it.

import { place } from "./address.js";

const RETRY_AFTER = 500; // milliseconds, for actions that the server has put off
const LOST_AFTER = 5000; // milliseconds without a reply
// The server closes a connection whose widgets hold more than `maxWidgetStateSize`, and the boxes
// on the page need their share of that.
const MESSAGE_BYTES = 1_100_000;

let outbox = []; // { number, moves, topic, value }
let held = null; // an action that is stored, but not worth a run of its own
let made = 0; // the numbers of the last action, the last that is acknowledged, and the last message
let done = 0;
let messages = 0;
let sentAt = -Infinity;
let lastTrip = 0; // milliseconds from the last message that was answered to its reply
let isAnswered = true;
let saved; // the id of the last file that the server sent
let post, atOnce, timer, storedAs, onConnected;
const latest = new Map(); // each topic's last number

export const connected = new Promise((resolve) => (onConnected = resolve));
export const waiting = (topic) => outbox.filter((each) => each.topic === topic);
export const lastNumber = (topic) => latest.get(topic) ?? 0;
export const roundTrip = () => Math.max(lastTrip, isAnswered ? 0 : performance.now() - sentAt);
export const isEmpty = () => !outbox.length;

const bytesOf = (value) => new Blob([JSON.stringify(value)]).size;

function add(action) {
  outbox.push({ moves: place().moves, ...action, number: ++made });
  latest.set(action.topic, made);
}

// Actions are stored under the address that they apply to, and taken up again at that address.
function store() {
  const { path, query } = place();
  const [before, key] = [storedAs, `dicelab.outbox ${path}?${query}`];
  storedAs = key;
  try {
    if (key !== before) JSON.parse(sessionStorage.getItem(key))?.forEach(add);
    sessionStorage.removeItem(before);
    const kept = [...outbox, held].filter((each) => each?.moves === place().moves).map(({ topic, value }) => ({ topic, value }));
    if (kept.length) sessionStorage.setItem(key, JSON.stringify(kept));
  } catch {
    // A browser may deny storage to a frame. Then only a reload can lose an action.
  }
  dispatchEvent(new Event("dicelab:change"));
}

// Sends the whole outbox and the address: now, or `gap` milliseconds after the last message.
function flush(gap = 0) {
  const wait = sentAt + gap - performance.now();
  clearTimeout(timer);
  timer = wait > 0 && setTimeout(flush, wait);
  if (wait > 0 || !post) return;
  [sentAt, isAnswered] = [performance.now(), false];
  let bytes = 0;
  const fitting = outbox.slice(0, atOnce).filter((each) => (bytes += bytesOf(each.value)) <= MESSAGE_BYTES);
  const actions = fitting.map((each) => [each.number, each.moves, each.topic, each.value]);
  post({ number: ++messages, done, place: Object.values(place()), actions, saved });
}

function queueHeld() {
  if (held) add(held);
  held = null;
}

// Gives the action's number. It throws a RangeError if the value is too large to send.
//   isSnapshot   it says all that the topic's last action said, and so replaces it
//   gap          milliseconds since the last message, so that a quick hand does not flood the server
export function send(topic, value = null, { isSnapshot, gap } = {}) {
  if (bytesOf(value) > MESSAGE_BYTES) throw new RangeError("This is too large to send. Make it shorter.");
  if (held?.topic === topic) held = null;
  queueHeld();
  if (isSnapshot && outbox.at(-1)?.topic === topic) outbox.pop();
  add({ topic, value });
  store();
  flush(gap);
  return made;
}

// For a value that changes many times a second. It goes with the next action, or after a reload.
// `null` withdraws it.
export function hold(topic, value) {
  if (value || held?.topic === topic) held = value && { topic, value, moves: place().moves };
  store();
}

// After a move or a lost connection: the server must hear of it even if no action is waiting.
export function sendPlace() {
  queueHeld();
  store();
  flush();
}

// Streamlit can drop a message that arrives just as the server starts a run of its own.
export function repeatIfLost() {
  const last = messages;
  setTimeout(() => messages === last && !isAnswered && flush(), LOST_AFTER);
}

// Whether a file is new. The server sends it with every reply until it is told.
export function takeFile(id) {
  if (id === saved) return false;
  saved = id;
  flush();
  return true;
}

export function acknowledge(reply) {
  done = Math.max(done, reply.done);
  outbox = outbox.filter((each) => each.number > done);
  store();
  if (!reply.isWhole || reply.heard !== messages) return;
  [lastTrip, isAnswered] = [isAnswered ? lastTrip : performance.now() - sentAt, true];
  if (outbox.length && !timer) flush(RETRY_AFTER);
}

export function connect(setMessage, mostAtOnce) {
  [post, atOnce] = [setMessage, mostAtOnce];
  store();
  // Streamlit may forget the last message when it mounts the element anew.
  if (outbox.length || messages) flush();
  onConnected();
}
