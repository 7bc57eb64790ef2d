// Scene: each hand tumbles, and its total drops onto its bar.

import { figure } from "./dom.js";
import { drawHand } from "./hand.js";
import { arc, between, during, popping, smooth } from "./motion.js";
import { Pile, barOf, countsAt, drawKey, groupsNote, isGrouped, scaleFor } from "./pile.js";

const LANDED = 0.55; // the dice lie still, and the total appears
const LEAVES = 0.7; // the total sets off for its bar
const EDGE = 14;
const NARROWEST_LANE = 165;

const columnsFor = (lanes, width) => {
  const most = Math.max(1, Math.floor(width / NARROWEST_LANE));
  return Math.ceil(lanes / Math.ceil(lanes / Math.min(most, 4)));
};
const totalIn = ({ axis }, total) => (axis.words ? axis.labels[barOf(total, axis)] : figure(total));

export default function piles({ setup: { hands, exact } }) {
  const axes = hands.map(({ axis }) => String(axis.labels));
  const rowsFor = (width) => Math.ceil(hands.length / columnsFor(hands.length, width));
  return {
    height: (width) => (rowsFor(width) === 1 ? 264 : rowsFor(width) * 200),

    say({ now }) {
      const groups = groupsNote(hands.map(({ axis }) => axis));
      if (!now) return `Press Roll, and watch where the total falls.${groups}`;
      const totals = hands.map(
        (hand, lane) => `${hand.name}: ${totalIn(hand, now.throws[lane].total)}`,
      );
      return `${totals.join(". ")}.`;
    },

    draw(surface, frame) {
      const columns = columnsFor(hands.length, surface.width);
      const gap = surface.width > 640 ? 2 * EDGE : EDGE;
      const width = (surface.width - 2 * EDGE + gap) / columns;
      const height = surface.height / rowsFor(surface.width);
      const grown = frame.isSlow ? smooth(during(frame.t, LEAVES, 1)) : frame.t;
      const growing = hands.map((hand, lane) => countsAt(frame, lane, grown, hand.axis));
      const alike = (list, lane) => list?.filter((_, other) => axes[other] === axes[lane]);
      hands.forEach((hand, lane) => {
        const [x, y] = [EDGE + (lane % columns) * width, Math.floor(lane / columns) * height];
        const box = { x, y, width: width - gap, height };
        if (x > EDGE)
          surface.line(
            [
              [x - gap / 2, y + 12],
              [x - gap / 2, y + height - 6],
            ],
            { width: 1, alpha: 0.15 },
          );
        const scale = scaleFor(alike(growing, lane), alike(exact?.outlines, lane));
        drawLane(surface, box, frame, {
          hand,
          lane,
          scale,
          growing: growing[lane],
          outline: exact?.outlines[lane],
          key: exact?.key,
        });
      });
    },
  };
}

// In a wide lane the dice lie beside the pile. In a narrow one they lie above it.
function partsOf({ x, y, width, height }) {
  if (width < 420) {
    const tray = { x, y: y + 32, width: width - 50, height: height * 0.27 };
    const below = tray.y + tray.height;
    const total = { x: x + width - 24, y: tray.y + tray.height / 2, size: 22, room: 56 };
    return { tray, total, pile: { x, y: below, width, height: y + height - below - 2 } };
  }
  const beside = Math.min(340, width * 0.4);
  return {
    tray: { x, y: y + 56, width: beside, height: height - 124 },
    total: { x: x + beside / 2, y: y + height - 40, size: 32, room: beside },
    pile: { x: x + beside + 12, y: y + 24, width: width - beside - 12, height: height - 28 },
  };
}

function drawLane(surface, box, frame, { hand, lane, scale, growing, outline, key }) {
  const { now, before, t, isSlow } = frame;
  const parts = partsOf(box);
  const pile = new Pile(parts.pile, hand.axis, scale);
  const thrown = frame.dice?.throws[lane];
  const bar = now && barOf(thrown.total, hand.axis);
  const isFalling = isSlow && t < 1 && now.n === (before?.n ?? 0) + 1;
  const counts = isFalling ? countsAt(frame, lane, 0, hand.axis) : growing;
  pile.draw(surface, { counts, colour: hand.colour, outline, lit: t === 1 ? bar : undefined });

  const right = box.x + box.width;
  let room =
    box.width - (outline && box.width > 220 ? drawKey(surface, right, box.y + 20, key) : 0);
  if (isGrouped(hand.axis) && box.width > 300) {
    room -= surface.text(hand.axis.title, box.x + room - 12, box.y + 20, { align: "right" }) + 20;
  }
  surface.name(hand, box.x, box.y + 20, room);
  if (!thrown) return;
  const tumble = {
    t: isSlow ? during(t, 0, LANDED) : t,
    n: now?.n ?? 0,
    isSlow,
    hasFallen: Boolean(now),
  };
  drawHand(surface, parts.tray, hand, thrown, tumble);
  if (!now) return;
  const { x, y, size } = parts.total;
  const words = totalIn(hand, thrown.total);
  const shown = isSlow ? during(t, LANDED - 0.04, LANDED + 0.08) : 1;
  const small = Math.min(size, (1.6 * parts.total.room) / (words.length + 1));
  if (shown)
    surface.chip(words, x, y, hand.colour, { ...parts.total, size: small, scale: popping(shown) });
  if (isFalling && t > LEAVES) {
    drawFlight(
      surface,
      parts.total,
      pile,
      { bar, onto: counts[bar], words, colour: hand.colour },
      during(t, LEAVES, 1),
    );
  }
}

// Up and over to the bar, then straight down onto it.
function drawFlight(surface, from, pile, { bar, onto, words, colour }, t) {
  const over = smooth(during(t, 0, 0.6));
  const down = during(t, 0.6, 1) ** 2;
  const landing = pile.y(onto + 0.5);
  const above = Math.min(landing - 20, Math.max(pile.box.y + 14, landing - 110));
  const x = between(from.x, pile.x(bar), over);
  const y = between(between(from.y, above, over) + 12 * arc(over), landing, down);
  surface.chip(words, x, y, colour, { size: between(from.size, 18, over), room: 120, halo: true });
}
