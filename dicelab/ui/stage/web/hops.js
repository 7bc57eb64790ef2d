// Scene: a token hops along a number line, and drops into the bar where it stops.

import { figure, several } from "./dom.js";
import { drawHand } from "./hand.js";
import { lastDice } from "./story.js";
import { arc, between, clamp, during, smooth } from "./motion.js";
import { Pile, binOf, countsAt } from "./pile.js";
import { percent } from "./convergence.js";

const ROAD = 22; // from the road down to the top of the chart
const FLAG = "#e5643c";
const DROP = 0.9; // the time that the drop takes, counted in hops

// The total before each throw that is shown, and after the last.
function totalsOf(stop) {
  const totals = [stop.earlier?.total ?? 0];
  for (const { total } of stop.throws) totals.push(totals.at(-1) + total);
  return totals;
}

export default function hops({ setup: { hands: [hand], lastSafe, flag, exact, pileColour } }) {
  const lane = { ...hand.lane, slot: [1, 2], isBeside: true };
  const isMoving = (frame) => frame.isSlow && frame.t < 1;

  // Which throw is under way, how far it has got, and how far the final drop has.
  function momentOf(frame) {
    const count = frame.now.throws.length;
    const time = (isMoving(frame) ? frame.t : 1) * (count + DROP);
    const hop = Math.min(count - 1, Math.floor(time));
    return { hop, t: Math.min(1, time - hop), dropped: during(time, count + 0.2, count + DROP) };
  }

  return {
    unit: "run",
    landing: 0.92,
    length: (stop) => Math.min(4, 0.55 * (stop.throws.length + DROP)),

    say({ now }) {
      const groups = lane.isGrouped ? " A pile holds several totals." : "";
      if (!now) return `Press Roll. The token hops on until it crosses the flag.${groups}`;
      const throws = several(now.throws.length + (now.earlier?.throws ?? 0), "throw");
      return `Stopped on ${figure(totalsOf(now).at(-1))} after ${throws}.`;
    },

    draw(surface, frame) {
      const { now, before } = frame;
      const moment = now && momentOf(frame);
      const grown = frame.isSlow && moment ? smooth(moment.dropped) : frame.t;
      const growing = countsAt(frame, 0, grown, lane);
      const pile = new Pile(surface.slots.panels[0], lane, growing);
      const road = new Road(surface, pile, lastSafe);
      const totals = now ? totalsOf(now) : [0];
      const bin = binOf(totals.at(-1), lane);
      const isFalling = isMoving(frame) && now.n === (before?.n ?? 0) + 1;
      const counts = isFalling ? countsAt(frame, 0, 0, lane) : growing;
      road.draw(surface, flag, hand.colour);
      if (exact && now) drawPile(surface, pile, counts, pileColour, frame.t === 1 ? bin : undefined);

      const { tray } = road;
      if (!now) {
        const waiting = frame.dice?.throws[0];
        if (waiting) drawHand(surface, tray, hand, lastDice(waiting), { t: 1, n: 0, hasFallen: false });
        drawToken(surface, road.x(0), road.y, 0, hand.colour);
        return;
      }
      const { hop, t, dropped } = moment;
      const tumble = {
        t: frame.isSlow ? during(t, 0, 0.58) : frame.t,
        n: now.n + hop / 16,
        isSlow: frame.isSlow,
      };
      drawHand(surface, tray, hand, lastDice(now.throws[hop]), tumble);
      const leap = during(t, 0.6, 1);
      drawSum(surface, road.sum, now, leap > 0 ? hop + 1 : hop, totals);
      const spots = totals.slice(0, hop + 2).map((total) => road.x(total));
      surface.line(
        [
          [road.x(0), road.y],
          [spots[0], road.y],
        ],
        { colour: hand.colour, width: 5 },
      );
      const [x, y] = drawHops(surface, spots, road.y, leap, hand.colour);
      const fall = isFalling && exact ? dropped ** 2 * (pile.summit(bin, counts)[1] - road.y + 12) : 0;
      const isDown = !road.isBeside && exact && isFalling;
      const over = isDown ? between(x, road.bar(totals.at(-1)), smooth(during(dropped, 0, 0.6))) : x;
      drawToken(surface, over, y + fall, totals[leap === 1 ? hop + 1 : hop], hand.colour);
    },
  };
}

// Each pile has its share of the runs over it, to compare with the exact bar beside it.
function drawPile(surface, pile, counts, colour, last) {
  pile.draw(surface, counts, () => colour, last);
  const runs = counts.reduce((sum, count) => sum + count);
  if (surface.measure("00.0%", 14) > pile.barWidth + 4 || pile.lane.isGrouped || !pile.isToScale) return;
  counts.forEach((count, bin) => {
    const [x, y] = pile.summit(bin, counts);
    const words = percent(count, runs);
    if (count && pile.lane.spans[bin] && words.length < 6) surface.text(words, x, y - 10);
  });
}

