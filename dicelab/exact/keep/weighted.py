"""The sum of the highest few of many dice whose faces are not equally likely.

Split the throws by the lowest kept face. Say it has w ways, the faces under it have L in all,
and those above it are a polynomial A, measured from that face. With n dice, K of them kept, and
T(b, A) the terms of (b + A)^n that have fewer than K factors A, the case's sum is

    D = T(L + w, A) - T(L, w + A).

Each T satisfies a differential equation. With B = L + w + A, together they give

    B·D' - n·B'·D = Q' - P',    Q = c(L)·(w + A)^K,    P = c(L + w)·A^K,

where c(b) = C(n, K)·b^(n-K+1). So each term of D follows from those before it, and one face's
Q is, moved up, the P of the face under it.
"""

from math import comb

from dicelab.budget import paced
from dicelab.exact.cost import STEPS_A_CALL, Size, Ways, reserve, steps_for
from dicelab.exact.sums import power_counts
from dicelab.exact.tables import from_counts, split_by_showing


def keep_highest_weighted(die: Ways, dice: int, keep: int) -> Ways:
    """The ways of the sum of the highest `keep` dice, where 1 <= keep <= dice.

    >>> keep_highest_weighted({1: 2, 3: 1}, 3, 2)
    {2: 8, 4: 12, 6: 7}
    """
    size = Size.of(die)
    stride, bits = size.stride or 1, dice * size.bits
    reserve(size.repeated(keep, dice), weighted_steps(size, dice, keep), copies=3.4)

    faces = [((face - size.low) // stride, ways) for face, ways in die.items()]
    counts = [0] * (keep * (size.slots - 1) + 1)
    under, above = sum(die.values()), [0]
    for place in reversed(range(len(faces))):
        lowest, ways = faces[place]
        under -= ways
        upward = [(face - lowest, n) for face, n in faces[place:]]
        at_or_above = power_counts(upward, keep, comb(dice, keep) * under ** (dice - keep + 1))
        above = [0] * (len(at_or_above) - len(above)) + above
        for total, n in enumerate(
            _case(upward, under, dice, keep, at_or_above, above), keep * lowest
        ):
            counts[total] += n
        above = at_or_above
    return from_counts(keep * size.low, stride, counts, bits)


def _case(
    upward: list[tuple[int, int]], under: int, dice: int, keep: int, q: list[int], p: list[int]
) -> list[int]:
    """The terms of D, for the face that `upward` starts with."""
    (_, ways), *others = upward
    reach = upward[-1][0]
    terms = [0] * reach + [split_by_showing(dice, ways, under, keep)[1]]
    taps = [(-gap, n * gap * (dice + 1), n) for gap, n in others]
    for k in paced(range(1, reach * (keep - 1) + 1)):
        weighted = sum([(scaled - n * k) * terms[back] for back, scaled, n in taps])
        terms.append((weighted + k * (q[k] - p[k])) // (k * (under + ways)))
    return terms[reach:]


def weighted_steps(die: Size, dice: int, keep: int) -> float:
    """What `keep_highest_weighted` reserves. Each term is a sum over the faces above its case."""
    bits, terms = dice * die.bits, keep * die.slots * (die.totals + 1) / 2
    products = terms * (4 * die.totals / 3 + 14)
    powers = steps_for(2 * die.totals, bits / 2, bits / 2)
    return (STEPS_A_CALL - 20) * die.totals + powers + 1.5 * steps_for(products, bits, die.bits)
