// Keeps a stage's canvas lying under the page's charts, and takes the taps on them.

import { measureSlots } from "./slots.js";

const contains = (box, x, y) =>
  x >= box.x && x <= box.x + box.width && y >= box.y && y <= box.y + box.height;

export class Overlay {
  constructor(stage) {
    this.stage = stage;
    // Plotly draws later than the stage hears of a change, and again whenever its size changes.
    this.watchers = [ResizeObserver, MutationObserver].map((Kind) => new Kind(() => this.refit()));
    addEventListener("dicelab:light", ({ detail }) => this.light(detail.total ?? undefined));
  }

  refit() {
    this.refitting ??= requestAnimationFrame(() => {
      this.refitting = null;
      this.stage.fit();
    });
  }

  fit() {
    const { root, picture, side, surface, data } = this.stage;
    const holder = root.getRootNode().host.closest(".st-key-picture");
    if (holder !== this.holder) this.enter(holder);
    const { top, height } = holder.getBoundingClientRect();
    holder.style.setProperty("--paper", getComputedStyle(root).getPropertyValue("--paper"));
    picture.style.top = `${top - root.getBoundingClientRect().top}px`;
    surface.fit(picture, (_, unit) => Math.round(height) / unit);
    const panels = data.setup.hands?.map((hand, place) => hand.lane?.panel ?? place);
    surface.slots = measureSlots(holder, side, surface.unit, panels);
    if (this.id !== data.id) this.light(undefined);
    this.id = data.id;
  }

  enter(holder) {
    this.leave();
    this.holder = holder;
    const [sizes, contents] = this.watchers;
    sizes.observe(holder);
    contents.observe(holder, { childList: true, subtree: true, attributeFilter: ["width", "height"] });
    // Plotly covers the page while the mouse is down, so a chart's own click never arrives.
    holder.onpointerdown = (down) => {
      if (down.button || down.target.closest(".save-chart") || down.composedPath().includes(this.stage.root)) return;
      const onUp = (up) => Math.hypot(up.x - down.x, up.y - down.y) < 8 && this.tap(up);
      addEventListener("pointerup", onUp, { once: true, capture: true });
    };
  }

  leave() {
    if (!this.holder) return;
    this.showPiling(false);
    this.light(undefined);
    for (const watcher of this.watchers) watcher.disconnect();
    this.holder = this.holder.onpointerdown = this.stage.surface.slots = null;
    this.stage.picture.style.top = "";
  }

  // Dice roll at a tap, and a bar lights up.
  tap(event) {
    const { surface } = this.stage;
    const { left, top } = surface.canvas.getBoundingClientRect();
    const [x, y] = [event.x - left, event.y - top].map((length) => length / surface.unit);
    if (surface.slots?.trays.some((tray) => contains(tray, x, y))) this.stage.press("roll", 1);
    const pile = surface.piles.find((each) => contains(each.panel, x, y));
    const total = pile?.totalAt(x, y);
    if (total === undefined) return;
    dispatchEvent(new CustomEvent("dicelab:light", { detail: { total, from: "bars" } }));
  }

  light(total) {
    const { dataset } = document.documentElement;
    this.stage.surface.lit = total;
    if (total === undefined) delete dataset.lit;
    else dataset.lit = total;
    this.stage.wake();
  }

  // See picture.css.
  showPiling(hasRolls) {
    if (!this.holder || (hasRolls && !this.stage.surface.slots)) return;
    const pile = this.stage.surface.piles.find((each) => !each.lane.isBeside);
    const outline = hasRolls && pile ? `${Math.min(1.5, pile.barWidth / 12).toFixed(1)}px` : "";
    if (outline === this.holder.style.getPropertyValue("--outline")) return;
    this.holder.style.setProperty("--outline", outline);
    this.holder.toggleAttribute("data-piling", Boolean(outline));
  }
}
