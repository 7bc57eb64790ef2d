// A hand of dice, thrown into a tray.

import { drawDie } from "./die.js";
import { figure } from "./dom.js";
import { arc, bouncing, during, scatter, slowing } from "./motion.js";

const LARGEST = 92;
const SMALLEST = 22;
const SPACING = 1.3;

// `t` is 1 when the dice lie still. `n` numbers the roll, so that each tumbles in its own way.
// `hasFallen` is false for dice that wait to be thrown, which show their highest faces.
export function drawHand(
  surface,
  tray,
  hand,
  thrown,
  { t, n, isSlow, hasFallen = true, from = -1 },
) {
  const { places, size, left } = layOut(tray, thrown.faces.length, thrown.more ?? 0);
  const dice = places.map(([x, y], place) => {
    const kind = kindOf(hand, thrown, place);
    const face = hasFallen ? thrown.faces[place] : (kind?.faces.at(-1) ?? 1);
    const luck = (which) => scatter(n + which / 7, place + from + tray.x / 99);
    const lateness = (0.1 * place) / places.length;
    const time = during(t, lateness, 0.9 + lateness - 0.06 * luck(5) ** 2);
    const { away, height, spin } = isSlow ? tossed(time, luck, from) : shaken(t, luck);
    const lift = Math.min(0.8 * size, Math.max(0.4 * size, y - 0.65 * size - 20));
    return {
      x: x + away * size,
      y: y - height * lift,
      ground: y,
      size: size * (1 - 0.1 * Math.min(1, Math.hypot(...spin))), // so that corners do not meet
      twist: hasFallen ? 0.13 * luck(4) : 0,
      isDropped: hasFallen && t === 1 && thrown.dropped?.includes(place),
      colour: hand.colour,
      kind,
      face,
      spin,
    };
  });
  for (const die of dice) drawShadow(surface, die);
  for (const die of dice) drawDie(surface, die);
  if (left)
    surface.text(`and ${figure(left)} more`, tray.x + tray.width / 2, tray.y + tray.height - 8);
}

// Back a little and up, then forward into place.
function tossed(t, luck, from) {
  const toGo = 1 - slowing(t);
  // It rocks once on its edge before it settles.
  const rock = 0.22 * Math.sin(2 * Math.PI * during(t, 0.7, 1)) * (1 - during(t, 0.7, 1));
  const spin = [
    toGo * (5 + 2 * luck(1)),
    from * (toGo * (8 + 2 * luck(2)) - rock),
    toGo * 2.5 * luck(3),
  ];
  return { away: 0.22 * from * arc(slowing(t)), height: bouncing(t), spin };
}

// Too quick to follow, so each new face only rocks into place.
function shaken(t, luck) {
  const toGo = 1 - t;
  return {
    away: 0,
    height: 0.08 * toGo,
    spin: [1, 2, 3].map((which) => 0.35 * toGo * luck(which)),
  };
}

function drawShadow({ pen }, { x, y, ground, size }) {
  const nearness = 1 - Math.min(0.6, (ground - y) / size);
  pen.fillStyle = `rgb(0 0 0 / ${0.2 * nearness})`;
  pen.beginPath();
  pen.ellipse(
    x + 0.04 * size,
    ground + 0.53 * size,
    0.56 * size * nearness,
    0.12 * size * nearness,
    0,
    0,
    2 * Math.PI,
  );
  pen.fill();
}

// Which die a face is on is known if the dice are all alike, or fell in the order written.
function kindOf({ kinds, order }, thrown, place) {
  if (kinds.length === 1) return kinds[0];
  return order.length === thrown.faces.length || place === 0 ? kinds[order[place]] : undefined;
}

// The rows that make the dice largest. Those that would be too small to read are only counted.
function layOut(tray, count, more) {
  const sizeIn = (columns, dice, height) =>
    Math.min(
      LARGEST,
      tray.width / (columns * SPACING),
      height / (Math.ceil(dice / columns) * SPACING),
    );
  for (let drawn = count; drawn > 0; drawn -= 1) {
    const left = count + more - drawn;
    const height = tray.height - (left ? 16 : 0);
    const sizes = Array.from({ length: drawn }, (_, less) => sizeIn(drawn - less, drawn, height));
    const size = Math.max(...sizes);
    if (size < SMALLEST && drawn > 1) continue;
    const columns = drawn - sizes.indexOf(size);
    const rows = Math.ceil(drawn / columns);
    const places = Array.from({ length: drawn }, (_, place) => {
      const row = Math.floor(place / columns);
      const inRow = Math.min(columns, drawn - row * columns);
      return [
        tray.x + tray.width / 2 + ((place % columns) - (inRow - 1) / 2) * size * SPACING,
        tray.y + height / 2 + (row - (rows - 1) / 2) * size * SPACING,
      ];
    });
    return { places, size, left };
  }
  return { places: [], size: 0, left: 0 };
}
