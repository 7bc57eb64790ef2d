// Keeps the secret of the presenter's room in this browser, and hands it to a new session.

import { component } from "../dicelab.host/component.js";

const KEY = "dicelab.presenting";

export default component((_, data, link) => {
  const kept = localStorage.getItem(KEY);
  if (data.secret) {
    // A new room may open below the controls, and the class needs its code.
    const show = () => document.querySelector(".st-key-room")?.scrollIntoView({ block: "center" });
    if (data.secret !== kept) setTimeout(show, 400);
    localStorage.setItem(KEY, data.secret);
  } else if (kept && kept === data.spent) localStorage.removeItem(KEY);
  else if (kept && link.isCurrent()) link.send(kept);
});
