// One line's game: the dice, the visitor's choices, and how each compares with the best.
// `advice` is from advice.py. A face here is its place in `advice.faces`.

const choose = (n, k) => (k ? (choose(n - 1, k - 1) * n) / k : 1);
// How many keeps have so many dice, of so many faces.
const keepsOf = (dice, faces) => choose(faces + dice - 1, dice);
const ascending = (dice) => dice.toSorted((a, b) => a - b);

// As Keeps numbers them: after all the smaller keeps, and all of its size that have lower dice.
function placeOf(dice, faces) {
  const smaller = dice.length ? keepsOf(dice.length - 1, faces + 1) : 0;
  return ascending(dice).reduce((place, face, lower) => place + keepsOf(lower + 1, face), smaller);
}

// The keep with this place, which is somewhere in the hand.
function keepAt(place, hand, faces) {
  const keeps = ascending(hand).reduce((all, face) => all.flatMap((keep) => [keep, [...keep, face]]), [[]]);
  return keeps.find((keep) => placeOf(keep, faces) === place);
}

function thrownFace(shares) {
  let left = Math.random();
  const face = shares.findIndex((share) => (left -= share) < 0);
  return face < 0 ? shares.length - 1 : face;
}

// `state` is plain data, so that it can be stored.
export class Game {
  constructor(advice, state) {
    this.advice = advice;
    this.firstHand = advice.ranks[0].length;
    this.state = state ?? { hand: null, kept: [], left: 0, verdict: null, choices: 0, best: 0 };
  }

  get isChoosing() {
    return this.state.left > 0;
  }

  get toThrow() {
    return this.state.kept.filter((isKept) => !isKept).length;
  }

  // Of a game that is over. `total` is null if the line has other dice to throw.
  get result() {
    const { advice, state } = this;
    if (!state.hand || this.isChoosing) return undefined;
    const hand = this.placeOf(state.hand) - this.firstHand;
    return { total: advice.totals[hand], worth: advice.worths[advice.finalRanks[hand]] };
  }

  placeOf = (dice) => placeOf(dice, this.advice.faces.length);

  toggle(die) {
    if (this.isChoosing) this.state.kept[die] = !this.state.kept[die];
  }

  // Starts a game, or throws what is not kept.
  go() {
    const { advice, state } = this;
    if (this.isChoosing) {
      this.judge();
      state.left = this.toThrow ? state.left - 1 : 0;
    } else {
      Object.assign(state, { kept: Array(advice.dice).fill(false), left: advice.ranks.length, verdict: null });
    }
    state.hand = state.kept.map((isKept, die) => (isKept ? state.hand[die] : thrownFace(advice.shares)));
  }

  judge() {
    const { advice, state, firstHand } = this;
    const judged = (dice) => {
      const place = this.placeOf(dice);
      const rank = advice.ranks[state.left - 1][place] ?? advice.finalRanks[place - firstHand];
      return { dice, rank, worth: advice.worths[rank] };
    };
    const bestPlace = advice.best[state.left - 1][this.placeOf(state.hand) - firstHand];
    const best = judged(keepAt(bestPlace, state.hand, advice.faces.length));
    const yours = judged(state.hand.filter((_, die) => state.kept[die]));
    state.verdict = { hand: state.hand, best, yours, isBest: yours.rank === best.rank };
    state.choices += 1;
    state.best += state.verdict.isBest;
  }
}
