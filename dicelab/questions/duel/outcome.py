"""Who rolls higher, what a tie means, and what would make it fair.

`ties` says what a tie means: "draw", a win for the "first" or the "second", or roll "again".
"""

from __future__ import annotations

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cache
from typing import NamedTuple

from dicelab.budget import budgeted, spend
from dicelab.errors import DiceError
from dicelab.exact.arithmetic import compare
from dicelab.exact.cost import Ways, bits_of, ratio, ratio_steps
from dicelab.exact.distribution import Distribution, ways_of
from dicelab.exact.reprs import record_repr
from dicelab.questions.arguments import Roll, totals

# The steps that a question may spend on comparing many rolls, as a multiple of `limits.STEPS`.
COMPARING = 1.75


class Ties(StrEnum):
    """What a tie means. The values stand in share links."""

    DRAW = "draw"
    FIRST = "first"
    SECOND = "second"
    AGAIN = "again"


def tie_rule(ties: object) -> Ties:
    if not isinstance(ties, str) or ties not in list(Ties):
        raise DiceError('Say what a tie means with "draw", "first", "second" or "again".')
    return Ties(ties)


@dataclass(frozen=True, repr=False)
class Duel:
    """The first roll's chances against the second."""

    win: Fraction
    tie: Fraction
    loss: Fraction

    __repr__ = record_repr


class FairBonus(NamedTuple):
    bonus: int  # to add to the first roll, or to take from the second
    duel: Duel


class FairDice(NamedTuple):
    dice: int
    roll: str  # the changed roll, with that many dice
    duel: Duel
    tried: range
    left_out: list[int]  # nearby numbers that a limit kept from being tried


class DuelMap(NamedTuple):
    firsts: list[int]  # the first player's numbers of dice, one for each row
    seconds: list[int]
    table: list[list[Duel]]
    firsts_left_out: list[int]  # nearby numbers that a limit kept off the map
    seconds_left_out: list[int]


@budgeted(3)
def duel(first: Roll, second: Roll, *, ties: Ties | str = "draw") -> Duel:
    """The chances that the first roll wins, ties and loses.

    >>> duel("d6", "d6").tie, duel("d6", "d6", ties="first").win
    (Fraction(1, 6), Fraction(7, 12))
    """
    rule = tie_rule(ties)
    return settled(duel_between(totals(first), totals(second)), rule)


def duel_between(first: Distribution, second: Distribution) -> Duel:
    return _duel(ways_of(first), ways_of(second))


def _duel(first: Ways, second: Ways) -> Duel:
    first = _within(first, second)
    counts = compare(first, _within(second, first))
    return Duel(*(ratio(count, sum(counts)) for count in counts))


def _within(ways: Ways, other: Ways) -> Ways:
    """With the totals beyond each end of the other roll merged, since they all compare alike."""
    low, high = next(iter(other)) - 1, next(reversed(other)) + 1
    if bits_of(ways) < 300 or bits_of(other) < 300:
        return ways  # short counts are compared faster than they are merged
    merged: Ways = defaultdict(int)
    for total, count in ways.items():
        merged[min(max(total, low), high)] += count
    return merged


def duel_from_margins(margins: Distribution) -> Duel:
    """From the first total less the second, as a simulation tallies it."""
    return Duel(margins.at_least(1), margins.chance(0), margins.at_most(-1))


def settled(duel: Duel, ties: Ties) -> Duel:
    """The duel once ties are dealt with. Rolls that always tie stay tied, however often rolled.

    >>> settled(Duel(Fraction(1, 2), Fraction(1, 4), Fraction(1, 4)), Ties.AGAIN).win
    Fraction(2, 3)
    """
    never = Fraction(0)
    if ties is Ties.FIRST:
        return Duel(duel.win + duel.tie, never, duel.loss)
    if ties is Ties.SECOND:
        return Duel(duel.win, never, duel.loss + duel.tie)
    if ties is Ties.AGAIN and duel.tie < 1:
        spend(ratio_steps(duel.win.denominator))
        return Duel(duel.win / (1 - duel.tie), never, duel.loss / (1 - duel.tie))
    return duel


def lead(duel: Duel) -> Fraction:
    """Wins less losses. One roll beats another when this is above zero."""
    spend(ratio_steps(duel.win.denominator) / 2)
    return duel.win - duel.loss


def fairest(options: Sequence[int], duel_with: Callable[[int], Duel], present: int) -> int:
    """The option whose duel is nearest to even; among equals, the one nearest the present."""
    return min(options, key=lambda option: (abs(lead(duel_with(option))), abs(option - present)))


@budgeted(COMPARING)
def fairest_rising(options: range, duel_with: Callable[[int], Duel], present: int) -> int:
    """As `fairest`, by bisection, where a later option never makes the lead smaller."""
    duel_with = cache(duel_with)
    ahead = bisect_left(options, Fraction(0), key=lambda option: lead(duel_with(option)))
    return fairest([present, *options[max(0, ahead - 1) : ahead + 1]], duel_with, present)


@budgeted(3)
def fair_bonus(first: Roll, second: Roll, *, ties: Ties | str = "draw") -> FairBonus:
    """What to add to the first roll to bring the duel nearest to even.

    >>> fair_bonus("d6", "d12").bonus
    3
    """
    mine, theirs, rule = totals(first), totals(second), tie_rule(ties)
    options = range(theirs.minimum - mine.maximum - 1, theirs.maximum - mine.minimum + 2)

    def duel_with(bonus: int) -> Duel:
        spend(2 * len(mine.ways))
        raised = {total + bonus: ways for total, ways in mine.ways.items()}
        return settled(_duel(raised, ways_of(theirs)), rule)

    bonus = fairest_rising(options, duel_with, 0)
    return FairBonus(bonus, duel_with(bonus))


@budgeted(COMPARING)
def win_table(
    firsts: Sequence[Distribution], seconds: Sequence[Distribution], ties: Ties = Ties.DRAW
) -> list[list[Duel]]:
    """Every first roll's duel with every second roll."""
    return [[settled(duel_between(a, b), ties) for b in seconds] for a in firsts]


def round_robin(rolls: Sequence[Distribution], ties: Ties) -> list[list[Duel]]:
    """The rolls' `win_table` with themselves, for half the work: each pair meets once."""
    places = range(len(rolls))
    met = {(i, j): duel_between(rolls[i], rolls[j]) for i in places for j in places[i:]}
    met |= {(j, i): Duel(duel.loss, duel.tie, duel.win) for (i, j), duel in met.items()}
    return [[settled(met[i, j], ties) for j in places] for i in places]
