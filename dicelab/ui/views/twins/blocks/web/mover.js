// Flies each of the twin's building blocks in from its place among the target's.
// The page draws the finished deal, so it is complete without this.

import { component } from "../dicelab.host/component.js";
import { button } from "../dicelab.stage/dom.js";

const STAY = 700; // milliseconds for the blocks that keep their die
const MOVE = 1500;
const APPEAR = 450;

function flight(tile, delay, duration, swing) {
  const origin = document.querySelector(`.blocks [data-block="${tile.dataset.from}"]`);
  const [from, to] = [origin, tile].map((each) => each.getBoundingClientRect());
  const zoom = tile.currentCSSZoom ?? 1; // Present enlarges the page
  const [x, y] = [(from.x - to.x) / zoom, (from.y - to.y) / zoom];
  const path = [
    { translate: `${x}px ${y}px`, zIndex: 1 },
    { translate: `${x / 2 + swing}px ${y / 2}px`, scale: swing ? 1.3 : 1 },
    { translate: "0 0", zIndex: 1 },
  ];
  tile.animate(path, { delay, duration, easing: "ease-in-out", fill: "backwards" });
}

function deal() {
  const twin = document.querySelector(".blocks > :last-child .held");
  if (!twin) return;
  for (const running of twin.getAnimations({ subtree: true })) running.cancel();
  const moved = [...twin.querySelectorAll(".moved")];
  const gap = Math.min(400, 1200 / moved.length);
  for (const tile of twin.querySelectorAll("[data-from]:not(.moved)")) flight(tile, 200, STAY, 0);
  moved.forEach((tile, place) => flight(tile, 400 + STAY + place * gap, MOVE, 70));
  const delay = 400 + STAY + (moved.length ? MOVE + (moved.length - 1) * gap : 0);
  for (const late of twin.querySelectorAll(".product, .times, .tile:not([data-from])")) {
    late.animate({ opacity: [0, 1] }, { delay, duration: APPEAR, fill: "backwards" });
  }
}

const dealt = new WeakMap(); // by mounting: the deal that it has played

export default component((parent, data) => {
  const again = parent.querySelector("button") ?? parent.appendChild(button("", deal, "↻ Watch the blocks move"));
  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  // The button is just under the twin's blocks, so they are in view when it is.
  const watcher = new IntersectionObserver((entries) => {
    if (!entries.at(-1).isIntersecting || dealt.get(parent) === data.deal) return;
    dealt.set(parent, data.deal);
    deal();
  });
  watcher.observe(again);
  return () => watcher.disconnect();
});
