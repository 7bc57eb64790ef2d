// The secret of the presenter's room and its backup, in this browser's storage, which all of its
// tabs share. See rooms/backup.py.

import { read, readJson, remove, write } from "../dicelab.host/storage.js";

export const SECRET = "dicelab.presenting"; // the veil in keeper.py reads it too
const BACKUP = "dicelab.presenting.backup";
const EXPIRY = "dicelab.presenting.until";
const ENDED = "dicelab.presenting.ended";
const HOUR = 3_600_000;

export function forget(secret) {
  if (read(SECRET) !== secret) return;
  [SECRET, BACKUP, EXPIRY].forEach(remove);
  write(ENDED, secret); // so that a tab that lags does not store it again
}

export function keptSecret() {
  const secret = read(SECRET);
  const isUsable = /^[\w-]{1,64}$/.test(secret) && Date.now() < Number(read(EXPIRY));
  if (secret !== null && !isUsable) forget(secret);
  return isUsable ? secret : null;
}

export const keptBackup = () => read(BACKUP) ?? "";

// Adds the server's changes to the backup. Gives "saved", "unsaved", or "gap" if some are missing.
export function save(secret, changes, limit) {
  if (secret === read(ENDED)) return "saved";
  const found = readJson(BACKUP);
  const kept = found?.id === changes.id ? found : { restarts: -1 };
  if ((changes.restarts - kept.restarts || changes.version - kept.version) <= 0) return "saved";
  const follows = changes.restarts === kept.restarts && changes.since <= kept.version;
  if (changes.since && !follows) return "gap";
  const base = changes.since ? kept : {};
  const polls = Object.fromEntries(changes.rounds.map(([key]) => [key, changes.polls[key] ?? base.polls?.[key]]));
  const text = JSON.stringify({ ...changes, polls, phones: { ...base.phones, ...changes.phones } });
  write(EXPIRY, Date.now() + limit.hours * HOUR);
  write(SECRET, secret);
  if (text.length <= limit.length && write(BACKUP, text)) return "saved";
  remove(BACKUP); // an old one could bring back what has been removed since
  return "unsaved";
}
