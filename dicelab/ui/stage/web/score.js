// The score of a match, in a row over the dice. Hands are you, the house, and perhaps a friend.

import { figure } from "./dom.js";
import { INK } from "./surface.js";

// Over each hand, its points and a row of places that fill.
export function drawPlaces(surface, rows, hands, score, needed) {
  rows.forEach(({ x, y, width, height }, side) => {
    const step = Math.min(26, (width - 26) / needed);
    const [left, middle] = [x + (width - 26 - needed * step) / 2, y + height / 2];
    surface.text(score[side], left + 9, middle + 1, { size: 24, weight: 750 });
    for (let point = 0; point < needed; point += 1) {
      const at = left + 26 + (point + 0.5) * step;
      if (point < score[side]) surface.disc(at, middle, step * 0.42, hands[side].colour);
      else surface.disc(at, middle, step * 0.2, surface.ink, 0.25);
    }
  });
}

// A tug of war on each side of the house, with a mark at its exact share of the points.
export function drawTugs(surface, row, hands, scores, houseShares) {
  const width = row.width / 2 - 8;
  const [y, height] = [row.y + 3, row.height - 6];
  scores.forEach(([own, house], visitor) => {
    const x = row.x + visitor * (width + 16);
    const [left, right] = visitor ? [house, own] : [own, house];
    const split = width * (left + right ? left / (left + right) : 0.5);
    surface.block(x, y, width, height, hands[visitor + 1].colour, { radius: 5 });
    surface.block(x, y, split, height, hands[visitor].colour, { radius: [5, 0, 0, 5] });
    const exact = x + width * (visitor ? houseShares[1] : 1 - houseShares[0]);
    surface.line([[exact, y - 3], [exact, y + height + 3]]);
    const type = { size: 16, weight: 750, colour: INK };
    const names = visitor ? ["House", "Friend"] : ["You", "House"];
    const named = [left, right].map((points, side) => `${names[side]} ${figure(points)}`);
    const hasRoom = surface.measure(named.join("    "), 16, 750) < width;
    const labels = hasRoom ? named : [left, right].map(figure);
    surface.text(labels[0], x + 6, y + height / 2 + 1, { ...type, align: "left" });
    surface.text(labels[1], x + width - 6, y + height / 2 + 1, { ...type, align: "right" });
  });
}
