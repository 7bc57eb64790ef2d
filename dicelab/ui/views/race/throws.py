"""The dice that a game is played with."""

import streamlit as st

from dicelab.notation.writing import simple_roll
from dicelab.ui.controls import widgets
from dicelab.ui.controls.roll_input import one_roll
from dicelab.ui.controls.single_roll import is_typed
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import RollSettings


def dice_sliders(page: Page, roll: RollSettings, dice: str, sides: str) -> None:
    widgets.slider(page, roll.dice, dice, disabled=is_typed(page, roll))
    widgets.slider(page, roll.sides, sides, disabled=is_typed(page, roll))


def dice_menu(page: Page, roll: RollSettings, other: RollSettings | None = None) -> None:
    def draw(page: Page) -> None:
        with st.container(width=360):
            dice_sliders(page, roll, "Dice per throw", "Sides")
            widgets.text_box(page, roll.typed, "Or type a throw", placeholder="Such as 2d6kh1")
            if other:
                widgets.text_box(page, other.typed, "Type the other throw")

    widgets.menu(page, "dice_menu", "Dice", draw, icon=":material/casino:")


def throw_of(page: Page, roll: RollSettings, name: str = "Each throw") -> Roll | None:
    """The throw, or the last good one during a typo, or None if there has been none."""
    typed = page[roll.typed]
    widgets.in_force(page, {roll.typed: f"{name.lower()} is {typed}"})
    text = typed if is_typed(page, roll) else simple_roll(page[roll.dice], page[roll.sides])
    return one_roll(page, roll.typed, name, COLOURS[0], text)
