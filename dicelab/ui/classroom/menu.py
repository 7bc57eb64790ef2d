"""The heading's Class menu: guess first, ask the room, and lessons."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from dicelab.ui.classroom.lessons import library, playing
from dicelab.ui.classroom.presenter import presenter
from dicelab.ui.controls import show, widgets
from dicelab.ui.host.actions import button
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import GUESS, LESSON, LOOP, Changes

_NAME = "class"


def class_menu(page: Page) -> None:
    """Call it after the page's script, which says whether there is anything to ask a room."""
    if page[LOOP]:  # or a passer-by at a kiosk could open a room, or delete lessons
        return
    widgets.menu(page, _NAME, "Class", _choices, icon=":material/groups:")


def _choices(page: Page) -> None:
    with st.container(width=290, gap="xxsmall", key="class_choices"):
        if GUESS in page.spec.fields:
            key = widgets.bound(page, GUESS, page[GUESS], partial(_guessing, page))
            st.toggle("Guess first", page[GUESS], key=key)
            show.note("Hides the answer until you have guessed.")
        if presenter.can_ask_room():
            _choice(
                page, "Ask the room", "ask_room", partial(presenter.ask_room, page), "smartphone"
            )
            show.note("Everybody joins in from a phone.")
        if not playing.is_closing(page):
            add = partial(library.open_editor, library.ADDING)
            _choice(page, "Add to my lesson", "lesson_add", add, "playlist_add")
        is_own = playing.lesson_id(page) not in playing.SHIPPED
        edit = partial(library.open_editor, page[LESSON] if is_own else library.LISTING)
        _choice(page, "Lessons", "lesson_list", edit, "list")
        show.note("Keep your own questions or rules, or use a ready-made lesson.")
        tour = partial(playing.play, playing.THE_TOUR, playing.SHIPPED[playing.THE_TOUR])
        _choice(page, "Take the tour", "tour_start", tour, "tour")
        show.note("A ten-minute lesson: what to ask, and what to press.")


def _guessing(page: Page, is_on: bool) -> Changes:
    widgets.close_menu(page, _NAME)  # left open, it would cover what was chosen
    return {GUESS: is_on}


def _choice(page: Page, label: str, key: str, act: Callable[[], None], icon: str) -> None:
    def choose() -> None:
        widgets.close_menu(page, _NAME)
        act()

    button(label, key, choose, icon=f":material/{icon}:", width="stretch")
