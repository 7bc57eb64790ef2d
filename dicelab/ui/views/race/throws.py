"""The dice that a game is played with."""

from dicelab.ui.controls import widgets
from dicelab.ui.controls.roll_input import one_roll
from dicelab.ui.controls.single_roll import is_typed, roll_text
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import RollSettings


def sides_slider(page: Page, roll: RollSettings, label: str = "Sides") -> None:
    if not is_typed(page, roll):
        widgets.slider(page, roll.sides, label)


def dice_slider(page: Page, roll: RollSettings, label: str = "Dice per throw") -> None:
    if not is_typed(page, roll):
        widgets.slider(page, roll.dice, label)


def throw_box(page: Page, roll: RollSettings, label: str = "Or type a throw") -> None:
    widgets.text_box(page, roll.typed, label, placeholder="Such as the higher of two dice")


def throw_of(page: Page, roll: RollSettings, name: str = "Each throw") -> Roll | None:
    """The throw, or the last good one during a typo, or None if there has been none."""
    typed = page[roll.typed]
    widgets.in_force(page, {roll.typed: f"{name.lower()} is {typed}"})
    return one_roll(page, roll.typed, name, COLOURS[0], roll_text(page, roll))
