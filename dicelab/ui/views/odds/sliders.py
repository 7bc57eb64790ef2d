"""Sliders that rewrite the text: one for each constant, or else those of a plain roll."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from dicelab import Constant, DiceError, limits, read_list, with_constants, with_roll
from dicelab.notation.parser.parse import in_notation
from dicelab.notation.writing import simple_parts, simple_roll
from dicelab.ui.controls import widgets
from dicelab.ui.render.numbers import several
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import BONUS, DICE, SIDES, Values, Whole
from dicelab.ui.views.odds.gallery.examples import game_of
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.settings import ROLLS

SCALES = (DICE, SIDES, BONUS)
_LABEL = (
    r"(?m)^[ \t]*(?i:start[ \t]+)?{}[ \t]*=[^#\n]*"
    r"#[ \t]*((?:[^\W\d_]|[ ']){{1,40}}),[ \t]*-?[0-9]+ to "
)


class PlainRoll(NamedTuple):
    """A roll in the box that sliders can say."""

    place: int  # among the list's rolls, from 0
    parts: dict[str, int]  # by the key of each scale


def sliders(page: Page, now: Reading, answered: Reading) -> None:
    """During a typo that hides their numbers they stay in place, but cannot be moved."""
    reading = now if now.constants or _slid(now) else answered
    if reading.constants:
        _constant_sliders(page, reading, disabled=reading is not now)
    elif roll := _slid(reading):
        for scale in (DICE, SIDES):
            _part_slider(page, reading, roll, scale, disabled=reading is not now)


def bonus_slider(page: Page, reading: Reading) -> None:
    if roll := _slid(reading):
        _part_slider(page, reading, roll, BONUS, disabled=False)


def _slid(reading: Reading) -> PlainRoll | None:
    return plain_roll(reading.rolls) if reading.is_list and not reading.constants else None


def label_of(constant: Constant, text: str) -> str:
    """The words of its note, as in `n = 3  # Dice thrown, 1 to 8`, or else its name as words.

    They are letters, digits, apostrophes and spaces, which Markdown leaves alone.
    """
    if noted := re.search(_LABEL.format(re.escape(constant.name)), text):
        return noted[1].strip()
    words = " ".join(re.findall(r"[^\W_]+", constant.name)) or "Number"
    return words[0].upper() + words[1:]


def _constant_sliders(page: Page, reading: Reading, disabled: bool) -> None:
    first, rest = (
        reading.constants[: limits.SLIDERS_IN_VIEW],
        reading.constants[limits.SLIDERS_IN_VIEW :],
    )
    _row(page, reading, first, disabled)
    if rest:
        draw = partial(_row, reading=reading, constants=rest, disabled=disabled)
        widgets.menu(page, "more_numbers", several(len(rest), "more number"), draw)


def _row(page: Page, reading: Reading, constants: Sequence[Constant], disabled: bool) -> None:
    # A game's rule is right only within its ranges: Risk compares no third pair of dice.
    is_bounded = game_of(reading.text) is not None
    for constant in constants:
        name, given, low, high = constant
        value = reading.stand_ins[name] if given is None else given
        ends = (low, high) if is_bounded else (-limits.NUMBER, limits.NUMBER)
        stops = range(max(low, ends[0]), min(high, ends[1]) + 1)
        scale = Whole(f"number_{name}", value, *ends, stops)
        changes = partial(_with_constant, page, name, reading.dialect)
        label = label_of(constant, reading.text)
        widgets.value_slider(page, scale, label, value, changes, disabled)


def _with_constant(page: Page, name: str, dialect: str | None, value: int) -> Values:
    with suppress(DiceError):  # an edit that came with the move took the constant away
        return {ROLLS: with_constants(page[ROLLS], {name: value}, dialect=dialect)}
    return {}


@lru_cache(maxsize=16)  # a run asks three times, and a long list is slow to read
def plain_roll(text: str) -> PlainRoll | None:
    """The first in the list that the three sliders can say."""
    with suppress(DiceError):
        for place, line in enumerate(read_list(text).lines):
            parts = simple_parts(line.roll) or simple_parts(in_notation(line.roll))
            if parts and all(s.low <= part <= s.high for s, part in zip(SCALES, parts)):
                return PlainRoll(place, dict(zip(map(str, SCALES), parts)))
    return None


def _part_slider(
    page: Page, reading: Reading, roll: PlainRoll, scale: Whole, disabled: bool
) -> None:
    label = scale.capitalize() + f" (roll {roll.place + 1})" * bool(roll.place)
    changes = partial(_with_part, page, {reading.text: reading.rolls}, scale)
    widgets.value_slider(page, scale, label, roll.parts[scale], changes, disabled)


def _with_part(page: Page, unasked: dict[str, str], part: str, value: int) -> Values:
    """`unasked` has the text without its question, which the page's controls then hold."""
    text = unasked.get(page[ROLLS], page[ROLLS])
    if not (old := plain_roll(text)):  # an edit that came with the move took it away
        return {}
    roll = simple_roll(*(old.parts | {part: value}).values())
    return {ROLLS: with_roll(text, old.place, roll)}
