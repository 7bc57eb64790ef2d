// Scene: a token hops along a number line, and drops into the bar where it stops.

import { figure, several } from "./dom.js";
import { drawHand } from "./hand.js";
import { arc, between, clamp, during, smooth } from "./motion.js";
import { Pile, barOf, countsAt, drawKey, groupsNote, scaleFor } from "./pile.js";

const LINE = 74;
const FLAG = "#e5643c";
const DROP = 0.9; // as long as so many hops

// The total before each throw that is shown, and after the last.
function totalsOf(stop) {
  const totals = [stop.earlier?.total ?? 0];
  for (const { total } of stop.throws) totals.push(totals.at(-1) + total);
  return totals;
}

export default function hops({ setup: { hand, axis, lastSafe, flag, exact } }) {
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
      const groups = groupsNote([axis]);
      if (!now) return `Press Roll. The token hops on until it crosses the flag.${groups}`;
      const throws = several(now.throws.length + (now.earlier?.throws ?? 0), "throw");
      return `Stopped on ${figure(totalsOf(now).at(-1))} after ${throws}.`;
    },

    draw(surface, frame) {
      const { now, before } = frame;
      const moment = now && momentOf(frame);
      const grown = frame.isSlow && moment ? smooth(moment.dropped) : frame.t;
      const growing = countsAt(frame, 0, grown, axis);
      const road = new Road(surface, axis, lastSafe, scaleFor([growing], exact && [exact.outline]));
      const totals = now ? totalsOf(now) : [0];
      const bar = barOf(totals.at(-1), axis);
      const isFalling = isMoving(frame) && now.n === (before?.n ?? 0) + 1;
      const counts = isFalling ? countsAt(frame, 0, 0, axis) : growing;
      const lit = now && frame.t === 1 ? bar : undefined;
      road.draw(surface, flag, hand.colour);
      road.pile.draw(surface, { counts, colour: hand.colour, outline: exact?.outline, lit });
      if (exact) drawKey(surface, surface.width - 14, LINE + 24);

      const tray = {
        x: 12,
        y: LINE + 34,
        width: road.flag - 24,
        height: surface.height - LINE - 76,
      };
      if (!now) {
        const waiting = frame.dice?.throws[0];
        if (waiting) drawHand(surface, tray, hand, waiting, { t: 1, n: 0, hasFallen: false });
        drawToken(surface, road.x(0), LINE, 0, hand.colour);
        return;
      }
      const { hop, t, dropped } = moment;
      const tumble = {
        t: frame.isSlow ? during(t, 0, 0.58) : frame.t,
        n: now.n + hop / 16,
        isSlow: frame.isSlow,
      };
      drawHand(surface, tray, hand, now.throws[hop], tumble);
      const leap = during(t, 0.6, 1);
      drawSum(surface, tray, now, leap > 0 ? hop + 1 : hop, totals);
      const spots = totals.slice(0, hop + 2).map((total) => road.x(total));
      surface.line(
        [
          [road.x(0), LINE],
          [spots[0], LINE],
        ],
        { colour: hand.colour, width: 5 },
      );
      const [x, y] = drawHops(surface, spots, leap, hand.colour);
      const fall = isFalling ? dropped ** 2 * (road.pile.y(counts[bar]) - LINE + 12) : 0;
      drawToken(surface, x, y + fall, totals[leap === 1 ? hop + 1 : hop], hand.colour);
    },
  };
}

// The number line. Past the flag it runs over the bars, so it may be more stretched out there.
class Road {
  constructor(surface, axis, lastSafe, scale) {
    const [left, right] = [28, surface.width - 14];
    const evenShare = axis.bars.length / (axis.bars.length + lastSafe + 1);
    this.flag = between(right, left, clamp(evenShare, surface.width < 640 ? 0.55 : 0.4, 0.65));
    const box = {
      x: this.flag + 4,
      y: LINE + 10,
      width: right - this.flag - 4,
      height: surface.height - LINE - 14,
    };
    Object.assign(this, { axis, lastSafe, left, right, pile: new Pile(box, axis, scale) });
    this.step = (this.flag - left) / (lastSafe + 0.7);
  }

  x(total) {
    return total > this.lastSafe
      ? this.pile.x(barOf(total, this.axis))
      : this.left + total * this.step;
  }

  draw(surface, flag, colour) {
    surface.line(
      [
        [this.left, LINE],
        [this.flag, LINE],
      ],
      { width: 3, alpha: 0.5 },
    );
    surface.line(
      [
        [this.flag, LINE],
        [this.right, LINE],
      ],
      { width: 3, colour, dash: [1, 7] },
    );
    const needed = (surface.measure(figure(this.lastSafe), 14) + 9) / this.step;
    const power = 10 ** Math.floor(Math.log10(Math.max(1, needed)));
    const every = power * [1, 2, 5, 10].find((each) => each * power >= needed);
    for (let total = 0; total <= this.lastSafe; total += this.step > 7 ? 1 : every) {
      surface.disc(this.x(total), LINE, 3.5, surface.ink);
      if (total % every) continue;
      const half = surface.measure(figure(total), 14) / 2;
      surface.text(figure(total), Math.min(this.x(total), this.flag - half - 3), LINE + 17);
    }
    surface.line(
      [
        [this.flag, 10],
        [this.flag, this.pile.floor],
      ],
      { colour: FLAG, width: 3 },
    );
    surface.chip(flag, this.flag + surface.measure(flag, 14, 750) / 2 + 4, 17, FLAG, { size: 14 });
  }
}

// The arcs so far, of which the last is drawn as far as `t`. Returns where that one has got to.
function drawHops(surface, spots, t, colour) {
  let points = [];
  spots.slice(1).forEach((to, hop) => {
    const from = spots[hop];
    const upTo = hop === spots.length - 2 ? t : 1;
    const height = clamp((to - from) * 0.35, 8, 32);
    const times = Array.from({ length: 17 }, (_, part) => (upTo * part) / 16);
    points = times.map((time) => [between(from, to, time), LINE - height * arc(time)]);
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
function drawSum(surface, tray, stop, done, totals) {
  if (!done) return;
  const parts = stop.throws.slice(0, done).map(({ total }) => figure(total));
  const size = tray.width > 300 ? 22 : 15;
  const written = (skipped) =>
    `${skipped || stop.earlier?.throws ? "… + " : ""}${parts.slice(skipped).join(" + ")} = ${figure(totals[done])}`;
  const fits = parts.findIndex(
    (_, skipped) => surface.measure(written(skipped), size, 650) <= tray.width,
  );
  const words = fits < 0 ? figure(totals[done]) : written(fits);
  surface.text(words, tray.x + tray.width / 2, tray.y + tray.height + 18, { size, weight: 650 });
}
