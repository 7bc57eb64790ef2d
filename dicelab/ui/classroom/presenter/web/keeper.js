// The browser's end of keeper.py: saves the presenter's room, and hands it to a new session.

import { sendPlace } from "../dicelab.host/channel.js";
import { component } from "../dicelab.host/component.js";
import { read, remove, write } from "../dicelab.host/storage.js";
import { forget, keptBackup, keptSecret, save, SECRET } from "./backup.js";

const VACANT = "dicelab.presenting.vacant";
const RETRY_AFTER = 30_000; // milliseconds
const root = document.documentElement;

// The room follows one tab. When that tab is reloaded or closed, it leaves its name for the next.
let tab = read(VACANT) ?? "";
let isLeading = Boolean(tab);
remove(VACANT);
addEventListener("pagehide", () => isLeading && write(VACANT, tab));
addEventListener("pageshow", () => read(VACANT) === tab && remove(VACANT));

let last; // the server's last data, and its link
let reported = "saved";
let failedAt = -Infinity;
let hasSentBackup = false;

function saveRoom({ secret, changes, limit }, link) {
  const isNew = secret !== read(SECRET);
  const result = save(secret, changes, limit);
  // A new room may open below the controls, and the class needs its code.
  const show = () => document.querySelector(".st-key-room")?.scrollIntoView({ block: "center" });
  if (isNew && secret === read(SECRET)) setTimeout(show, 400);
  // A gap is filled by a whole backup, so a browser that has no space asks only now and then.
  if (result === "unsaved") failedAt = Date.now();
  if (!link.isCurrent() || (result === "gap" && Date.now() - failedAt < RETRY_AFTER)) return;
  if (result === "gap" || result !== reported) link.send(result);
  if (result !== "gap") reported = result;
}

function handBack({ visit, spent, wants, isReturning }, link) {
  if (spent) forget(spent);
  const secret = wants && keptSecret();
  root.toggleAttribute("data-no-room", !secret && !isReturning);
  if (!link.isCurrent()) return;
  if (secret) {
    link.send({ visit, secret, tab, backup: keptBackup() });
    hasSentBackup = true;
  } else if (isReturning) link.send("none");
}

// The veil lifts once the page has been drawn with the room, and nothing is left of the one before.
function liftVeil() {
  const isIdle = document.querySelector("[data-testid=stApp]")?.dataset.testScriptState === "notRunning";
  const { secret, visit } = last.data;
  if (!secret || root.dataset.roomIn === visit) return;
  if (isIdle && root.dataset.ready === "true") {
    root.dataset.roomIn = visit;
    delete root.dataset.noRoom;
  } else setTimeout(liftVeil, 30);
}

// Another tab has opened a room.
addEventListener("storage", ({ key }) => key === SECRET && last && !last.data.secret && handBack(last.data, last.link));

// The room's buttons change places, so the second half of a double click would press another.
addEventListener(
  "click",
  (event) => {
    const isTwice = event.detail > 1 && event.target.closest?.(":is(.st-key-room_controls, .st-key-room_manage) .stButton");
    if (isTwice) event.stopPropagation();
  },
  true,
);

export default component((_, data, link) => {
  last = { data, link };
  if (hasSentBackup && link.isCurrent()) {
    hasSentBackup = false;
    sendPlace(); // Streamlit repeats the last message at every refresh, and that one held the backup
  }
  if (!data.secret) return handBack(data, link);
  [tab, isLeading] = [data.tab, Boolean(data.changes)];
  if (data.changes) saveRoom(data, link);
  liftVeil();
});
