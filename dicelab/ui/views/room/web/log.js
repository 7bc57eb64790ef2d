// What a phone keeps of a room, in storage that its tabs share: the server's last receipt for its
// entries, and the taps that it has made since. Together they are all that it has entered.

import { keys, read, readJson, remove, write } from "../dicelab.host/storage.js";

const TOKEN = "dicelab.phone";
const [ROOM, TAPS] = ["dicelab.room ", "dicelab.taps "];
const HOUR = 3_600_000;

const unstored = new Map(); // what the browser has refused to keep, which lasts until a reload

const load = (key) => unstored.get(key) ?? readJson(key);

function store(key, value) {
  if (write(key, JSON.stringify(value))) unstored.delete(key);
  else unstored.set(key, value);
}

export const token = read(TOKEN) ?? crypto.getRandomValues(new Uint32Array(5)).join("");
write(TOKEN, token);

const roomIds = () => [...keys(), ...unstored.keys()].filter((key) => key.startsWith(ROOM)).map((key) => key.slice(ROOM.length));

export function forgetOldRooms(hours) {
  for (const id of roomIds()) {
    if (!(load(ROOM + id)?.savedAt > Date.now() - hours * HOUR)) [ROOM + id, TAPS + id].forEach(remove);
  }
}

// The id of the room that had this code when the phone was in it, or "".
export const idOf = (code) => roomIds().find((id) => load(ROOM + id)?.code === code) ?? "";

export class Log {
  constructor(id) {
    this.id = id;
  }

  get kept() {
    return load(ROOM + this.id) ?? { lastTap: 0 };
  }

  // A tap is [id, round, kind, value, pile]. See `Tap` in rooms/phone.py.
  tapsAfter(last) {
    const taps = load(TAPS + this.id);
    return Array.isArray(taps) ? taps.filter((tap) => tap?.[0] > last) : [];
  }

  // Only a tap writes the list of taps, so a tab in the background cannot overwrite one.
  addTap(now, ...what) {
    const { lastTap } = this.kept;
    const taps = this.tapsAfter(lastTap);
    store(TAPS + this.id, [...taps, [Math.max(now, taps.at(-1)?.[0] ?? lastTap) + 1, ...what]]);
  }

  keepReceipt({ code, lastTap, receipt }) {
    if (!(lastTap < this.kept.lastTap)) store(ROOM + this.id, { code, lastTap, receipt, savedAt: Date.now() });
  }

  keepEnding(code, words) {
    store(ROOM + this.id, { code, lastTap: 0, ending: words, savedAt: Date.now() });
    remove(TAPS + this.id);
  }
}
