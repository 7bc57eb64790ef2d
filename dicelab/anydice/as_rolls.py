"""The outputs of a program as trees of our own notation, so that their real dice can be thrown.

Only what means exactly the same in both languages is carried over: dice, sums, products,
comparisons, the commonest built-in functions, variables and loops. The exact chances never come
from here.
"""

import operator
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from math import prod

from dicelab import limits
from dicelab.anydice.parser import tree as written
from dicelab.anydice.parser.constants import overridden
from dicelab.anydice.parser.parse import parse_program
from dicelab.notation.tree.build import multiplied
from dicelab.notation.tree.nodes import (
    TESTS,
    Call,
    Comparison,
    Die,
    Node,
    Number,
    Pool,
    Product,
    Stretch,
    Sum,
    Term,
)
from dicelab.notation.tree.steps import Condition, Keep
from dicelab.notation.tree.walk import children, parts_of

# A sequence is a die that has not been rolled. None is whatever cannot be carried over.
Translated = Node | None

_MOST_STEPS = 3_000
_MOST_PARTS = 60
_MOST_DICE = 1_000
_SUMS: dict[str, Callable[[int, int], int]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
}


class _UntranslatableError(Exception):
    """The outputs from here on cannot be followed without running the program."""


def rolls_of(text: str, constants: Mapping[str, int] | None = None) -> list[Node | None]:
    """For the first outputs of a sound program, in order, each one's tree if it has one.

    >>> from dicelab.notation.parser.parse import parse
    >>> rolls_of("N: 4 output [highest 3 of Nd6] output d6^2") == [parse("4d6kh3"), None]
    True
    """
    program = parse_program(text)
    reader = _Translator(program)
    with suppress(_UntranslatableError):
        reader.follow(program if constants is None else overridden(program, constants))
    return reader.rolls


class _Translator:
    def __init__(self, program: written.Program) -> None:
        parts = list(written.parts_of(program))
        self.redefined = {part.signature for part in parts if isinstance(part, written.Define)}
        self.variables: dict[str, Translated] = {}
        self.rolls: list[Node | None] = []
        self.steps = 0

    def follow(self, block: written.Block) -> None:
        for statement in block:
            self._step()
            match statement:
                case written.Assign():
                    self.variables[statement.name] = self._value(statement.value)
                case written.Show():
                    value = self._value(statement.value)
                    self.rolls.append(Pool(Number(1), value) if isinstance(value, Die) else value)
                case written.Loop():
                    self._loop(statement)
                case written.If():
                    self._if(statement)

    def _step(self) -> None:
        self.steps += 1
        if self.steps > _MOST_STEPS:
            raise _UntranslatableError

    def _loop(self, loop: written.Loop) -> None:
        over = self._value(loop.over)
        # A repeated range comes round whole, in an order that a die does not keep.
        if not isinstance(over, Die) or any(a < b and times > 1 for a, b, times in over.faces):
            raise _UntranslatableError
        for low, high, times in over.faces:
            for number in (n for n in range(low, high + 1) for _ in range(times)):
                self._step()
                self.variables[loop.name] = Number(number)
                self.follow(loop.body)

    def _if(self, choice: written.If) -> None:
        for test, body in choice.branches:
            answer = self._value(test) if test else Number(1)
            if not isinstance(answer, Number):
                raise _UntranslatableError
            if answer.value:
                self.follow(body)
                return

    def _value(self, expression: written.Expression) -> Translated:
        self._step()
        value: Translated
        match expression:
            case written.Integer():
                value = Number(expression.value)
            case written.Variable():
                value = self.variables.get(expression.name)
            case written.Unary(sign="d" | "-"):
                first = Number(int(expression.sign == "d"))
                value = _linked(first, expression.sign, self._value(expression.operand))
            case written.OperatorChain():
                value = self._value(expression.first)
                for sign, operand, _ in expression.links:
                    value = _if_small(_linked(value, sign, self._value(operand)))
            case written.Listing():
                value = self._sequence(expression)
            case written.FunctionCall() if expression.signature not in self.redefined:
                value = _called(expression.signature, [*map(self._value, expression.arguments)])
            case _:
                value = None
        return _if_small(value)

    def _sequence(self, listing: written.Listing) -> Translated:
        stretches = []
        for first, last, times in listing.items:
            given = [first, last or first, times or written.Integer(1, 0, 0)]
            match [self._value(each) for each in given]:
                case [Number(low), Number(high), Number(count)] if low <= high and count > 0:
                    stretches.append(Stretch(low, high, count))
                case _:
                    return None
        return Die(tuple(stretches)) if stretches else None


