"""Phrases that look at a roll twice or repeat it, and so need a name that nobody typed.

Each is an ordinary rule or repeat. Its made-up name tells the read-back which phrase it came from.
"""

from dataclasses import replace

from dicelab.notation.tree.build import multiplied, plus
from dicelab.notation.tree.nodes import (
    Ask,
    Changing,
    Comparison,
    Definition,
    Die,
    Logic,
    Name,
    Node,
    Number,
    Pool,
    Remainder,
    Repeat,
    Rule,
    Stretch,
)

TESTED, SQUARED, ENDS = Name("total#tested"), Name("total#squared"), Name("pool#ends")
DECK = Die((Stretch(1, 13, 4),))  # by rank
# The one changing number of a repeat that waits for something.
SUCCESSES, RUN, SEEN, TOTAL = (Name(f"{n}#until") for n in ("successes", "run", "seen", "total"))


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
        case Logic() if isinstance(roll, Name):
            return replace(test, parts=tuple(tested(roll, part) for part in test.parts))
    return Rule((Definition(TESTED.name, roll),), test)


def leaves(subject: Node, divisor: Node, remainder: int, at: int) -> Comparison:
    """The test for a multiple, and so for even and odd."""
    return Comparison("=", Remainder(subject, divisor, at), Number(remainder), at)


def between(low: int, high: int, subject: Node = TESTED) -> Logic:
    ends = Comparison(">=", subject, Number(low)), Comparison("<=", subject, Number(high))
    return Logic("and", ends)


def squared(roll: Node, at: int) -> Rule:
    return Rule((Definition(SQUARED.name, roll),), multiplied([SQUARED, SQUARED], at))


def both_ends(pool: Node, highest: int, lowest: int) -> Rule:
    """The sum of so many of a pool's highest dice and so many of its lowest."""
    ends = Ask("highest", (ENDS,), Number(highest)), Ask("lowest", (ENDS,), Number(lowest))
    return Rule((Definition(ENDS.name, pool),), plus(*ends))


def waiting(throw: Definition, test: Node, times: int, is_in_a_row: bool, at: int) -> Repeat:
    """Throws until the test has passed so many times. The test is the last term of the `next`."""
    number = RUN if is_in_a_row else SUCCESSES
    following: Node = plus(number, test)
    if is_in_a_row:
        following = multiplied([plus(number, Number(1)), test], at)
    return _counting_up(number, following, times, (throw,), at)


def collecting(sides: int, at: int) -> Repeat:
    """Throws until every face has come up. Those seen so far may as well be the lowest."""
    is_new = Comparison(">", Pool(Number(1), Die((Stretch(1, sides),)), at=at), SEEN, at)
    return _counting_up(SEEN, plus(SEEN, is_new), sides, (), at)


def adding_up(throw: Definition, goal: int, at: int) -> Repeat:
    """Throws until their running total reaches the goal."""
    return _counting_up(TOTAL, plus(TOTAL, Name(throw.name)), goal, (throw,), at)


def goal_of(game: Node) -> tuple[Name, int] | None:
    """What counts up and how far, if this is one of those repeats."""
    match game:
        case Repeat(until=Comparison(">=", Name() as number, Number(goal))):
            return (number, goal) if number in (SUCCESSES, RUN, SEEN, TOTAL) else None
    return None


def _counting_up(
    number: Name, following: Node, goal: int, rolls: tuple[Definition, ...], at: int
) -> Repeat:
    until = Comparison(">=", number, Number(goal), at)
    return Repeat((Changing(number.name, Number(0), following),), until, rolls, at)
