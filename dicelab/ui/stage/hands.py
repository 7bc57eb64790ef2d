"""A contestant as the browser draws it: its name, its colour and the dice that it holds."""

from collections.abc import Iterator
from itertools import islice
from typing import Any, NamedTuple, Protocol

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.notation.tree.nodes import Die, Node, Number, Pool
from dicelab.notation.tree.walk import children

Json = dict[str, Any]


class Contestant(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def colour(self) -> str: ...
    @property
    def tree(self) -> Node: ...
    @property
    def chances(self) -> Distribution: ...


class Entrant(NamedTuple):
    name: str
    colour: str
    tree: Node
    chances: Distribution
    words: tuple[tuple[int, str], ...] = ()  # what to call each total, if not by its number


def hand_data(hand: Contestant) -> Json:
    dice = list(islice(_dice_in(hand.tree), limits.STAGE_DICE))
    kinds = list(dict.fromkeys(dice))
    return {
        "name": hand.name,
        "colour": hand.colour,
        "kinds": [{"sides": min(die.sides, 100), "faces": faces_drawn(die)} for die in kinds],
        "order": [kinds.index(die) for die in dice],
    }


def faces_drawn(die: Die) -> list[int]:
    faces = (
        face
        for low, high, times in die.faces
        for face in range(low, high + 1)
        for _ in range(min(times, limits.DIE_FACES_DRAWN))
    )
    return list(islice(faces, limits.DIE_FACES_DRAWN))


def _dice_in(node: Node) -> Iterator[Die]:
    """In the order thrown, as far as that is known before throwing."""
    if isinstance(node, Pool) and isinstance(node.die, Die):
        is_fixed = isinstance(node.how_many, Number)
        if not is_fixed:
            yield from _dice_in(node.how_many)
        count = node.how_many.value if isinstance(node.how_many, Number) else 1
        yield from [node.die] * min(count, limits.STAGE_DICE)
    else:
        for child in children(node):
            yield from _dice_in(child)
