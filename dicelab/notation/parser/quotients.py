"""Rewrites arithmetic on exact quotients in whole numbers, over a common denominator."""

from collections import Counter
from functools import reduce
from math import lcm
from operator import or_
from typing import NamedTuple

from dicelab import limits
from dicelab.errors import LimitError
from dicelab.exact.cost import check_ends
from dicelab.notation.tree.build import divided, multiplied, plus
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import (
    Call,
    Choice,
    Comparison,
    Definition,
    Name,
    Node,
    Number,
    Product,
    Rounded,
    Rule,
    Sum,
    Term,
)
from dicelab.notation.tree.walk import children, with_children


class _Denominator(NamedTuple):
    """A denominator, always positive: a number times the sizes of some named rolls."""

    number: int
    names: Counter[str]

    def factors(self) -> list[Node]:
        sizes = [Call("abs", (Name(name),)) for name in self.names.elements()]
        return [*sizes, *([Number(self.number)] if self.number != 1 else [])]


def rounded(how: str, written: Node, at: int) -> Node:
    """`round` takes a half up, as Roll20 and Foundry do."""
    rewriter = _Rewriter(at)
    top, denom = rewriter.quotient(written)
    if not denom.factors():
        return written
    bottom = rewriter.product(denom.factors())
    if how == "round":
        top = plus(rewriter.product([top, Number(2)]), bottom)
        bottom = rewriter.product([bottom, Number(2)])
    if how == "ceil":
        top = Sum((Term("+", top), Term("+", bottom), Term("-", Number(1))))
    whole: Node = divided(top, bottom, at)
    if rewriter.divisors:
        whole = Rule(tuple(rewriter.divisors), whole)
    return Rounded(how, written, whole)


def floored(written: Node, at: int) -> Node:
    """Rounded down at the end, left as written where the only division comes last anyway."""
    if isinstance(written, Product) and written.terms[-1].sign == "/":
        others = Product(written.terms[:-1], written.signs_at[:-1]), written.terms[-1].node
        if not any(_Rewriter(at).quotient(part)[1].factors() for part in others):
            return written
    return rounded("floor", written, at)


class _Rewriter:
    def __init__(self, at: int) -> None:
        self.at = at
        self.divisors: list[Definition] = []  # named, since a denominator is used many times

    def product(self, factors: list[Node]) -> Node:
        return multiplied(factors, self.at) if len(factors) > 1 else factors[0]

    def quotient(self, node: Node) -> tuple[Node, _Denominator]:
        whole = _Denominator(1, Counter())
        match node:
            case Product():
                return self._of_product(node)
            case Sum() | Call() | Comparison():
                tops, denom = self._in_common(children(node))
                return with_children(node, tops), whole if isinstance(node, Comparison) else denom
            case Choice():
                tops, denom = self._in_common(node.outcomes)
                return Choice(tuple(self.quotient(t)[0] for t in node.tests), tuple(tops)), denom
        return node, whole

    def _in_common(self, nodes: tuple[Node, ...]) -> tuple[list[Node], _Denominator]:
        parts = [self.quotient(node) for node in nodes]
        denoms = [denom for _, denom in parts]
        common = _Denominator(
            lcm(*(u.number for u in denoms)), reduce(or_, (u.names for u in denoms))
        )
        check_ends(1, common.number)
        lacking = (_Denominator(common.number // u.number, common.names - u.names) for u in denoms)
        return [self.product([p[0], *u.factors()]) for p, u in zip(parts, lacking)], common

    def _of_product(self, node: Product) -> tuple[Node, _Denominator]:
        factors: list[Node] = []
        number, names = 1, Counter[str]()
        for (sign, term), at in zip(node.terms, node.signs_at):
            top, denom = self.quotient(term)
            if sign == "*":
                factors.append(top)
                number, names = number * denom.number, names + denom.names
            elif value := fixed_value(top):
                factors += denom.factors() + [Number(-1)] * (value < 0)
                number *= abs(value)
            else:
                name = self._named(top, at)
                its_sign = divided(name, Call("abs", (name,)), at)
                factors += [*denom.factors(), its_sign]
                names[name.name] += 1
            check_ends(1, number)
        return self.product(factors), _Denominator(number, names)

    def _named(self, divisor: Node, at: int) -> Name:
        if len(self.divisors) >= limits.NESTING // 4:
            raise LimitError("This divides by too many rolls. Remove some.", "NESTING", at)
        self.divisors.append(Definition(f"the divisor#{self.at}.{at}", divisor))
        return Name(self.divisors[-1].name, at)
