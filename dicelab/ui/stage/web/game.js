// Scene: two tokens take turns on a board with snakes and ladders.

import { Board } from "./board.js";
import { element, figure, set } from "./dom.js";
import { drawHand } from "./hand.js";
import { arc, between, during, smooth } from "./motion.js";
import { Squares, placed } from "./squares.js";
import { INK, Surface } from "./surface.js";

const [HINT, KEY] = [44, 20]; // the heights over the board, and under it
const NAMES = 170; // the width beside the dice for where the tokens are
const MOST_TAPPABLE = 150; // beyond this, a square is too small for a finger
const LANDED = 0.42;
const WARNING = "#e5643c";

export default function game({ setup, area, choose, redraw, kept }) {
  const { hand, players, goal, jumps, key = "", circle = [], exact } = setup;
  const leadsTo = new Map(jumps);
  const squares = goal <= MOST_TAPPABLE ? new Squares(goal, jumps, choose, redraw) : undefined;
  // These are only measured: the page's style sheet says how much the board and the dice have.
  const [room, tray] = ["var(--board-height)", "var(--tray)"].map((height) => {
    const gauge = element("div", "");
    gauge.style = `position: absolute; visibility: hidden; width: var(--board-width); height: ${height}`;
    return gauge;
  });
  const note = element("p", "key", element("span", "", key));
  const tooSmall = `Past ${MOST_TAPPABLE} squares they are too small to tap, so type the board.`;
  const hint = squares?.bar ?? element("div", "editing", element("p", "", tooSmall));
  const mark = element("div", "mark", element("span", ""));
  mark.hidden = true;
  area.append(room, tray, mark, note, squares?.root ?? hint);
  // A new snake, or a new goal, may arrive between the two taps of the next snake.
  if (kept.squares?.start < goal) squares?.startAt(kept.squares.start);
  kept.squares?.startAt(undefined);
  kept.squares = squares;
  let board, backdrop, paintedFor;

  function layOut() {
    const unit = parseFloat(getComputedStyle(area).fontSize) / 16;
    const [width, height] = [room.offsetWidth / unit, room.offsetHeight / unit];
    if (!(width && height)) return;
    board = new Board(goal, { x: 0, y: HINT + 2, width, height: height - HINT - KEY - 4 });
    squares?.layOver(board);
    placed(hint, { x: 0, y: 0, width, height: HINT });
    placed(note, { x: 0, y: board.y + board.height, width, height: KEY });
    paintedFor = undefined;
    redraw();
  }
  new ResizeObserver(layOut).observe(room);
  layOut();

  // The board is painted once for each size and theme, and copied for each frame.
  function prepare(surface) {
    backdrop = Surface.like(surface, (still) => {
      for (const from of circle) board.drawGlow(still, from, leadsTo.get(from), WARNING);
      board.draw(still, jumps, exact?.shades);
    });
    const [{ x, y }] = surface.slots.panels;
    const [left, height] = [x - 56, tray.offsetHeight / surface.unit];
    const width = surface.width - left - Math.min(NAMES, surface.width / 2);
    surface.slots.trays = [{ x: left, y: y - height - 6, width, height }];
    paintedFor = surface.slots;
  }

  function story({ player, throws, walk, jumps: then }) {
    const { name } = players[player];
    const [start, landed, end] = [walk[0], walk.at(-1), then.at(-1) ?? walk.at(-1)];
    const threw = `${name} throws ${figure(throws[0].total)}`;
    if (end === goal) return `${threw}, and wins!`;
    if (then.length)
      return `${threw}, and ${end > landed ? "climbs" : "slides"} from ${landed} to ${end}.`;
    if (walk.length > 2) return `${threw}, and bounces back to ${end}.`;
    return `${threw}, and ${end === start ? "stays on" : "moves to"} ${end}.`;
  }

  return {
    unit: "throw",
    isShort: true,
    length: (stop) => 1 + 0.5 * Math.min(2, stop.jumps.length),
    style: new URL("game.css", import.meta.url),

    say({ now, isLast }) {
      if (isLast && !now.squares.includes(goal)) return "Nobody has finished. The game stops here.";
      return now ? story(now) : "Press Roll for one throw, or Play to watch a whole game.";
    },

    draw(surface, frame) {
      if (!board) return;
      if (paintedFor !== surface.slots) prepare(surface);
      const picked = squares?.picked;
      if (picked) board.drawGlow(surface, picked, squares.jumps.get(picked), surface.ink);
      surface.copy(backdrop);
      const { now, t, isSlow } = frame;
      const colour = players[now?.player ?? 0].colour;
      drawTurn(surface, frame, { ...hand, colour }, players, goal);
      const throws = Math.ceil((settledIn(frame)?.n ?? 0) / players.length);
      markThrowsTaken(mark, surface.slots.panels[0], throws);
      const order = [...players.keys()].sort((a, b) => (a === now?.player) - (b === now?.player));
      for (const player of order) {
        const isMoving = player === now?.player && isSlow && t < 1;
        const spot = isMoving
          ? travelling(board, now, during(t, LANDED, 1))
          : board.centre(now?.squares[player] ?? 0);
        drawToken(surface, spot, board.size, players[player], player);
      }
    },
  };
}

