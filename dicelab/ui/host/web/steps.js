// The keys and buttons that step through Present and a lesson, and Present's drawer of controls.
// classroom/stepping.py decides where a step leads.

import { send } from "./channel.js";

const WAYS = { ArrowLeft: "back", ArrowRight: "next", PageUp: "back", PageDown: "next" };
const USES_ARROWS = "input:not([type=checkbox]), select, [role=slider], [role=radio], [role=menuitem]";
const POPUPS = "dialog, [role=listbox], [data-testid=stPopoverBody]";
// Milliseconds. A second press gives the answer away only if it is neither a bounce nor long after.
const [SOONEST, LATEST] = [500, 4000];

const root = document.documentElement;
const find = (selector) => document.querySelector(selector);
let screen = {};
let warnedAt, warning;
let pressed; // the rail is drawn anew at each step, and its button would lose the focus

function unwarn() {
  clearTimeout(warning);
  warnedAt = undefined;
  delete root.dataset.warning;
}

function step(to) {
  const isGuarded = screen.guarded.includes(to);
  const isSure = isGuarded && performance.now() - warnedAt >= SOONEST;
  unwarn();
  if (isSure || !isGuarded) return send("step", { to, isSure });
  [warnedAt, warning] = [performance.now(), setTimeout(unwarn, LATEST)];
  root.dataset.warning = "";
}

export function setDrawer(isOpen) {
  root.toggleAttribute("data-drawer", isOpen);
  find(".rail .drawer")?.setAttribute("aria-expanded", isOpen);
}

function toggleDrawer() {
  const isOpen = !root.hasAttribute("data-drawer");
  setDrawer(isOpen);
  const target = find(isOpen ? ".st-key-controls" : ".rail .drawer");
  if (isOpen && target) target.tabIndex = -1; // Tab goes on from here, and the arrows still step
  target?.focus({ preventScroll: true });
}

function hearKey(event) {
  const target = event.composedPath()[0];
  if (event.key === "Escape" && root.hasAttribute("data-drawer") && !find(POPUPS)) toggleDrawer();
  const way = WAYS[event.key];
  const isModified = event.altKey || event.ctrlKey || event.metaKey || event.shiftKey;
  if (!way || isModified || event.defaultPrevented || target.closest(`textarea, ${POPUPS}`)) return;
  if (!screen.step && !find(".st-key-tour_bar")) return;
  if (event.key.startsWith("Arrow") && target.closest(USES_ARROWS)) return;
  event.preventDefault();
  event.stopPropagation();
  if (event.repeat) return;
  if (screen.step) step(way);
  else send(`tour_${way}`);
}

export function showStep(told) {
  if (told.step !== screen.step) {
    unwarn();
    if (told.step) find("[data-testid=stMain]").scrollTo(0, 0);
  }
  // On Community Cloud the keys would go to the page around ours, until something was clicked.
  if (told.step && !screen.step) window.focus();
  const isNewTypo = told.hasTypo && !(screen.hasTypo && screen.step);
  screen = told;
  if (told.step) root.dataset.step = told.step;
  else delete root.dataset.step;
  if (pressed && document.activeElement === document.body) find(`.rail [data-to=${pressed}]`)?.focus();
  pressed = undefined;
  root.toggleAttribute("data-typo", told.hasTypo);
  setDrawer(Boolean(told.step) && (isNewTypo || root.hasAttribute("data-drawer")));
}

// A tab or a slider that was used with the mouse would keep the arrows for itself.
function leaveSlider() {
  if (screen.step) setTimeout(() => document.activeElement.closest(".stSlider") && document.activeElement.blur());
}

function leaveTab({ target, detail: clicks }) {
  const tab = clicks && screen.step && target.closest?.(".st-key-why_fold [role=radio]");
  if (tab) setTimeout(() => tab.blur());
}

export function setUpSteps() {
  addEventListener("click", leaveTab, true);
  addEventListener("pointerup", leaveSlider, true);
  // A clicker's keys are taken before a slider in focus can have them. Arrows go to the page first.
  addEventListener("keydown", (event) => !event.key?.startsWith("Arrow") && hearKey(event), true);
  addEventListener("keydown", (event) => event.key?.startsWith("Arrow") && hearKey(event));
  addEventListener("click", (event) => {
    const button = event.target.closest?.(".rail button");
    if (button?.dataset.to) step((pressed = button.dataset.to));
    else if (button) toggleDrawer();
  });
}
