// A board of numbered squares that winds upward, with its snakes and ladders.

import { between } from "./motion.js";
import { INK, shade } from "./surface.js";

const LARGEST_SQUARE = 84;
const WIDEST_SHAPE = 1.5;
const [LADDER, GOAL, CHANCE] = ["#b98a5c", "#dcc728", "#9d8be8"];
const SNAKES = ["#12a87e", "#d478b4", "#e5643c"];

// The squares 1 to `goal` in the middle of a box, ten to a row as on a real board. They are wider
// than tall if that helps them to fit. Square 0, the start, lies to the left of the first.
export class Board {
  constructor(goal, { x, y, width, height }) {
    this.goal = goal;
    const few = goal <= 12 ? 4 : goal <= 30 ? 6 : 10;
    this.columns = Math.min(goal, goal <= 150 ? few : goal <= 400 ? 20 : 25);
    const rows = Math.ceil(goal / this.columns);
    const widest = Math.min(LARGEST_SQUARE, width / (this.columns + 1));
    this.size = Math.min(widest, height / rows);
    this.across = Math.min(widest, WIDEST_SHAPE * this.size);
    this.width = (this.columns + 1) * this.across;
    this.height = rows * this.size;
    this.x = x + (width - this.width) / 2;
    this.y = y + (height - this.height) / 2;
  }

  centre(square) {
    const row = square ? Math.floor((square - 1) / this.columns) : 0;
    const along = square - row * this.columns;
    const column = row % 2 ? this.columns + 1 - along : along;
    return [this.x + (column + 0.5) * this.across, this.y + this.height - (row + 0.5) * this.size];
  }

  draw(surface, jumps, shades = {}) {
    const { size, across } = this;
    const squares = Array.from({ length: this.goal + 1 }, (_, square) => square);
    for (const square of squares) {
      const [x, y] = this.centre(square);
      const tile = (colour, alpha) =>
        surface.block(x - across / 2 + 1, y - size / 2 + 1, across - 2, size - 2, colour, {
          radius: size / 8,
          alpha,
        });
      if (square === this.goal) tile(GOAL, 1);
      else if (square) tile(surface.ink, square % 2 ? 0.05 : 0.13);
      if (shades[square]) tile(CHANCE, 0.85 * shades[square]);
    }
    for (const [from, to] of jumps) if (to > from) this.drawLadder(surface, from, to);
    for (const [from, to] of jumps) if (to < from) this.drawSnake(surface, from, to);
    const every = size >= 16 && across >= 26 ? 1 : this.columns;
    for (const square of squares.filter(
      (each) => each === this.goal || (each && each % every === 0),
    )) {
      const [x, y] = this.centre(square);
      const isGoal = square === this.goal;
      const look = {
        size: size * 0.28,
        weight: 650,
        colour: isGoal ? INK : undefined,
        halo: !isGoal,
        align: "left",
      };
      surface.text(
        square,
        x - across / 2 + (across > 40 ? 5 : 2),
        y - Math.max(0, size * 0.3 - 3),
        look,
      );
    }
  }

  // A glow under one jump, which has been picked or is at fault.
  drawGlow(surface, from, to, colour) {
    const at = this.route(from, to);
    const points = Array.from({ length: 33 }, (_, part) => at(part / 32));
    surface.line(points, { colour, width: this.size * 0.8, alpha: 0.4 });
  }

  // The way from one end of a jump to the other, as a function of `t`. A snake wriggles.
  route(from, to) {
    const [[x0, y0], [x1, y1]] = [this.centre(from), this.centre(to)];
    const length = Math.hypot(x1 - x0, y1 - y0);
    const bends = Math.max(2, Math.round(length / this.size / 1.3));
    return (t, aside = 0) => {
      const off =
        (aside + (to < from ? 0.2 * this.size * Math.sin(Math.PI * bends * t) : 0)) / length;
      return [between(x0, x1, t) - (y1 - y0) * off, between(y0, y1, t) + (x1 - x0) * off];
    };
  }

  drawLadder(surface, from, to) {
    const at = this.route(from, to);
    const half = this.size * 0.15;
    const look = { colour: LADDER, width: Math.max(2, this.size / 14) };
    const [[x0, y0], [x1, y1]] = [at(0), at(1)];
    const rungs = Math.max(2, Math.round(Math.hypot(x1 - x0, y1 - y0) / (2 * half)));
    for (let rung = 0.5; rung < rungs; rung += 1)
      surface.line([at(rung / rungs, -half), at(rung / rungs, half)], look);
    for (const side of [-half, half]) surface.line([at(0, side), at(1, side)], look);
  }

  drawSnake(surface, from, to) {
    const at = this.route(from, to);
    const colour = SNAKES[from % SNAKES.length];
    const thickness = Math.max(4, Math.sqrt(this.size * this.across) * 0.2);
    const parts = 64;
    for (let part = parts; part > 0; part -= 1) {
      const look = {
        colour: part % 4 ? colour : shade(colour, 0.35),
        width: thickness * (1 - 0.75 * (part / parts) ** 3),
      };
      surface.line([at(part / parts), at((part - 1) / parts)], look);
    }
    const [x, y] = at(0);
    surface.disc(x, y, thickness * 0.95, colour);
    for (const side of [-0.42, 0.42]) {
      surface.disc(x + side * thickness, y, thickness * 0.33, "#fff");
      surface.disc(x + side * thickness, y, thickness * 0.17, INK);
    }
  }
}
