"""The primitives that counting is built from. Each charges its own steps and bytes.

    mapped(table, change)        every outcome replaced
    paired(first, second, join)  two independent tables multiplied
    add_row(table, row, weight)  a scaled row added to a table
    mixed(cases)                 weighted cases as one table, over a common denominator
    checked(table)               a finished table of totals, sorted and within the limits
    throws(sides, dice)          the number of throws of some dice
    binomial_terms(...)          the ways for 0, 1, 2 ... of them to show a face
    split_by_showing(...)        the same, and the throws in which enough of them do

A table maps outcomes to their ways. Its outcomes are totals, unless a `size` says how many
numbers each holds, as for the sorted dice of a pool. Only memory limits such a table.
"""

from collections.abc import Callable, Hashable, Iterable, Mapping
from math import lcm, log2, prod
from typing import Any, TypeVar

from dicelab.budget import hold, paced, room_for, scratch, spend
from dicelab.exact.cost import (
    STEPS_A_CALL,
    Size,
    Ways,
    bits_of,
    check_ends,
    check_table,
    most_totals,
    reserve,
    steps_for,
    table_bytes,
)

A = TypeVar("A", bound=Hashable)
B = TypeVar("B", bound=Hashable)
C = TypeVar("C", bound=Hashable)

# A growing table is not measured until it has more outcomes than this.
FEW = 300
# Arithmetic on numbers this short costs about as much as on small ones.
_SHORT_BITS = 150


def ascending(ways: Mapping[int, int]) -> Ways:
    return {total: ways[total] for total in sorted(ways)}


def from_counts(low: int, stride: int, counts: list[int], bits: float) -> Ways:
    """The table of a list of counts, some of which may be 0, whose sum has so many bits."""
    check_table(len(counts) - counts.count(0), bits)
    return {low + i * stride: count for i, count in enumerate(counts) if count}


def checked(table: Mapping[int, int]) -> Ways:
    check_table(len(table), bits_of(table))
    spend(10 + 3 * len(table))
    ways = ascending(table)
    check_ends(next(iter(ways)), next(reversed(ways)))
    return ways


def mapped(table: Mapping[A, int], change: Callable[[A], B], steps_each: float) -> dict[B, int]:
    """
    >>> mapped({-1: 1, 0: 1, 1: 1}, abs, 5)
    {1: 2, 0: 1}
    """
    spend((steps_each - 1) * len(table) + steps_for(len(table), bits_of(table)))
    result: dict[B, int] = {}
    for outcome, ways in paced(table.items()):
        new = change(outcome)
        result[new] = result.get(new, 0) + ways
    return result


def paired(
    first: Mapping[A, int],
    second: Mapping[B, int],
    join: Callable[[A, B], C],
    steps_each: float = 1,
    size: float = 0,
) -> dict[C, int]:
    """
    >>> paired({1: 1, 2: 1}, {1: 2, 2: 1}, max)
    {1: 2, 2: 4}
    """
    a_bits, b_bits = bits_of(first), bits_of(second)
    spend(len(second) * (5 + len(first) * (steps_each + steps_for(1, a_bits, b_bits))))
    result: dict[C, int] = {}
    for b, b_ways in paced(second.items()):
        for a, a_ways in first.items():
            outcome = join(a, b)
            result[outcome] = result.get(outcome, 0) + a_ways * b_ways
        if len(result) > FEW:
            _check_growth(len(result), a_bits + b_bits, size)
    return result


def joined(
    first: Mapping[A, int], second: Mapping[B, int], join: Callable[[A, B], C], size: float
) -> dict[C, int]:
    """`paired`, for outcomes that hold about `size` numbers."""
    reserve(Size(0, 0, 0, 1, bits_of(first) + bits_of(second)), STEPS_A_CALL)
    return paired(first, second, join, 12 + size, size or 1)


def add_row(
    table: dict[Any, int], row: Mapping[Any, int], weight: int, shift: int = 0, size: float = 0
) -> float:
    """Add weight · row to the table, with `shift` added to each total. Gives the counts' bits."""
    bits, weight_bits = bits_of(row), weight.bit_length()
    spend(25 + 2 * len(row) + steps_for(len(row), bits, weight_bits))
    if shift:
        for total, ways in row.items():
            table[total + shift] = table.get(total + shift, 0) + weight * ways
    else:
        for outcome, ways in row.items():
            table[outcome] = table.get(outcome, 0) + weight * ways
    if len(table) > FEW:
        _check_growth(len(table), bits + weight_bits - 1, size)
    return bits + weight_bits


