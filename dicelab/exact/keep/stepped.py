"""The sum of the highest few of a stepped die: long runs of faces, each run equally likely.

As in `uniform.py`, the throws whose lowest kept face is t contribute x^(keep·t) · Σ weight[j]·A^j,
where A is the faces above t. S = (1 - x)·A has a term only where the die steps, so its powers are
short, and A^j = S^j / (1 - x)^j. Dividing by 1 - x is a running sum. By Horner's rule one running
sum for each j serves every face and every number of dice.
"""

from collections import Counter, defaultdict
from collections.abc import Mapping
from itertools import accumulate
from math import comb, inf, log2
from operator import add

from dicelab.budget import paced
from dicelab.exact.cost import COUNTLESS, Size, Ways, most_totals, reserve, steps_for
from dicelab.exact.keep.general import Selection
from dicelab.exact.keep.uniform import ways_at_or_under
from dicelab.exact.tables import binomial_terms, from_counts

# The powers of S grow too fast for a die with more steps than this, or with shorter runs.
_FEW_STEPS, _SHORTEST_RUN = 10, 3


def keep_highest_stepped(die: Ways, selections: Mapping[Selection, int]) -> Ways:
    """Every selection keeps at least one die, and skips none.

    >>> keep_highest_stepped({1: 2, 2: 1}, {Selection((2,), 0, 1): 1, Selection((2,), 0, 2): 10})
    {1: 4, 2: 45, 3: 40, 4: 10}
    """
    size, most, steps = _size(die, selections), max(s.keep for s in selections), _steps_of(die)
    reserve(size._replace(totals=1), _cost(die, selections), copies=most)
    chosen = {s: binomial_terms(s.undecided[0], 1, s.keep) for s in selections}
    # Terms past the last total only cancel others past it, so they are left out.
    numerators = [[0] * size.slots for _ in range(most)]
    under = 0
    for face, ways in die.items():
        above = {1: die.get(face + 1, 0)} | {at - face: by for at, by in steps if at > face + 1}
        powers = _powers(above, most)
        for selection, weight in paced(selections.items()):
            (dice,), _, keep = selection
            start, weights = keep * face - size.low, ways_at_or_under(dice, keep, under, ways)
            for row, power, choices, rest in zip(numerators, powers, chosen[selection], weights):
                scale, room = weight * choices * rest, len(row) - start
                for gap, term in power.items():
                    if gap < room:
                        row[start + gap] += scale * term
        under += ways
    counts = [0] * size.slots
    for row in paced(reversed(numerators)):
        counts = list(map(add, accumulate(counts), row))
    return from_counts(size.low, 1, counts, size.bits - log2(len(selections)))


def stepped_steps(die: Ways, selections: Mapping[Selection, int]) -> float:
    """What `keep_highest_stepped` reserves, or infinity where the method does not suit."""
    if len(_steps_of(die)) > min(_FEW_STEPS, len(die) / _SHORTEST_RUN):
        return inf
    size, most = _size(die, selections), max(s.keep for s in selections)
    return inf if most * size.slots > 10 * most_totals(size.bits * 10) else _cost(die, selections)


def _steps_of(die: Ways) -> list[tuple[int, int]]:
    """Each number whose ways differ from those of the number before, with the difference."""
    steps = [(face, n - die.get(face - 1, 0)) for face, n in die.items() if n != die.get(face - 1)]
    return steps + [(face + 1, -n) for face, n in die.items() if face + 1 not in die]


def _powers(polynomial: dict[int, int], how_many: int) -> list[dict[int, int]]:
    powers = [{0: 1}]
    for _ in paced(range(1, how_many)):
        product: defaultdict[int, int] = defaultdict(int)
        for shift, factor in polynomial.items():
            for gap, term in powers[-1].items():
                product[gap + shift] += term * factor
        powers.append(product)
    return powers


def _size(die: Ways, selections: Mapping[Selection, int]) -> Size:
    one = Size.of(die)
    ends = [s.keep * face for s in selections for face in (one.low, one.high)]
    bits = max(log2(weight) + s.undecided[0] * one.bits for s, weight in selections.items())
    return Size.within(min(ends), max(ends), 1, COUNTLESS, bits + log2(len(selections)))


def _cost(die: Ways, selections: Mapping[Selection, int]) -> float:
    size, steps, span = _size(die, selections), _steps_of(die), max(die) - min(die) + 1
    keeps, half = Counter(s.keep for s in selections), size.bits / 2
    # What one face costs depends only on how many terms its S has.
    faces_by_terms = Counter(1 + sum(at > face + 1 for at, _ in steps) for face in die)
    cost = steps_for(2 * max(keeps) * size.slots, size.bits) + 40 * len(die)
    for terms, faces in faces_by_terms.items():
        # The terms in all the powers of S below the kth.
        lengths = {k: min(comb(k + terms - 1, terms), k * (k * span + 2) // 2) for k in keeps}
        powers = steps_for(2 * terms * lengths[max(keeps)], half) + 15 * max(keeps)
        rows = sum(
            n * (25 + steps_for(12 * k + 2 * lengths[k], size.bits, k * log2(2 * terms)))
            + n * steps_for(2 + k, half, min(half, k * log2(size.bits + 2)))
            + n * steps_for(2, half, half)
            for k, n in keeps.items()
        )
        cost += faces * (powers + rows)
    return cost
