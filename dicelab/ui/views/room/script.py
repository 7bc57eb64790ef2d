"""A phone in a room. The script ends by sleeping until there is news, so an idle phone is cheap."""

from functools import partial
from pathlib import Path
from time import monotonic

import streamlit as st

from dicelab import limits
from dicelab.ui.classroom.rooms.directory import server_rooms
from dicelab.ui.classroom.rooms.entering import Seat
from dicelab.ui.classroom.rooms.identity import ID_LENGTH, tidy_code
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.host import browser
from dicelab.ui.host.mounting import Component
from dicelab.ui.host.visit import Visit, this_visit
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.views.room.joining import ENDED, Outside, seat_for
from dicelab.ui.views.room.messages import message_from, view_of
from dicelab.ui.views.room.settings import CODE, ID

PHONE = Component("phone", Path(__file__).with_name("web"), "phone.js", "phone.css")
PILE_SECONDS = 3  # between updates of everyone's pile, on a phone that is not tapping
LIMIT = {"hours": limits.ROOM_BACKUP_HOURS, "taps": limits.ACTIONS_AT_ONCE}
STANDING = "room:standing"


def take_messages(visit: Visit, page: Page) -> str:
    """Gives the reason why a tap did not count, or must wait. The phone sends those again."""
    refusal = ""
    for action in visit.channel.waiting:
        if message := message_from(action.value):
            if message.code != tidy_code(page[CODE]):
                page.change({CODE: message.code, ID: ""})
            address = st.context.ip_address or "this computer"
            found = st.session_state[STANDING] = seat_for(
                server_rooms(), message, address, visit.id
            )
            if isinstance(found, Seat):
                refusal = found.receive_all(message.taps) or refusal
        visit.channel.acknowledge(action)
    return refusal


def standing() -> Seat | Outside | None:
    """None if the phone should ask to join. What older code left here is of neither class."""
    found = st.session_state.get(STANDING)
    if isinstance(found, Seat):
        return found if found.room.is_on_server else ENDED if found.room.has_ended else None
    if isinstance(found, Outside):
        return None if found.may_retry and found.may_retry() else found
    return None


def has_news(room: Room, directions: int, version: int, since: float) -> bool:
    room.keep_alive()
    has_grown = room.is_asking and room.round.is_rolling and room.version != version
    is_directed = room.directions != directions or not room.is_on_server
    return is_directed or (has_grown and monotonic() - since > PILE_SECONDS)


def main(visit: Visit, page: Page) -> None:
    refusal = take_messages(visit, page)
    found, wakes = standing(), None
    address = {"code": tidy_code(page[CODE]), "id": page[ID][:ID_LENGTH]}
    told: dict[str, object] = {**address, "limit": LIMIT}
    if isinstance(found, Seat):
        room = found.room
        wakes = partial(has_news, room, room.directions, room.version, monotonic())
        told |= {"view": view_of(found), "problem": refusal}
    elif found:
        told |= {"problem": found.reason, "isAway": found.is_away, "hasEnded": found.has_ended}
    else:
        st.set_page_config("Room · dicelab")
        told["isJoining"] = bool(address["code"])
    PHONE.show("phone", told)
    browser.reply(visit, page.spec.path, {key: each for key, each in address.items() if each})
    if wait := found.may_retry if isinstance(found, Outside) else wakes:
        browser.wait_for(wait)


main(this_visit(), this_page())