def _linked(left: Translated, sign: str, right: Translated) -> Translated:
    if left is None or right is None or isinstance(left, Die):
        return None
    if sign == "d":
        return _rolled(left, right)
    if isinstance(right, Die):
        return None
    if isinstance(left, Number) and isinstance(right, Number):
        work = _SUMS.get(sign) or TESTS.get(sign)
        return Number(int(work(left.value, right.value))) if work else None
    if sign in ("+", "-"):
        earlier = left.terms if isinstance(left, Sum) else (Term("+", left),)
        return Sum((*earlier, Term(sign, right)))
    if sign == "*":
        return multiplied([left, right])
    return Comparison(sign, left, right) if sign in TESTS else None


def _rolled(how_many: Node, sides: Node) -> Translated:
    match sides:
        case Number(value) if value > 0:
            sides = Die((Stretch(1, value),))
        case Pool(how_many=Number(1), die=Die() as die, is_plain=True):
            sides = die
    if how_many == Number(1) and not isinstance(sides, Die | Number):
        return sides
    if not isinstance(sides, Die):
        return None
    match how_many:
        case Number(value) if value > 0:
            return Pool(how_many, sides)
        case Pool(die=Die(faces), is_plain=True) if all(low >= 0 for low, _, _ in faces):
            return Pool(how_many, sides)
    return None


def _called(signature: str, arguments: list[Translated]) -> Translated:
    name = signature.split()[0]
    match signature, arguments:
        case "highest ? of ?" | "lowest ? of ?", [Number(kept), Pool(Number(dice)) as pool]:
            if pool.is_plain and 0 < kept <= dice:
                return replace(pool, keeps=(Keep(True, name == "highest", kept),))
        case "count ? in ?", [Number() | Die() as wanted, Pool(Number(), is_plain=True) as pool]:
            return _counted(wanted, pool)
        case "highest of ? and ?" | "lowest of ? and ?" | "absolute ?", _:
            parts = tuple(each for each in arguments if each and not isinstance(each, Die))
            if len(parts) == len(arguments) and not all(isinstance(p, Number) for p in parts):
                return Call({"highest": "max", "lowest": "min", "absolute": "abs"}[name], parts)
    return None


def _counted(wanted: Number | Die, pool: Pool) -> Translated:
    if isinstance(wanted, Number):
        return replace(pool, counted=Condition("=", wanted.value))
    faces = {face for low, high, _ in wanted.faces for face in range(low, high + 1)[:_MOST_PARTS]}
    if len(faces) != wanted.sides:  # a face that is listed twice counts twice
        return None
    first, *others = sorted(faces)
    return replace(pool, counted=Condition("=", first, tuple(("=", face) for face in others)))


def _if_small(value: Translated) -> Translated:
    """Small enough to throw quickly, and for every total on the way to fit in 64 bits."""
    if value is None or next(islice(parts_of(value), _MOST_PARTS, None), None):
        return None
    for part in parts_of(value):
        if isinstance(part, Pool) and _furthest(part.how_many) > _MOST_DICE:
            return None
        if isinstance(part, Die) and (len(part.faces) > _MOST_PARTS or part.sides > limits.SIDES):
            return None
    return value if _furthest(value) <= limits.NUMBER else None


def _furthest(node: Node) -> int:
    """No total of it, or of any part of it, is further from 0."""
    if isinstance(node, Number):
        return max(1, abs(node.value))
    if isinstance(node, Die):
        return max(max(1, -low, high) for low, high, _ in node.faces)
    parts = map(_furthest, children(node))
    return prod(parts) if isinstance(node, Pool | Product) else sum(parts)
