"""Phrases that look at one roll twice, and so need a name that nobody typed.

Each is an ordinary rule. Its made-up name tells the read-back which phrase it came from.
"""

from dataclasses import replace

from dicelab.notation.tree.nodes import (
    Ask,
    Comparison,
    Definition,
    Logic,
    Name,
    Node,
    Number,
    Product,
    Remainder,
    Rule,
    Sum,
    Term,
)

TESTED, SQUARED, ENDS = Name("total#tested"), Name("total#squared"), Name("pool#ends")


def name_of(rule: Rule) -> Name | None:
    """The made-up name, if the rule is one of these."""
    name = Name(rule.definitions[0].name) if len(rule.definitions) == 1 else None
    return name if name in (TESTED, SQUARED, ENDS) else None


def tested(roll: Node, test: Node) -> Node:
    """`test` is about TESTED, which stands for the roll."""
    match test:
        case Comparison(left=left) if left == TESTED:
            return replace(test, left=roll)
        case Comparison(left=Remainder() as remainder) if remainder.left == TESTED:
            return replace(test, left=replace(remainder, left=roll))
    return Rule((Definition(TESTED.name, roll),), test)


def leaves(subject: Node, divisor: Node, remainder: int, at: int) -> Comparison:
    """The test for a multiple, and so for even and odd."""
    return Comparison("=", Remainder(subject, divisor, at), Number(remainder), at)


def between(low: int, high: int) -> Logic:
    ends = Comparison(">=", TESTED, Number(low)), Comparison("<=", TESTED, Number(high))
    return Logic("and", ends)


def squared(roll: Node, at: int) -> Rule:
    square = Product((Term("*", SQUARED), Term("*", SQUARED)), (at, at))
    return Rule((Definition(SQUARED.name, roll),), square)


def both_ends(pool: Node, highest: int, lowest: int) -> Rule:
    """The sum of so many of a pool's highest dice and so many of its lowest."""
    ends = Ask("highest", (ENDS,), Number(highest)), Ask("lowest", (ENDS,), Number(lowest))
    return Rule((Definition(ENDS.name, pool),), Sum(tuple(Term("+", end) for end in ends)))
