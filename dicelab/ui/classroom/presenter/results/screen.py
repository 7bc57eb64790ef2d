"""The screen that closes a lesson: how the class did on each question."""

from dataclasses import replace
from functools import partial
from math import lcm
from pathlib import Path

import streamlit as st

from dicelab import Distribution
from dicelab.questions.fairness.pearson import judged
from dicelab.ui.classroom.presenter.keeper import is_returning, led_room, own_room
from dicelab.ui.classroom.presenter.refreshing import refresh_every
from dicelab.ui.classroom.presenter.results import summary
from dicelab.ui.classroom.presenter.results.spreadsheet import room_csv
from dicelab.ui.classroom.presenter.results.tally import Tally, tallies
from dicelab.ui.controls import show, widgets
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.markup import tag
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes

_STYLE = f"<style>{Path(__file__).with_name('screen.css').read_text('utf-8')}</style>"
_ROWS = 5  # so many can be read from the back of a room
_WATCH_SECONDS = 2
_PAGE = "results:page"


def has_results() -> bool:
    """Whether the visitor presents a room, hidden or not, that has entries."""
    return bool(_own_tallies())


def _own_tallies() -> list[Tally]:
    return tallies(room) if (room := own_room()) else []


def show_results(page: Page) -> None:
    st.html(_STYLE)
    room = own_room()
    if room is None:
        gone = "There is no room open, so there are no guesses or rolls to show."
        show.answer("The room is on its way back." if is_returning() else gone)
        return
    if led_room():  # a second tab must not close the guesses that the first is taking
        room.reveal_all()
    found = tallies(room)
    refresh_every(_WATCH_SECONDS, "results", partial(_watch, found))
    if not found:
        show.answer("The room has no guesses or rolls in it.")
        return
    pages = -(-len(found) // _ROWS)
    number = min(st.session_state.get(_PAGE, 1), pages)
    start = (number - 1) * _ROWS
    shown = found[start : start + _ROWS]
    show.answer(summary.headline(found))
    show.html(summary.rows(list(map(_with_verdict, shown)), start + 1))
    with st.container(horizontal=True, vertical_alignment="center", key="results_foot"):
        show.download("Download everything (CSV)", lambda: room_csv(room), "room.csv")
        which = f"Questions {start + 1} to {start + len(shown)} of {len(found)}. " * (pages > 1)
        show.note(tag("b", which), summary.key(shown))
        widgets.stepper(page, "results_page", number, pages, _turn_to)


def _with_verdict(tally: Tally) -> Tally:
    """Rolls without a guess come from Is it fair?, whose answer is the test of their counts."""
    if tally.poll.question:
        return tally
    chances = tally.poll.rolls.piles[0].chances
    out_of = lcm(*(chance.denominator for chance in chances))
    die = Distribution({place: int(chance * out_of) for place, chance in enumerate(chances)})
    counts = tuple(enumerate(tally.counts[0]))
    return replace(tally, verdict=computed("Counting the ways", judged, counts, die))


def _watch(drawn: list[Tally]) -> None:
    """Entries still arrive, as from a phone that was offline."""
    if _own_tallies() != drawn:
        st.rerun()


def _turn_to(number: int) -> Changes:
    st.session_state[_PAGE] = number
    return {}
