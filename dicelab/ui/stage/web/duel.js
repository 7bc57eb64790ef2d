// Scene: two hands are thrown, and the first one's share of the wins settles on the exact line.

import { figure, several } from "./dom.js";
import { drawLanes } from "./lanes.js";
import { drawConvergence } from "./convergence.js";
import { beatsIn } from "./story.js";
import { GREY } from "./surface.js";

const TIE_GOES_TO = { first: 0, second: 1 };

// The side with the higher total: 0, 1, or undefined for a tie.
export function higherSide({ throws: [first, second] }) {
  return first.total === second.total ? undefined : Number(second.total > first.total);
}

export default function duel({ setup: { hands, ties, exact } }) {
  const winnerOf = (stop) => higherSide(stop) ?? TIE_GOES_TO[ties];

  // The first hand's wins, and the duels that count.
  function scoreOf(stop) {
    const [behind, level, ahead] = stop.tallies[2];
    return [ahead + (ties === "first" ? level : 0), ahead + behind + (ties === "again" ? 0 : level)];
  }

  function resultOf(stop) {
    const winner = hands[winnerOf(stop)]?.name;
    if (winner === undefined) return ties === "again" ? "A tie: roll again." : "A tie.";
    return higherSide(stop) === undefined ? `A tie, which goes to ${winner}.` : `${winner} wins.`;
  }

  return {
    beats: beatsIn,
    isVoid: (stop) => ties === "again" && winnerOf(stop) === undefined,

    say({ now, isSlow }) {
      if (!now) return "Press Roll. The higher total wins.";
      if (!exact) return `Last roll: ${resultOf(now)}`; // the score would give the answer away
      const [behind, level, ahead] = now.tallies[2];
      const score = [ahead, behind].map((won, side) => figure(won + (TIE_GOES_TO[ties] === side ? level : 0)));
      const note = { again: "leaving out", draw: "with" }[ties];
      const sofar = `Score: ${score.join("–")}${note && level ? `, ${note} ${several(level, "tie")}` : ""}.`;
      return isSlow ? `${resultOf(now)} ${sofar}` : sofar;
    },

    draw(surface, frame) {
      const line = { ...exact, colour: hands[0].colour, scoreOf };
      if (exact) drawConvergence(surface, frame, `${hands[0].name}’s wins`, [line]);
      const chipOf = (side, words) => {
        if (!frame.isSlow) return {};
        return winnerOf(frame.now) === side ? { words: `★ ${words}` } : { colour: GREY };
      };
      drawLanes(surface, frame, hands, { isHidden: !exact, chipOf });
    },
  };
}
