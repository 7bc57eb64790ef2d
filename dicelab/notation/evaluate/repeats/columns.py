"""Arithmetic on a state and a round's dice, done for all the throws at once.

A column holds a part's value in each throw. A part that reads only some of the state is cached by
those numbers, so `hp - damage` is worked out once for each hp, however many states have it.
"""

import operator
from collections.abc import Callable, Mapping, Sequence
from functools import partial, reduce
from typing import Any, NamedTuple

from dicelab.budget import hold
from dicelab.exact.cost import check_ends
from dicelab.notation.evaluate.repeats.plain_arithmetic import Values
from dicelab.notation.tree.formulas import OPERATORS
from dicelab.notation.tree.nodes import (
    TESTS,
    Call,
    Choice,
    Comparison,
    Logic,
    Name,
    Node,
    Number,
    Product,
    Remainder,
    Sum,
    Word,
)
from dicelab.notation.tree.walk import children

Cells = Sequence[int]


class ThrowColumn(NamedTuple):
    cells: Callable[[Values], Cells]  # it may raise ZeroDivisionError
    reads: frozenset[int] = frozenset()  # places in the state


def fixed(cells: Cells) -> ThrowColumn:
    return ThrowColumn(lambda _: cells)


def of_state(place: int, throws: int) -> ThrowColumn:
    return ThrowColumn(lambda state: [state[place]] * throws, frozenset([place]))


def cached(column: ThrowColumn) -> ThrowColumn:
    # A column that reads nothing needs the same key for all states, and `len` gives that.
    key = operator.itemgetter(*column.reads) if column.reads else len
    seen: dict[Any, Cells] = {}

    def cells(state: Values) -> Cells:
        if (found := seen.get(read := key(state))) is None:
            found = seen[read] = column.cells(state)
            hold(150 + 40 * len(found))
        return found

    return ThrowColumn(cells, column.reads)


def column_of(node: Node, named: Mapping[str, ThrowColumn], throws: int) -> ThrowColumn:
    if isinstance(node, Number | Word):
        return fixed([node.value] * throws)
    if isinstance(node, Name):
        return named[node.name]
    parts = [column_of(child, named, throws) for child in children(node)]
    reads = frozenset[int]().union(*(part.reads for part in parts))
    makers = [(cached(p) if p.reads and p.reads < reads else p).cells for p in parts]
    operation = _operation(node)
    return ThrowColumn(lambda state: operation([make(state) for make in makers]), reads)


def _operation(node: Node) -> Callable[[list[Cells]], Cells]:
    match node:
        case Sum() | Product():
            signs = [sign for sign, _ in node.terms]
            return lambda parts: _chained(signs, parts)
        case Remainder():
            return lambda parts: list(map(operator.mod, *parts))
        case Comparison():
            return lambda parts: list(map(int, map(TESTS[node.test], *parts)))
        case Call(name="abs"):
            return lambda parts: list(map(abs, parts[0]))
        case Call():
            return partial(reduce, _higher if node.name == "max" else _lower)
        case Logic(word="not"):
            return lambda parts: [0 if cell else 1 for cell in parts[0]]
        case Logic():
            return partial(reduce, _both if node.word == "and" else _either)
        case Choice():
            return _chosen
    return lambda parts: parts[0]


def _chained(signs: list[str], parts: list[Cells]) -> Cells:
    cells = [-cell for cell in parts[0]] if signs[0] == "-" else parts[0]
    for sign, part in zip(signs[1:], parts[1:]):
        cells = list(map(OPERATORS[sign], cells, part))
        if sign == "*":
            check_ends(min(cells), max(cells))
    return cells


# Each of these is three times as fast as a call of max, min, all or any for each cell.
def _higher(first: Cells, second: Cells) -> Cells:
    return [a if a > b else b for a, b in zip(first, second)]


def _lower(first: Cells, second: Cells) -> Cells:
    return [a if a < b else b for a, b in zip(first, second)]


def _both(first: Cells, second: Cells) -> Cells:
    return [1 if a and b else 0 for a, b in zip(first, second)]


def _either(first: Cells, second: Cells) -> Cells:
    return [1 if a or b else 0 for a, b in zip(first, second)]


def _chosen(parts: list[Cells]) -> Cells:
    tests, cells = len(parts) // 2, parts[-1]
    for test, then in zip(parts[tests - 1 :: -1], parts[-2 : tests - 1 : -1]):
        cells = [yes if passes else no for passes, yes, no in zip(test, then, cells)]
    return cells
