"""Whether a text is a roll. `is_roll` alone decides that; the rest only spot signs of one."""

import re
from functools import lru_cache

from dicelab.errors import DiceError
from dicelab.notation.english.parser.lexicon import AT_ENGLISH, MAY_NAME_DICE
from dicelab.notation.parser.parse import in_words, is_readable
from dicelab.notation.parser.scanner import plain
from dicelab.notation.tree.nodes import Node

WORD = re.compile(r"[^\W\d_]{2}")
# The last letter of "D&D 5e" or "I'd 2" is no die.
_DICE = re.compile(r"(?<![^\W\d_x])(?<![^\W\d][&'’])(?<!d & )d\s*+(?:[0-9%{(]|f(?![a-jl-z]))")
_STARTS_AS_ROLL = re.compile(r"\s*+(?:[-+(\[{|0-9]|d\s*+[0-9%{(]|(?:max|min|abs)\s*+\()")
_FACE = re.compile(r"[-+]?[0-9]{1,16}")
# Three zeros are left alone: 1.000 is a thousand in much of the world.
_POINT_ZERO = re.compile(r"(?<=[0-9])\.(?!000(?!0))0++(?![0-9.])")
_COMMA_ZERO_CELLS = re.compile(r"-?[0-9]++(?:,00?)?(?:[\t;] *+-?[0-9]++(?:,00?)?)+")


def is_roll(text: str) -> bool:
    """A word alone does not count, although the notation may read it as a constant."""
    if not names_dice(text) and isinstance(as_english(text), Node):
        return plain(text).strip() not in ("die", "percentile")  # these head columns
    if not (names_dice(text) or starts_as_roll(plain(text)) or re.search('[-+*/<>="(]', text)):
        return False
    if not (names_dice(text) or any(map(str.isdigit, text))):
        return False
    # A constant with no value yet is no fault after dice, but "Sword - 2d6" is a name and a roll.
    may_lack_values = names_dice(text) and (
        starts_as_roll(plain(text)) or bool(AT_ENGLISH.match(plain(text)))
    )
    return is_readable(without_zero_decimals(text), may_lack_values)


@lru_cache(maxsize=64)  # each row is asked about several times
def as_english(text: str) -> Node | DiceError | None:
    """Most cells name no dice at all, and are not worth reading."""
    return in_words(text) if MAY_NAME_DICE.search(plain(text)) else None


def names_dice(text: str) -> bool:
    return bool(_DICE.search(plain(text)))


def starts_as_roll(text: str) -> bool:
    return bool(_STARTS_AS_ROLL.match(text))


def faces_in(roll: str) -> list[int]:
    """The numbers, if the roll is nothing but a row of them."""
    cells = re.findall(r"[^\s,;]+", plain(roll))
    return list(map(int, cells)) if all(map(_FACE.fullmatch, cells)) else []


def without_zero_decimals(text: str) -> str:
    """
    >>> without_zero_decimals("4.0, 10.00, 4.05"), without_zero_decimals("4,0;9,0")
    ('4, 10, 4.05', '4;9')
    """
    if _COMMA_ZERO_CELLS.fullmatch(text):
        return re.sub(",0+", "", text)
    return text if '"' in text else _POINT_ZERO.sub("", text)
