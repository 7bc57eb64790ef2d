"""Checks the rolls, texts and lists that are passed to a question, and converts them."""

from collections.abc import Iterable, Mapping
from itertools import islice
from typing import TypeVar

from dicelab import limits
from dicelab.anydice.parser.recognise import is_program
from dicelab.budget import budgeted, hold
from dicelab.errors import DiceError, is_list, kind_of, whole_number
from dicelab.exact.cost import bytes_of
from dicelab.exact.distribution import Distribution, faces_of, ways_of
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.parser.parse import parse
from dicelab.notation.parser.rules import Constants
from dicelab.notation.tree.build import die_with
from dicelab.notation.tree.nodes import Node, Number, Pool, Rule
from dicelab.notation.writing import as_range

Item = TypeVar("Item")
Roll = str | Distribution


RollOrFaces = Roll | Iterable[int]


def checked_list(items: Iterable[Item], what: str, fewest: int, most: int) -> list[Item]:
    if isinstance(items, Mapping) or not is_list(items):
        raise DiceError(f"Give the {what} as a list.")
    found = list(islice(items, most + 1))
    whole_number(len(found), f"The number of {what}", fewest, most)
    return found


def check_callback(callback: object, name: str) -> None:
    if callback is not None and not callable(callback):
        raise DiceError(f"`{name}` must be a function, or None.")


def as_roll(die: RollOrFaces) -> Roll:
    return die if isinstance(die, str | Distribution) else Distribution.from_faces(die)


def dice_faces(dice: Iterable[Iterable[int]]) -> list[tuple[int, ...]]:
    """Each die's faces, in ascending order."""
    return [
        faces_of(Distribution.from_faces(checked_list(die, "faces of each die", 1, limits.SIDES)))
        for die in checked_list(dice, "dice", 1, limits.SEARCH_DICE)
    ]


def checked_text(text: object) -> str:
    if not isinstance(text, str):
        raise DiceError(f"Give the rolls as text, not {kind_of(text)}.")
    return text


def tree_of(roll: Roll, dialect: str | None = None, constants: Constants = None) -> Node:
    if isinstance(roll, Distribution):
        return as_tree(roll)
    try:
        return parse(roll, constants, dialect)
    except DiceError:
        if isinstance(roll, str) and is_program(roll):
            message = "This is an AnyDice program, not one roll. Use the Odds page, or evaluate."
            raise DiceError(message, 0) from None
        raise


def tree_of_totals(roll: Roll) -> Node:
    """As `tree_of`, but a roll that gives words is refused."""
    if isinstance(tree := tree_of(roll), Rule) and tree.words:
        message = "This roll gives words, which cannot be added or compared. Give it numbers."
        raise DiceError(message, tree.words[0].at).locate(str(roll))
    return tree


@budgeted()
def totals(roll: Roll) -> Distribution:
    """As `odds`, for questions that add or compare the outcomes: words are refused."""
    return roll if isinstance(roll, Distribution) else located_chances(roll, tree_of_totals(roll))


def check_target(roll: Roll) -> None:
    """Refuses a target such as 2-12, which is a subtraction but was surely meant as a range."""
    if isinstance(roll, str) and (words := as_range(roll)):
        dice, highest = map(int, words.split(" to "))
        summed = f"{dice}d{highest // dice}" if dice > 1 and highest % dice == 0 else ""
        message = f"This is a subtraction. If you meant a range, write {words}."
        offers = ((f"The total of {summed}", summed),) if summed else ()
        raise DiceError(message, 0, words, offers=offers)


def located_chances(text: str, tree: Node) -> Distribution:
    """The tree's chances. An error gets its line and column in the text."""
    try:
        return chances(tree)
    except DiceError as error:
        raise error.locate(text) from None


def as_tree(roll: Distribution) -> Node:
    """A Distribution has no dice of its own, so it becomes one die with a face for each way."""
    return Pool(Number(1), die_with(roll.ways), is_stand_in=True)


def held(chances: Distribution) -> Distribution:
    """One of several rolls that a question holds at once, counted against its memory."""
    hold(bytes_of(ways_of(chances)))
    return chances
