"""Arithmetic on independent rolls other than adding: products, quotients, extremes and tests."""

import operator
from collections.abc import Callable, Iterator

from dicelab.budget import paced, spend
from dicelab.errors import DiceError
from dicelab.exact.cost import STEPS_A_CALL, Size, Ways, bits_of, check_table, reserve, steps_for
from dicelab.exact.sums import add
from dicelab.exact.tables import ascending, checked, mapped, paired


def relabel(ways: Ways, new_total: Callable[[int], int]) -> Ways:
    """The ways after every total is replaced.

    >>> relabel({-1: 1, 0: 1, 1: 1}, abs)
    {0: 1, 1: 2}
    """
    return ascending(mapped(ways, new_total, 9))


def negate(ways: Ways) -> Ways:
    spend(2 * len(ways))
    return {-total: count for total, count in reversed(ways.items())}


def subtract(a: Ways, b: Ways) -> Ways:
    return add(a, negate(b))


def multiply(a: Ways, b: Ways) -> Ways:
    return _combine(a, b, operator.mul)


def divide(a: Ways, b: Ways) -> Ways:
    """Division that rounds down."""
    check_divisor(b)
    return _combine(a, b, operator.floordiv)


def remainder(a: Ways, b: Ways) -> Ways:
    """What division leaves, which has the sign of the divisor."""
    check_divisor(b)
    return _combine(a, b, operator.mod)


def check_divisor(ways: Ways) -> None:
    if 0 in ways:
        raise DiceError("This could divide by zero. Divide by something that is never 0.")


def _combine(a: Ways, b: Ways, operation: Callable[[int, int], int]) -> Ways:
    check_table(1, bits_of(a) + bits_of(b))
    return checked(paired(a, b, operation))


def compare_steps(a: Size, b: Size) -> float:
    """What `compare` charges."""
    totals = a.totals + b.totals
    return STEPS_A_CALL + 5 * totals + steps_for(totals, a.bits, b.bits)


def _in_step(a: Ways, b: Ways) -> Iterator[tuple[int, int, int, int, int]]:
    """Each total of either roll, with each roll's ways to make it and to make less."""
    spend(compare_steps(Size.of(a), Size.of(b)))
    a_below = b_below = 0
    for total in paced(sorted(a.keys() | b.keys())):
        a_here, b_here = a.get(total, 0), b.get(total, 0)
        yield total, a_here, a_below, b_here, b_below
        a_below += a_here
        b_below += b_here


def higher(a: Ways, b: Ways) -> Ways:
    least = max(next(iter(a)), next(iter(b)))
    totals = sum(total >= least for total in a.keys() | b.keys())
    reserve(Size(0, 0, 0, totals, bits_of(a) + bits_of(b)), 5 * (len(a) + len(b)))
    return {
        total: ways
        for total, a_here, a_below, b_here, b_below in _in_step(a, b)
        if (ways := a_here * (b_below + b_here) + b_here * a_below)
    }


def lower(a: Ways, b: Ways) -> Ways:
    return negate(higher(negate(a), negate(b)))


def compare(a: Ways, b: Ways) -> tuple[int, int, int]:
    """The ways that the first roll is higher than, equal to and lower than the second."""
    above = equal = 0
    for _, a_here, _, b_here, b_below in _in_step(a, b):
        above += a_here * b_below
        equal += a_here * b_here
    return above, equal, sum(a.values()) * sum(b.values()) - above - equal


def passes(a: Ways, b: Ways, test: Callable[[int, int], bool]) -> Ways:
    """1 where the test, such as `operator.ge`, holds between the two totals, and 0 elsewhere."""
    check_table(2, bits_of(a) + bits_of(b))
    outcomes = zip((1, 0, -1), compare(a, b))
    signs = {sign: ways for sign, ways in outcomes if ways}
    return relabel(signs, lambda sign: int(test(sign, 0)))
