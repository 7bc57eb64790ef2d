// A horse seen from the side, facing right. It is drawn in a box of 100 by 74, nose at the right.

import { shade } from "../dicelab.stage/surface.js";

export const SHAPE = 100 / 74;

const COATS = ["#a9622f", "#8a8f98", "#c98f45", "#8d5636", "#b8743f", "#a39a8c"];
const BODY = new Path2D(
  "M24 27C32 22 42 28 52 26C60 24 65 13 75 7L76 -1L81 6C87 8 93 17 99 23C101 28 96 31 92 29" +
    "C88 26 84 25 81 22C78 28 77 34 75 40C73 47 64 49 57 49C48 50 41 46 35 46C26 48 18 43 18 35" +
    "C18 31 20 29 24 27Z",
);
const MANE = new Path2D("M77 5C66 3 57 14 50 26C59 25 67 15 77 9Z");
const CLOTH = new Path2D("M37 25C43 26 49 27 56 24L58 41C51 43 44 43 37 41Z");
const [THIGH, SHIN] = [15, 15];
// Where each leg joins the body, its place in the stride, and which way its joint bends.
const FAR_LEGS = [
  [31, 41, 0.12, 1],
  [64, 42, 0.62, -1],
];
const NEAR_LEGS = [
  [26, 41, 0, 1],
  [69, 42, 0.5, -1],
];

// `effort` is 0 for a horse that stands and 1 at a full gallop. `stride` counts strides.
export function drawHorse({ pen }, { nose, ground, height, place, cloth, stride = 0, effort = 0 }) {
  const coat = COATS[place % COATS.length];
  const [dark, turn] = [shade(coat, -0.45), 2 * Math.PI * stride];
  pen.save();
  pen.translate(nose, ground);
  pen.scale(height / 74, height / 74);
  pen.translate(-50, -40 - 4 * effort * Math.abs(Math.sin(turn / 2)));
  pen.rotate(0.09 * effort * Math.sin(turn));
  pen.translate(-50, -34);
  for (const leg of FAR_LEGS) drawLeg(pen, leg, shade(coat, -0.25), turn, effort);
  Object.assign(pen, { strokeStyle: dark, lineWidth: 7 });
  pen.beginPath();
  pen.moveTo(22, 29);
  pen.quadraticCurveTo(9, 25, 9 - 9 * effort, 50 - 20 * effort);
  pen.stroke();
  for (const leg of NEAR_LEGS) drawLeg(pen, leg, coat, turn, effort);
  for (const [part, colour] of [[BODY, coat], [MANE, dark], [CLOTH, cloth]]) {
    pen.fillStyle = colour;
    pen.fill(part);
  }
  pen.fillStyle = "#10141a";
  pen.beginPath();
  pen.arc(85, 14, 1.9, 0, 2 * Math.PI);
  pen.fill();
  pen.restore();
}

function drawLeg(pen, [x, y, lag, bend], colour, turn, effort) {
  const swing = turn + 2 * Math.PI * lag;
  const upper = effort * 0.85 * Math.sin(swing) - 0.2 * (bend > 0);
  const lower = upper + bend * effort * 0.6 * (1 + Math.cos(swing)) + 0.25 * (bend > 0);
  const knee = [x + THIGH * Math.sin(upper), y + THIGH * Math.cos(upper)];
  const hoof = [knee[0] + SHIN * Math.sin(lower), knee[1] + SHIN * Math.cos(lower)];
  const parts = [
    [[x, y], knee, 8, colour],
    [knee, hoof, 5, colour],
    [hoof, [hoof[0] + 1.5, hoof[1]], 5.5, "#4a3a2e"],
  ];
  for (const [from, to, lineWidth, strokeStyle] of parts) {
    Object.assign(pen, { lineWidth, strokeStyle });
    pen.beginPath();
    pen.moveTo(...from);
    pen.lineTo(...to);
    pen.stroke();
  }
}
