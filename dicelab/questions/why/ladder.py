"""One die that is thrown again on its top face: each total has just one way to come about."""

from typing import NamedTuple

from dicelab import limits
from dicelab.notation.tree.nodes import Die, Node, Number, Pool, Stretch
from dicelab.notation.tree.steps import Explode
from dicelab.questions.why.parts import layers


class Ladder(NamedTuple):
    sides: int
    # For each number of top faces, the result with each last face. Only the last row has the top.
    rows: list[list[int]]


def ladder_of(tree: Node) -> Ladder | None:
    """
    >>> from dicelab.notation.parser.parse import parse
    >>> ladder_of(parse("d4! + 10")).rows[:2]
    [[11, 12, 13], [15, 16, 17]]
    """
    for roll, gives in layers(tree):
        match roll:
            case Pool(
                how_many=Number(value=1),
                die=Die(faces=[Stretch(1, sides, 1)]),
                steps=[Explode(on=None, is_usual=True, reroll=None)],
                counted=None,
                failing=None,
            ) if sides <= limits.WHY_GRID_SIDES:
                last = limits.EXPLOSIONS
                rows = [
                    [gives(tops * sides + face) for face in range(1, sides + (tops == last))]
                    for tops in range(last + 1)
                ]
                return Ladder(sides, rows)
    return None