// The number line. It runs over the die's tray and the axis to the flag, and then over the bars.
// On a phone the road takes the whole width, and the token flies back to its bar.
class Road {
  constructor(surface, pile, lastSafe) {
    const [{ panel }, [slot]] = [pile, surface.slots.trays];
    const isBeside = slot.x + slot.width < panel.x;
    Object.assign(this, { pile, lastSafe, isBeside, left: 22, right: panel.x + panel.width });
    this.y = panel.y - ROAD;
    this.flag = isBeside ? panel.x : this.right - 20;
    this.step = (this.flag - this.left) / (lastSafe + 0.7);
    const top = this.y + 30;
    this.tray = isBeside
      ? { x: 8, y: top, width: slot.width - 16, height: panel.y + panel.height - top - 40 }
      : { x: 0, y: slot.y, width: panel.width * 0.4, height: this.y - slot.y - 36 };
    const { x, y, width, height } = this.tray;
    this.sum = isBeside
      ? { x: x + width / 2, y: y + height + 18, width }
      : { x: (x + width + this.right) / 2, y: y + 14, width: this.right - width };
  }

  x(total) {
    if (total <= this.lastSafe) return this.left + total * this.step;
    return this.isBeside ? this.bar(total) : this.right - 4;
  }

  bar = (total) => this.pile.placeOf(binOf(total, this.pile.lane)).middle;

  draw(surface, flag, colour) {
    const { y } = this;
    const stretch = (from, to) => [from, to].map((x) => [x, y]);
    surface.line(stretch(this.left, this.flag), { width: 3, alpha: 0.5 });
    surface.line(stretch(this.flag, this.right), { width: 3, colour, dash: [1, 7] });
    const needed = (surface.measure(figure(this.lastSafe), 14) + 7) / this.step;
    const power = 10 ** Math.floor(Math.log10(Math.max(1, needed)));
    const every = power * [1, 2, 5, 10].find((each) => each * power >= needed);
    for (let total = 0; total <= this.lastSafe; total += this.step > 7 ? 1 : every) {
      surface.disc(this.x(total), y, 3.5, surface.ink);
      if (total % every) continue;
      const half = surface.measure(figure(total), 14) / 2;
      surface.text(figure(total), Math.min(this.x(total), this.flag - half - 3), y + 15);
    }
    const pole = [y - 46, y + 14].map((height) => [this.flag, height]);
    surface.line(pole, { colour: FLAG, width: 3 });
    const half = surface.measure(flag, 14, 750) / 2 + 4;
    surface.chip(flag, this.flag - half, y - 48, FLAG, { size: 14 });
  }
}

// The arcs so far, of which the last is drawn as far as `t`. Returns where that one has got to.
function drawHops(surface, spots, ground, t, colour) {
  let points = [];
  spots.slice(1).forEach((to, hop) => {
    const from = spots[hop];
    const upTo = hop === spots.length - 2 ? t : 1;
    const height = clamp((to - from) * 0.35, 8, 32);
    const times = Array.from({ length: 17 }, (_, part) => (upTo * part) / 16);
    points = times.map((time) => [between(from, to, time), ground - height * arc(time)]);
    surface.line(points, { colour, width: 2.5, alpha: 0.8 });
  });
  return points.at(-1);
}

function drawToken(surface, x, ground, total, colour) {
  const words = figure(total);
  const half = surface.measure(words, 20, 750) / 2 + 8;
  surface.line(
    [
      [x, ground - 10],
      [x, ground - 2],
    ],
    { colour, width: 7 },
  );
  surface.chip(words, clamp(x, half, surface.width - half), ground - 22, colour);
}

// As many of the latest throws as fit, and what they have come to.
function drawSum(surface, { x, y, width }, stop, done, totals) {
  if (!done) return;
  const parts = stop.throws.slice(0, done).map(({ total }) => figure(total));
  const size = width > 240 ? 22 : 15;
  const written = (skipped) =>
    `${skipped || stop.earlier?.throws ? "… + " : ""}${parts.slice(skipped).join(" + ")} = ${figure(totals[done])}`;
  const fits = parts.findIndex(
    (_, skipped) => surface.measure(written(skipped), size, 650) <= width,
  );
  const words = fits < 0 ? figure(totals[done]) : written(fits);
  surface.text(words, x, y, { size, weight: 650 });
}
