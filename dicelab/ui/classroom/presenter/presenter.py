"""Opens a room, and keeps its secret: in this session, and in this browser for after a reload."""

from collections.abc import Callable
from functools import partial
from pathlib import Path

import streamlit as st

from dicelab import DiceError
from dicelab.ui.classroom.guess import guess_first
from dicelab.ui.classroom.presenter.panel import panel
from dicelab.ui.classroom.questions import Poll, Question, RealRolls
from dicelab.ui.classroom.rooms.directory import LIFETIME, server_rooms
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.controls import layout, show
from dicelab.ui.host.mounting import Component
from dicelab.ui.host.visit import this_visit
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import GUESS, STEP, TOUR
from dicelab.ui.state.steps import ASKING, these_steps

_KEEPER = Component("presenter", Path(__file__).with_name("web"), "secret_keeper.js")
_SECRET, _SPENT, _WANTED = "room:secret", "room:spent", "room:wanted"
_HIDDEN, _STOP, _OFFERED = "room:hidden", "room:tour_stop", "room:offered"


def ask_audience(
    page: Page, about: str, question: Question | None, rolls: Callable[[], RealRolls]
) -> bool:
    """Puts the question to the room, or else to the visitor. Gives whether to show the answer.

    `about` describes the dice to the phones, without giving the answer away.
    """
    room = None
    if _WANTED in st.session_state or (_secret() and not _is_hidden(page)):
        with layout.audience(), show.errors_as_messages():
            room = _room_asked(page, about, question, rolls())
    st.session_state[_OFFERED] = None if room else this_visit().run
    if not layout.is_embedded():  # a slide should not turn into the room that its browser holds
        _keep_in_browser()
    if not room:
        return guess_first(page, question, about) if question else True
    with layout.audience():
        panel(page, room, partial(_hide, page), _forget_secret)
    steps = these_steps()
    steps.has_room = steps.is_asking = True
    is_shown = room.round.is_revealed or room.round.is_rolling
    steps.give_away = None if is_shown else room.reveal
    return is_shown


def before_page(page: Page) -> None:
    """Call it before any page's script."""


def after_page(page: Page) -> None:
    """Call it after any page's script, among the heading's buttons."""


def own_room() -> Room | None:
    """The visitor's room, whether it is on the page or not."""
    return server_rooms().presented(_secret())


def presented_room() -> Room | None:
    """The visitor's room, unless it is hidden."""
    return None if _is_hidden(this_page()) else server_rooms().presented(_secret())


def _is_hidden(page: Page) -> bool:
    """The tour brings a room out at the stops that take a guess, and hides it at the others."""
    if (stop := page[TOUR]) != st.session_state.get(_STOP, 0):
        st.session_state[_STOP] = stop
        if stop:
            st.session_state[_HIDDEN] = not page.values.get(GUESS)
    return bool(st.session_state.get(_HIDDEN))


def _hide(page: Page) -> None:
    st.session_state[_HIDDEN] = True
    _guess_first(page, False)


def can_ask_room() -> bool:
    """Whether the page just drawn has something to ask a room, and is not showing one."""
    return st.session_state.get(_OFFERED) == this_visit().run


def ask_room(page: Page) -> None:
    st.session_state.update({_WANTED: True, _HIDDEN: False, _STOP: page[TOUR]})
    # A reload draws the page before the browser has handed the secret back.
    _guess_first(page, True)
    page.change({STEP: ASKING})


def _guess_first(page: Page, is_on: bool) -> None:
    page.change({GUESS: is_on} if GUESS in page.spec.fields else {})


def _secret() -> str:
    return str(st.session_state.get(_SECRET, ""))


def _room_asked(page: Page, about: str, question: Question | None, rolls: RealRolls) -> Room | None:
    poll = Poll(page.spec.question.format(**page.values), about, question, rolls)
    if st.session_state.pop(_WANTED, False) and not presented_room():
        st.session_state[_SECRET] = server_rooms().open(poll)
    if room := presented_room():
        room.ask(poll)
        return room
    _forget_secret()
    raise DiceError(
        f"Your room has ended. {LIFETIME} Choose “Ask the room”, under Class, for a new one."
    )


def _forget_secret() -> None:
    st.session_state[_SPENT] = st.session_state.pop(_SECRET, "")


def _keep_in_browser() -> None:
    def take_back(kept: object) -> None:
        if isinstance(kept, str) and kept != st.session_state.get(_SPENT):
            st.session_state.setdefault(_SECRET, kept)

    data = {"secret": _secret(), "spent": st.session_state.get(_SPENT)}
    _KEEPER.show("secret_keeper", data, take_back)
