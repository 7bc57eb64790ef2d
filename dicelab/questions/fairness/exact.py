"""The exact p-value of Pearson's statistic, where it can be counted.

With the rolls fixed, the statistic rises with the sum of count²/weight, which we call the
score. Both methods count the ways to score less than was seen, and each knows its cost before
it pays, so counts that are out of reach are handed back at once.
"""

from fractions import Fraction
from math import comb, inf, isqrt, log2, log10

from dicelab import limits
from dicelab.budget import limit, room_for, spend, steps_left
from dicelab.exact.cost import BITS_A_BYTE, steps_for
from dicelab.questions.fairness.tables import ways_below_by_halves

_ESTIMATE_STEPS = 10_000_000  # kept back, so that giving up still leaves room for an estimate
_QUICK_STEPS = 200_000


def exact_p_value(counts: list[int], weights: list[int]) -> Fraction | None:
    """The chance of a statistic at least as large, or None if counting would take too long."""
    rolls, sides = sum(counts), sum(weights)
    if rolls * log10(sides) > limit("DIGITS"):
        return None
    # The allowance keeps its share of a raised limit.
    allowed = limits.FAIR_STEPS * limit("STEPS") / limits.STEPS
    allowed = min(allowed, max(steps_left() - _ESTIMATE_STEPS, steps_left() / 2))
    pairs = sum(comb(count, 2) for count in counts)
    by_pairs = _steps_by_pairs(rolls, sides, pairs) if max(weights) == 1 else inf
    below = None
    if by_pairs > min(_QUICK_STEPS, allowed):
        below = ways_below_by_halves(counts, weights, min(allowed, by_pairs / 2))
    if below is None and by_pairs <= min(allowed, steps_left()):
        below = ways_below_by_pairs(rolls, sides, pairs)
    return None if below is None else 1 - Fraction(below, sides**rolls)


def ways_below_by_pairs(rolls: int, sides: int, pairs: int) -> int:
    """The ways for rolls of an ordinary die to hold fewer than so many pairs that are alike.

    A face seen c times makes C(c, 2) pairs, so the pairs rise with the score. Let A(n) be the
    polynomial in q that counts n rolls by their pairs. The A(n)/n! are the terms of f^sides,
    where f has the terms q^C(c,2)/c!, and (f^sides)'·f = sides·f'·f^sides gives

        A(n) = sum over c ≥ 1 of (sides·C(n-1, c-1) - C(n-1, c)) · q^C(c,2) · A(n-c),

    whose cost hardly depends on the sides. Each polynomial is one integer, a slot to a power.

    >>> ways_below_by_pairs(3, 6, 1)  # three different faces
    120
    """
    if not pairs:
        return 0
    slot: int = (sides**rolls).bit_length() + 1
    room_for(_slots(rolls, pairs) * slot / BITS_A_BYTE)
    wanted = (1 << slot * pairs) - 1
    polynomials = [1]
    for n in range(1, rolls + 1):
        spend(_row_steps(n, slot, pairs))
        # Horner's rule, from the largest count down: C(c, 2) - C(c-1, 2) is c - 1.
        total = 0
        for c in range(_most_alike(n, pairs), 0, -1):
            earlier = polynomials[n - c]
            if earlier.bit_length() > (useful := slot * (pairs - comb(c, 2))):
                earlier &= wanted >> slot * pairs - useful
            total += (sides * comb(n - 1, c - 1) - comb(n - 1, c)) * earlier
            total <<= slot * (c - 1)
        polynomials.append(total & wanted)
    # 2^slot is 1 modulo 2^slot - 1, so this remainder is the sum of the slots.
    return polynomials[rolls] % ((1 << slot) - 1)


def _most_alike(rolls: int, pairs: int) -> int:
    """The largest count that makes fewer than so many pairs."""
    return min(rolls, (1 + isqrt(8 * pairs - 7)) // 2)


def _slots(rolls: int, pairs: int) -> int:
    return sum(min(pairs, comb(n, 2) + 1) for n in range(rolls + 1))


def _row_steps(n: int, slot: float, pairs: int) -> float:
    terms, length = _most_alike(n, pairs), min(pairs, comb(n, 2) + 1)
    return 10 * terms + steps_for(terms * 0.6, length * slot, n / 4)


def _steps_by_pairs(rolls: int, sides: int, pairs: int) -> float:
    if not pairs:
        return 0
    return sum(_row_steps(n, rolls * log2(sides), pairs) for n in range(1, rolls + 1))