def _check_growth(outcomes: int, bits: float, size: float) -> None:
    if size:
        room_for(table_bytes(outcomes, 400 + 64 * size + bits))
    elif outcomes > most_totals(bits):
        check_table(outcomes, bits)


def mixed(
    cases: Iterable[tuple[int, Mapping[A, int]]], certain: Mapping[A, int] | None = None
) -> dict[A, int]:
    """Each case happens in proportion to its weight, however many ways it has of its own.

    `certain` gives the weights of further cases that have only one outcome.

    >>> mixed([(1, {"a": 1, "b": 1}), (1, {"b": 3})])
    {'a': 3, 'b': 9}
    """
    table, common, held = dict(certain or {}), 1, 0.0
    with scratch():
        for weight, case in cases:
            out_of = sum(case.values())
            if common.bit_length() > _SHORT_BITS:
                spend(steps_for(3, common.bit_length(), out_of.bit_length()))
            scale, rest = divmod(common, out_of)
            if rest:
                # The denominator grows, and the counts so far grow with it.
                finer = common_multiple(common, out_of) // common
                check_table(1, log2(common := common * finer))
                spend(steps_for(2 * len(table), bits_of(table), finer.bit_length()))
                table = {outcome: ways * finer for outcome, ways in table.items()}
                scale = common // out_of
            bits = add_row(table, case, weight * scale, size=1)
            is_small = len(table) <= FEW and bits <= _SHORT_BITS
            if not is_small and (size := table_bytes(len(table), 400 + bits)) > held:
                hold(size - held)
                held = size
    return table


def common_multiple(a: int, b: int) -> int:
    spend(steps_for(4, a.bit_length(), b.bit_length()))
    return lcm(a, b)


def throws(sides: Iterable[int], dice: Iterable[int]) -> int:
    """The number of throws of so many dice of each kind."""
    count = prod(map(pow, sides, dice))
    spend(steps_for(1, half := count.bit_length() / 2, half))
    return count


def binomial_terms(dice: int, ways: int, length: int) -> list[int]:
    """The first terms of (1 + ways·x)^dice: C(dice, n) · ways^n for each n below `length`.

    Each comes from the one before. `math.comb` would take time quadratic in the digits for each.

    >>> binomial_terms(3, 2, 4)
    [1, 6, 12, 8]
    """
    ways_bits = ways.bit_length()
    bits = min(dice, length * dice.bit_length()) + length * (ways_bits - 1) / 2
    spend(10 + steps_for(3 * length, bits, ways_bits))
    if length > FEW:
        room_for(table_bytes(length, bits))
    return _binomial_terms(dice, ways, length)


def _binomial_terms(dice: int, ways: int, length: int) -> list[int]:
    terms = [term := 1]
    for n in range(1, length):
        terms.append(term := term * (ways * (dice + 1 - n)) // n)
    return terms


def split_by_showing(dice: int, ways: int, rest: int, enough: int) -> tuple[list[int], int]:
    """The throws of some dice, by how many show a face that has `ways` beside `rest` others.

    Gives the `binomial_terms` for fewer than `enough`, and the whole throws with at least so many.

    >>> split_by_showing(3, 1, 5, 2)
    ([1, 3], 16)
    """
    if enough > dice:
        return binomial_terms(dice, ways, dice + 1), 0
    face_bits = log2(ways + rest)
    if (half := dice * face_bits / 2) < _SHORT_BITS:
        spend(15 + 4 * enough)
        terms = _binomial_terms(dice, ways, enough)
    else:
        terms = binomial_terms(dice, ways, enough)
        spend(steps_for(enough, enough * face_bits, face_bits) + steps_for(1, half, half))
    too_few = 0
    for term in terms:
        too_few = too_few * rest + term
    return terms, (ways + rest) ** dice - too_few * rest ** (dice - enough + 1)
