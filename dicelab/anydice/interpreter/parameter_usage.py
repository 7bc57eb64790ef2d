"""What a function asks of a hand that is passed to it.

If it only counts dice of certain faces, the faces that it cannot tell apart are one face. If it
only looks at the first few positions, hands that begin alike are one hand. Either way there are
far fewer runs: a function that counts sixes in 30d6 has 31 to make, and not 324,632.
"""

from collections import Counter
from collections.abc import Callable, Collection, Hashable
from typing import NamedTuple

from dicelab.anydice.interpreter.operators import COMPARISONS
from dicelab.anydice.interpreter.values import Dice, Value
from dicelab.anydice.parser.tree import (
    Assign,
    Call,
    Chain,
    Define,
    Expression,
    Link,
    Loop,
    Unary,
    Variable,
    parts_of,
)
from dicelab.budget import spend
from dicelab.exact.cost import Ways

COUNT, CONTAINS = "count ? in ?", "? contains ?"
_MIRRORED = {"<": ">", ">": "<", "<=": ">=", ">=": "<=", "=": "=", "!=": "!="}


class Question(NamedTuple):
    how: str  # a comparison with the hand on its left, "@", COUNT or CONTAINS
    about: Expression
    variables: frozenset[str]


class View(NamedTuple):
    """As much of a pool as a function can see."""

    faces: Ways
    positions: int


def questions_about(name: str, function: Define) -> list[Question] | None:
    """All that is asked of a parameter, or None if it is also used in some other way."""
    parts = list(parts_of(function.body))
    changing = {part.name for part in parts if isinstance(part, Assign | Loop)}
    if name in changing or function.parameters.count(name) > 1:
        return None
    questions, unexplained = [], 0
    for part in parts:
        unexplained += _is(name, part)
        unexplained -= isinstance(part, Unary) and part.sign == "#" and _is(name, part.operand)
        if asked := _asked(name, part):
            variables = _variables_of_plain(asked[1])
            if variables is None or variables & changing:
                return None
            questions.append(Question(*asked, variables))
            unexplained -= 1
    return None if unexplained else questions


def _is(name: str, node: object) -> bool:
    return isinstance(node, Variable) and node.name == name


def _asked(name: str, node: object) -> tuple[str, Expression] | None:
    match node:
        case Chain(first, (Link(sign, second), *_)):
            if sign in COMPARISONS and _is(name, first):
                return sign, second
            if (sign in COMPARISONS or sign == "@") and _is(name, second):
                return _MIRRORED.get(sign, sign), first
        case Call(signature, (first, second)):
            if signature == COUNT and _is(name, second):
                return COUNT, first
            if signature == CONTAINS and _is(name, first):
                return CONTAINS, second
    return None


def _variables_of_plain(node: Expression) -> frozenset[str] | None:
    """The variables of an expression that calls nothing and rolls nothing."""
    parts = list(parts_of(node))
    if any(isinstance(p, Call) or (isinstance(p, Link | Unary) and p.sign == "d") for p in parts):
        return None
    return frozenset(part.name for part in parts if isinstance(part, Variable))


def view_of(pool: Dice, asked: Collection[tuple[str, Value]]) -> View:
    """`asked` has each question with the value that it is about."""
    whole = View(pool.faces, pool.count)
    tests: list[Callable[[int], Hashable]] = []
    positions: list[int] = []
    for how, about in asked:
        if isinstance(about, Dice):
            return whole
        numbers = (about,) if isinstance(about, int) else about
        spend(20 + len(numbers) + 5 * len(pool.faces))
        if how == "@":
            positions += numbers
        elif how == COUNT:
            tests.append(Counter(numbers).get)
        elif isinstance(about, int):
            tests.append(_against(COMPARISONS["=" if how == CONTAINS else how], about))
        else:
            return whole
    if positions:
        seen = max([position for position in positions if 0 < position <= pool.count], default=1)
        return whole if tests else View(pool.faces, seen)
    merged: Counter[int] = Counter()
    first_alike: dict[Hashable, int] = {}
    for face, ways in pool.faces.items():
        merged[first_alike.setdefault(tuple([test(face) for test in tests]), face)] += ways
    return View(dict(merged), pool.count)


def _against(test: Callable[[int, int], bool], number: int) -> Callable[[int], bool]:
    return lambda face: test(face, number)