const settledIn = ({ now, before, t, isSlow }) => (t === 1 || !isSlow ? now : before);

// Over the bars: the dice, and where each token is.
function drawTurn(surface, frame, hand, players, goal) {
  const { now, t, isSlow } = frame;
  const [tray] = surface.slots.trays;
  const settled = settledIn(frame);
  const left = tray.x + tray.width;
  players.forEach(({ name, colour }, player) => {
    const square = settled?.squares[player] ?? 0;
    const where = square === goal ? "wins!" : square ? `on ${figure(square)}` : "at the start";
    const y = tray.y + tray.height / 2 + 24 * (player - 0.5);
    surface.name({ name: `${name} ${where}`, colour }, left, y, surface.width - left);
  });
  const tumble = {
    t: isSlow ? during(t, 0, LANDED) : t,
    n: now?.n ?? 0,
    isSlow,
    hasFallen: Boolean(now),
  };
  if (frame.dice) drawHand(surface, tray, hand, frame.dice.throws[0], tumble);
}

// An element, since the canvas lies under the bars.
function markThrowsTaken(mark, { x, y, width, height, xRange: [low, high] }, throws) {
  const share = Math.min(1, (throws - low) / (high - low));
  set(mark, "hidden", !throws);
  set(mark, "className", share > 0.5 ? "mark late" : "mark");
  set(mark.firstChild, "textContent", `This game: ${figure(throws)}`);
  placed(mark, { x: x + width * share - 1, y: y + 22, width: 0, height: height - 22 });
}

// Square by square to where the throw lands, and then along each jump.
function travelling(board, { walk, jumps }, t) {
  const walked = jumps.length ? during(t, 0, 0.5) : t;
  if (walked === 1 && jumps.length) {
    const time = during(t, 0.55, 1) * jumps.length;
    const jump = Math.min(jumps.length - 1, Math.floor(time));
    return board.route(jumps[jump - 1] ?? walk.at(-1), jumps[jump])(smooth(time - jump));
  }
  const path = [walk[0]];
  for (const to of walk)
    while (path.at(-1) !== to) path.push(path.at(-1) + Math.sign(to - path.at(-1)));
  const time = walked * (path.length - 1);
  const [from, to] = [Math.floor(time), Math.ceil(time)].map((step) => board.centre(path[step]));
  return [
    between(from[0], to[0], time % 1),
    between(from[1], to[1], time % 1) - 0.3 * board.size * arc(time % 1),
  ];
}

// Tokens stand a little apart, so that both show on one square.
function drawToken(surface, [x, y], size, { name, colour }, player) {
  const radius = Math.max(11, size * 0.36);
  const [across, down] = [x + (player - 0.5) * 0.5 * radius, y + (player - 0.5) * 1.3 * radius];
  surface.disc(across, down + 2, radius + 2, "#000", 0.3);
  surface.disc(across, down, radius + 2, "#fff");
  surface.disc(across, down, radius, colour);
  surface.text(name[0], across, down + 1, { size: radius * 1.2, weight: 800, colour: INK });
}
