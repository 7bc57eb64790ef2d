// Scene: each hand's totals pile up on its bars, and a line may follow the chance that is asked.

import { drawLanes, totalOf } from "./lanes.js";
import { drawConvergence } from "./convergence.js";
import { beatsIn, storyOf } from "./story.js";

export default function piles({ setup: { hands, exact, isGame } }) {
  const lines = (exact?.lines ?? []).map((line, place) => ({
    ...line,
    colour: hands[line.lane].colour,
    scoreOf: (stop) => [stop.tallies[hands.length + place][1], stop.n],
  }));
  const asked = new Set(lines.map((line) => line.asked));
  const title = asked.size === 1 ? `How often: ${[...asked][0]}` : "How often so far";
  const groups = hands.some(({ lane }) => lane.isGrouped) ? " A pile holds several totals." : "";

  return {
    beats: beatsIn,
    unit: isGame ? "game" : "roll",

    say({ now }) {
      if (!now && isGame) return "Press Roll to watch one game.";
      if (!now) return exact ? `Press Roll, and watch the rolls fill the bars.${groups}` : "Try a few rolls.";
      const totals = hands.flatMap((hand, place) =>
        hand.isWithheld ? [] : [`${hand.name}: ${totalOf(hand, now.throws[place].total)}.${isGame ? "" : storyOf(now.throws[place])}`],
      );
      return totals.join(" ") + (isGame ? storyOf(now.throws[0]) : "");
    },

    draw(surface, frame) {
      if (lines.length && surface.slots.side.height) drawConvergence(surface, frame, title, lines);
      drawLanes(surface, frame, hands, { isHidden: !exact });
    },
  };
}
