"""Several numbers packed into one total, as its digits in a mixed radix.

The rest of the evaluator then needs to know only about single totals.
"""

from collections.abc import Callable, Collection, Iterable, Mapping, Sequence
from functools import reduce
from operator import add
from typing import NamedTuple

from dicelab.exact.cost import check_ends
from dicelab.exact.distribution import reduced
from dicelab.exact.tables import joined, mapped
from dicelab.notation.evaluate.named import independent_groups
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.evaluate.repeats.plain_arithmetic import Values
from dicelab.notation.tree.build import die_with, divided, multiplied, plus
from dicelab.notation.tree.nodes import Definition, Name, Node, Number, Pool, Remainder
from dicelab.notation.tree.walk import standalone


class _Digit(NamedTuple):
    low: int  # the value that the digit 0 stands for
    base: int
    unit: int


def _digits(columns: Iterable[Collection[int]]) -> tuple[list[_Digit], int]:
    """A digit for the values in each column, lowest first, and the unit of the next digit."""
    digits, unit = [], 1
    for values in columns:
        digits.append(_Digit(min(values), max(values) - min(values) + 1, unit))
        unit *= digits[-1].base
    return digits, unit


def as_die(name: Name, table: Mapping[Values, int]) -> tuple[Pool, list[Node]]:
    """A die whose faces have these values as their digits, and how to read each from its name."""
    columns = list(zip(*table))
    (digits, end), faces = _digits(columns), [0] * len(table)
    check_ends(0, end)
    for (low, _, unit), values in zip(digits, columns):
        faces = [face + unit * (value - low) for face, value in zip(faces, values)]

    def reading(low: int, base: int, unit: int) -> Node:
        digit = Remainder(divided(name, Number(unit)), Number(base))
        return plus(digit, Number(low)) if base > 1 else Number(low)

    die = die_with(reduced(dict(sorted(zip(faces, table.values())))))
    return Pool(Number(1), die), [reading(*digit) for digit in digits]


def joint_ways(
    definitions: Sequence[Definition],
    parts: Sequence[Node],
    ways_for: WaysFor,
    check_size: Callable[[int], None] = lambda _: None,
) -> dict[Values, int]:
    """The ways of the parts' totals together. Those that share no name are rolled apart."""
    groups = independent_groups(definitions, parts)

    def beside(first: dict[Values, int], second: dict[Values, int]) -> dict[Values, int]:
        check_size(len(first) * len(second))
        return joined(first, second, add, len(parts))

    tables = [_as_digits(definitions, [parts[p] for p in each], ways_for) for each in groups]
    order = [place for places in groups for place in places]
    back = sorted(range(len(order)), key=order.__getitem__)
    table: dict[Values, int] = reduce(beside, tables) if tables else {(): 1}
    return mapped(table, lambda values: tuple([values[p] for p in back]), 10 + len(parts))


def _as_digits(
    definitions: Sequence[Definition], parts: Sequence[Node], ways_for: WaysFor
) -> dict[Values, int]:
    """The parts are rolled as the digits of one total. The last digit needs no base."""
    digits, last_unit = _digits(ways_for(standalone(definitions, part)) for part in parts[:-1])
    units = [*(digit.unit for digit in digits), last_unit]

    def unpacked(total: int) -> Values:
        found = []
        for low, base, _ in digits:
            total, digit = divmod(total - low, base)
            found.append(low + digit)
        return (*found, total)

    terms = (multiplied([part, Number(unit)]) for part, unit in zip(parts, units))
    whole = plus(*terms) if digits else parts[0]
    return mapped(ways_for(standalone(definitions, whole)), unpacked, 10 * len(parts))
