// Rolls piled up in bars, over the outline of the exact chances.

import { figure } from "./dom.js";
import { between, clamp } from "./motion.js";
import { shade } from "./surface.js";

const FEWEST_BLOCKS = 7; // the height of an empty pile, in rolls
const HEADROOM = 1.12;
const LABELS = 22;
const COUNTS = 16;

export const barOf = (total, { bars }) =>
  Math.max(
    0,
    bars.findLastIndex((lowest) => lowest <= total),
  );

export const isGrouped = (axis) => Boolean(axis.title?.includes(","));
export const groupsNote = (axes) => (axes.some(isGrouped) ? " A bar may hold several totals." : "");

// The counts part of the way from one stop to the next.
export function countsAt({ before, now }, result, t, axis) {
  const [from, to] = [before, now].map((stop) => stop?.tallies[result] ?? axis.bars.map(() => 0));
  return to.map((count, bar) => between(from[bar], count, t));
}

// One scale for piles that are compared. The outline holds still while the rolls fill it.
export function scaleFor(piles, outlines = []) {
  const peak = Math.max(0, ...outlines.flat());
  const rolls = piles[0].reduce((sum, count) => sum + count, 0);
  const expected = peak ? Math.max(rolls, FEWEST_BLOCKS / HEADROOM / peak) : rolls;
  return { top: Math.max(FEWEST_BLOCKS, HEADROOM * peak * expected, ...piles.flat()), expected };
}

export class Pile {
  constructor(box, axis, scale) {
    Object.assign(this, { box, axis, scale });
    this.step = Math.min(box.width / axis.bars.length, 120);
    this.left = box.x + (box.width - this.step * axis.bars.length) / 2;
    this.gap = clamp(this.step * 0.12, 1, 8);
    this.floor = box.y + box.height - LABELS;
    this.unit = (box.height - LABELS - COUNTS) / scale.top;
  }

  x = (bar) => this.left + (bar + 0.5) * this.step;
  y = (count) => this.floor - count * this.unit;

  // `lit` is the bar that the last roll fell in.
  draw(surface, { counts, colour, outline, lit }) {
    const heights = outline?.map((chance) => chance * this.scale.expected);
    const edge = heights?.flatMap((height, bar) =>
      [-0.5, 0.5].map((side) => [this.x(bar + side), this.y(height)]),
    );
    const ends = [-0.5, counts.length - 0.5].map((bar) => [this.x(bar), this.floor]);
    heights?.forEach((height, bar) => {
      surface.block(this.x(bar - 0.5), this.y(height), this.step, height * this.unit, colour, {
        alpha: 0.13,
      });
    });
    counts.forEach((count, bar) => this.drawBar(surface, bar, count, colour, bar === lit));
    surface.line(ends, { width: 1.5, alpha: 0.45 });
    if (edge) surface.line([ends[0], ...edge, ends[1]], { width: 2, alpha: 0.9 });
    this.drawCounts(surface, counts);
    this.drawLabels(surface, lit);
  }

  drawBar(surface, bar, count, colour, isLit) {
    const [x, width] = [this.x(bar - 0.5) + this.gap / 2, this.step - this.gap];
    const radius = Math.min(4, width / 4);
    if (this.unit < 5) {
      const height = count > 0 ? Math.max(1.5, count * this.unit) : 0;
      surface.block(x, this.floor - height, width, height, colour, {
        radius: [radius, radius, 0, 0],
      });
      return;
    }
    for (let block = 0; block < count; block += 1) {
      const height = Math.min(1, count - block) * this.unit;
      const paint = isLit && block + 1 >= count ? shade(colour, -0.28) : colour;
      surface.block(x, this.y(block) - height + 0.75, width, Math.max(0, height - 1.5), paint, {
        radius,
      });
    }
  }

  drawCounts(surface, counts) {
    const widest = surface.measure(figure(Math.round(Math.max(...counts))), 13);
    if (widest > this.step - 3) return;
    counts.forEach((count, bar) => {
      const y = this.y(count) - 9;
      if (count >= 1)
        surface.text(figure(Math.round(count)), this.x(bar), y, {
          size: 13,
          weight: 600,
          halo: true,
        });
    });
  }

  // As many as fit, at round totals. Words are all shown, cut short if need be.
  drawLabels(surface, lit) {
    const { labels, bars, words } = this.axis;
    this.axis.widest ??= Math.max(...labels.map((label) => surface.measure(label, 14, 750)));
    const needed = words ? 1 : (this.axis.widest + 3) / this.step;
    const every = [1, 2, 5, 10, 20, 50].find((each) => each >= needed) ?? bars.length;
    const stride = bars[1] - bars[0];
    const first = Math.max(
      0,
      bars.slice(0, every).findIndex((bar) => bar % (every * stride) === 0),
    );
    labels.forEach((label, bar) => {
      if (bar % every !== first) return;
      const look = { weight: bar === lit ? 800 : 400, room: words ? this.step - 2 : undefined };
      const half = Math.min(look.room ?? Infinity, this.axis.widest) / 2;
      surface.text(label, clamp(this.x(bar), half, surface.width - half), this.floor + 13, look);
    });
  }
}

// Returns its width.
export function drawKey(surface, right, y, words = "exact") {
  const width = surface.text(words, right, y, { align: "right" });
  surface.line([
    [right - width - 24, y],
    [right - width - 6, y],
  ]);
  return width + 30;
}
