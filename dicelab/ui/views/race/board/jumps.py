"""A board's snakes and ladders, which are tapped on the board or typed."""

from functools import partial
from typing import NamedTuple

import streamlit as st

from dicelab.questions.race.board import checked_board
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.typed import last_good
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.race.board.wording import left_out
from dicelab.ui.views.race.settings import GOAL, JUMPS
from dicelab.ui.views.race.typed_lists import read_jumps, spelled_out, written_jumps


class Jumps(NamedTuple):
    on: dict[int, int]
    off: dict[int, int]  # past the goal, and kept for when the board grows again

    def replaced(self, on: dict[int, int]) -> Changes:
        return {JUMPS: written_jumps(self.off | on)}

    def circle(self) -> list[int]:
        """The squares of some jumps that go round for ever, in order, or none.

        >>> Jumps({1: 5, 5: 9, 9: 5}, {}).circle()
        [5, 9]
        """
        first_met: dict[int, int] = {}
        for start in self.on:
            path = [start]
            while path[-1] in self.on and path[-1] not in first_met:
                first_met[path[-1]] = start
                path.append(self.on[path[-1]])
            if first_met.get(path[-1]) == start:
                return path[path.index(path[-1]) : -1]
        return []


def jumps_in(text: str, goal: int) -> Jumps:
    every = read_jumps(text)
    off = {start: end for start, end in every.items() if start >= goal or end > goal}
    on = {start: end for start, end in sorted(every.items()) if start not in off}
    for start, end in on.items():  # one at a time: a circle is no typo, and is drawn
        checked_board(goal, {start: end}, "pass")
    return Jumps(on, off)


def edited_jumps(page: Page) -> Jumps | None:
    """Draws their controls. Gives the jumps, or the last good ones during a typo, or else None."""
    read = partial(jumps_in, goal=page[GOAL])
    place = st.container()
    jumps = last_good(page, JUMPS, "Snakes and ladders", page[JUMPS], read)
    with place:
        _box(page, has_typo=jumps is None or page.last_good[JUMPS] != page[JUMPS])
    if jumps and jumps.off:
        show.note(left_out(len(jumps.off)))
    widgets.button(page, "clear", "Clear the board", {JUMPS: ""}, disabled=not page[JUMPS])
    return jumps


def _box(page: Page, has_typo: bool) -> None:
    """In the column, where a popover would be squeezed by the screen's edge. A typo opens it."""
    is_open = has_typo or st.session_state.get("race_typing", False)
    key = widgets.bound(page, "typing", is_open, lambda _: {})
    with st.expander("Type a board", key=key, on_change="rerun"):
        if is_open:
            label = "Where each snake or ladder starts, and where it leads"
            text = spelled_out(page[JUMPS])
            box = widgets.bound(
                page, JUMPS, text, lambda typed: {JUMPS: typed}, what="the typed board"
            )
            st.text_area(label, text, 130, key=box, placeholder="Such as 4 to 14, 16 to 6")
            widgets.apply_button(page, JUMPS)
