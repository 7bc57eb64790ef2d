// A game's changing numbers: a bar for each amount, and a box to tick for each flag.
//
// A number is { name, role, colour, value, change }. Its value is null while it is not known.

import { figure, several } from "./dom.js";
import { clamp } from "./motion.js";
import { INK } from "./surface.js";

export const ROW = { least: 16, most: 32 };
const FLAGS_IN_A_ROW = 3;

export function coloursOf(hand, { names, roles }) {
  const isOpposing = (name) => hand.opposing?.includes(name);
  const bars = names.filter((name, place) => roles[place] !== "flag" && !isOpposing(name));
  const colours = hand.barColours ?? [hand.colour];
  return names.map((name) =>
    isOpposing(name) ? hand.opposingColour : colours[Math.max(0, bars.indexOf(name)) % colours.length],
  );
}

export function rowsOf(numbers) {
  const flags = numbers.filter(({ role }) => role === "flag");
  const rows = numbers.filter(({ role }) => role !== "flag").map((number) => [number]);
  while (flags.length) rows.push(flags.splice(0, FLAGS_IN_A_ROW));
  return rows;
}

export function drawNumbers(surface, box, rows, top) {
  const room = Math.max(1, Math.floor(box.height / ROW.least));
  const shown = rows.length > room ? room - 1 : rows.length;
  const lines = Math.min(room, rows.length);
  const step = Math.min(ROW.most, box.height / lines);
  const middleOf = (line) => box.y + box.height / 2 + (line - (lines - 1) / 2) * step;
  rows.slice(0, shown).forEach((row, line) => {
    const width = box.width / row.length;
    row.forEach((number, column) => {
      const cell = { x: box.x + column * width, y: middleOf(line), width, height: 0.86 * step };
      const draw = number.role === "flag" ? drawFlag : drawBar;
      draw(surface, cell, clamp(0.55 * step, 13, 17), number, top);
    });
  });
  if (shown < rows.length) {
    const more = `and ${several(rows.slice(shown).flat().length, "more number")}`;
    surface.text(more, box.x + 5, middleOf(shown), { size: 13, align: "left", room: box.width });
  }
}

function drawBar(surface, { x, y, width, height }, size, { name, colour, value, change }, top) {
  surface.block(x, y - height / 2, width, height, surface.ink, { radius: 4, alpha: 0.08 });
  surface.block(x, y - height / 2, (width * Math.max(0, value)) / top, height, colour, { radius: 4, alpha: 0.6 });
  const words = value === null ? "?" : figure(Math.round(value) || 0);
  let taken = surface.text(words, x + width - 5, y + 1, { size, weight: 750, align: "right" });
  if (change) {
    const signed = `(${change > 0 ? "+" : "−"}${figure(Math.abs(change))})`;
    taken += 6 + surface.text(signed, x + width - taken - 11, y + 1, { size, weight: 600, align: "right" });
  }
  surface.text(name, x + 5, y + 1, { size, weight: 600, align: "left", room: width - taken - 14 });
}

function drawFlag(surface, { x, y, width, height }, size, { name, colour, value }) {
  const side = Math.min(0.75 * height, 0.25 * width);
  const isSet = value >= 0.5;
  surface.block(x, y - side / 2, side, side, isSet ? colour : surface.ink, { radius: 4, alpha: isSet ? 1 : 0.16 });
  const tick = [[0.22, 0.02], [0.42, 0.22], [0.78, -0.22]].map(([across, down]) => [x + across * side, y + down * side]);
  if (isSet) surface.line(tick, { colour: INK });
  const type = { size: Math.min(size, 0.23 * width), weight: isSet ? 750 : 400 };
  surface.text(name, x + side + 4, y + 1, { ...type, align: "left", room: width - side - 5 });
}
