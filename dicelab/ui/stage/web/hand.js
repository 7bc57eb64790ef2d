// A hand of dice, thrown into a tray.

import { drawBag, isFromBag, placeBag } from "./bag.js";
import { drawDie } from "./die.js";
import { figure } from "./dom.js";
import { arc, between, bouncing, clamp, during, scatter, slowing, smooth } from "./motion.js";
import { drawKey, placeKey } from "./spinner.js";

const LARGEST = { die: 100, coin: 132, card: 110, token: 76, spinner: 230 };
const SMALLEST = 19;
const OVER_THE_TRAY = 10; // how far a toss may rise above it
// From one centre to the next, in widths. A solid needs room for its corners.
const SPACING = { die: 1.24, coin: 1.12, card: 1.08, token: 1.08, spinner: 1.06 };

// `t` is 1 when the dice lie still. `n` numbers the roll, so that each tumbles in its own way.
// `hasFallen` is false for dice that wait to be thrown, which show their highest faces,
// or each of their words in turn.
export function drawHand(
  surface,
  tray,
  hand,
  thrown,
  { t, n, isSlow, hasFallen = true, from = -1 },
) {
  const kinds = kindsOf(hand, thrown);
  const forms = kinds.map((kind) => kind?.form ?? "die");
  const form = Object.keys(SPACING).find((each) => forms.includes(each));
  const key = forms.length === 1 && form === "spinner" && placeKey(surface, tray, kinds[0]);
  const bag = kinds.some(isFromBag) && placeBag(tray);
  const { places, size, left } = layOut(key?.rest ?? bag?.rest ?? tray, form, thrown);
  const firstOpposing = forms.length - (thrown.opposing ?? 0);
  const dice = places.map(([x, y, place]) => {
    const kind = kinds[place];
    const face = hasFallen ? thrown.faces[place] : waitingFace(kind, place);
    const luck = (which) => scatter(n + which / 7, place + from + tray.x / 99);
    const lateness = (0.1 * place) / forms.length;
    const time = during(t, lateness, 0.9 + lateness - 0.06 * luck(5) ** 2);
    const { away, height, spin } = isSlow ? tossed(time, luck, from) : shaken(t, luck);
    const lift = clamp(y - 0.5 * size - tray.y + OVER_THE_TRAY, 0.25 * size, 0.8 * size);
    // A spinner stays where it is, and only its pointer moves.
    const moves = forms[place] === "spinner" ? 0 : 1;
    const tumbles = forms[place] === "die" ? Math.min(1, Math.hypot(...spin)) : 0;
    const widened = (SPACING[form] / SPACING[forms[place]]) * (1 - 0.1 * tumbles);
    const die = {
      x: x + moves * away * size,
      y: y - moves * height * lift,
      ground: y,
      size: size * widened, // less as it tumbles, so that corners do not meet
      turns: isSlow ? (3 + luck(6) / 2) * (1 - time) ** (moves ? 1.6 : 2) : 0.12 * (1 - t),
      luck: hasFallen ? luck(7) : 0,
      hasLanded: hasFallen && (t === 1 || !isSlow),
      twist: hasFallen ? 0.13 * luck(4) : 0,
      isDropped: hasFallen && t === 1 && thrown.dropped?.includes(place),
      colour: place < firstOpposing ? hand.colour : (hand.opposingColour ?? hand.colour),
      kind,
      face,
      spin,
    };
    if (!isFromBag(kind)) return die;
    const out = isSlow ? during(t, (0.5 * place) / forms.length, 0.5 + (0.5 * (place + 1)) / forms.length) : 1;
    return { ...die, ...comingOut(bag, [x, y], die.size, out), turned: hasFallen ? during(out, 0.5, 1) : 0 };
  });
  for (const die of dice) if (hasShadow(die)) drawShadow(surface, die);
  for (const die of dice) drawDie(surface, die);
  if (bag) drawBag(surface, bag, kinds.find(isFromBag).form, hand.colour);
  if (key) drawKey(surface, key, dice[0]);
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

// From behind the bag to its place, growing as it comes.
function comingOut(bag, [x, y], size, t) {
  const gone = smooth(t);
  return { x: between(bag.x, x, gone), y: between(bag.y, y, gone), size: between(0.5 * bag.size, size, gone) };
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

const hasShadow = ({ kind, isDropped }) =>
  kind?.form !== "spinner" && !isFromBag(kind) && !(kind?.form === "coin" && isDropped);

function drawShadow({ pen }, { x, y, ground, size, kind }) {
  const nearness = (kind?.form === "coin" ? 0.7 : 1) * (1 - Math.min(0.6, (ground - y) / size));
  pen.fillStyle = `rgb(0 0 0 / ${0.2 * nearness})`;
  pen.beginPath();
  pen.ellipse(
    x + 0.04 * size,
    ground + 0.5 * size,
    0.56 * size * nearness,
    0.12 * size * nearness,
    0,
    0,
    2 * Math.PI,
  );
  pen.fill();
}

function waitingFace(kind, place) {
  if (!kind) return null; // it stands for a whole roll, which may not be able to make 1
  const marked = [...new Set(kind.faces)].filter((face) => kind.marks?.[face]);
  return marked.length ? marked[place % marked.length] : kind.top;
}

// A throw names its dice where they differ. A roll that stands for a die is known only by its place.
function kindsOf({ kinds, order }, thrown) {
  const keys = thrown.kinds?.flatMap(([key, count]) => Array(count).fill(key));
  const isAsWritten = order.length === thrown.faces.length;
  return thrown.faces.map((_, place) => {
    if (keys?.[place]) return kinds.find(({ key }) => key === keys[place]);
    if (isAsWritten) return kinds[order[place]];
    return keys ? undefined : kinds[order[0]];
  });
}

// The rows that make the dice largest. Those that would be too small to read are only counted.
// A place is [x, y, which die].
function layOut(tray, form, { faces, more = 0, opposing = 0 }) {
  const count = faces.length;
  const [across, down] = [SPACING[form] * (form === "card" ? 0.76 : 1), SPACING[form]];
  const sizeOf = (rows, height) =>
    Math.min(LARGEST[form], tray.width / (widest(rows) * across), height / (rows.length * down));
  for (let most = count; most > 0; most -= 1) {
    const sides = [range(0, count - opposing), range(count - opposing, count)].map((side) => side.slice(0, most));
    const left = count + more - sides.flat().length;
    const height = tray.height - (left ? 16 : 0);
    // Opposing dice start a row of their own, so that a pair stands in one column.
    const ways = range(0, most).map((less) => sides.flatMap((side) => inRows(side, most - less)));
    if (opposing && sizeOf(ways[0], height) >= SMALLEST) ways.length = 1;
    const sizes = ways.map((rows) => sizeOf(rows, height));
    const size = Math.max(...sizes);
    if (size < SMALLEST && most > 1) continue;
    const rows = ways[sizes.indexOf(size)];
    const places = rows.flatMap((row, line) =>
      row.map((die, column) => [
        tray.x + tray.width / 2 + (column - ((opposing ? widest(rows) : row.length) - 1) / 2) * size * across,
        tray.y + height / 2 + (line - (rows.length - 1) / 2) * size * down,
        die,
      ]),
    );
    return { places, size, left };
  }
  return { places: [], size: 0, left: 0 };
}

const range = (from, to) => Array.from({ length: to - from }, (_, place) => from + place);
const widest = (rows) => Math.max(...rows.map((row) => row.length));

// As few rows as hold them, of about the same length.
function inRows(dice, longest) {
  const rows = Math.ceil(dice.length / longest);
  const columns = Math.ceil(dice.length / rows);
  return range(0, rows).map((row) => dice.slice(row * columns, (row + 1) * columns));
}
