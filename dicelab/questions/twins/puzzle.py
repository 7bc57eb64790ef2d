"""The question that twins answer: a target, the dice's sides, and the target's own dice."""

from typing import NamedTuple

from dicelab.errors import DiceError
from dicelab.exact.distribution import Distribution
from dicelab.notation.evaluate.plain_dice import plain_dice
from dicelab.notation.tree.nodes import Node, Number, signed_terms

Dice = tuple[tuple[int, ...], ...]


class TwinPuzzle(NamedTuple):
    target: Distribution
    sides: tuple[int, ...]
    lowest_face: int
    ordinary: Dice | None  # the target's own dice as a set that adds up to it, bonus included
    shown: Dice | None  # the same dice with the faces that are printed on them
    bonus: int


def shown_dice(roll: Node) -> tuple[Dice | None, int]:
    """The faces on a plain roll's dice, and its bonus. Neither a bonus nor a minus is on a face.

    >>> from dicelab.notation.parser.parse import parse
    >>> shown_dice(parse("d2 - d3 + 1"))
    (((1, 2), (1, 2, 3)), 1)
    """
    if plain_dice(roll) is None:
        return None, 0
    terms = list(signed_terms(roll))
    bonus = sum(sign * term.value for sign, term in terms if isinstance(term, Number))
    return tuple(die for _, term in terms for die in plain_dice(term) or ()), bonus


def sides_for(
    ordinary: Dice | None, asked: tuple[int, ...] | None, otherwise: tuple[int, ...] | None
) -> tuple[int, ...]:
    """One die alone has no twin of its own size, so it gives way to `otherwise`."""
    own = tuple(map(len, ordinary or ()))
    sides = asked or (own if len(own) > 1 else otherwise or own)
    if not sides:
        raise DiceError("Say how many sides each die should have, as in sides=(6, 6).")
    return sides
