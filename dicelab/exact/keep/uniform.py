"""The sum of the highest few of many ordinary dice."""

from collections.abc import Callable, Iterable
from itertools import accumulate, pairwise
from math import comb, log2
from operator import add, sub

from dicelab.budget import paced
from dicelab.exact.cost import STEPS_A_CALL, Size, Ways, reserve, steps_for
from dicelab.exact.ordinary import ordinary_counts
from dicelab.exact.tables import from_counts


def keep_highest(dice: int, sides: int, keep: int, lowest_face: int = 1) -> Ways:
    """The ways of the sum of the highest `keep` dice, where 1 <= keep <= dice.

    The methods split the throws by the lowest kept face t, counted from 0. The j < keep dice
    above it are ordinary dice with m = sides - 1 - t faces, A = x + x^2 + ... + x^m, so the
    case contributes x^(keep·t) · Σ weight[j] · A^j.

    >>> keep_highest(2, 3, 1)
    {1: 1, 2: 3, 3: 5}
    """
    low, span, bits = keep * lowest_face, keep * (sides - 1), dice * log2(sides)
    steps, method = _fastest(dice, sides, keep)
    reserve(Size(low, low + span, 1, span + 1, bits), steps, 2 if method is counts_by_horner else 3)
    return from_counts(low, 1, method(dice, sides, keep), bits)


def keep_steps(dice: int, sides: int, keep: int) -> float:
    """What `keep_highest` charges."""
    return _fastest(dice, sides, keep)[0]


def counts_by_horner(dice: int, sides: int, keep: int) -> list[int]:
    """For few kept dice. A^j = x^j · (1 - x^m)^j / (1 - x)^j.

    Dividing by 1 - x is a running sum, and by Horner's rule all cases share one for each j.
    """
    if keep == 1:  # the throws with no die above a face, less those with none at it either
        powers = (face**dice for face in paced(range(sides + 1)))
        return [up_to - under for under, up_to in pairwise(powers)]
    weights = [ways_at_or_under(dice, keep, below) for below in paced(range(sides))]
    length = keep * (sides - 1) + 1
    counts = [0] * length
    for j in reversed(range(keep)):
        counts = list(accumulate(counts))
        chosen = comb(dice, j)
        binomials = [(-1) ** i * chosen * comb(j, i) for i in range(j + 1)]
        # No die can be above the top face.
        for t in paced(range(sides - 1 if j else sides)):
            weight = weights[t][j]
            places = range(keep * t + j, length, sides - 1 - t or 1)
            for place, binomial in zip(places, binomials):
                counts[place] += weight * binomial
    return counts


def counts_by_recurrence(dice: int, sides: int, keep: int) -> list[int]:
    """For many kept dice, in time proportional to the answer.

    This is the recurrence of `weighted.py`, where equal weights make two sliding sums of
    the sum over the faces.
    """
    counts = [0] * (keep * (sides - 1) + 1)
    chosen, above = comb(dice, keep), [0]
    for t in reversed(range(sides)):
        m = sides - 1 - t
        at_or_above = ordinary_counts({m + 1: keep}, chosen * t ** (dice - keep + 1))
        forcing = map(sub, at_or_above[1:], [0] * (keep - 1) + above)
        terms = [0] * m + [ways_at_or_under(dice, keep, t)[0]]
        window = ramp = 0
        for k, forced in paced(zip(range(1, m * (keep - 1) + 1), forcing)):
            leaving = terms[k - 1]
            window += terms[-1] - leaving
            ramp += window - m * leaving
            terms.append(((dice + 1) * ramp + k * (forced - window)) // ((t + 1) * k))
        _add_at(counts, keep * t, terms[m:])
        above = at_or_above
    return counts


def counts_without_lowest(dice: int, sides: int, keep: int) -> list[int]:
    """For all dice but one: the throws with no face under t, less those with none at t either."""
    counts = [0] * (keep * (sides - 1) + 1)
    above = [0]
    for t in reversed(range(sides)):
        at_or_above = ordinary_counts({sides - t: dice})
        _add_at(counts, keep * t, map(sub, at_or_above, [0] * dice + above))
        above = at_or_above
    return counts


def _add_at(counts: list[int], place: int, terms: Iterable[int]) -> None:
    """Terms past the end of the counts are zero, and are left out."""
    added = list(map(add, counts[place:], terms))
    counts[place : place + len(added)] = added


def ways_at_or_under(dice: int, keep: int, below: int, at: int = 1) -> list[int]:
    """For each j < keep, the throws of dice - j dice with none above a face and few under it.

    The face has `at` ways and those under it `below`. At most dice - keep dice may be under it.
    One more die multiplies the throws by below + at, less those that it takes past that number.
    """
    dropped = dice - keep
    ways, one_too_many = (below + at) ** dropped, below ** (dropped + 1)
    weights = []
    for before in range(dropped, dice):
        ways = ways * (below + at) - one_too_many
        one_too_many = one_too_many * (at * (before + 1)) // (before + 1 - dropped)
        weights.append(ways)
    return weights[::-1]


def _fastest(dice: int, sides: int, keep: int) -> tuple[float, Callable[..., list[int]]]:
    bits, terms = dice * log2(sides), keep * sides * (sides + 1) / 2
    methods = [
        (_horner_steps(dice, sides, keep), counts_by_horner),
        (steps_for(18 * terms + 15 * keep * sides, bits) + 100 * sides, counts_by_recurrence),
    ]
    if keep == dice - 1:
        methods.append((steps_for(7 * terms, bits) + 100 * sides, counts_without_lowest))
    steps, method = min(methods, key=lambda pair: pair[0])
    return STEPS_A_CALL + steps + steps_for(sides, bits / 2, bits / 2), method


def _horner_steps(dice: int, sides: int, keep: int) -> float:
    bits, binomial_bits = dice * log2(sides), min(dice, keep * log2(dice + 1))
    running_sums = steps_for(keep * sides * (keep / 2 + 12), bits)
    return running_sums + steps_for((sides + 10) * keep * keep / 2, bits / 2, binomial_bits)
