"""The die that beats a given die by the most."""

from collections.abc import Iterable
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import DiceError, bounded_number
from dicelab.exact.distribution import Distribution, faces_of
from dicelab.questions.arguments import RollOrFaces, as_roll, checked_list, totals
from dicelab.questions.duel.outcome import Duel, duel_between
from dicelab.search.rivals import best_rival


class Rival(NamedTuple):
    faces: tuple[int, ...] | None  # None if no die within the range has a lead
    lowest_face: int
    highest_face: int
    duel: Duel | None  # the rival's chances


@budgeted(2)
def rival_die(
    die: RollOrFaces,
    lowest_face: int | None = None,
    highest_face: int | None = None,
    *,
    among: Iterable[RollOrFaces] = (),
) -> Rival:
    """The die with the same sides and sum of faces that has the greatest lead over this one.

    An end of the range that is left out is the lowest or highest face of the die and `among`.

    >>> rival_die([3, 3, 3], among=["d6"])[:3]
    ((1, 4, 4), 1, 6)
    """
    lowest, highest = (
        None if face is None else bounded_number(face, name)
        for face, name in ((lowest_face, "The lowest face"), (highest_face, "The highest face"))
    )
    others = (
        totals(as_roll(each)) for each in checked_list(among, "dice in the set", 0, limits.ROLLS)
    )
    ends = [end for each in others for end in (each.minimum, each.maximum)]
    opponent = totals(as_roll(die))
    ends += opponent.minimum, opponent.maximum
    if opponent.out_of > limits.SIDES:
        raise DiceError(
            f"This is past the limit of {limits.SIDES:,} sides for one die. Pick a smaller one."
        )
    lowest = min(ends) if lowest is None else lowest
    highest = max(ends) if highest is None else highest
    faces = best_rival(faces_of(opponent), lowest, highest)
    duel = duel_between(Distribution.from_faces(faces), opponent) if faces else None
    return Rival(faces, lowest, highest, duel)
