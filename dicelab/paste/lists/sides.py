"""The sides of some dice, as they are typed."""

import re

from dicelab.errors import DiceError
from dicelab.notation.parser.scanner import check_length, plain


def sides_from(text: str) -> tuple[int, ...]:
    """
    >>> sides_from("4, 9"), sides_from("d6 d8")
    ((4, 9), (6, 8))
    """
    check_length(text)
    if not re.fullmatch(r"(?:[\s,;]*+(?<![0-9])d?[0-9]{1,9}+)+[\s,;]*", plain(text)):
        raise DiceError("List how many sides each die has, as in 4, 9.")
    return tuple(map(int, re.findall("[0-9]+", plain(text))))
