"""The screen that closes a lesson: how the class did on each question."""

from pathlib import Path

import streamlit as st

from dicelab.ui.classroom.presenter.presenter import own_room
from dicelab.ui.classroom.presenter.results import summary
from dicelab.ui.classroom.presenter.results.spreadsheet import room_csv
from dicelab.ui.classroom.presenter.results.tally import tallies
from dicelab.ui.controls import show, widgets
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes

_STYLE = f"<style>{Path(__file__).with_name('screen.css').read_text('utf-8')}</style>"
_ROWS = 5  # so many can be read from the back of a room
_PAGE = "results:page"


def has_results() -> bool:
    """Whether the visitor presents a room, hidden or not, that has entries."""
    room = own_room()
    return bool(room and tallies(room))


def show_results(page: Page) -> None:
    st.html(_STYLE)
    room = own_room()
    if room is None:
        show.answer("There is no room open, so there are no guesses or rolls to show.")
        return
    found = tallies(room)
    if not found:
        show.answer("The room has no guesses or rolls in it.")
        return
    pages = -(-len(found) // _ROWS)
    number = min(st.session_state.get(_PAGE, 1), pages)
    start = (number - 1) * _ROWS
    shown = found[start : start + _ROWS]
    show.answer(summary.headline(found))
    show.html(summary.rows(shown, start + 1))
    with st.container(horizontal=True, vertical_alignment="center", key="results_foot"):
        show.download("Download everything (CSV)", lambda: room_csv(room), "room.csv")
        widgets.stepper(page, "results_page", number, pages, _turn_to)
        if any(each.rolls and not each.is_open for each in shown):
            show.html(summary.key())


def _turn_to(number: int) -> Changes:
    st.session_state[_PAGE] = number
    return {}
