// Bars that are dragged by mouse, touch or keyboard. One sweep across them draws a whole shape.

import { component } from "../dicelab.host/component.js";
import { element, figure } from "../dicelab.stage/dom.js";
import { clamp } from "../dicelab.stage/motion.js";

const KEYS_SETTLE = 350; // milliseconds, so that a run of key presses starts one search
const MOST_LABELS = 13;
const STEPS = { ArrowUp: 1, ArrowDown: -1, PageUp: 3, PageDown: -3, Home: -Infinity, End: Infinity };
const MOVES = { ArrowLeft: -1, ArrowRight: 1 };

class Bars {
  constructor(parent) {
    this.field = element("div", "field");
    this.field.role = "group";
    this.field.ariaLabel = "The target's bars. Up and down change one; left and right choose one.";
    this.labels = element("div", "labels");
    this.labels.ariaHidden = "true";
    const title = element("p", "title", "Drag the bars into any shape");
    this.root = element("div", "bars", title, this.field, this.labels);
    parent.append(this.root);

    this.field.onpointerdown = (event) => this.grab(event);
    this.field.onpointermove = (event) => this.held && this.sweep(event);
    this.field.onlostpointercapture = () => this.release();
    this.field.onkeydown = (event) => this.press(event);
  }

  show(data, link) {
    this.link = link;
    // Until the server has the latest drag, its heights are the older ones.
    if (this.held || this.settling || !link.isCurrent()) return;
    const { heights, first, tallest, colour } = data;
    if (first !== this.first || heights.length !== this.heights.length) this.lay(data);
    Object.assign(this, { first, tallest, heights: [...heights], told: heights.join() });
    this.root.style.setProperty("--colour", colour);
    this.root.style.setProperty("--tallest", tallest);
    heights.forEach((height, place) => this.raise(place, height));
  }

  lay({ heights, first, tallest }) {
    const totals = heights.map((_, place) => first + place);
    const widest = Math.max(2, ...totals.map((total) => figure(total).length));
    const every = Math.ceil((totals.length * widest) / (2 * MOST_LABELS));
    this.columns = totals.map((total, place) => {
      const column = element("div", "column", element("div", "bar"));
      return Object.assign(column, {
        role: "slider",
        tabIndex: place ? -1 : 0,
        ariaLabel: `Total ${figure(total)}`,
        ariaOrientation: "vertical",
        ariaValueMin: 0,
        ariaValueMax: tallest,
      });
    });
    this.field.replaceChildren(...this.columns);
    this.labels.replaceChildren(
      ...totals.map((total) => element("span", "", total % every ? "" : figure(total))),
    );
  }

  raise(place, height) {
    this.heights[place] = clamp(height, 0, this.tallest);
    this.columns[place].ariaValueNow = this.heights[place];
    this.columns[place].style.setProperty("--height", this.heights[place]);
  }

  choose(place) {
    this.columns.forEach((column, each) => (column.tabIndex = each === place ? 0 : -1));
    this.columns[place].focus({ preventScroll: true });
  }

  spot({ clientX, clientY }) {
    const box = this.field.getBoundingClientRect();
    const count = this.columns.length;
    return {
      place: clamp(Math.floor(((clientX - box.left) / box.width) * count), 0, count - 1),
      height: ((box.bottom - clientY) / box.height) * this.tallest,
    };
  }

  grab(event) {
    if (event.button || !event.isPrimary) return;
    this.field.setPointerCapture(event.pointerId);
    this.held = this.spot(event);
    this.sweep(event);
  }

  // A quick hand skips bars, so those between two spots follow the line that joins them.
  sweep(event) {
    const [from, to] = [this.held, this.spot(event)];
    const steps = Math.abs(to.place - from.place);
    for (let step = 1; step < steps; step += 1) {
      const height = from.height + ((to.height - from.height) * step) / steps;
      this.raise(from.place + step * Math.sign(to.place - from.place), Math.round(height));
    }
    this.raise(to.place, Math.round(to.height));
    this.held = to;
  }

  release() {
    if (!this.held) return;
    this.choose(this.held.place);
    this.held = null;
    this.report();
  }

  press(event) {
    const place = this.columns.indexOf(event.target);
    if (event.altKey || event.ctrlKey || event.metaKey) return;
    if (event.key in MOVES) {
      this.choose(clamp(place + MOVES[event.key], 0, this.columns.length - 1));
    } else if (event.key in STEPS) {
      this.raise(place, this.heights[place] + STEPS[event.key]);
      clearTimeout(this.settling);
      this.settling = setTimeout(() => this.report(), KEYS_SETTLE);
    } else return;
    event.preventDefault();
    event.stopPropagation(); // a lesson listens for arrow keys too
  }

  report() {
    clearTimeout(this.settling);
    this.settling = null;
    if (this.heights.join() === this.told) return;
    this.told = this.heights.join();
    this.link.send(this.told, { isSnapshot: true });
  }
}

const mounted = new WeakMap();

export default component((parent, data, link) => {
  if (!mounted.has(parent)) mounted.set(parent, new Bars(parent));
  mounted.get(parent).show(data, link);
});
