"""Makes a room follow the presenter from page to page, and keeps the answer off the screen for as
long as a phone can still guess at it."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from zlib import crc32

import streamlit as st

from dicelab import DiceError
from dicelab.ui.classroom.guess import guess_first
from dicelab.ui.classroom.presenter import controls, keeper
from dicelab.ui.classroom.presenter.keeper import led_room, own_room
from dicelab.ui.classroom.presenter.panel import panel
from dicelab.ui.classroom.questions import Poll, Question, RealRolls
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.classroom.rooms.round import Round
from dicelab.ui.controls import heading, layout, show, widgets
from dicelab.ui.host.actions import button
from dicelab.ui.host.visit import this_visit
from dicelab.ui.render.numbers import several
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import GUESS, LESSON, OPEN, STEP, TOUR
from dicelab.ui.state.steps import ASKING, these_steps
from dicelab.ui.views.fair.settings import COUNTS

_WANTED, _LEFT = "room:wanted", "room:round_left"
# Each holds the last run in which the page had a question, or the room's own question.
_OFFERED, _ON_PAGE = "room:offered", "room:on_page"
_SIGN = "room_sign"
_SIGN_STYLE = f"<style>{Path(__file__).with_name('sign.css').read_text('utf-8')}</style>"


def before_page(page: Page) -> None:
    """A lesson brings the room out at the steps that ask the class, and hides it at the others."""
    if layout.is_embedded():  # a slide should not turn into the room that its browser holds
        return
    keeper.veil()
    controls.carry_out_held_presses()
    if (room := led_room()) and room.step != _step(page):
        if room.step:
            st.session_state.setdefault(_LEFT, room.round.key)
        room.step = _step(page)
        room.set_hidden(bool(page[TOUR]) and not _asks_the_class(page))
        if page[TOUR] and page.is_presenting and not (room.is_hidden or page[STEP]):
            page.values[STEP] = these_steps().wanted = ASKING


def _asks_the_class(page: Page) -> bool:
    """A step asks for a guess or, on Is it fair?, for rolls if it brings none of its own."""
    if GUESS in page.spec.fields:
        return page[GUESS]
    if COUNTS not in page.spec.fields or page[OPEN]:
        return False
    return COUNTS not in page.linked or all(n.endswith(":0") for n in page[COUNTS].split(","))


def _step(page: Page) -> str:
    return f"{crc32(page[LESSON].encode(errors='replace')):x} {page[TOUR]}" if page[TOUR] else ""


def after_page(page: Page) -> None:
    """Call it before the Class menu, beside which it draws the sign that a room is open."""
    if layout.is_embedded():
        return
    controls.take_stray_press()
    # Outside a lesson, the class goes on rolling while the presenter looks at something else.
    if (room := led_room()) and not _is_now(_ON_PAGE) and (page[TOUR] or not room.round.is_rolling):
        room.stop_asking()
    if room and _LEFT in st.session_state:
        _close_round_left(room, st.session_state.pop(_LEFT))
    if (room := own_room()) and not these_steps().has_room:
        st.html(_SIGN_STYLE)
        draw = partial(_sign, page, room)
        with heading.slot(), st.container(width="content", key=_SIGN):
            controls.room_menu(page, _SIGN, "Room", draw, icon=":material/wifi_tethering:")
    with layout.audience():
        keeper.show_problems()
    keeper.keep()


def _close_round_left(room: Room, key: str) -> None:
    """A lesson's later steps may give its answer away."""
    left = room.rounds_by_key.get(key)
    if left and left.guesses and not (room.is_asking and room.round is left):
        room.close([left])


def _sign(page: Page, room: Room, menu: str) -> None:
    def bring_out() -> None:
        widgets.close_menu(page, _SIGN)
        ask_room(page)

    if not led_room():
        show.say(f"Room {room.code} follows another tab of your browser.")
        button("Follow this tab instead", "room_lead", bring_out)
        return
    show.say(f"Room {room.code} is open, with {several(room.phones, 'phone')}.")
    if can_ask_room():
        button("Show it on this page", "room_show", bring_out)
    controls.manage(room, menu, f"room-{room.code}.csv")  # the page may offer room.csv


def ask_audience(
    page: Page, about: str, question: Question | None, rolls: Callable[[], RealRolls]
) -> bool:
    """Puts the question to the room, or else to the visitor. Gives whether to show the answer.

    `about` describes the dice to the phones, without giving the answer away.
    """

    def poll() -> Poll:
        return Poll(page.spec.question.format(**page.values), about, question, rolls())

    st.session_state[_OFFERED] = this_visit().run
    if keeper.is_returning():
        return question is None
    if st.session_state.pop(_WANTED, None) == page.spec.name and not own_room():
        with layout.audience(), show.errors_as_messages():
            controls.drop_held_presses()
            keeper.open_room(poll())
            _bring_out(page)
    if room := presented_room():
        with layout.audience(), show.errors_as_messages():
            room.ask(poll())
            return _show_room(page, room)
    asked = None
    if room := own_room():
        with suppress(DiceError):  # what cannot be put to a room has no round
            asked = room.round_of(poll())
    if room and asked:
        return _ask_beside(page, room, asked, question)
    return guess_first(page, question, about) if question else True


def _ask_beside(page: Page, room: Room, asked: Round, question: Question | None) -> bool:
    """The room has been asked this question too, but is hidden or follows another tab."""
    if asked.takes_guesses and not led_room():
        show.answer("Your room, in another tab, has this question open, so the answer is hidden.")
        return False
    is_shown = guess_first(page, question, asked.poll.about) if question else True
    if led_room():
        st.session_state[_ON_PAGE] = this_visit().run
        with room.lock:  # so that no phone sees the guesses open in between
            room.ask(asked.poll)
            if is_shown:
                room.reveal()
    return is_shown


def _show_room(page: Page, room: Room) -> bool:
    st.session_state.update({_OFFERED: None, _ON_PAGE: this_visit().run})
    steps, is_secret = these_steps(), room.round.takes_guesses
    steps.has_room = steps.is_asking = True
    steps.give_away = partial(controls.press, "room_reveal") if is_secret else None
    panel(page, room, partial(_hide, page))
    return not is_secret


def presented_room() -> Room | None:
    """The visitor's room, unless it is hidden or follows another tab."""
    room = led_room()
    return room if room and not room.is_hidden else None


def can_ask_room() -> bool:
    """Whether the page just drawn has something to ask a room, and is not showing one."""
    return _is_now(_OFFERED)


def _is_now(key: str) -> bool:
    return st.session_state.get(key) == this_visit().run


def ask_room(page: Page) -> None:
    st.session_state[_WANTED] = None if own_room() else page.spec.name
    _bring_out(page)
    _guess_first(page, True)
    page.change({STEP: ASKING})


def _bring_out(page: Page) -> None:
    keeper.take_lead()
    if room := led_room():
        room.step = _step(page)
        room.set_hidden(False)


def _hide(page: Page) -> None:
    if room := led_room():
        room.set_hidden(True)
        _guess_first(page, False)


def _guess_first(page: Page, is_on: bool) -> None:
    page.change({GUESS: is_on} if GUESS in page.spec.fields else {})
