"""The tree of an AnyDice program. `at` is always an index into the text."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple


class Integer(NamedTuple):
    value: int
    at: int
    end: int


class Variable(NamedTuple):
    name: str
    at: int


class Unary(NamedTuple):
    sign: str
    operand: Expression
    at: int


class Link(NamedTuple):
    sign: str
    operand: Expression
    at: int


class OperatorChain(NamedTuple):
    """Operators applied from left to right. It is flat, so that a long sum is not a deep tree."""

    first: Expression
    links: tuple[Link, ...]
    at: int


class SequenceItem(NamedTuple):
    """One entry of a sequence: `first`, `first..last`, and either with `:times`."""

    first: Expression
    last: Expression | None
    times: Expression | None


class Listing(NamedTuple):
    items: tuple[SequenceItem, ...]
    at: int


class FunctionCall(NamedTuple):
    signature: str  # the words, with ? for each argument: "highest ? of ?"
    arguments: tuple[Expression, ...]
    at: int


Expression = Integer | Variable | Unary | OperatorChain | Listing | FunctionCall


class Assign(NamedTuple):
    name: str
    value: Expression
    at: int


class Show(NamedTuple):
    """An `output` statement."""

    value: Expression
    label: str | None
    at: int


class Return(NamedTuple):
    value: Expression
    at: int


class IfBranch(NamedTuple):
    test: Expression | None  # None for the last `else`
    body: Block


class If(NamedTuple):
    branches: tuple[IfBranch, ...]
    at: int


class Loop(NamedTuple):
    name: str
    over: Expression
    body: Block
    at: int


class Define(NamedTuple):
    signature: str
    parameters: tuple[str, ...]
    kinds: str  # a letter for each parameter: n, s, d, or ? for any type
    body: Block
    at: int


class SetOption(NamedTuple):
    name: str
    value: Expression | str
    at: int


AnyStatement = Assign | Show | Return | If | Loop | Define | SetOption
Block = tuple[AnyStatement, ...]
Program = Block


def parts_of(node: object) -> Iterator[object]:
    """A node or a block and everything inside it, in the order written."""
    waiting = [node]
    while waiting:
        part = waiting.pop()
        if isinstance(part, tuple):
            yield part
            waiting += part[::-1]


def depth_of(node: object) -> int:
    """How many tuples deep a node goes."""
    depth, level = 0, [node]
    while level := [inner for part in level if isinstance(part, tuple) for inner in part]:
        depth += 1
    return depth
