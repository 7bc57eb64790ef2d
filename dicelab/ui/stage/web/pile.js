// One hand's rolls, piled up on its bars. A lane (see lanes.py) says where each bin stands.

import { figure } from "./dom.js";
import { between } from "./motion.js";
import { INK, shade } from "./surface.js";

const FEWEST_BLOCKS = 7; // the height of the chart, in rolls, until there are enough to fill it
const BAR = 0.88; // of the space between two totals, as in charts/bars.py

export const binOf = (total, { bins }) =>
  Math.max(
    0,
    bins.findLastIndex((lowest) => lowest <= total),
  );

// The counts part of the way from one stop to the next.
export function countsAt({ before, now }, result, t, { bins }) {
  const [from, to] = [before, now].map((stop) => stop?.tallies[result] ?? bins.map(() => 0));
  return to.map((count, bin) => between(from[bin], count, t));
}

export const sum = (counts) => counts.reduce((total, count) => total + count, 0);

// What each bar counts: its own rolls, or also those on one side of it.
function stacked(counts, question) {
  if (question === "at_least") return counts.map((_, bin) => sum(counts.slice(bin)));
  return question === "at_most" ? counts.map((_, bin) => sum(counts.slice(0, bin + 1))) : counts;
}

export class Pile {
  // `counts` are the rolls so far, which set the scale.
  constructor(panel, lane, counts) {
    Object.assign(this, { panel, lane, counts, rolls: sum(counts) });
    const { x, y, width, height, xRange, yRange } = panel;
    const toX = (value) => x + (width * (value - xRange[0])) / (xRange[1] - xRange[0]);
    const toY = (value) => y + height - (height * (value - yRange[0])) / (yRange[1] - yRange[0]);
    [this.along, this.up] = lane.isHorizontal ? [toY, toX] : [toX, toY];
    this.barWidth = (BAR * Math.abs(this.along(lane.step) - this.along(0))) / lane.slot[1];
    this.top = (lane.isHorizontal ? xRange : yRange)[1];
    // A roll is worth its share of all the rolls, but never so much that a pile leaves the chart.
    const heights = this.heightsOf(counts);
    const bars = this.barsIn(1);
    this.unit = Math.min(1 / this.rolls, this.top / Math.max(FEWEST_BLOCKS / bars, ...heights));
    this.isToScale = this.unit === 1 / this.rolls;
  }

  // Piles that stand side by side are all lowered as far as the one that needs it most.
  static shareScale(piles) {
    const begun = piles.filter((pile) => pile?.rolls);
    const scale = Math.min(...begun.map((pile) => pile.unit * pile.rolls));
    for (const pile of begun) pile.unit = scale / pile.rolls;
  }

  // A bin that spans several bars is shared out between them.
  barsIn(bin) {
    const [from, to] = this.lane.spans[bin];
    return this.lane.question === "exactly" ? (to - from) / this.lane.step : 1;
  }

  heightsOf(counts) {
    const { spans, question } = this.lane;
    return stacked(counts, question).map((count, bin) => (spans[bin] ? count / this.barsIn(bin) : 0));
  }

  // The middle of a bin, and the width that it has, in pixels. Totals off the chart are at its ends.
  placeOf(bin) {
    const { spans, slot } = this.lane;
    const [from, to] = (spans[bin] ?? spans[bin ? bin - 1 : 1]).map(this.along);
    const width = (BAR * Math.abs(to - from)) / slot[1];
    return { middle: (from + to) / 2 + (slot[0] - (slot[1] - 1) / 2) * width, width };
  }

  // The point on top of a bin's pile.
  summit(bin, counts) {
    const point = [this.placeOf(bin).middle, this.up(this.heightsOf(counts)[bin] * this.unit)];
    return this.lane.isHorizontal ? point.reverse() : point;
  }

  totalAt(x, y) {
    const { spans, bins, isHorizontal, isGrouped } = this.lane;
    const at = isHorizontal ? y : x;
    const isAt = (span) => span && (this.along(span[0]) - at) * (this.along(span[1]) - at) <= 0;
    return isGrouped ? undefined : bins[spans.findIndex(isAt)];
  }

  // From one chance up to another, less a gap in pixels.
  block(surface, { middle, width }, [from, to], colour, { gap = 0, ...look } = {}) {
    const [start, end] = [this.up(from), this.up(to)].sort((a, b) => a - b);
    const length = Math.max(to > from && !gap ? 1.5 : 0, end - start - gap);
    if (this.lane.isHorizontal) surface.block(start, middle - width / 2, length, width, colour, look);
    else surface.block(middle - width / 2, end - length, width, length, colour, look);
  }

  // Behind the bar of the total that has been tapped.
  drawLight(surface) {
    surface.piles.push(this);
    const bin = this.lane.bins.indexOf(surface.lit);
    const span = this.lane.spans[bin];
    if (!span || this.lane.isGrouped || this.lane.slot[0] > Number(Boolean(this.lane.isBeside))) return;
    const [from, to] = span.map(this.along);
    const place = { middle: (from + to) / 2, width: Math.abs(to - from) + 4 };
    this.block(surface, place, [0, this.top], surface.ink, { alpha: 0.2, radius: 4 });
  }

  // `last` is the bin that the last roll fell in. `colourOf` and `inkOf` get a bin's lowest total.
  draw(surface, counts, colourOf, last, inkOf) {
    const labels = stacked(counts, this.lane.question).map((count) => figure(Math.round(count)));
    const widest = labels.reduce((longest, each) => (each.length > longest.length ? each : longest));
    const needed = surface.measure(widest, 13, 700);
    this.heightsOf(counts).forEach((height, bin) => {
      if (!height) return;
      const [place, colour] = [this.placeOf(bin), colourOf(this.lane.bins[bin])];
      const roll = this.unit / this.barsIn(bin);
      const radius = Math.min(3, place.width / 4);
      const pixels = Math.abs(this.up(roll) - this.up(0));
      const rolls = (height * this.unit) / roll;
      const isStacked = pixels >= 8;
      if (!isStacked) this.block(surface, place, [0, rolls * roll], colour);
      for (let each = 0; isStacked && each < rolls - 1e-6; each += 1) {
        const paint = bin === last && each + 1.001 >= rolls ? shade(colour, -0.22) : colour;
        const span = [each * roll, Math.min(rolls, each + 1) * roll];
        this.block(surface, place, span, paint, { gap: 1.5, radius });
      }
      if (!this.lane.isHorizontal && Math.max(16, needed + 2) <= place.width && rolls * pixels >= 14) {
        const ink = inkOf?.(this.lane.bins[bin]) ?? INK;
        surface.text(labels[bin], place.middle, this.up(0) - 8, { size: 13, weight: 700, colour: ink });
      }
    });
  }
}
