// Scene: two tokens take turns on a board with snakes and ladders.

import { Board } from "./board.js";
import { figure } from "./dom.js";
import { drawHand } from "./hand.js";
import { arc, between, during, smooth } from "./motion.js";
import { Squares } from "./squares.js";
import { INK, Surface } from "./surface.js";

const WIDE = 640;
const [BESIDE, ABOVE, EDGE] = [210, 76, 8]; // room for the dice, and round the board
const MOST_TAPPABLE = 150; // beyond this, a square is too small for a finger
const LANDED = 0.42;

export default function game({ setup, area, choose, redraw, kept }) {
  const { hand, players, goal, jumps, isTappable, exact } = setup;
  const squares =
    isTappable && goal <= MOST_TAPPABLE ? new Squares(goal, jumps, choose, redraw) : undefined;
  if (squares) area.append(squares.root);
  // A new snake, or a new goal, may arrive between the two taps of the next snake.
  if (kept.squares?.start < goal) squares?.startAt(kept.squares.start);
  kept.squares = squares;
  let board, backdrop;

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

    height(width) {
      const isWide = width >= WIDE;
      const [left, top] = isWide ? [BESIDE, EDGE] : [0, ABOVE];
      board = new Board(goal, width - left - EDGE, 252);
      const height = Math.max(isWide ? 264 : 0, top + board.height + 4);
      board.placeAt(
        left + (width - left - EDGE - board.width) / 2,
        (top + height - 4 - board.height) / 2,
      );
      squares?.layOver(board);
      backdrop = undefined;
      return height;
    },

    say({ now, isLast }) {
      if (squares?.start)
        return `Now tap where ${squares.start} leads: higher for a ladder, lower for a snake.`;
      if (isLast && !now.squares.includes(goal)) return "Nobody has finished. The game stops here.";
      if (now) return story(now);
      if (squares) return "Press Play, or tap two squares to add a snake or a ladder.";
      const tooSmall = ` Past ${MOST_TAPPABLE} squares they are too small to tap, so type the board.`;
      return `Press Play to watch a game.${isTappable ? tooSmall : ""}`;
    },

    draw(surface, frame) {
      // The board is painted once, and copied for each frame.
      backdrop ??= Surface.like(surface, (still) => board.draw(still, jumps, exact?.shades));
      surface.copy(backdrop);
      const { now, t, isSlow } = frame;
      drawTurn(
        surface,
        frame,
        { ...hand, colour: players[now?.player ?? 0].colour },
        players,
        goal,
      );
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

function drawTurn(surface, frame, hand, players, goal) {
  const { now, before, t, isSlow } = frame;
  const isWide = surface.width >= WIDE;
  const squares = (t === 1 || !isSlow ? now : before)?.squares;
  players.forEach(({ name, colour }, player) => {
    const square = squares?.[player] ?? 0;
    const where = square === goal ? "wins!" : square ? `on ${figure(square)}` : "at the start";
    surface.name({ name: `${name} ${where}`, colour }, 14, 24 + 28 * player, 190);
  });
  const tray = isWide
    ? { x: 10, y: 84, width: BESIDE - 20, height: 170 }
    : { x: 190, y: 4, width: surface.width - 198, height: ABOVE - 8 };
  const tumble = {
    t: isSlow ? during(t, 0, LANDED) : t,
    n: now?.n ?? 0,
    isSlow,
    hasFallen: Boolean(now),
  };
  if (frame.dice) drawHand(surface, tray, hand, frame.dice.throws[0], tumble);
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
