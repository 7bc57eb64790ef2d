"""The steps of Present: the guess, the picture and the why.

A page's script runs as usual, and its question and its folds note here what they have to show.
"""

from collections.abc import Callable
from dataclasses import dataclass, field

import streamlit as st

from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import OPEN, STEP

ASKING, DICE, PICTURE, WHY = STEP.options  # DICE is the picture while its answer is hidden
ROLL = "roll"  # in `open`, it means the picture, unless a fold has a section of that name


@dataclass
class Steps:
    """What one run has found on the page."""

    page: str
    opened: tuple[str, ...]  # `open`, as the run began
    wanted: str
    is_past_guess: bool  # the address names a later step, as after a reload
    wants_roll: bool
    has_question: bool = False
    has_room: bool = False
    is_asking: bool = False  # a question, its reveal or a room is drawn
    give_away: Callable[[], None] | None = None  # set while the answer waits for a guess
    guarded: tuple[str, ...] = ()  # the presses that would give it away, and so need a second
    why: list[str] = field(default_factory=list)  # the sections of the Why fold
    section: str = ""  # the one that is drawn as the why step

    @property
    def shown(self) -> str:
        """The step that is wanted, if the page has it and may show it."""
        if self.give_away:
            return DICE if self.wanted == DICE else ASKING
        if self.wanted == ASKING and self.is_asking:
            return ASKING
        return WHY if self.section else PICTURE


def these_steps() -> Steps:
    steps: Steps = st.session_state["steps"]
    return steps


def begin(page: Page) -> None:
    """Before the script. A section that a link or a button has just opened chooses the step."""
    last: Steps | None = st.session_state.get("steps")
    opened = page[OPEN] if page.spec.sections else ()
    new: tuple[str, ...] = ()
    if not page.is_presenting:
        page.values[STEP] = STEP.default
    elif page.is_from_link:
        new = () if page[STEP] else opened
    elif last and last.page == page.spec.name:
        new = tuple(name for name in opened if name not in last.opened)
    wanted = page[STEP] or PICTURE
    if new:
        page.values[OPEN] = opened = new
        wanted = PICTURE if ROLL in new else WHY
        if not page.is_from_link:  # the run may be cut short, and the next finds nothing new
            page.values[STEP] = wanted
    is_arriving = page.is_from_link or page.exchange.is_resuming
    is_past_guess = is_arriving and page[STEP] in (PICTURE, WHY)
    st.session_state["steps"] = Steps(page.spec.name, opened, wanted, is_past_guess, ROLL in new)
