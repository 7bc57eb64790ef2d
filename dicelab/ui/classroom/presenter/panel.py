"""What the presenter sees of a room: how to join, what has come in, and the controls."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from urllib.parse import urlsplit

import streamlit as st

from dicelab.ui.catalogue import PAGES
from dicelab.ui.classroom.presenter.charts import class_piles, guesses_chart
from dicelab.ui.classroom.presenter.controls import controls
from dicelab.ui.classroom.presenter.refreshing import refresh_every
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.controls import share, show
from dicelab.ui.controls.charts import chart, side_by_side
from dicelab.ui.render.markup import big, heading, small, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.state.page import Page

_STYLE = f"<style>{Path(__file__).with_name('panel.css').read_text('utf-8')}</style>"
REFRESH_SECONDS = 0.5


def panel(page: Page, room: Room, on_hide: Callable[[], None]) -> None:
    st.html(_STYLE)
    with st.container(border=True, horizontal=True, gap="medium", key="room"):
        with st.container(gap="xxsmall", key="room_joining"):
            _joining(room)
        with st.container(gap="small", key="room_entries"):
            controls(page, room, on_hide)
            refresh_every(REFRESH_SECONDS, "entries", partial(_entries, room))
            with st.container(gap=None, key="room_note"):
                share.warn_if_local(st.context.url or "")


def _joining(room: Room) -> None:
    spec = next(each for each in PAGES if each.name == "room")
    address = share.link(spec, {"code": room.code, "id": room.id})
    parts = urlsplit(address)
    show.html(
        tag("p", "Scan, or open ", tag("b", parts.netloc + parts.path), css="note"),
        tag("p", room.code, css="room-code"),
    )
    share.qr_code(address)


def _entries(room: Room) -> None:
    with show.errors_as_messages():
        if room.round.is_rolling:
            _rolls(room)
        else:
            _guesses(room)


def _phones(room: Room) -> str:
    return several(room.phones, "phone") + (" in a locked room" if room.is_locked else "")


def _rolls(room: Room) -> None:
    with room.lock:
        poll, counts = room.round.poll, room.round.counts()
    rolled = several(sum(map(sum, counts)), "real roll")
    show.answer(big(rolled), f" from {_phones(room)}. ", small(poll.rolls.instructions))
    headings = [
        heading(pile.name, pile.colour, small(several(sum(times), "roll")))
        for pile, times in zip(poll.rolls.piles, counts)
    ]
    side_by_side(class_piles(poll.rolls.piles, counts), "class", headings)


def _guesses(room: Room) -> None:
    with room.lock:
        asked, guesses = room.round.poll.question, list(room.round.guesses.values())
        is_revealed, about = room.round.is_revealed, room.round.poll.about
    assert asked
    count = several(len(guesses), "guess", "guesses")
    question = tag("p", asked.words, css="room-question")
    if not is_revealed:
        cards = tag("div", *[tag("i", "?")] * len(guesses), css="room-cards", aria_hidden="true")
        status = tag("p", big(count), f" from {_phones(room)}, hidden for now.", css="answer")
        show.html(question, tag("p", about), status, cards)
        return
    show.html(question)
    guessed, exact = st.columns([3, 2], vertical_alignment="center")
    with guessed:
        chart(guesses_chart(asked, guesses), "room_guesses", f"The room's {count}")
    with exact:
        answer = tag(
            "p", "The exact answer", tag("strong", asked.written_answer()), css="room-answer"
        )
        show.html(answer, tag("p", asked.answer))
