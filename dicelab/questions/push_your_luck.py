"""Add throws until the total is enough, unless a throw busts first."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from fractions import Fraction
from itertools import islice
from math import log2

from dicelab import limits
from dicelab.budget import afford, budgeted, checkpoint, hold, limit, paced, room_for, spend
from dicelab.errors import DiceError, kind_of, whole_number
from dicelab.exact.cost import Size, check_size, steps_for
from dicelab.exact.distribution import Distribution, from_ways, reduced
from dicelab.exact.reprs import record_repr
from dicelab.questions.arguments import Roll, totals, tree_of_totals
from dicelab.simulation.games import TurnThrow, played_turn

Bust = int | Iterable[int]


_STOP_SOONER = "Use a lower stopping number or a smaller throw."


@dataclass(frozen=True)
class Turn:
    """The score of one turn. A bust scores 0."""

    stop_at: int
    final: Distribution
    bust: Fraction
    expected_throws: Fraction

    __repr__ = record_repr


@dataclass(frozen=True)
class StoppingScores:
    """The average score for each stopping number, and every number that no other beats.

    `best` is empty when there is nothing to choose: no throw busts, or none scores.
    One more throw adds `gain` on average, and busts with the chance `risk`.
    """

    best: tuple[int, ...]
    means: Mapping[int, Fraction]
    gain: Fraction
    risk: Fraction

    __repr__ = record_repr


class Risk:
    """A throw, sorted into what scores and what busts. A safe 0 only makes a turn longer."""

    def __init__(self, throw: Distribution, bust: Bust) -> None:
        ways = reduced(dict(throw.ways))
        self.busts = _totals(bust)
        self.gains = {t: n for t, n in ways.items() if t and t not in self.busts}
        self.bust_ways = sum(n for t, n in ways.items() if t in self.busts)
        self.sides = self.bust_ways + sum(self.gains.values())
        self.throws_per_move = Fraction(sum(ways.values()), self.sides or 1)
        self.gain = sum(t * n for t, n in self.gains.items())
        if (lowest := min(self.gains, default=0)) < 0:
            raise DiceError(
                f"This throw can be negative ({lowest}), so a turn could go on for ever. "
                "Make that throw a bust, or use a throw that is never below 0."
            )
        if not self.sides:
            raise DiceError(
                "This throw is always zero, so a turn never ends. Give it a face above 0."
            )

    def landings(self, below: int) -> list[int]:
        """The ways ever to stand on each total below this. The first, for 0, is all the ways."""
        moves = (below - 1) // min(self.gains, default=below) + 1
        bits, gains = moves * log2(self.sides), [g for g in self.gains.items() if g[0] < below]
        check_size(Size(0, below + max(self.gains, default=0), 1, 1, bits))
        hold(below * (40 + bits / 7.5))
        steps = steps_for(len(gains) + 4, bits, log2(self.sides))
        afford(below * steps)
        landings = [self.sides**moves]
        for total in paced(range(1, below), steps):
            ways = sum([n * landings[total - gain] for gain, n in gains if gain <= total])
            landings.append(ways // self.sides)
        return landings


def _totals(bust: Bust) -> frozenset[int]:
    if isinstance(bust, int):
        bust = [bust]
    if isinstance(bust, str | bytes) or not isinstance(bust, Iterable):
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
    landings = risk.landings(stop_at := stopping_number(stop_at))
    bits = landings[0].bit_length()
    room_for(min(max(risk.gains, default=0), stop_at * len(risk.gains)) * (100 + bits / 7.5))
    steps = steps_for(3 * sum(min(g, stop_at) for g in risk.gains), bits, log2(risk.sides))
    spend(steps + steps_for(4, bits, bits))
    # Every total stood on is left by one move, and each such count is a multiple of the sides.
    leaving = [ways // risk.sides for ways in landings]
    final = Counter({0: sum(leaving) * risk.bust_ways})
    for gain, ways in risk.gains.items():
        checkpoint()
        for total in range(max(stop_at - gain, 0), stop_at):
            if leaving[total]:
                final[total + gain] += leaving[total] * ways
    scores = from_ways({total: ways for total, ways in sorted(final.items()) if ways})
    throws = Fraction(sum(landings), landings[0]) * risk.throws_per_move
    return Turn(stop_at, scores, scores.chance(0), throws)


@budgeted(mend=_STOP_SOONER)
def stopping_scores(throw: Roll, bust: Bust, up_to: int | None = None) -> StoppingScores:
    """The average score for each stopping number from 1 to `up_to`, and the best of all numbers.

    >>> stopping_scores("d6", bust=[1]).best
    (20, 21)
    """
    risk = Risk(totals(throw), bust)
    best = _best_stops(risk)
    if up_to is None:
        up_to = min(2 * best[0] if best else 10 * max(risk.gains, default=1), limits.STOPS_SCORED)
    landings = risk.landings(stopping_number(up_to))
    bits = landings[0].bit_length()
    hold(2 * len(landings) * (60 + bits / 7.5))
    afford(len(landings) * (steps := 30 + steps_for(2, bits, bits)))
    # Stopping at s + 1 differs from stopping at s by one more throw, made from exactly s.
    means, score = {}, 0
    for total, ways in paced(enumerate(landings), steps):
        score += ways // risk.sides * (risk.gain - total * risk.bust_ways)
        means[total + 1] = Fraction(score, landings[0])
    out_of = risk.sides * risk.throws_per_move
    return StoppingScores(best, means, risk.gain / out_of, risk.bust_ways / out_of)


@budgeted(mend=_STOP_SOONER)
def play_turn(throw: Roll, stop_at: int, bust: Bust, seed: int | None = None) -> list[TurnThrow]:
    """Really play one turn of `push_your_luck`.

    >>> last = play_turn("d6", 20, bust=[1])[-1]
    >>> last.bust or last.total >= 20
    True
    """
    busts = Risk(totals(throw), bust).busts
    return played_turn(tree_of_totals(throw), stopping_number(stop_at), busts, seed)


def _best_stops(risk: Risk) -> tuple[int, ...]:
    """One more throw pays from any total below gain/bust, and loses from any above it.

    So the best numbers run from just past the last total that can be stood on below that
    balance, up to the first that can be stood on above it.
    """
    if not risk.bust_ways or not risk.gains:
        return ()
    paying, losing = (risk.gain - 1) // risk.bust_ways, risk.gain // risk.bust_ways + 1
    span = losing + min(risk.gains)
    if span > limit("TOTALS") * 100:
        raise DiceError("The best stopping number is too far off. Let more throws bust.")
    reachable, wanted = 1, (1 << span) - 1  # a bit for each total
    for gain in paced(risk.gains, steps_for(2 * span.bit_length(), span)):
        for doubling in range((span // gain).bit_length()):
            reachable |= reachable << (gain << doubling) & wanted
    below, above = reachable & (2 << paying) - 1, reachable >> losing
    first, last = below.bit_length(), losing + (above & -above).bit_length() - 1
    room_for(40 * (last - first))
    return tuple(range(first, last + 1))
