// What the frame around every page needs of the browser, and Streamlit has no call for.

import { send } from "./channel.js";
import { setDrawer, setUpSteps } from "./steps.js";
import { setUpWhy } from "./why_fold.js";

const HEADER = 64; // pixels: the scroll margin in frame.css

// Streamlit sends a press once, and merges two that come close together. The channel does neither.
function takeOverButtons() {
  document.addEventListener(
    "click",
    (event) => {
      const holder = event.target.closest?.(".stButton button")?.closest(".stElementContainer");
      const [, key] = holder?.className.match(/\bst-key-(\S+)/) ?? [];
      if (!key) return;
      event.stopPropagation();
      send(key);
    },
    true,
  );
}

function closeMenuAfterChoice() {
  addEventListener("click", (event) => {
    if (!event.target.closest?.("[data-testid=stSidebarNavLink]")) return;
    const close = "[data-testid=stSidebarCollapseButton] button";
    setTimeout(() => document.querySelector(close)?.click());
  });
}

function enlargeCodesAtAClick() {
  addEventListener("click", (event) => {
    const code = event.target.closest?.("button.qr")?.querySelector("img");
    if (!code) return;
    const dialog = Object.assign(document.createElement("dialog"), { className: "whole-screen" });
    const close = Object.assign(document.createElement("button"), { textContent: "Close" });
    dialog.append(code.cloneNode(), close);
    dialog.ariaLabel = code.alt;
    dialog.onclick = () => dialog.close();
    dialog.onclose = () => dialog.remove();
    document.body.append(dialog);
    dialog.showModal();
  });
}

// Charts above the section load late and push it down, so it is held in view until the visitor acts.
export function scrollTo(sections) {
  if (sections.includes("top")) return document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
  const selector = sections.map((name) => `.st-key-section_${name}${name === "roll" ? ", .st-key-picture" : ""}`).join();
  if (document.documentElement.dataset.step) {
    if (document.querySelector(selector)?.closest(".st-key-controls")) setDrawer(true);
    return;
  }
  const show = () => {
    const section = document.querySelector(selector);
    // The picture is on the first screen, unless a phone or a lesson's bar leaves it too little room.
    if (section?.matches(".st-key-picture")) return section.scrollIntoView({ block: "nearest" });
    const fold = section?.closest("[data-testid=stExpander]");
    const bar = document.querySelector(".st-key-tour_bar");
    const isCutOff = bar && fold?.offsetHeight > innerHeight - bar.offsetHeight - HEADER;
    (isCutOff || !fold ? section : fold)?.scrollIntoView({ block: "start" });
  };
  const watcher = new ResizeObserver(show);
  watcher.observe(document.querySelector("[data-testid=stMainBlockContainer]"));
  for (const type of ["pointerdown", "keydown", "wheel", "popstate"]) {
    addEventListener(type, () => watcher.disconnect(), { once: true, capture: true });
  }
}

export function saveFile(name, blob) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(blob);
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export function setUpFrame() {
  takeOverButtons();
  setUpSteps();
  setUpWhy();
  closeMenuAfterChoice();
  enlargeCodesAtAClick();
  // Community Cloud draws a button over the corner of its frame, which our styles keep clear of.
  document.documentElement.classList.toggle("framed", parent !== window);
}
