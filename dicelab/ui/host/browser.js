// The few things that the frame needs of the browser, and that Streamlit has no call for.

// This module may be loaded more than once, so what it has done is kept on the window.
const done = (window.dicelabFrame ??= { started: false, arrival: null, left: null, file: null });

const addStep = (url) => History.prototype.pushState.call(history, {}, "", url);

// Streamlit follows the history, so a new step that is then announced opens its page.
function go(here, address) {
  const root = location.pathname.replace(new RegExp(`/${here}/?$`), "");
  addStep(`${root}/${address}`);
  dispatchEvent(new PopStateEvent("popstate"));
  document.querySelector("[data-testid=stMain]").scrollTo(0, 0);
}

// Streamlit adds a step to the history whenever the address changes. A visit to a page is one step.
function keepOneStepAPage() {
  history.pushState = (state, unused, url) => {
    const isSamePage = new URL(url, location.href).pathname === location.pathname;
    if (isSamePage) history.replaceState(state, unused, url);
    else addStep(url);
  };
}

function closeMenuAfterChoice() {
  addEventListener("click", (event) => {
    if (!event.target.closest?.("[data-testid=stSidebarNavLink]")) return;
    const close = "[data-testid=stSidebarCollapseButton] button";
    setTimeout(() => document.querySelector(close)?.click());
  });
}

// For buttons whose result may be below the screen: by key, what to show and where.
const FOLLOWED = { to_stage: ["section_roll", "center"], twins_hint: ["twins_hint", "nearest"] };

function showResultsOfClicks() {
  addEventListener("click", (event) => {
    for (const [key, [shown, block]] of Object.entries(FOLLOWED)) {
      if (!event.target.closest?.(`.st-key-${key} button`)) continue;
      document.querySelector(`.st-key-${shown}`)?.scrollIntoView({ block });
    }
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
function scrollTo(sections) {
  const selector = sections.map((name) => `.st-key-section_${name}`).join();
  const show = () => {
    const section = document.querySelector(selector);
    (section?.closest("[data-testid=stExpander]") ?? section)?.scrollIntoView({ block: "start" });
  };
  const watcher = new ResizeObserver(show);
  watcher.observe(document.querySelector("[data-testid=stMainBlockContainer]"));
  for (const type of ["pointerdown", "keydown", "wheel", "popstate"]) {
    addEventListener(type, () => watcher.disconnect(), { once: true, capture: true });
  }
}

function save({ name, type, base64 }) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([bytes], { type }));
  link.download = name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}

export default function ({ data: [data] }) {
  if (!done.started) {
    done.started = true;
    keepOneStepAPage();
    closeMenuAfterChoice();
    showResultsOfClicks();
    enlargeCodesAtAClick();
  }
  if (data.stay && data.stay !== done.left) {
    done.left = data.stay;
    go(data.here, data.go);
  }
  if (data.arrival && data.arrival !== done.arrival) {
    done.arrival = data.arrival;
    // The visitor may have gone Back already.
    const isHere = location.pathname.endsWith(`/${data.here}`) || !data.here;
    if (data.address && isHere) history.replaceState(history.state, "", `?${data.address}`);
    if (data.sections.length) scrollTo(data.sections);
  }
  if (data.id && data.id !== done.file) {
    done.file = data.id;
    save(data);
  }
}
