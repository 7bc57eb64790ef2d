// What the table says. `hand` is the line's own, from lanes.py.

import { several } from "../dicelab.stage/dom.js";
import { totalOf } from "../dicelab.stage/lanes.js";

const LONGEST = 24; // letters of a name, or of a hand, that a sentence has room for
const FIGURE_SPACE = "\u2007"; // as wide as a digit, and never breaks a line

function listed(dice, { names }) {
  const said = dice.toSorted((a, b) => a - b).map((face) => names[face]);
  return said.join(said.some((name) => /\p{L}|[ ,]/u.test(name)) ? ", " : FIGURE_SPACE);
}

function keeping({ dice }, advice) {
  if (dice.length === advice.dice) return "keep them all";
  return dice.length ? `keep ${listed(dice, advice)}` : "keep none";
}

function worthFor(worth, advice, { name }) {
  if (!advice.isChance) return `average ${worth}`;
  return `${worth} for ${advice.isNamed && name.length <= LONGEST ? name : "yes"}`;
}

// Two lines about the last choice.
export function verdictOf({ advice, state: { verdict } }, hand) {
  if (!verdict) return ["", ""];
  const { best, yours, isBest } = verdict;
  const faces = listed(verdict.hand, advice);
  const from = faces.length <= LONGEST ? ` from ${faces}` : "";
  const told = (keep) => `${keeping(keep, advice)} (${worthFor(keep.worth, advice, hand)}).`;
  if (isBest) return [`✓ You chose best${from}: ${told(yours)}`, ""];
  const worth = advice.isChance ? yours.worth : worthFor(yours.worth, advice, hand);
  const cost = yours.worth === best.worth ? "very slightly less" : worth;
  return [`Best${from}: ${told(best)}`, `Yours: ${keeping(yours, advice)} (${cost}).`];
}

export function promptOf({ advice, state, isChoosing, result }, hand) {
  if (isChoosing) return `Tap the dice to keep. ${several(state.left, "rethrow")} left.`;
  if (!result) return `Throw, then choose which dice to keep. You have ${several(advice.ranks.length, "rethrow")}.`;
  const end =
    result.total === null
      ? `With the other dice to come: ${worthFor(result.worth, advice, hand)}`
      : `Result: ${totalOf(hand, result.total)}`;
  return `${end}. Best choices: ${state.best} of ${state.choices}.`;
}

export function moveOf({ state, isChoosing, toThrow }) {
  if (!isChoosing) return state.hand ? "New game" : "Throw";
  return toThrow ? `Throw ${toThrow === state.kept.length ? "all" : toThrow} again` : "Keep them all";
}
