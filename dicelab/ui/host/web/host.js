// The script of the hidden elements in browser.py: one carries messages, and the others replies.

import * as address from "./address.js";
import * as channel from "./channel.js";
import { offerSaving } from "./chart_saving.js";
import { countRun } from "./component.js";
import "./edits.js"; // it must listen from the start, and the stage loads late
import { saveFile, scrollTo, setUpFrame } from "./frame.js";
import "./refusals.js";
import { arrange } from "./screen.js";
import "./shortcuts.js";

let scripts; // a checksum of the scripts, as they were when this page was loaded
const heard = new Map(); // by session: how far its replies have got

// Streamlit sends its last message again when it reconnects, perhaps to a new session. So the
// message is renewed when the connection is lost, and sent when it is back.
function watchConnection() {
  const watcher = new MutationObserver(channel.sendPlace);
  const app = document.querySelector("[data-testid=stApp]");
  watcher.observe(app, { attributeFilter: ["data-test-connection-state"] });
}

function connect(data, setStateValue) {
  // Reload if the scripts have changed. Older releases have no checksum, but set `dicelabFrame`.
  if (window.dicelabFrame || (scripts ?? data.scripts) !== data.scripts) return location.reload();
  if (scripts === undefined) {
    scripts = data.scripts;
    address.own(data.paths, channel.sendPlace);
    watchConnection();
    setUpFrame();
    offerSaving();
  }
  channel.connect((message) => setStateValue("message", message), data.atOnce);
}

function hear(reply) {
  // Streamlit may mount an old reply again. A run's early reply comes before its whole one.
  const [session, run] = reply.run;
  const order = 2 * run + reply.isWhole;
  if (order <= heard.get(session)) return;
  heard.set(session, order);
  const isHere = address.follow(reply.place);
  channel.acknowledge(reply);
  if (isHere && reply.screen) arrange(reply.screen);
  if (isHere && reply.sections.length) scrollTo(reply.sections);
  if (reply.file && channel.takeFile(reply.file.id)) {
    const bytes = Uint8Array.from(atob(reply.file.base64), (character) => character.charCodeAt(0));
    saveFile(reply.file.name, new Blob([bytes], { type: reply.file.type }));
  }
  if (isHere && reply.isWhole) countRun(reply);
}

export default function ({ data: [data], setStateValue }) {
  if (data.paths) connect(data, setStateValue);
  else channel.connected.then(() => hear(data));
}
