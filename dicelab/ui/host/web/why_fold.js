// Opens the Why fold at a tap on a bar, and brings it into view without losing the bars.

const KEPT = 130; // pixels of the bars
const SETTLES = 1500; // milliseconds: what is in the fold loads late, and the page grows with it

const find = (selector) => document.querySelector(selector);
const fold = () => find(".st-key-why_fold details");
let opening = null; // until the run that draws it: the tap, if it was one, that opened it

function bringIntoView(isTapped) {
  const [main, why] = [find("[data-testid=stMain]"), fold()?.getBoundingClientRect()];
  if (!why) return;
  const top = find(".stAppHeader")?.offsetHeight ?? 0;
  const floor = find(".st-key-tour_bar")?.getBoundingClientRect().top ?? innerHeight;
  const bars = [...document.querySelectorAll(".st-key-answer .stPlotlyChart")].at(-1);
  const losingBars = bars ? bars.getBoundingClientRect().bottom - KEPT - top : Infinity;
  // On a phone the controls stand between them, so the one that was touched stays.
  const isApart = why.top - losingBars > floor - KEPT;
  if (isApart && isTapped) return;
  const by = Math.min(why.bottom + 8 - floor, why.top - top, isApart ? Infinity : losingBars);
  const behavior = matchMedia("(prefers-reduced-motion: reduce)").matches ? "auto" : "smooth";
  if (by > 0) main.scrollTo({ top: main.scrollTop + by, behavior });
}

export function followWhy() {
  if (!opening || !fold()?.open) return;
  const { tap } = opening;
  opening = null;
  const watcher = new ResizeObserver(() => bringIntoView(Boolean(tap)));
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
      if (summary && summary.parentElement === fold()) opening = fold().open ? null : {};
    },
    true,
  );
  // There is no fold in Present or in an embedded page.
  addEventListener("dicelab:light", ({ detail }) => {
    if (detail.from !== "bars" || detail.total === null || !fold()) return;
    if (fold().open) return opening || bringIntoView(true);
    fold().querySelector("summary").click();
    opening = { tap: true };
  });
}
