"""The throws that make each result, with those that differ only in their order put together."""

from collections import Counter
from itertools import groupby
from typing import NamedTuple

from dicelab.notation.tree.nodes import Die, Node, Pool
from dicelab.notation.tree.steps import kept_ranks
from dicelab.questions.why.parts import layers
from dicelab.questions.why.throws import ThrownFaces, Throws


class Handful(NamedTuple):
    faces: ThrownFaces  # highest first, within each lot of like dice
    ways: int
    total: int


def handfuls_of(throws: Throws) -> list[Handful]:
    """Check `can_be_listed` first. In order of their results."""
    lots = [
        [*places] for _, places in groupby(range(len(throws.dice)), lambda i: throws.dice[i].lot)
    ]
    found: Counter[tuple[int, ThrownFaces]] = Counter()
    for faces, ways, total in throws.listed():
        ranked = (face for lot in lots for face in sorted((faces[i] for i in lot), reverse=True))
        found[total, tuple(ranked)] += ways
    return [Handful(faces, ways, total) for (total, faces), ways in sorted(found.items())]


def dropped_places(tree: Node, dice: int) -> set[int]:
    """The places in a handful that do not count, if all its dice are one pool that keeps some."""
    for roll, _ in layers(tree):
        if isinstance(roll, Pool) and isinstance(roll.die, Die) and not roll.reroll:
            skipped, kept = kept_ranks(roll.keeps, dice)
            return set(range(dice)) - set(range(skipped, skipped + kept))
    return set()
