"""Sums of independent rolls.

A table of ways is a polynomial, with a term ways·x^total for each total, and adding rolls
multiplies their polynomials. Where there are two methods, the one that takes fewer steps runs.
"""

from collections import defaultdict

from dicelab.budget import paced, spend
from dicelab.exact.cost import (
    STEPS_A_CALL,
    Size,
    Ways,
    bits_of,
    check_size,
    check_table,
    most_sums,
    most_totals,
    reserve,
    steps_for,
)
from dicelab.exact.ordinary import add_ordinary
from dicelab.exact.packed import add_packed, packed_steps
from dicelab.exact.tables import ascending, from_counts


def add(a: Ways, b: Ways) -> Ways:
    """The ways of the sum of two rolls.

    >>> add({1: 1, 2: 1}, {1: 1, 2: 1})
    {2: 1, 3: 2, 4: 1}
    """
    size_a, size_b = Size.of(a), Size.of(b)
    reserve(size_a.plus(size_b), _add_steps(size_a, size_b))
    if _pair_steps(size_a, size_b) <= packed_steps(size_a, size_b):
        return add_by_pairs(a, b)
    return add_packed(a, b)


def _add_steps(a: Size, b: Size) -> float:
    return STEPS_A_CALL + min(_pair_steps(a, b), packed_steps(a, b)) + 4 * (a.totals + b.totals)


def add_by_pairs(a: Ways, b: Ways) -> Ways:
    """The definition. It suits small tables, and sparse ones such as {1, 1000000}."""
    shorter, longer = sorted((a, b), key=len)
    bits = bits_of(a) + bits_of(b)
    most = most_totals(bits)
    sums: defaultdict[int, int] = defaultdict(int)
    for x, x_ways in paced(shorter.items()):
        for y, y_ways in longer.items():
            sums[x + y] += x_ways * y_ways
        if len(sums) > most:
            check_table(len(sums), bits)
    spend(4 * (len(sums) - len(longer)))
    return ascending(sums)


def _pair_steps(a: Size, b: Size) -> float:
    return steps_for(a.totals * b.totals, a.bits, b.bits) + a.totals * b.totals


def repeat(die: Ways, times: int) -> Ways:
    """The ways of the sum of so many of one die.

    >>> repeat({0: 1, 1: 1}, 4)
    {0: 1, 1: 4, 2: 6, 3: 4, 4: 1}
    """
    if times <= 1:
        return die if times else {0: 1}
    size = Size.of(die)
    if is_flat(die, size):
        return add_ordinary({size.totals: times}, size.low * times, size.stride or 1)
    if (steps := _recurrence_steps(size, times)) <= _doubling_steps(size, times):
        reserve(size.repeated(times, times), STEPS_A_CALL * times.bit_length() + steps, copies=1)
        return repeat_by_recurrence(die, times)
    check_size(size.repeated(times, times))
    return repeat_by_doubling(die, times)


def size_of_repeat(die: Size, times: int) -> Size:
    totals = most_sums(times, die.totals)
    return Size.within(die.low * times, die.high * times, die.stride, totals, die.bits * times)


def is_flat(die: Ways, size: Size) -> bool:
    """Whether the faces are evenly spaced, each once."""
    return size.slots == len(die) == sum(die.values())


def repeat_by_recurrence(die: Ways, times: int) -> Ways:
    size = Size.of(die)
    stride = size.stride or 1
    counts = power_counts([((f - size.low) // stride, ways) for f, ways in die.items()], times)
    return from_counts(size.low * times, stride, counts, size.bits * times)


def power_counts(die: list[tuple[int, int]], times: int, scale: int = 1) -> list[int]:
    """The terms of scale·p^n, where p is (power, ways) pairs that ascend from power 0.

    J. C. P. Miller's recurrence: f = p^n has p·f' = n·p'·f, which gives f term by term.
    """
    (_, first), *others = die
    reach = die[-1][0]
    counts = [0] * reach + [scale * first**times]
    terms = [(-gap, ways * gap * (times + 1), ways) for gap, ways in others]
    for k in paced(range(1, reach * times + 1)):
        weighted = sum([(scaled - ways * k) * counts[back] for back, scaled, ways in terms])
        counts.append(weighted // (k * first))
    return counts[reach:]


def _recurrence_steps(die: Size, times: int) -> float:
    return 1.5 * steps_for(die.slots * times * (die.totals + 5), die.bits * times, die.bits)


def repeat_by_doubling(die: Ways, times: int) -> Ways:
    ways = die
    for digit in f"{times:b}"[1:]:
        ways = add(ways, ways)
        if digit == "1":
            ways = add(ways, die)
    return ways


def _doubling_steps(die: Size, times: int) -> float:
    steps = 0.0
    while times > 1:
        half = size_of_repeat(die, times // 2)
        steps += _add_steps(half, half)
        if times % 2:
            steps += _add_steps(size_of_repeat(die, times - 1), die)
        times //= 2
    return steps
