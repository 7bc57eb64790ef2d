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

from dicelab.budget import paced, room_for, spend
from dicelab.exact.cost import (
    STEPS_A_CALL,
    Size,
    Ways,
    check_ends,
    check_table,
    steps_for,
    table_bytes,
)
from dicelab.exact.sums import power_counts
from dicelab.exact.tables import from_counts


def keep_highest_weighted(die: Ways, dice: int, keep: int) -> Ways:
    """The ways of the sum of the highest `keep` dice, where 1 <= keep <= dice.

    >>> keep_highest_weighted({1: 2, 3: 1}, 3, 2)
    {2: 8, 4: 12, 6: 7}
    """
    size = Size.of(die)
    stride, bits = size.stride or 1, dice * size.bits
    check_ends(keep * size.low, keep * size.high)
    check_table(keep * (len(die) - 1) + 1, bits)
    spend(weighted_steps(size, dice, keep))
    room_for(3.4 * table_bytes(keep * size.slots, bits))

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
    check_table(len(counts) - counts.count(0), bits)
    return from_counts(keep * size.low, stride, counts)


def _case(
    upward: list[tuple[int, int]], under: int, dice: int, keep: int, q: list[int], p: list[int]
) -> list[int]:
    """The terms of D, for the face that `upward` starts with."""
    (_, ways), *others = upward
    reach = upward[-1][0]
    terms = [0] * reach + [_enough_show(ways, under, dice, keep)]
    taps = [(-gap, n * gap * (dice + 1), n) for gap, n in others]
    for k in paced(range(1, reach * (keep - 1) + 1)):
        weighted = sum([(scaled - n * k) * terms[back] for back, scaled, n in taps])
        terms.append((weighted + k * (q[k] - p[k])) // (k * (under + ways)))
    return terms[reach:]


def _enough_show(ways: int, under: int, dice: int, keep: int) -> int:
    """The ways for at least `keep` dice to show a face, and the rest to be under it."""
    if not under:
        return int(ways**dice)
    too_few, term = 0, under**dice
    for showing in paced(range(keep)):
        too_few += term
        term = term * (ways * (dice - showing)) // (under * (showing + 1))
    return int((ways + under) ** dice - too_few)


def weighted_steps(die: Size, dice: int, keep: int) -> float:
    """What `keep_highest_weighted` charges. A third of all faces times all slots lie above one."""
    bits, terms = dice * die.bits, keep * die.slots * (die.totals + 1) / 2
    products = terms * (4 * die.totals / 3 + 14) + 4 * keep * die.totals
    powers = steps_for(3 * die.totals, bits / 2, bits / 2)
    return STEPS_A_CALL * die.totals + powers + 1.5 * steps_for(products, bits, die.bits)
