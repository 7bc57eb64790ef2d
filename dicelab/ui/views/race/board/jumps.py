"""A board's snakes and ladders, which are tapped on the stage or typed."""

from typing import NamedTuple

import streamlit as st

from dicelab.questions.race.board import checked_board
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.typed import last_good
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.race.reading import read_jumps, written_jumps
from dicelab.ui.views.race.settings import GOAL, JUMPS


class Jumps(NamedTuple):
    on: dict[int, int]
    off: dict[int, int]  # past the goal, and kept for when the board grows again

    def replaced(self, on: dict[int, int]) -> Changes:
        return {JUMPS: written_jumps(self.off | on)}


def jumps_of(page: Page) -> Jumps | None:
    """The jumps, or the last good ones after showing what is wrong, or else None."""
    goal = page[GOAL]

    def read(text: str) -> Jumps:
        every = read_jumps(text)
        off = {start: end for start, end in every.items() if start >= goal or end > goal}
        on = {start: end for start, end in sorted(every.items()) if start not in off}
        checked_board(goal, on, "pass")
        return Jumps(on, off)

    jumps = last_good(page, JUMPS, "Snakes and ladders", page[JUMPS], read)
    if (good := page.last_good.get(JUMPS, page[JUMPS])) != page[JUMPS]:
        widgets.button(page, "undo_jumps", "Undo that", {JUMPS: good}, icon=":material/undo:")
    return jumps


def editing_buttons(page: Page) -> None:
    widgets.button(page, "clear", "Clear the board", {JUMPS: ""}, disabled=not page[JUMPS])
    widgets.menu(page, "jumps_menu", "Type a board", _typed)


def _typed(page: Page) -> None:
    with st.container(width=360):
        hint = "Such as 4 to 14, 16 to 6"
        widgets.text_area(page, JUMPS, "Snakes and ladders", placeholder=hint)
        show.note("For each, the square that it starts on and the square that it leads to.")
        # Leaving the box is what sends its text, and a phone has no Ctrl+Enter.
        widgets.button(page, "use_jumps", "Work it out", {}, size="small")
