"""Add throws until the total is enough, unless a throw busts first."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from itertools import islice
from math import ceil, floor, gcd

from dicelab import limits
from dicelab.budget import afford, budgeted, hold, limit, paced
from dicelab.errors import DiceError, LimitError, is_list, kind_of, whole_number
from dicelab.exact.cost import ratio, ratio_steps, steps_for
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.exact.reprs import record_repr
from dicelab.exact.running_total import Walk
from dicelab.notation.advice.kinds import Advice
from dicelab.questions.arguments import Roll, totals, tree_of_totals
from dicelab.questions.bust_advice import bust_advice
from dicelab.simulation.games import TurnThrow, played_turn

Bust = int | Iterable[int]


_STOP_SOONER = "Use a lower stopping number or a smaller throw."
_TOO_FAR = "The best stopping number is too far off. Let more throws bust."


@dataclass(frozen=True)
class Turn:
    """The score of one turn. A bust scores 0. `advice` names busts that cannot happen."""

    stop_at: int
    final: Distribution
    bust: Fraction
    expected_throws: Fraction
    advice: tuple[Advice, ...] = field(default=(), compare=False)

    __repr__ = record_repr


@dataclass(frozen=True)
class StoppingScores:
    """The average score for each stopping number, and every number that no other beats.

    `best` is empty when there is nothing to choose: no throw busts, or none scores.
    One more throw adds `gain` on average, and busts with the chance `risk`.
    `advice` names busts that cannot happen.
    """

    best: tuple[int, ...]
    means: Mapping[int, Fraction]
    gain: Fraction
    risk: Fraction
    advice: tuple[Advice, ...] = field(default=(), compare=False)

    __repr__ = record_repr


class Risk:
    """A throw, sorted into the totals that score and those that bust."""

    def __init__(self, throw: Distribution, bust: Bust) -> None:
        self.throw, self.busts = throw, _totals(bust)
        self.gains = [total for total in throw.ways if total and total not in self.busts]
        self.gain = ratio(sum(total * throw.ways[total] for total in self.gains), throw.out_of)
        self.chance = ratio(sum(throw.ways.get(total, 0) for total in self.busts), throw.out_of)
        if self.gains and self.gains[0] < 0:
            raise DiceError(
                f"This throw can be negative ({self.gains[0]}), so a turn could go on for ever. "
                "Make that throw a bust, or use a throw that is never below 0."
            )
        if not self.gains and not self.chance:
            raise DiceError(
                "This throw is always zero, so a turn never ends. Give it a face above 0."
            )

    @property
    def impossible_busts(self) -> list[int]:
        return sorted(total for total in self.busts if total not in self.throw.ways)

    def walk(self, stop_at: int) -> Walk:
        return Walk(self.throw, stop_at - 1, _STOP_SOONER, self.busts)

    def means(self, up_to: int) -> Iterator[tuple[int, Fraction]]:
        """Each stopping number with its average score.

        Stopping at s + 1 differs from stopping at s by one more throw, made from exactly s.
        """
        walk = self.walk(up_to)
        out_of, score = walk.out_of * walk.sides, 0
        gain = sum(total * ways for total, ways in walk.moves.items())
        bust_ways = walk.sides - sum(walk.moves.values())
        afford(walk.steps + walk.steps_for(3 * up_to) + up_to * ratio_steps(out_of))
        walk.reserve(3 * up_to, 2 * up_to)
        for total, ways in enumerate(walk.landings()):
            score += ways * (gain - total * bust_ways)
            yield total + 1, ratio(score, out_of)

    def best_stops(self) -> range:
        """One more throw pays from any total below gain/chance, and loses from any above it.

        So the best numbers run from just past the last total that can be stood on below that
        balance, up to the first that can be stood on above it.
        """
        if not self.chance or not self.gains:
            return range(0)
        step = gcd(*self.gains)
        balance, moves = self.gain / self.chance / step, [gain // step for gain in self.gains]
        if balance * step > limits.NUMBER:
            raise LimitError(_TOO_FAR, "NUMBER")
        paying, losing = ceil(balance) - 1, floor(balance) + 1
        # By Schur's bound, some moves add up to every number from this product on.
        if paying < (moves[0] - 1) * (moves[-1] - 1):
            reachable = _sums_below(losing + moves[0], moves)
            below, above = reachable & (2 << paying) - 1, reachable >> losing
            paying, losing = below.bit_length() - 1, losing + (above & -above).bit_length() - 1
        return range(paying * step + 1, losing * step + 1)

    def usual_stops(self, best: range) -> int:
        """How many stopping numbers to score, unless the caller says."""
        return min(2 * best[0] if best else 10 * max(self.gains, default=1), limits.STOPS_SCORED)


def _sums_below(end: int, moves: list[int]) -> int:
    """A bit for each number below `end`, set if some of the moves, with repeats, add up to it."""
    if end > limit("TOTALS") * 100:
        raise LimitError(_TOO_FAR, "TOTALS")
    reachable, wanted = 1, (1 << end) - 1
    for move in paced(moves, steps_for(2 * end.bit_length(), end)):
        for doubling in range((end // move).bit_length()):
            reachable |= reachable << (move << doubling) & wanted
    return reachable


def _totals(bust: Bust) -> frozenset[int]:
    if isinstance(bust, int):
        bust = [bust]
    if not is_list(bust):
        raise DiceError(f"List the throws that bust, such as [1], not {kind_of(bust)}.")
    listed = list(islice(bust, limits.TOTALS + 1))
    whole_number(len(listed), "The number of throws that bust", high=limits.TOTALS)
    return frozenset(whole_number(total, "A throw that busts") for total in listed)


def stopping_number(value: object) -> int:
    return whole_number(value, "The stopping number", 1, limit("CUTOFF"))


@budgeted(mend=_STOP_SOONER)
def push_your_luck(throw: Roll, stop_at: int, bust: Bust) -> Turn:
    """Add throws until the total is at least `stop_at`. A throw in `bust` ends the turn with 0.

    >>> push_your_luck("d6", 20, bust=[1]).bust
    Fraction(9440899, 15116544)
    """
    risk = Risk(totals(throw), bust)
    walk = risk.walk(stop_at := stopping_number(stop_at))
    final, visits = walk.to_the_end()
    busting = visits * (walk.sides - sum(walk.moves.values()))
    scores = from_ways({0: busting} | final if busting else final)
    chance = ratio(busting, walk.out_of * walk.sides)
    advice = bust_advice(throw, risk.impossible_busts)
    return Turn(stop_at, scores, chance, walk.mean_throws(visits), advice)


@budgeted(mend=_STOP_SOONER)
def stopping_scores(throw: Roll, bust: Bust, up_to: int | None = None) -> StoppingScores:
    """The average score for each stopping number from 1 to `up_to`, and the best of all numbers.

    >>> stopping_scores("d6", bust=[1]).best
    (20, 21)
    """
    risk = Risk(totals(throw), bust)
    best = risk.best_stops()
    hold(40 * len(best))
    means = dict(risk.means(risk.usual_stops(best) if up_to is None else stopping_number(up_to)))
    advice = bust_advice(throw, risk.impossible_busts)
    return StoppingScores(tuple(best), means, risk.gain, risk.chance, advice)


@budgeted(mend=_STOP_SOONER)
def play_turn(throw: Roll, stop_at: int, bust: Bust, seed: int | None = None) -> list[TurnThrow]:
    """Really play one turn of `push_your_luck`.

    >>> last = play_turn("d6", 20, bust=[1])[-1]
    >>> last.bust or last.total >= 20
    True
    """
    busts = Risk(totals(throw), bust).busts
    return played_turn(tree_of_totals(throw), stopping_number(stop_at), busts, seed)
