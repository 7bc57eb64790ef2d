// Ctrl+Z for the heading's Undo, and the cards that lead to other pages.

import { send } from "./channel.js";

// These have an undo of their own. A number is sent as soon as it is stepped, so its box does not.
const TEXT_BOXES = "textarea, input[type=text]:not([role=combobox]), input[aria-invalid=true], input[data-fraction]";

addEventListener("keydown", (event) => {
  const isUndo = (event.ctrlKey || event.metaKey) && event.key?.toLowerCase() === "z";
  if (!isUndo || event.shiftKey || event.altKey || event.defaultPrevented) return;
  if (event.composedPath()[0].closest?.(`${TEXT_BOXES}, dialog`) || !document.querySelector(".st-key-undo")) return;
  event.preventDefault();
  if (!event.repeat) send("undo");
}, true);

// A plain click stays in the session, as the menu's does. Any other opens the link as usual.
addEventListener("click", (event) => {
  const card = event.target.closest?.("a[data-page]");
  if (!card || event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
  event.preventDefault();
  send("other_page", card.dataset.page);
});
