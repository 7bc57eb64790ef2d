"""Comparisons in a row, such as 6 <= 2d6 <= 8. Each roll in the middle is made once."""

from dicelab import limits
from dicelab.errors import DiceError, LimitError
from dicelab.notation.english.idioms import TESTED
from dicelab.notation.tree.nodes import Comparison, Definition, Logic, Name, Node, Rule
from dicelab.notation.tree.steps import MIRRORED, point_one_way
from dicelab.notation.tree.walk import has_dice, parts_of


def chained(links: list[Comparison]) -> Node:
    """The right of each link is the left of the next."""
    _check(links)
    rolls = [links[0].left, *(link.right for link in links)]
    is_plain = len(links) == 2 and not any(TESTED in parts_of(roll) for roll in rolls)
    definitions = []
    for place, link in enumerate(links[1:], 1):
        if has_dice(link.left):
            rolls[place] = name = TESTED if is_plain else Name(f"total#{link.at}")
            definitions.append(Definition(name.name, link.left))
    tests = [Comparison(link.test, a, b, link.at) for link, a, b in zip(links, rolls, rolls[1:])]
    # With the middle on the left of both, this is the same tree as English "between".
    tests[0] = Comparison(MIRRORED[tests[0].test], rolls[1], rolls[0], tests[0].at)
    every = Logic("and", tuple(tests))
    return Rule(tuple(definitions), every) if definitions else every


def _check(links: list[Comparison]) -> None:
    if len(links) > limits.NESTING // 4:
        raise LimitError(
            "This compares too many rolls in a row. Use fewer.", "NESTING", links[0].at
        )
    if not point_one_way(link.test for link in links):
        raise DiceError(
            "Comparisons in a row must point one way, as in 6 <= 2d6 <= 8. "
            "For any others, name the roll and join the tests with and.",
            links[1].at,
        )
