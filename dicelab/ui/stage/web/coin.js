// A coin, which flips end over end. It is drawn about the pen's origin.

import { figure } from "./dom.js";
import { drawMark, drawSymbol, initialsOf, write } from "./marks.js";
import { INK, shade } from "./surface.js";

const THICKNESS = 0.09;
const ENGRAVED = 50; // the least size with room for both a picture and a word

export function drawCoin(surface, { size, kind, face, colour, turns = 0, twist = 0, isDropped }) {
  const { pen } = surface;
  const angle = 2 * Math.PI * turns;
  const open = Math.cos(angle);
  const shown = open >= 0 ? face : kind.faces.find((each) => each !== face);
  const mark = kind.marks[shown] ?? { text: figure(shown) };
  const metal = mark.colour ?? colour;
  const ink = mark.ink ?? INK;
  const radius = size * 0.48;
  const tall = Math.max(0.02, Math.abs(open));
  // Even at rest a little of its edge shows.
  const edge = size * THICKNESS * Math.max(0.45, Math.abs(Math.sin(angle)));
  const disc = (y, part) => {
    pen.beginPath();
    pen.ellipse(0, y, radius * part, radius * part * tall, 0, 0, 2 * Math.PI);
  };
  pen.translate(0, -edge / 2);
  // Grey would pass for the silver side, so a coin that does not count is faded.
  if (isDropped) pen.globalAlpha = 0.55;
  else {
    pen.fillStyle = shade(metal, -0.38);
    disc(edge, 1);
    pen.rect(-radius, 0, 2 * radius, edge);
    pen.fill();
  }
  disc(0, 1);
  pen.fillStyle = shade(metal, 0.25 * (1 - tall));
  pen.fill();
  pen.strokeStyle = shade(metal, ink === "#ffffff" ? 0.4 : -0.3);
  pen.lineWidth = Math.max(1, size / 60);
  pen.stroke();
  disc(0, 0.86);
  if (size > 28) pen.stroke();
  pen.scale(1, tall);
  pen.rotate(2 * twist);
  if (tall > 0.15) drawSide(surface, mark, size, ink);
}

function drawSide(surface, mark, size, ink) {
  const isUsual = /^(head|tail)s?$/i.test(mark.text);
  if (isUsual && size >= ENGRAVED) {
    if (mark.symbol) drawSymbol(surface, mark.symbol, size * 0.42, ink, -size * 0.13);
    write(surface, mark.text, Math.max(12, size * 0.18), ink, { y: size * 0.2, room: size * 0.6 });
  } else {
    const shown = isUsual ? { text: initialsOf(mark.text).toUpperCase() } : mark;
    drawMark(surface, shown, { type: size * 0.56, room: size * 0.72, ink });
  }
}
