// Two hands thrown against each other, as a duel and a match both show them.

import { figure } from "./dom.js";
import { drawHand } from "./hand.js";
import { during, popping } from "./motion.js";
import { GREY } from "./surface.js";

export const LANDED = 0.62;

// The side with the higher total: 0, 1, or undefined for a tie.
export function higherSide({ throws: [first, second] }) {
  return first.total === second.total ? undefined : Number(second.total > first.total);
}

// `winner` is a side, or undefined.
export function drawContest(surface, box, hands, frame, winner) {
  const { now, t, isSlow } = frame;
  const half = box.width / 2;
  const shown = !now ? 0 : isSlow ? during(t, LANDED - 0.04, LANDED + 0.1) : 1;
  const isTall = box.height > 170;
  const [size, foot] = isTall ? [27, 52] : [20, 36];
  const totalsY = box.y + box.height - foot / 2 - 2;
  hands.forEach((hand, side) => {
    const x = box.x + side * half;
    if (winner === side && isSlow && shown) {
      surface.block(x + 14 * side, box.y, half - 14, box.height, hand.colour, {
        radius: 12,
        alpha: 0.2 * shown,
      });
    }
    const thrown = frame.dice?.throws[side];
    if (!thrown) return;
    const tray = {
      x: x + 14 * side + 6,
      y: box.y + 10,
      width: half - 26,
      height: box.height - foot - 12,
    };
    const tumble = {
      t: isSlow ? during(t, 0, LANDED) : t,
      n: now?.n ?? 0,
      isSlow,
      hasFallen: Boolean(now),
    };
    drawHand(surface, tray, hand, thrown, { ...tumble, from: side ? 1 : -1 });
    if (!shown) return;
    const words = (winner === side && isSlow ? "Winner: " : "") + figure(thrown.total);
    const colour = isSlow && winner !== side ? GREY : hand.colour;
    surface.chip(words, tray.x + tray.width / 2, totalsY, colour, {
      size,
      scale: popping(shown),
      room: half - 16,
    });
  });
  if (shown && isSlow && winner === undefined) {
    surface.text("Tie", box.x + half, totalsY, { size, weight: 750 });
  } else {
    surface.text("vs", box.x + half, box.y + (box.height - foot) / 2, { size: 16, weight: 650 });
  }
}
