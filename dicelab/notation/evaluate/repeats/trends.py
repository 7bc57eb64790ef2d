"""How a line depends on `rounds` once they are many.

From some number of rounds on, most lines are a straight line in them, or one for each remainder
of a period: `rounds <= 10` is flat, `2 * rounds + d6` has slope 2, and `rounds mod 2` is flat with
period 2. That holds for each throw of the other dice, so slopes and offsets are kept as ranges.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from functools import reduce
from math import inf, lcm
from typing import NamedTuple

from dicelab.budget import spend
from dicelab.notation.tree.nodes import (
    TESTS,
    Call,
    Choice,
    Comparison,
    Definition,
    Face,
    Last,
    Logic,
    Name,
    Node,
    Product,
    Remainder,
    Rounded,
    Rule,
    Sum,
)
from dicelab.notation.tree.walk import children, names_in, parts_of, standalone

Bound = Fraction | float  # a float is whole or infinite
Interval = tuple[Bound, Bound]

ANY: Interval = (-inf, inf)
_ZERO: Interval = (0, 0)
_EITHER: Interval = (0, 1)


class Trend(NamedTuple):
    """From `start` rounds on, a part is slope · rounds + offset."""

    slope: Interval | None = _ZERO  # None where it is no straight line
    offset: Interval = ANY
    start: int = 0
    period: int = 1

    @property
    def is_flat(self) -> bool:
        return self.slope == _ZERO


def trend_of(rule: Rule, rounds: Last | Name, span_of: Callable[[Node], Interval]) -> Trend:
    """`span_of` bounds the totals of a roll that does not read those rounds."""
    trends: dict[str, Trend] = {}
    definitions: list[Definition] = []

    def depends(node: Node) -> bool:
        parts = list(parts_of(node))
        spend(30 * len(parts))
        return any(p == rounds or (isinstance(p, Name) and p.name in trends) for p in parts)

    def as_test(node: Node) -> Trend:
        if not depends(node):
            return Trend(offset=_EITHER)
        found = trend(node)
        return found if isinstance(node, Comparison | Logic) else _tested(found, "!=")

    def trend(node: Node) -> Trend:
        if not depends(node):
            roll = standalone(definitions, node)
            # A part of a round may read a changing number, and a test of one die reads its face.
            is_whole = names_in(node) <= {name for name, _ in definitions} and not names_in(roll)
            return Trend(offset=span_of(roll) if is_whole and Face() not in parts_of(node) else ANY)
        match node:
            case _ if node == rounds:
                return Trend((1, 1), _ZERO)
            case Name():
                return trends[node.name]
            case Rule():
                for name, part in node.definitions:
                    if depends(part):
                        trends[name] = trend(part)
                    else:
                        trends.pop(name, None)  # the parser's own names come more than once
                    definitions.append(Definition(name, part))
                return trend(node.body)
            case Rounded():
                return trend(node.whole)
            case Sum():
                terms = (trend(p) if sign == "+" else _negated(trend(p)) for sign, p in node.terms)
                return reduce(_sum, terms)
            case Product():
                found = trend(node.terms[0].node)
                for sign, part in node.terms[1:]:
                    found = (_product if sign == "*" else _quotient)(found, trend(part))
                return found
            case Remainder():
                divisor = trend(node.right)
                quotient, most = _quotient(trend(node.left), divisor), _size(divisor.offset)
                return _joined([quotient], quotient.slope and _ZERO, (-most, most))
            case Comparison():
                return _tested(_sum(trend(node.left), _negated(trend(node.right))), node.test)
            case Call(name="abs"):
                return _higher(found := trend(node.arguments[0]), _negated(found))
            case Call(name="max"):
                return reduce(_higher, map(trend, node.arguments))
            case Call():
                return _negated(reduce(_higher, (_negated(trend(p)) for p in node.arguments)))
            case Logic():
                return _logic(node.word, list(map(as_test, node.parts)))
            case Choice():
                return _chosen(list(map(as_test, node.tests)), list(map(trend, node.outcomes)))
        return _flat_if_all([trend(part) for part in children(node) if depends(part)], ANY)

    return trend(rule)


def _joined(parts: Sequence[Trend], slope: Interval | None = None, offset: Interval = ANY) -> Trend:
    return Trend(slope, offset, max(p.start for p in parts), lcm(*(p.period for p in parts)))


def _flat_if_all(parts: Sequence[Trend], offset: Interval) -> Trend:
    return _joined(parts, _ZERO if all(part.is_flat for part in parts) else None, offset)


def _negated(a: Trend) -> Trend:
    return _product(a, Trend(offset=(-1, -1)))


def _sum(a: Trend, b: Trend) -> Trend:
    return _joined(
        [a, b], a.slope and b.slope and _plus(a.slope, b.slope), _plus(a.offset, b.offset)
    )


def _product(a: Trend, b: Trend) -> Trend:
    a, b = (b, a) if a.is_flat else (a, b)
    if not (a.slope and b.is_flat):
        return _joined([a, b])
    return _joined([a, b], _times(a.slope, b.offset), _times(a.offset, b.offset))


def _quotient(a: Trend, b: Trend) -> Trend:
    if a.is_flat and b.is_flat:
        return _joined([a, b], _ZERO, (-_size(a.offset), _size(a.offset)))
    low, high = b.offset
    if not (a.slope and b.is_flat and low == high != 0):
        return _joined([a, b])
    # Over so many periods the dividend changes by a multiple of the divisor.
    longer, share = a._replace(period=a.period * abs(int(low))), (1 / Fraction(low),) * 2
    return _joined([longer, b], _times(a.slope, share), _plus(_times(a.offset, share), (-1, 0)))


def _tested(a: Trend, test: str) -> Trend:
    """A part compared with 0, which is settled once its slope outweighs its offset."""
    if a.is_flat:
        return a._replace(offset=_EITHER)
    if not a.slope or _size(a.offset) == inf:
        return _joined([a])
    # A part that changes at all changes by at least 1 in a period.
    least = max(Fraction(1, a.period), a.slope[0], -a.slope[1])
    start = max(a.start, int(_size(a.offset) // least) + 1)
    if a.slope[0] <= 0 <= a.slope[1]:
        return Trend(_ZERO, _EITHER, start, a.period)
    verdict = int(TESTS[test](1 if a.slope[0] > 0 else -1, 0))
    return Trend(_ZERO, (verdict, verdict), start)


def _logic(word: str, tests: Sequence[Trend]) -> Trend:
    if not all(test.is_flat for test in tests):
        return _joined(tests)
    lows, highs = zip(*(test.offset for test in tests))
    if word == "not":
        return _joined(tests, _ZERO, (1 - highs[0], 1 - lows[0]))
    pick = min if word == "and" else max
    return _joined(tests, _ZERO, (pick(lows), pick(highs)))


def _higher(a: Trend, b: Trend) -> Trend:
    settled = _tested(_sum(a, _negated(b)), ">")
    if not (a.slope and b.slope and settled.is_flat):
        return _joined([a, b])
    slope = max(a.slope[0], b.slope[0]), max(a.slope[1], b.slope[1])
    return _joined([a, b, settled], slope, _hull([a.offset, b.offset]))


def _chosen(tests: Sequence[Trend], outcomes: Sequence[Trend]) -> Trend:
    reached = []
    for test, outcome in zip([*tests, Trend(offset=(1, 1))], outcomes):
        reached += [outcome] if test.offset != _ZERO else []
        if test.offset == (1, 1):
            break
    outcomes = reached
    slopes = [each.slope for each in outcomes if each.slope]
    if len(slopes) < len(outcomes) or not all(test.is_flat for test in tests):
        return _joined([*tests, *outcomes])
    return _joined([*tests, *outcomes], _hull(slopes), _hull(each.offset for each in outcomes))


def _size(span: Interval) -> Bound:
    return max(-span[0], span[1])


def _hull(spans: Iterable[Interval]) -> Interval:
    lows, highs = zip(*spans)
    return min(lows), max(highs)


def _plus(a: Interval, b: Interval) -> Interval:
    return a[0] + b[0], a[1] + b[1]


def _times(a: Interval, b: Interval) -> Interval:
    corners = [x * y if x and y else 0 for x in a for y in b]
    span = min(corners), max(corners)
    return ANY if _size(span) > 10**40 else span  # a longer one could overflow beside an infinity
