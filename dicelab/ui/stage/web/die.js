// One die, drawn as a solid with rounded edges, at any angle, or else in another of the `FORMS`.

import { drawCard, drawToken } from "./bag.js";
import { drawCoin } from "./coin.js";
import { figure } from "./dom.js";
import { drawMark } from "./marks.js";
import { dot, solidFor, turning } from "./solids.js";
import { drawSpinner } from "./spinner.js";
import { GREY, INK, shade } from "./surface.js";

const LIGHT = [-0.3, -0.62, 0.72];
const SMALLEST_NUMERAL = 13;
// Places on a three-by-three grid, counted from the top left.
export const PIPS = [
  "",
  "4",
  "26",
  "246",
  "0268",
  "02468",
  "023568",
  "0234568",
  "01235678",
  "012345678",
];
// By faces: how far a die at rest leans, down and to the left, to show that it is a solid.
const LEANS = { 4: [0.12, 0.6], 6: [0.24, 0.24] };
const PLAIN = { sides: 6, faces: [] };
const FORMS = { coin: drawCoin, spinner: drawSpinner, token: drawToken, card: drawCard };

// `size` is about its width. `spin` is the angles by which it has yet to turn before it lies still,
// and `turns` is the same for a coin or a pointer, in whole turns.
export function drawDie(surface, die) {
  const { x, y, size, face, kind = PLAIN, isDropped } = die;
  const { pen } = surface;
  const isMarked = Boolean(kind.marks?.[face]);
  pen.save();
  pen.translate(x, y);
  (FORMS[kind.form] ?? drawSolid)(surface, { ...die, kind });
  pen.restore();
  // A stroke would hide a word, so a word that does not count only loses its colour.
  if (isDropped && !isMarked) {
    const reach = size * (kind.form in FORMS ? 0.42 : 0.55);
    surface.line(
      [
        [x - reach, y + reach],
        [x + reach, y - reach],
      ],
      { width: Math.max(2, size / 16) },
    );
  }
}

function drawSolid(surface, die) {
  const { size, face, kind, spin = [0, 0, 0], twist = 0, isDropped } = die;
  const solid = solidFor(kind.sides);
  const lean = LEANS[solid.faces.length] ?? [0.1, 0.1];
  const turn = turning(spin[0] - lean[0], spin[1] - lean[1], spin[2] + twist);
  const colour = isDropped ? GREY : die.colour;
  const isNumbered = kind !== PLAIN && !kind.marks?.[kind.faces[0]];
  const hasPips = solid.isCube && isNumbered && [face, ...kind.faces].every((n) => n in PIPS);
  // The face opposite is out of sight: on an ordinary die, the one that adds up to seven.
  const at = kind.faces.indexOf(face);
  const others = kind.faces.filter(
    (_, place) => place !== at && place !== kind.faces.length - 1 - at,
  );
  // Once it lies still, only the face that counts is marked boldly.
  const aside = Math.max(hasPips ? 0.3 : 0, Math.min(1, Math.hypot(...spin)));
  const seen = solid.faces
    .map((each, place) => ({ ...each, place, normal: turn(each.normal) }))
    .filter(({ normal }) => normal[2] > 0.01)
    .map((each) => ({
      ...each,
      across: turn(each.across),
      down: turn(each.down),
      centre: turn(each.centre),
    }))
    .sort((a, b) => a.normal[2] - b.normal[2]);
  const { pen } = surface;
  // A pyramid's weight is low, so it is lowered to stand in the middle of its place.
  if (kind.sides === 4) pen.translate(0, 0.16 * size);
  pen.scale(size, size);
  drawBody(pen, seen, solid.rounding, shade(colour, -0.2));
  // The face that counts comes last, since on a small die its mark spreads over its neighbours.
  if (!Math.hypot(...spin)) seen.sort((a, b) => b.place - a.place);
  for (const each of seen) {
    const number = each.place ? others[Math.floor(each.place * 0.8) % others.length] : face;
    pen.save();
    drawFace(pen, each, solid.rounding, colour);
    pen.globalAlpha = each.place ? aside : 1;
    if (number !== undefined && pen.globalAlpha > 0) {
      if (hasPips) drawPips(pen, number);
      else drawLabel(surface, kind, number, solid, size, !each.place);
    }
    pen.restore();
  }
}

// A smaller solid with a thick, round outline is the shape of a die with its edges worn off.
function drawBody(pen, faces, rounding, colour) {
  const inner = 1 - rounding;
  pen.beginPath();
  for (const { centre, across, down, outline } of faces) {
    outline.forEach(([u, v], corner) => {
      const [x, y] = [0, 1].map(
        (axis) => inner * (centre[axis] + u * across[axis] + v * down[axis]),
      );
      if (corner) pen.lineTo(x, y);
      else pen.moveTo(x, y);
    });
    pen.closePath();
  }
  pen.fillStyle = pen.strokeStyle = colour;
  pen.lineWidth = 2 * rounding * faces[0].depth + 0.015;
  pen.fill();
  pen.stroke();
}

// Leaves the pen in the plane of the face, ready for its marks.
function drawFace(pen, { normal, centre, across, down, depth, outline }, rounding, colour) {
  const [x, y] = [0, 1].map(
    (axis) => (1 - rounding) * centre[axis] + 0.8 * rounding * depth * normal[axis],
  );
  pen.transform(across[0], across[1], down[0], down[1], x, y);
  pen.beginPath();
  const inner = 1 - 1.45 * rounding;
  for (const [u, v] of outline) pen.lineTo(inner * u, inner * v);
  pen.closePath();
  pen.fillStyle = pen.strokeStyle = shade(colour, 0.62 * dot(normal, LIGHT) - 0.24);
  pen.lineWidth = rounding * (rounding > 0.1 ? 1.05 : 0.35);
  pen.fill();
  pen.stroke();
}

function drawPips(pen, number) {
  const radius = number > 6 ? 0.075 : number === 1 ? 0.115 : 0.085;
  pen.beginPath();
  for (const place of PIPS[number]) {
    const [x, y] = [(place % 3) - 1, Math.floor(place / 3) - 1].map((step) => step * 0.23);
    pen.moveTo(x + radius, y);
    pen.arc(x, y, radius, 0, 2 * Math.PI);
  }
  pen.fillStyle = INK;
  pen.fill();
}

function drawLabel(surface, kind, number, solid, size, counts) {
  const isTurnable = !solid.isCube && kind.sides > 8 && (number === 6 || number === 9);
  const mark = kind.marks?.[number] ?? { text: number === null ? "?" : figure(number) + (isTurnable ? "." : "") };
  const legible = counts ? Math.min(SMALLEST_NUMERAL, 0.56 * size) : 0;
  const type = Math.max(solid.type * size, legible);
  surface.pen.scale(1 / size, 1 / size);
  const room = Math.min((mark.parts ? 1.6 : 1.35) * type, 0.8 * size);
  drawMark(surface, mark, { type, room, ink: INK });
}
