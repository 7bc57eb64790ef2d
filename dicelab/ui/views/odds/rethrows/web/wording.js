// What the table says. `hand` is the line's own, from lanes.py.

import { several } from "../dicelab.stage/dom.js";
import { totalOf } from "../dicelab.stage/lanes.js";

const LONGEST = 24; // letters of a name, or of a hand, that a sentence has room for
const FIGURE_SPACE = "\u2007"; // as wide as a digit, and never breaks a line

function listed(dice, { names }) {
  const said = dice.toSorted((a, b) => a - b).map((face) => names[face]);
  return said.join(said.some((name) => /\p{L}|[ ,]/u.test(name)) ? ", " : FIGURE_SPACE);
}

function kept({ dice }, advice) {
  if (dice.length === advice.dice) return "them all";
  return dice.length ? listed(dice, advice) : "none";
}

function worthFor(worth, advice, { name }) {
  if (!advice.isChance) return `average ${worth}`;
  return `${worth} for ${advice.isNamed && name.length <= LONGEST ? name : "yes"}`;
}

// Two lines about the last choice, in the past tense since other dice lie on the table by now.
export function verdictOf({ advice, state: { verdict } }, hand) {
  if (!verdict) return ["", ""];
  const { best, yours, isBest } = verdict;
  const faces = listed(verdict.hand, advice);
  const had = faces.length <= LONGEST ? ` had ${faces} and` : "";
  const choice = `Earlier you${had} kept ${kept(yours, advice)}`;
  const most = worthFor(best.worth, advice, hand);
  if (isBest) return [`${choice}.`, `✓ That was best (${most}).`];
  const worth = advice.isChance ? yours.worth : worthFor(yours.worth, advice, hand);
  const cost = yours.worth === best.worth ? "very slightly worse" : worth;
  return [`${choice} (${cost}).`, `It was best to keep ${kept(best, advice)} (${most}).`];
}

function endOf({ total, worth }, advice, hand) {
  if (total === null) return `With the other dice to come: ${worthFor(worth, advice, hand)}.`;
  if (advice.isChance) return total ? "You got it!" : "You missed it.";
  return `You scored ${totalOf(hand, total)}.`;
}

// Over all the games played for this line.
function recordOf({ best, choices }) {
  if (choices === 1) return `Your choice was ${best ? "" : "not "}the best.`;
  return `${best || "None"} of your ${choices} choices ${best > 1 ? "were" : "was"} best.`;
}

export function promptOf({ advice, state, isChoosing, result }, hand) {
  if (isChoosing) return `Tap the dice to keep. ${several(state.left, "rethrow")} left.`;
  if (!result) return `Throw, then choose which dice to keep. You have ${several(advice.ranks.length, "rethrow")}.`;
  return `${endOf(result, advice, hand)} ${recordOf(state)}`;
}

export function moveOf({ state, isChoosing, toThrow }) {
  if (!isChoosing) return state.hand ? "New game" : "Throw";
  return toThrow ? `Throw ${toThrow === state.kept.length ? "all" : toThrow} again` : "Keep them all";
}
