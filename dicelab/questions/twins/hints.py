"""Hints toward a twin: first what the target forces on every solution, then one solution."""

from collections.abc import Iterable, Iterator, Sequence
from fractions import Fraction
from itertools import islice
from math import prod
from typing import Literal, NamedTuple

from dicelab.budget import budgeted
from dicelab.errors import DiceError, whole_number
from dicelab.exact.distribution import Distribution
from dicelab.questions.arguments import Roll, dice_faces, totals
from dicelab.questions.dice_sets import FaceList, check_attempt
from dicelab.search.twins import find


class Hint(NamedTuple):
    """`numbers` depends on the kind:

    lowest, highest   that total, and the ways that the dice must make it
    sum               the sum of all faces; with unequal sides, the sum of the dice's averages
    next              how far the second total is above the lowest, and its ways
    """

    kind: Literal["lowest", "highest", "sum", "next", "ends", "start", "die"]
    text: str
    numbers: tuple[int | Fraction, ...] = ()
    die: int | None = None  # the die whose faces are given away, from 0
    faces: tuple[int, ...] = ()

    @property
    def is_forced(self) -> bool:
        """Whether this holds for every solution, and not only for the twin in mind."""
        return self.die is None


@budgeted(2)
def twin_hints(target: Roll, twin: Iterable[Iterable[int]], lowest_face: int = 1) -> list[Hint]:
    """Hints in order, from what holds for any dice with the twin's sides to the twin itself.

    >>> twin_hints("2d4", [(1, 2, 2, 3), (1, 3, 3, 5)])[2].numbers
    (20,)
    """
    dice, wanted = dice_faces(twin), totals(target)
    if min(map(min, dice)) < whole_number(lowest_face, "The lowest face"):
        raise DiceError("This twin has a face under the lowest allowed. Lower lowest_face.")
    _check_match(dice, wanted)
    sides = [len(die) for die in dice]
    # The target may be counted out of another number than these dice are.
    ways = {total: n * prod(sides) // wanted.out_of for total, n in wanted.ways.items()}
    return [
        _lowest(wanted.minimum, ways[wanted.minimum], len(dice), lowest_face),
        _end("highest", wanted.maximum, ways[wanted.maximum]),
        _sum(wanted.mean, sides),
        *_next(ways),
        *map(_ends, range(len(dice)), dice),
        *(hint for place, die in enumerate(dice) for hint in _faces(place, die)),
    ]


def building_blocks(target: Roll, dice: Iterable[Iterable[int]]) -> find.Blocks:
    """The factors of the target's polynomial, and how these dice share them out.

    >>> building_blocks("2d4", [(1, 2, 2, 3), (1, 3, 3, 5)]).shares
    [[2, 0], [0, 2]]
    """
    faces, wanted = tuple(dice_faces(dice)), totals(target)
    _check_match(faces, wanted)
    return find.building_blocks(wanted, faces)


def _check_match(dice: Sequence[FaceList], wanted: Distribution) -> None:
    if not check_attempt(dice, wanted).is_match:
        raise DiceError("These dice do not have the target's chances. Take a set from find_dice.")


def _end(end: Literal["lowest", "highest"], total: int, ways: int) -> Hint:
    copies = (
        f"It comes up in just one way, so each die has its {end} face only once."
        if ways == 1
        else f"It comes up in {ways:,} ways: count how often each die has its {end} face, "
        f"and those counts multiply to {ways:,}."
    )
    text = f"The {end} total is {total}, so the dice's {end} faces add up to {total}. {copies}"
    return Hint(end, text, (total, ways))


def _lowest(total: int, ways: int, dice: int, lowest_face: int) -> Hint:
    hint = _end("lowest", total, ways)
    if total != dice * lowest_face:
        return hint
    pinned = f"No face may be under {lowest_face}, so every die starts at {lowest_face}."
    return hint._replace(text=f"{hint.text} {pinned}")


def _sum(mean: Fraction, sides: Sequence[int]) -> Hint:
    start = f"The average total is {mean}, so the dice's averages add up to {mean}."
    if len(set(sides)) > 1:
        return Hint("sum", start, (mean,))
    spots = int(mean * sides[0])
    text = f"{start} All the faces together add up to {sides[0]} × {mean} = {spots}."
    return Hint("sum", text, (spots,))


def _next(ways: dict[int, int]) -> Iterator[Hint]:
    """The second total needs one die off its lowest face: two dice would overshoot it."""
    lowest, *others = islice(ways, 2)
    if not others or ways[lowest] > 1:
        return
    gap, count = others[0] - lowest, ways[others[0]]
    how_often, faces = (
        ("one way", "one face is") if count == 1 else (f"{count:,} ways", f"{count:,} faces are")
    )
    text = (
        f"The next total, {others[0]}, comes up in {how_often}. So, over all the dice, "
        f"exactly {faces} {gap} more than the lowest face of the same die."
    )
    yield Hint("next", text, (gap, count))


def _ends(place: int, die: tuple[int, ...]) -> Hint:
    text = f"In one answer, die {place + 1} runs from {die[0]} to {die[-1]}."
    return Hint("ends", text, die=place, faces=(die[0], die[-1]))


def _faces(place: int, die: tuple[int, ...]) -> Iterator[Hint]:
    if len(start := die[: len(die) // 2]) > 1:
        text = f"In that answer, die {place + 1} begins {', '.join(map(str, start))}."
        yield Hint("start", text, die=place, faces=start)
    text = f"In that answer, die {place + 1} is {', '.join(map(str, die))}."
    yield Hint("die", text, die=place, faces=die)
