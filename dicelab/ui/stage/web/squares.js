// Buttons over a board's squares: tap where a jump starts, then where it ends.

import { button, element } from "./dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

export class Squares {
  // `onJump([start, end])`: a jump from a square to itself removes the one that starts there.
  constructor(goal, jumps, onJump, onChange) {
    Object.assign(this, { goal, jumps: new Map(jumps), onJump, onChange });
    this.buttons = Array.from({ length: goal + 1 }, (_, square) => {
      const each = button("square", () => this.tap(square));
      each.ariaLabel = this.nameOf(square);
      each.dataset.name = square;
      each.tabIndex = square === 1 ? 0 : -1; // one stop for Tab; the arrow keys do the rest
      each.onkeydown = (event) => this.steer(event, square);
      each.onfocus = () =>
        this.buttons.forEach((other) => (other.tabIndex = other === each ? 0 : -1));
      return each;
    });
    this.root = element("div", "squares", ...this.buttons);
    this.root.role = "group";
    this.root.ariaLabel = "The board. Choose two squares to add a snake or a ladder.";
  }

  nameOf(square) {
    const end = this.jumps.get(square);
    if (end === undefined) return `Square ${square}`;
    return `Square ${square}: remove the ${end > square ? "ladder" : "snake"} to ${end}`;
  }

  tap(square) {
    const { start } = this;
    const canStart = square > 0 && square < this.goal && !this.jumps.has(square);
    this.startAt(start === undefined && canStart ? square : undefined);
    if (start !== undefined && start !== square) this.onJump([start, square]);
    else if (start === undefined && this.jumps.has(square)) this.onJump([square, square]);
    this.onChange();
  }

  startAt(square) {
    this.start = square;
    this.buttons.forEach((each, place) => (each.ariaPressed = place === square ? "true" : null));
  }

  steer(event, square) {
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    const { board } = this;
    const [x, y] = board
      .centre(square)
      .map((part, axis) => part + ARROWS[event.key][axis] * [board.across, board.size][axis]);
    const isThere = ([a, b]) => Math.hypot(a - x, b - y) < 1;
    this.buttons.find((_, other) => isThere(board.centre(other)))?.focus();
  }

  layOver(board) {
    this.board = board;
    const em = (units) => `${units / 16}em`;
    this.buttons.forEach(({ style }, square) => {
      const [x, y] = board.centre(square);
      const [left, top] = [em(x - board.across / 2), em(y - board.size / 2)];
      Object.assign(style, { left, top, width: em(board.across), height: em(board.size) });
    });
  }
}
