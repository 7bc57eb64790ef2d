"""Arithmetic without dice, as a function that can be run for many cases."""

import operator
from collections.abc import Callable
from typing import TypeVar

from dicelab.errors import DiceError
from dicelab.exact.arithmetic import check_divisor
from dicelab.exact.cost import check_ends
from dicelab.notation.tree.nodes import (
    TESTS,
    Arithmetic,
    Call,
    Choice,
    Comparison,
    Logic,
    Node,
    Number,
    Product,
    Remainder,
    Sum,
    Word,
)
from dicelab.notation.tree.walk import children, parts_of

Input = TypeVar("Input")
Formula = Callable[[Input], int]

OPERATORS = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": operator.floordiv,
    "mod": operator.mod,
}


def formula(node: Node, special: Callable[[Node], Formula[Input] | None]) -> Formula[Input]:
    """`special` gives the formula of each part that is not plain arithmetic, such as a name."""
    if isinstance(node, Number | Word):
        value = node.value
        return lambda _: value
    if found := special(node):
        return found
    parts = [formula(child, special) for child in children(node)]
    match node:
        case Sum() | Product():
            return _chain(node, parts)
        case Remainder():
            return _linked(1, [("*", parts[0], node.at), ("mod", parts[1], node.at)])
        case Comparison():
            test, (left, right) = TESTS[node.test], parts
            return lambda case: int(test(left(case), right(case)))
        case Call(name="abs"):
            return lambda case: abs(parts[0](case))
        case Call():
            pick = max if node.name == "max" else min
            return lambda case: pick([part(case) for part in parts])
        case Logic(word="not"):
            return lambda case: int(not parts[0](case))
        case Logic():
            join = all if node.word == "and" else any
            return lambda case: int(join(part(case) for part in parts))
        case Choice():
            branches = list(zip(parts[: len(node.tests)], parts[len(node.tests) :]))
            return lambda case: next((then for test, then in branches if test(case)), parts[-1])(
                case
            )
    return parts[0]


def _chain(node: Sum | Product, parts: list[Formula[Input]]) -> Formula[Input]:
    places = node.signs_at if isinstance(node, Product) else [None] * len(parts)
    signs = (sign for sign, _ in node.terms)
    return _linked(int(isinstance(node, Product)), list(zip(signs, parts, places)))


def _linked(start: int, links: list[tuple[str, Formula[Input], int | None]]) -> Formula[Input]:
    def run(case: Input) -> int:
        result = start
        for sign, part, at in links:
            value = part(case)
            try:
                if not value and sign in ("/", "mod"):
                    check_divisor({0: 1})
                result = OPERATORS[sign](result, value)
                check_ends(result, result)
            except DiceError as error:
                error.position = at
                raise
        return result

    return run


def fixed_value(node: Node) -> int | None:
    """The value of a part that has no dice and no rolled names."""
    if all(isinstance(part, Number | Word | Arithmetic) for part in parts_of(node)):
        run: Formula[None] = formula(node, lambda _: None)
        return run(None)
    return None
