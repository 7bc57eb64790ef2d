"""Ways of outcomes that need not be totals: hands of dice, or several answers at once."""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping
from math import lcm, log2
from typing import TypeVar

from dicelab.budget import hold, room_for, scratch, spend
from dicelab.exact.cost import STEPS_A_CALL, check_table, steps_for, table_bytes

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)
C = TypeVar("C", bound=Hashable)


def mixed(cases: Iterable[tuple[int, Mapping[A, int]]]) -> dict[A, int]:
    """Each case happens in proportion to its weight, however many ways it has of its own.

    >>> mixed([(1, {"a": 1, "b": 1}), (1, {"b": 3})])
    {'a': 3, 'b': 9}
    """
    by_size: defaultdict[int, defaultdict[A, int]] = defaultdict(lambda: defaultdict(int))
    with scratch():
        for weight, case in cases:
            gathered = by_size[out_of := sum(case.values())]
            spend(60 + 3 * len(case) + steps_for(len(case), log2(out_of), log2(weight)))
            before = len(gathered)
            for outcome, ways in case.items():
                gathered[outcome] += weight * ways
            hold(table_bytes(len(gathered) - before, 800 + log2(out_of) + log2(weight)))
        common = 1
        for out_of in by_size:
            spend(steps_for(4, log2(common), log2(out_of)))
            check_table(1, log2(common := lcm(common, out_of)))
        result: defaultdict[A, int] = defaultdict(int)
        for out_of, gathered in by_size.items():
            scale = common // out_of
            spend(2 * len(gathered) + steps_for(len(gathered), log2(out_of), log2(scale)))
            room_for(table_bytes(len(result) + len(gathered), log2(common)))
            for outcome, ways in gathered.items():
                result[outcome] += ways * scale
    return dict(result)


def mapped(cases: Mapping[A, int], change: Callable[[A], B], steps_each: float) -> dict[B, int]:
    result: defaultdict[B, int] = defaultdict(int)
    for outcome, ways in cases.items():
        spend(steps_each)
        result[change(outcome)] += ways
    return dict(result)


def paired(
    first: Mapping[A, int], second: Mapping[B, int], join: Callable[[A, B], C], size: float
) -> dict[C, int]:
    """Two independent outcomes made one, which has about `size` numbers in it."""
    spend(STEPS_A_CALL)
    bits = log2(sum(first.values())), log2(sum(second.values()))
    check_table(1, sum(bits))
    result: defaultdict[C, int] = defaultdict(int)
    for b, b_ways in second.items():
        spend(len(first) * (12 + size + steps_for(1, *bits)) + 25)
        room_for(table_bytes(len(result) + len(first), 400 + 64 * size + sum(bits)))
        for a, a_ways in first.items():
            result[join(a, b)] += a_ways * b_ways
    return dict(result)
