// Buttons over a board's squares, and a line that says what a tap will do.
//
// Two taps add a jump. One tap on a jump's start only picks it: it goes when Remove is pressed.

import { button, element } from "./dom.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const ADD = "Tap two squares to add a snake or a ladder.";
const REMOVE = "To remove one, tap a snake’s head or a ladder’s foot.";

export const placed = ({ style }, { x, y, width, height }) => {
  const [left, top, across, down] = [x, y, width, height].map((units) => `${units / 16}em`);
  Object.assign(style, { position: "absolute", left, top, width: across, height: down });
};

export class Squares {
  // `onJump([start, end])`: a jump from a square to itself removes the one that starts there.
  constructor(goal, jumps, onJump, onChange) {
    Object.assign(this, { goal, jumps: new Map(jumps), onJump, onChange });
    this.buttons = Array.from({ length: goal + 1 }, (_, square) => {
      const each = button("square", () => this.tap(square));
      each.ariaLabel = `Square ${square}${this.jumps.has(square) ? `: ${this.nameOf(square)}` : ""}`;
      each.dataset.name = square;
      each.tabIndex = square === 1 ? 0 : -1; // one stop for Tab; the arrow keys do the rest
      each.onkeydown = (event) => this.steer(event, square);
      each.onfocus = () =>
        this.buttons.forEach((other) => (other.tabIndex = other === each ? 0 : -1));
      return each;
    });
    this.hint = element("p", "");
    this.hint.ariaLive = "polite";
    this.remove = button("remove", () => this.finish(this.start), "Remove");
    this.cancel = button("cancel", () => this.finish(), "Cancel");
    this.bar = element("div", "editing", this.hint, this.remove, this.cancel);
    this.root = element("div", "squares", ...this.buttons, this.bar);
    this.root.role = "group";
    this.root.ariaLabel = "The board";
    this.startAt(undefined);
  }

  nameOf(square) {
    const end = this.jumps.get(square);
    return `${end > square ? "ladder" : "snake"} to ${end}`;
  }

  // The jump that has been picked for removal, if any.
  get picked() {
    return this.jumps.has(this.start) ? this.start : undefined;
  }

  tap(square) {
    if (square === this.start) this.finish();
    else if (this.start !== undefined && !this.picked) this.finish(square);
    else this.startAt(square > 0 && square < this.goal ? square : undefined);
  }

  // Sends the jump from the start to `end`. Without one, nothing changes.
  finish(end) {
    const { start } = this;
    if (this.bar.matches(":focus-within")) this.buttons[start].focus({ preventScroll: true });
    this.startAt(undefined);
    if (end === undefined) return;
    // Taps may come before the server's answer, and must find the board as it is by then.
    if (end === start) this.jumps.delete(start);
    else this.jumps.set(start, end);
    this.onJump([start, end]);
  }

  startAt(square) {
    this.start = square;
    this.buttons.forEach((each, place) => (each.ariaPressed = place === square ? "true" : null));
    this.remove.hidden = !this.picked;
    this.cancel.hidden = square === undefined;
    this.bar.classList.toggle("busy", square !== undefined);
    this.hint.textContent = this.words();
    // Safari gives a tapped button no focus, so Escape is listened for everywhere.
    if (square === undefined) removeEventListener("keydown", this.escape, true);
    else addEventListener("keydown", this.escape, true);
    this.onChange();
  }

  escape = (event) => {
    if (!this.root.isConnected) removeEventListener("keydown", this.escape, true);
    else if (event.key === "Escape") {
      event.stopPropagation();
      this.finish();
    }
  };

  words() {
    const { start } = this;
    if (start === undefined) return this.jumps.size ? `${ADD}\n${REMOVE}` : ADD;
    if (this.picked) return `The ${this.nameOf(start).replace("to", `from ${start} to`)}.`;
    return `Now tap where ${start} leads: higher for a ladder, lower for a snake.`;
  }

  steer(event, square) {
    if (event.key === "Delete" && this.picked) this.finish(this.picked);
    if (!(event.key in ARROWS)) return;
    event.preventDefault();
    event.stopPropagation(); // or the arrows would also step the presenting mode
    const { board } = this;
    const [x, y] = board
      .centre(square)
      .map((part, axis) => part + ARROWS[event.key][axis] * [board.across, board.size][axis]);
    const isThere = ([a, b]) => Math.hypot(a - x, b - y) < 1;
    this.buttons.find((_, other) => isThere(board.centre(other)))?.focus();
  }

  layOver(board) {
    this.board = board;
    const { across: width, size: height } = board;
    this.buttons.forEach((each, square) => {
      const [x, y] = board.centre(square);
      placed(each, { x: x - width / 2, y: y - height / 2, width, height });
    });
  }
}
