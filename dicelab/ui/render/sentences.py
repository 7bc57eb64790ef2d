"""Phrases that several pages use."""

import re
from collections.abc import Sequence
from fractions import Fraction

from dicelab import limits
from dicelab.notation.english.read_back import listed, reading, spelled
from dicelab.ui.render.markup import Html, named
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.rolls import Roll

_FACE = r"-?[0-9]++(?: to -?[0-9]++)?(?: \([\w,]++ times\))?"
# A heading has no room for every face of a big die.
_MANY_FACES = re.compile(rf"(with faces {_FACE}(?:, {_FACE}){{23}})((?:, {_FACE})++) and {_FACE}")


def name_of(roll: Roll) -> Html:
    return named(roll.name, roll.colour)


def read_back(roll: Roll) -> str:
    return in_sentences(reading(roll.tree), roll.caps)


def in_sentences(words: str, caps: Sequence[Fraction]) -> str:
    """A roll's reading, and then how likely its exploding dice are to reach their cap.

    >>> in_sentences(f"with faces {', '.join('1' * 29)} and 2", ())[-17:]
    ' 1, 1 and 6 more.'
    """
    words = _MANY_FACES.sub(lambda more: f"{more[1]} and {more[2].count(', ') + 1:,} more", words)
    words = f"{words[0].upper()}{words[1:]}." if words else ""
    if caps:
        reached = listed([percent(chance) for chance in caps], "or")
        words += (
            f" A die explodes at most {limits.EXPLOSIONS} times;"
            f" each one's chance of reaching that cap is {reached}."
        )
    return words


def die_or_dice(dice: Sequence[object]) -> str:
    return "die" if len(dice) == 1 else "dice"


def dice_in_words(sides: Sequence[int]) -> str:
    """
    >>> dice_in_words((6, 6)), dice_in_words((4, 9))
    ('two six-sided dice', 'dice with 4 and 9 sides')
    """
    if len(set(sides)) > 1:
        return f"dice with {listed([str(each) for each in sides])} sides"
    return f"{spelled(len(sides))} {spelled(sides[0])}-sided {'die' if len(sides) == 1 else 'dice'}"


def some(names: Sequence[str], most: int = 6, last: str = "and") -> str:
    """
    >>> some("abcd", 2), some("ab", last="or")
    ('a, b and 2 more', 'a or b')
    """
    more = [f"{len(names) - most:,} more"] if len(names) > most else []
    return listed([*names[:most], *more], last)


def some_totals(totals: Sequence[int], most: int = 6) -> str:
    """
    >>> some_totals([3, 4]), some_totals(range(1, 13)), some_totals(range(2, 30, 2), 3)
    ('3 and 4', '1 to 12', '2, 4, 6 and 11 more')
    """
    if len(totals) > 4 and totals[-1] - totals[0] == len(totals) - 1:
        return f"{totals[0]:,} to {totals[-1]:,}"
    return some([f"{total:,}" for total in totals], most)
