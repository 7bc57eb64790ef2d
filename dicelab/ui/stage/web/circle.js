// Who beats whom, as dice in a ring with an arrow from each winner to its loser.

import { drawDie } from "./die.js";
import { between } from "./motion.js";

// `circle` is the dice that beat each other in turn. The arrow between the `met` pair is heavy.
export function drawCircle(surface, box, dice, { beats, circle }, met) {
  // A circle and its reverse put the dice in the same places, so that the arrows are seen to turn.
  const ring = circle[1] > circle.at(-1) ? [circle[0], ...circle.slice(1).reverse()] : circle;
  const order = [...ring, ...[...dice.keys()].filter((die) => !circle.includes(die))];
  const size = Math.min(44, (box.height * 1.25) / Math.max(5, dice.length));
  const [wide, tall] = [
    Math.min(box.width / 2 - 76, box.height * 0.5),
    box.height / 2 - size * 0.7,
  ];
  const turns = dice.map((_, die) => (2 * Math.PI * order.indexOf(die)) / dice.length);
  const lowest = Math.max(...turns.map((turn) => -Math.cos(turn)));
  const spots = turns.map((turn) => [
    box.x + box.width / 2 + wide * Math.sin(turn),
    box.y + size * 0.7 + (2 * tall * (1 - Math.cos(turn))) / (1 + lowest),
  ]);
  for (const [winner, loser] of beats) {
    const isInCircle =
      circle.includes(winner) && circle[(circle.indexOf(winner) + 1) % circle.length] === loser;
    const isMet = met.includes(winner) && met.includes(loser);
    if (!isInCircle && !isMet && circle.length) continue;
    const look = { colour: isMet ? surface.ink : dice[winner].colour, width: isMet ? 5 : 3 };
    drawArrow(surface, spots[winner], spots[loser], size * 0.78, look);
  }
  dice.forEach(({ name, colour, kinds: [kind] }, die) => {
    const [x, y] = spots[die];
    drawDie(surface, { x, y, size, colour, kind, face: kind?.faces.at(-1) });
    const side = Math.sin(turns[die]) < -0.01 ? -1 : 1;
    const from = x + side * size * 0.75;
    const room = side > 0 ? box.x + box.width - from : from - box.x;
    surface.text(name, from, y - (turns[die] ? 0 : 8), {
      size: 15,
      weight: 650,
      align: side > 0 ? "left" : "right",
      room,
    });
  });
}

function drawArrow(surface, from, to, clear, look) {
  const length = Math.hypot(to[0] - from[0], to[1] - from[1]);
  const at = (distance) => from.map((part, axis) => between(part, to[axis], distance / length));
  const tip = at(length - clear);
  const heading = Math.atan2(to[1] - from[1], to[0] - from[0]);
  const barb = (turn) => [
    tip[0] - 10 * Math.cos(heading + turn),
    tip[1] - 10 * Math.sin(heading + turn),
  ];
  surface.line([at(clear), tip], look);
  surface.line([barb(0.55), tip, barb(-0.55)], look);
}
