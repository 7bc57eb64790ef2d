// Scene: two hands are thrown, and the first one's share of the wins settles on the exact line.

import { LANDED, drawContest, higherSide } from "./contest.js";
import { figure, several } from "./dom.js";
import { between, clamp, during, smooth } from "./motion.js";

const TIE_GOES_TO = { first: 0, second: 1 };
const WIDE = 640;

// Never 0% or 100% unless it is so.
function percent(part, whole) {
  const tenths = Math.round((1000 * part) / whole);
  if (part > 0 && tenths === 0) return "under 0.1%";
  return part < whole && tenths === 1000 ? "over 99.9%" : `${tenths / 10}%`;
}

export default function duel({ setup: { hands, ties, exact } }) {
  const winnerOf = (stop) => higherSide(stop) ?? TIE_GOES_TO[ties];

  function scoreOf(stop) {
    const [losses, level, ahead] = stop?.tallies[2] ?? [0, 0, 0];
    const wins = [ahead, losses].map((won, side) => won + (TIE_GOES_TO[ties] === side ? level : 0));
    return { wins, level, duels: ahead + losses + (ties === "again" ? 0 : level) };
  }

  function resultOf(stop) {
    const winner = hands[winnerOf(stop)]?.name;
    if (winner === undefined) return ties === "again" ? "A tie: roll again." : "A tie.";
    return higherSide(stop) === undefined ? `A tie, which goes to ${winner}.` : `${winner} wins.`;
  }

  function pointOf(stop) {
    const { wins, duels } = scoreOf(stop);
    return duels ? [stop.n, wins[0] / duels] : undefined;
  }

  return {
    height: (width) => (width < WIDE ? 310 : 264),
    isVoid: (stop) => ties === "again" && winnerOf(stop) === undefined,

    say({ now, isSlow }) {
      if (!now) return "Press Roll. The higher total wins.";
      const { wins, level, duels } = scoreOf(now);
      const note = { again: "leaving out", draw: "with" }[ties];
      const repeated = note && level ? `, ${note} ${several(level, "tie")}` : "";
      const sofar = `${hands[0].name} has won ${figure(wins[0])} of ${figure(duels)}${repeated}.`;
      return isSlow ? `${resultOf(now)} ${sofar}` : sofar;
    },

    draw(surface, frame) {
      const { width, height } = surface;
      const isWide = width >= WIDE;
      const table = {
        x: 10,
        y: 40,
        width: isWide ? width * 0.5 : width - 20,
        height: isWide ? height - 48 : 120,
      };
      const told = frame.isSlow ? smooth(during(frame.t, LANDED, 0.95)) : frame.t;
      const score = scoreOf(told > 0 ? frame.now : frame.before);
      hands.forEach((hand, side) => drawScore(surface, table, side, hand, score.wins[side]));
      const winner = frame.now && winnerOf(frame.now);
      drawContest(surface, table, hands, frame, winner);

      const chart = isWide
        ? { x: table.width + 76, y: 44, width: width - table.width - 100, height: height - 76 }
        : { x: 48, y: 194, width: width - 70, height: height - 222 };
      const share = score.duels ? `: ${percent(score.wins[0], score.duels)}` : "";
      const title = { size: isWide ? 17 : 15, weight: 650, align: "left" };
      const room = chart.width + 40 - surface.measure(`’s share of wins${share}`, title.size, 650);
      const named = surface.text(hands[0].name, chart.x - 36, chart.y - 20, { ...title, room });
      surface.text(`’s share of wins${share}`, chart.x - 36 + named, chart.y - 20, title);
      const past = frame.trail.filter((stop) => stop.n <= (frame.before?.n ?? 0));
      const points = past.map(pointOf).filter(Boolean);
      const next = told > 0 && frame.now && pointOf(frame.now);
      if (next)
        points.push(
          next.map((value, axis) => between(points.at(-1)?.[axis] ?? value, value, told)),
        );
      drawShare(surface, chart, points, hands[0].colour, exact);
    },
  };
}

function drawScore(surface, table, side, hand, wins) {
  const half = table.width / 2;
  const tally = several(wins, "win");
  const tallyWidth = surface.measure(tally, 15) + 10;
  const nameWidth = Math.min(half - 12 - tallyWidth, surface.measure(hand.name, 17, 650) + 19);
  const x = table.x + side * half + (half - nameWidth - tallyWidth) / 2;
  surface.name(hand, x, 22, nameWidth);
  surface.text(tally, x + nameWidth + 10, 22, { size: 15, align: "left" });
}

// Rolls run along a logarithmic axis, so the first wild swings stay in view as the line settles.
function drawShare(surface, box, points, colour, exact) {
  const decades = Math.max(1, Math.log10(points.at(-1)?.[0] ?? 1) * 1.06);
  const x = (rolls) => box.x + (Math.log10(rolls) / decades) * box.width;
  const y = (share) => box.y + (1 - share) * box.height;
  const right = box.x + box.width;
  for (const share of [0, 0.5, 1]) {
    surface.line(
      [
        [box.x, y(share)],
        [right, y(share)],
      ],
      { width: 1, alpha: share ? 0.15 : 0.45 },
    );
    surface.text(`${100 * share}%`, box.x - 8, y(share), { size: 13, align: "right" });
  }
  const every = box.width / decades < 60 ? 2 : 1;
  for (let power = 0; power <= decades; power += every) {
    const label = power ? figure(10 ** power) : "1 roll";
    surface.text(label, Math.min(x(10 ** power), surface.width - 4 * label.length), y(0) + 14, {
      size: 13,
    });
  }
  const line = points.map(([rolls, share]) => [x(rolls), y(share)]);
  surface.line(line, { colour, width: 3.5 });
  if (exact) {
    surface.line(
      [
        [box.x, y(exact.win)],
        [right, y(exact.win)],
      ],
      { dash: [7, 6] },
    );
    const beside = clamp(y(exact.win) + (exact.win > 0.8 ? 17 : -17), box.y, y(0));
    surface.text(`exact ${exact.words}`, right, beside, {
      size: 15,
      weight: 650,
      align: "right",
      halo: true,
    });
  }
  if (!line.length) return;
  surface.disc(...line.at(-1), 8, surface.paper);
  surface.disc(...line.at(-1), 6, colour);
}
