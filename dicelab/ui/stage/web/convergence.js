// The share of rolls that say yes, as a line that wanders and then settles on the exact chance.

import { figure } from "./dom.js";
import { LANDED } from "./lanes.js";
import { between, during, smooth } from "./motion.js";

const NAMED_LINES = 2; // more would crowd the labels

// Never 0% or 100% unless it is so.
export function percent(part, whole) {
  const tenths = Math.round((1000 * part) / whole);
  if (part > 0 && tenths === 0) return "under 0.1%";
  return part < whole && tenths === 1000 ? "over 99.9%" : `${tenths / 10}%`;
}

// A line is { name, colour, chance, words, scoreOf }, and `scoreOf(stop)` is [yeses, tries].
export function drawConvergence(surface, frame, title, lines) {
  const { x, y, width, height } = surface.slots.side;
  const told = frame.isSlow ? smooth(during(frame.t, LANDED, 0.95)) : frame.t;
  const stop = told > 0 ? frame.now : frame.before;
  surface.text(title, x + 4, y + 14, { size: 16, weight: 650, align: "left", room: width - 4 });
  const named = lines.length > NAMED_LINES ? [] : lines;
  const isWide = width > 330;
  const each = isWide ? 19 : 40;
  named.forEach((line, place) => {
    const [yeses, tries] = stop ? line.scoreOf(stop) : [0, 0];
    const score = tries ? `${figure(yeses)} of ${figure(tries)}: ${percent(yeses, tries)}` : "no rolls yet";
    const at = y + 36 + each * place;
    const [left, below] = isWide ? [x + width - 125, at] : [x, at + 18];
    const look = { size: 15, align: "left", room: width - 26 };
    const dashes = { colour: lines.length > 1 ? line.colour : undefined, dash: [4, 5] };
    surface.line([[x + 5, at], [x + 19, at]], { colour: line.colour, width: 4 });
    surface.text(score, x + 26, at, look);
    surface.line([[left + 5, below], [left + 19, below]], dashes);
    surface.text(`exact: ${line.words}`, left + 26, below, look);
  });
  const top = y + 42 + each * named.length;
  const box = { x: x + 42, y: top, width: width - 54, height: y + height - top - (height > 250 ? 50 : 24) };
  const scale = drawAxes(surface, box, frame.now?.n ?? 1, height > 250);
  for (const line of lines) {
    const colour = lines.length > 1 ? line.colour : undefined;
    drawLine(surface, scale, line, pointsOf(frame, line, told));
    surface.line(scale.across(line.chance), { dash: [6, 6], colour });
  }
}

function pointsOf(frame, { scoreOf }, told) {
  const pointOf = (stop) => {
    const [yeses, tries] = scoreOf(stop);
    return tries ? [[stop.n, yeses / tries]] : [];
  };
  const points = frame.trail.filter((stop) => stop.n <= (frame.before?.n ?? 0)).flatMap(pointOf);
  const [next] = told > 0 && frame.now ? pointOf(frame.now) : [];
  const last = points.at(-1) ?? next;
  return next ? [...points, next.map((value, axis) => between(last[axis], value, told))] : points;
}

// Rolls run along a logarithmic axis, so the first wild swings stay in view as the line settles.
function drawAxes(surface, box, rolls, isTitled) {
  const decades = Math.max(1, Math.log10(rolls) * 1.06);
  const x = (count) => box.x + (Math.log10(count) / decades) * box.width;
  const y = (share) => box.y + (1 - share) * box.height;
  const across = (share) => [box.x, box.x + box.width].map((end) => [end, y(share)]);
  for (const share of [0, 0.5, 1]) {
    surface.line(across(share), { width: 1, alpha: share ? 0.15 : 0.45 });
    surface.text(`${100 * share}%`, box.x - 6, y(share), { size: 13, align: "right" });
  }
  const every = Math.ceil((decades * 48) / box.width);
  for (let power = 0; power <= decades; power += every) {
    const label = figure(10 ** power);
    const at = Math.min(x(10 ** power), surface.width - 4 * label.length);
    surface.text(power || isTitled ? label : "1 roll", at, y(0) + 13, { size: 13 });
  }
  if (isTitled) surface.text("Rolls so far", box.x + box.width / 2, y(0) + 37, { size: 15 });
  return { x, y, across };
}

function drawLine(surface, scale, { colour }, points) {
  const line = points.map(([rolls, share]) => [scale.x(rolls), scale.y(share)]);
  if (!line.length) return;
  surface.line(line, { colour, width: 3 });
  surface.disc(...line.at(-1), 7, surface.paper);
  surface.disc(...line.at(-1), 5, colour);
}
