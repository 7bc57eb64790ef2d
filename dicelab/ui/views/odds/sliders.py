"""Sliders that rewrite the text: one for each constant, or else three for a list's first roll."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache, partial
from typing import NamedTuple

from dicelab import Constant, DiceError, limits, read_list, with_constants, with_roll
from dicelab.notation.writing import simple_parts, simple_roll
from dicelab.ui.controls import show, widgets
from dicelab.ui.render.markup import tag
from dicelab.ui.render.numbers import several
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import BONUS, DICE, SIDES, Values, Whole
from dicelab.ui.views.odds.gallery import game_of
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.settings import ROLLS

SCALES = {"Dice": DICE, "Sides": SIDES, "Bonus": BONUS}
_LABEL = r"(?m)^[ \t]*{}[ \t]*=[^#\n]*#[ \t]*((?:[^\W\d_]| ){{1,40}}),[ \t]*-?[0-9]+ to "


class FirstRoll(NamedTuple):
    dice: int = DICE.default
    sides: int = SIDES.default
    bonus: int = BONUS.default


def sliders(page: Page, now: Reading, answered: Reading) -> None:
    """During a typo that hides their numbers they stay in place, but cannot be moved."""
    is_readable = bool(now.constants or (now.is_list and first_roll(now.text)))
    reading = now if is_readable else answered
    if reading.constants:
        _constant_sliders(page, reading, disabled=reading is not now)
    elif reading.is_list:
        _first_roll_sliders(page, reading.text, disabled=reading is not now)


def label_of(constant: Constant, text: str) -> str:
    """The words of its note, as in `n = 3  # Dice thrown, 1 to 8`, or else its name as words.

    They are letters, digits and spaces, which Markdown leaves alone.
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
    with widgets.slider_row(2):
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
def first_roll(text: str) -> FirstRoll | None:
    """The list's first roll, if the three sliders can say it."""
    with suppress(DiceError):
        lines = read_list(text).lines
        parts = simple_parts(lines[0].roll) if lines else None
        if parts and all(s.low <= part <= s.high for s, part in zip(SCALES.values(), parts)):
            return FirstRoll(*parts)
    return None


def _first_roll_sliders(page: Page, text: str, disabled: bool) -> None:
    first = first_roll(text)
    with widgets.slider_row(len(SCALES)):
        for (label, scale), value in zip(SCALES.items(), first or FirstRoll()):
            changes = partial(_with_part, page, scale)
            widgets.value_slider(page, scale, label, value, changes, disabled)
        moved = "change the first roll in the box" if first else "add a roll above those in the box"
        show.html(tag("p", f"These three sliders {moved}.", css="note spoken"))


def _with_part(page: Page, part: str, value: int) -> Values:
    """If the sliders cannot say the first line, they add one above it."""
    text = page[ROLLS]
    old = first_roll(text)
    roll = simple_roll(*(old or FirstRoll())._replace(**{part: value}))
    return {ROLLS: with_roll(text, 0, roll) if old else f"{roll}\n{text}".rstrip()}
