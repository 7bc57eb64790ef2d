"""Sums of ordinary dice, by a recurrence."""

from collections.abc import Mapping
from itertools import cycle, islice
from math import log2

from dicelab.budget import paced
from dicelab.exact.cost import STEPS_A_CALL, Size, Ways, reserve, steps_for


def ordinary_counts(dice: Mapping[int, int], scale: int = 1) -> list[int]:
    """The ways of each total, lowest first, for ordinary dice given as {sides: how many}.

    With N dice in all, f = ∏ (1 - x^s)^n / (1 - x)^N. Its logarithmic derivative gives
    k·f[k] = N·(f[k-1] + f[k-2] + ...) - Σ n·s·(f[k-s] + f[k-2s] + ...), and each bracket is a
    running sum. The second half of the counts mirrors the first. All are multiplied by `scale`.

    >>> ordinary_counts({2: 1, 3: 1})
    [1, 2, 2, 1]
    """
    length = sum(n * (sides - 1) for sides, n in dice.items()) + 1
    if len(dice) == 1:
        ((sides, n),) = dice.items()
        half = _first_counts(sides, n, scale, (length + 1) // 2)
        return half + half[: length // 2][::-1]
    in_all = sum(dice.values())
    kinds = [(sides, n * sides, [scale] + [0] * (sides - 1)) for sides, n in dice.items()]
    counts = [scale]
    so_far = scale
    for k in paced(range(1, (length + 1) // 2)):
        count = in_all * so_far
        for sides, faces, strided in kinds:
            count -= faces * strided[k % sides]
        count //= k
        for sides, _, strided in kinds:
            strided[k % sides] += count
        so_far += count
        counts.append(count)
    return counts + counts[: length // 2][::-1]


def _first_counts(sides: int, dice: int, scale: int, length: int) -> list[int]:
    """The recurrence of `ordinary_counts` for one kind of die, without the loops over kinds."""
    counts, so_far, strided = [scale], scale, [scale] + [0] * (sides - 1)
    faces = dice * sides
    for k, place in paced(zip(range(1, length), islice(cycle(range(sides)), 1, None))):
        count = (dice * so_far - faces * strided[place]) // k
        strided[place] += count
        so_far += count
        counts.append(count)
    return counts


def add_ordinary(dice: Mapping[int, int], lowest: int, stride: int = 1) -> Ways:
    """The ways of a sum of ordinary dice, given as {sides: how many}, from its lowest total."""
    span = sum(n * (sides - 1) for sides, n in dice.items())
    bits = sum(n * log2(sides) for sides, n in dice.items())
    size = Size(lowest, lowest + span * stride, stride, span + 1, bits)
    reserve(size, STEPS_A_CALL + steps_for(size.totals * (2 + len(dice)), bits))
    return dict(zip(range(lowest, size.high + 1, stride), ordinary_counts(dice)))
