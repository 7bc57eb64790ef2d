"""The heading's Class menu: guess first, ask the room, and the tour."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from dicelab.ui.classroom import tour
from dicelab.ui.classroom.presenter import presenter
from dicelab.ui.controls import show, widgets
from dicelab.ui.host.actions import button
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import GUESS, Changes

_NAME, _CHOSEN = "class", "class:chosen"


def class_menu(page: Page) -> None:
    """Call it after the page's script, which says whether there is anything to ask a room."""
    if st.session_state.pop(_CHOSEN, False):  # left open, it would cover what was chosen
        st.session_state[f"{page.spec.name}_{_NAME}"] = False
    widgets.menu(page, _NAME, "Class", _choices, icon=":material/groups:")


def _choices(page: Page) -> None:
    with st.container(width=290, gap="xxsmall", key="class_choices"):
        if GUESS in page.spec.fields:
            key = widgets.bound(page, GUESS, page[GUESS], _guessing)
            st.toggle("Guess first", page[GUESS], key=key)
            show.note("Hides the answer until you have guessed.")
        if presenter.can_ask_room():
            _choice("Ask the room", "ask_room", partial(presenter.ask_room, page), "smartphone")
            show.note("Everybody joins in from a phone.")
        _choice("Take the tour", "tour_start", partial(tour.go_to, 1), "tour")
        show.note("A ten-minute lesson: what to ask, and what to press.")


def _guessing(is_on: bool) -> Changes:
    st.session_state[_CHOSEN] = True
    return {GUESS: is_on}


def _choice(label: str, key: str, act: Callable[[], None], icon: str) -> None:
    def choose() -> None:
        st.session_state[_CHOSEN] = True
        act()

    button(label, key, choose, icon=f":material/{icon}:", width="stretch")
