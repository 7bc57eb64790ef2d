// Opens the Why fold at a tap on a bar, and brings it into view.

const SETTLES = 1500; // milliseconds: what is in the fold loads late, and the page grows with it

const find = (selector) => document.querySelector(selector);
const fold = () => find(".st-key-why_fold details");
let isOpening = false; // until the run that draws it

// No further than shows all of it, so that as much of the bars stays as can.
function bringIntoView() {
  const [main, why] = [find("[data-testid=stMain]"), fold()?.getBoundingClientRect()];
  if (!why) return;
  const top = find(".stAppHeader")?.offsetHeight ?? 0;
  const floor = find(".st-key-tour_bar")?.getBoundingClientRect().top ?? innerHeight;
  const by = Math.min(why.bottom + 8 - floor, why.top - top);
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  if (by > 0) main.scrollTo({ top: main.scrollTop + by, behavior });
}

export function followWhy() {
  if (!isOpening || !fold()?.open) return;
  isOpening = false;
  const watcher = new ResizeObserver(bringIntoView);
  watcher.observe(fold());
  const stop = () => watcher.disconnect();
  setTimeout(stop, SETTLES);
  for (const type of ["pointerdown", "keydown", "wheel"]) addEventListener(type, stop, { once: true, capture: true });
}

export function setUpWhy() {
  addEventListener(
    "click",
    (event) => {
      const summary = event.target.closest?.("summary");
      if (summary && summary.parentElement === fold()) isOpening = !fold().open;
    },
    true,
  );
  // There is no fold in Present or in an embedded page.
  addEventListener("dicelab:light", ({ detail }) => {
    if (detail.from !== "bars" || detail.total === null || !fold()) return;
    if (!fold().open) fold().querySelector("summary").click();
    else if (!isOpening) bringIntoView();
  });
}
