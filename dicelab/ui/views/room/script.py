"""A phone in a room. The script ends by sleeping until there is news, so an idle phone is cheap."""

from contextlib import suppress
from functools import partial
from pathlib import Path
from time import monotonic

import streamlit as st

from dicelab import DiceError
from dicelab.ui.classroom.rooms.directory import server_rooms, tidy_code
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.host import browser
from dicelab.ui.host.channel import Channel
from dicelab.ui.host.mounting import Component
from dicelab.ui.host.visit import Visit, this_visit
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.views.room.messages import Message, message_from, view_of
from dicelab.ui.views.room.settings import CODE

PHONE = Component("phone", Path(__file__).with_name("web"), "phone.js", "phone.css")
PILE_SECONDS = 3  # between updates of everyone's pile, on a phone that is not tapping


def joined(message: Message) -> tuple[Room, int]:
    """The room, and the phone's number in it."""
    room = server_rooms().find(
        message.code, message.token, st.context.ip_address or "this computer"
    )
    return room, room.join(message.token)


def take_taps(page: Page, channel: Channel) -> str:
    """Gives the reason why a tap did not count, or must wait. Those that wait are sent again."""
    refusal = ""
    for action in channel.waiting:
        if message := message_from(action.value):
            st.session_state["room:token"] = message.token
            page.change({CODE: message.code})
        if message and message.tap:
            with suppress(DiceError):  # the room has gone, which the phone is told below
                reason = joined(message)[0].receive(message.token, message.tap)
                if reason is None:
                    return "That is very fast. Your taps are waiting their turn."
                refusal = reason or refusal
        channel.acknowledge(action)
    return refusal


def has_news(room: Room, directions: int, taps: int, since: float) -> bool:
    has_grown = room.round.is_rolling and room.taps != taps
    return room.directions != directions or (has_grown and monotonic() - since > PILE_SECONDS)


def main(visit: Visit, page: Page) -> None:
    problem = take_taps(page, visit.channel)
    token, code = st.session_state.get("room:token"), tidy_code(page[CODE])
    room, view, seen = None, None, (0, 0)
    if not token:
        st.set_page_config("Room · dicelab")
    else:
        try:
            room, phone = joined(Message(token, code, None))
            seen = room.directions, room.taps
            view = view_of(room, phone)
        except DiceError as error:
            problem = error.message
    told = {"code": code, "view": view, "problem": problem, "isJoining": bool(code and not token)}
    PHONE.show("phone", told)
    browser.reply(visit, page.spec.path, {CODE: code} if code else {})
    if room:
        browser.wait_for(partial(has_news, room, *seen, monotonic()))


main(this_visit(), this_page())
