"""The visitor's dice, as a link holds them."""

import re

from dicelab import DiceError, TwinPuzzle, limits, twin_puzzle
from dicelab.notation.parser.scanner import plain
from dicelab.questions.dice_sets import sum_of
from dicelab.search.twins.find import DiceSet

_FACE = r"-?[0-9]{1,16}"
_DIE = rf"{_FACE}(?:,{_FACE})*"
_STRETCH = re.compile(r"(?<=[0-9])(?:-| - | to )(?=[0-9])")


def starting_dice(puzzle: TwinPuzzle) -> DiceSet:
    """The target's own dice if they are allowed, or else dice that count up. Fewest sides first."""
    own = tuple(sorted(puzzle.ordinary or (), key=len))
    if fits(own, puzzle):
        return own
    first = max(puzzle.lowest_face, puzzle.target.minimum // len(puzzle.sides))
    counting = tuple(tuple(range(first, first + sides)) for sides in sorted(puzzle.sides))
    if sum_of(counting) == puzzle.target:  # the game would be won before it began
        return tuple((first,) * len(die) for die in counting)
    return counting


def fits(dice: DiceSet, puzzle: TwinPuzzle) -> bool:
    has_the_sides = sorted(map(len, dice)) == sorted(puzzle.sides)
    return has_the_sides and min(map(min, dice)) >= puzzle.lowest_face


def in_order(dice: DiceSet) -> DiceSet:
    """The same for any two sets that differ only in the order of their dice and faces."""
    return tuple(sorted(tuple(sorted(die)) for die in dice))


def as_text(dice: DiceSet) -> str:
    return "/".join(",".join(map(str, die)) for die in dice)


def from_text(text: str) -> DiceSet:
    """
    >>> from_text("2,1/0,-3")
    ((2, 1), (0, -3))
    """
    if not re.fullmatch(rf"{_DIE}(?:/{_DIE})*", text):
        raise DiceError("Write commas between faces and a slash between dice, as in 1,2,2/1,3,5.")
    return _few_enough(tuple(tuple(map(int, die.split(","))) for die in text.split("/")))


def from_roll(text: str) -> DiceSet:
    """The dice of a roll. Among bare numbers, a dash is a stretch of faces and not a minus.

    >>> from_roll("1-4"), from_roll("1-2, 7"), from_roll("2d2"), from_roll("2d2kh1")
    (((1, 2, 3, 4),), ((1, 2, 7),), ((1, 2), (1, 2)), ((1, 2, 2, 2),))
    """
    faces, stretches = _STRETCH.subn("..", plain(text).strip())
    if stretches and re.fullmatch(r"[-0-9.,\s]+", faces):
        text = "d{" + ",".join(faces.replace(",", " ").split()) + "}"
    read = twin_puzzle(text, otherwise=(1,))
    if read.ordinary:
        return _few_enough(read.ordinary)
    _check_size(read.target.out_of)
    return (tuple(total for total, ways in read.target.ways.items() for _ in range(ways)),)


def _few_enough(dice: DiceSet) -> DiceSet:
    _check_size(sum(map(len, dice)))
    return dice


def _check_size(faces: int) -> None:
    if faces > limits.PAGE_FACES:
        raise DiceError(f"That is past the limit of {limits.PAGE_FACES:,} faces to tap.")
