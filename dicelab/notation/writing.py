"""Writes simple rolls as notation, and reads the simplest back."""

import re
from collections.abc import Iterable

from dicelab.notation.parser.scanner import plain

_SIMPLE = re.compile(r"([0-9]{0,9})d([0-9]{1,9})([-+][0-9]{1,9})?")


def written(faces: Iterable[int]) -> str:
    return "d{" + ",".join(map(str, faces)) + "}"


def written_set(dice: Iterable[Iterable[int]]) -> str:
    return "+".join(map(written, dice))


def simple_roll(dice: int, sides: int, bonus: int = 0) -> str:
    return f"{dice}d{sides}{bonus:+}" if bonus else f"{dice}d{sides}"


def simple_parts(text: str) -> tuple[int, int, int] | None:
    """The dice, sides and bonus of a roll that `simple_roll` could have written, spaces aside.

    >>> simple_parts("2d6 + 3"), simple_parts("d4 -1"), simple_parts("2d6 3")
    ((2, 6, 3), (1, 4, -1), None)
    """
    signed = re.split(r"([+-])", plain(text))
    parts = _SIMPLE.fullmatch("".join(map(str.strip, signed)))
    return (int(parts[1] or 1), int(parts[2]), int(parts[3] or 0)) if parts else None
