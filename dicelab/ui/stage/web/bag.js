// Things that are drawn without putting back: tokens from a bag, and cards from a deck.
// Each is drawn about the pen's origin.

import { figure } from "./dom.js";
import { drawMark } from "./marks.js";
import { GREY, INK, shade } from "./surface.js";

const CARD = { width: 0.72, height: 1 }; // in sizes
const PAPER = "#fdfcf7";
const CLOTH = "#b98a5c";

export const isFromBag = (kind) => kind?.form === "token" || kind?.form === "card";

const markOf = (kind, face) => kind.marks[face] ?? { text: figure(face) };

// The bag stands over the dice in a tall tray, and to their left in a low one.
export function placeBag({ x, y, width, height }) {
  if (height > Math.max(125, 0.7 * width)) {
    const size = Math.min(64, 0.28 * height, 0.8 * width);
    const rest = { x, y: y + size + 6, width, height: height - size - 6 };
    return { x: x + width / 2, y: y + size / 2, size, rest };
  }
  const size = Math.min(64, 0.85 * height, 0.2 * width);
  return { x: x + size / 2, y: y + height / 2, size, rest: { x: x + size, y, width: width - size, height } };
}

export function drawBag(surface, { x, y, size }, form, colour) {
  const { pen } = surface;
  pen.save();
  pen.translate(x, y);
  if (form === "card") {
    pen.translate(3, 3);
    for (let card = 0; card < 3; card += 1) {
      drawBack(surface, 0.9 * size, colour);
      pen.translate(-3, -3);
    }
  } else {
    pen.scale(size / 24, size / 24);
    pen.fillStyle = CLOTH;
    pen.fill(new Path2D("M-6-11q3 2 6 0q3 2 6 0L3.5-5C12 0 14 11.5 4 11.5H-4C-14 11.5-12 0-3.5-5z"));
    surface.line([[-4, -5], [4, -5], [6.5, -1.5]], { colour: shade(CLOTH, -0.5), width: 1.4 });
  }
  pen.restore();
}

// One that does not count shrinks and fades. It keeps its colour, which may be all that it says.
export function drawToken(surface, { size, kind, face, colour, isDropped }) {
  const { pen } = surface;
  const mark = markOf(kind, face);
  const paint = mark.colour ?? colour;
  if (isDropped) pen.scale(0.8, 0.8);
  surface.disc(0, 0, 0.48 * size, isDropped ? GREY : shade(paint, -0.35));
  surface.disc(0, 0, 0.43 * size, isDropped ? PAPER : paint);
  if (isDropped) surface.disc(0, 0, 0.43 * size, paint, 0.3);
  const ink = isDropped ? INK : (mark.ink ?? INK);
  drawMark(surface, mark, { type: 0.46 * size, room: 0.7 * size, ink });
}

// `turned` goes from 0, face down, to 1.
export function drawCard(surface, { size, kind, face, colour, turned = 1, twist = 0, isDropped }) {
  const { pen } = surface;
  pen.rotate(twist / 3);
  pen.scale(Math.max(0.04, Math.abs(2 * turned - 1)), 1);
  if (turned < 0.5) return drawBack(surface, size, colour);
  drawBlank(surface, size, isDropped ? GREY : PAPER);
  const mark = markOf(kind, face);
  drawMark(surface, mark, { type: 0.5 * size, room: 0.6 * size, ink: mark.colour ?? INK });
}

function drawBlank(surface, size, colour) {
  const [width, height, radius] = [CARD.width * size, CARD.height * size, 0.08 * size];
  surface.block(-width / 2 - 1, -height / 2 - 1, width + 2, height + 2, shade(GREY, -0.3), { radius });
  surface.block(-width / 2, -height / 2, width, height, colour, { radius });
}

function drawBack(surface, size, colour) {
  drawBlank(surface, size, PAPER);
  const [x, y] = [CARD.width, CARD.height].map((length) => (length / 2 - 0.06) * size);
  surface.block(-x, -y, 2 * x, 2 * y, colour, { radius: 0.04 * size });
  const diamond = [[0, -0.6], [0.6, 0], [0, 0.6], [-0.6, 0], [0, -0.6]];
  surface.line(diamond.map(([across, down]) => [across * x, down * y]), { colour: PAPER, width: 1.5 });
}
