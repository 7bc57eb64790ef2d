"""A phone in a room. The script ends by sleeping until there is news, so an idle phone is cheap."""

from pathlib import Path
from time import monotonic, sleep

import streamlit as st

from dicelab import DiceError
from dicelab.ui.classroom.rooms.directory import server_rooms, tidy_code
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.host.mounting import boxed, browser_part
from dicelab.ui.host.workers.scheduler import the_scheduler
from dicelab.ui.views.room.messages import Message, message_from, view_of

WEB = Path(__file__).with_name("web")
LOOK_EVERY, QUIET_LOOK_EVERY, QUIET_AFTER = 0.25, 0.8, 5  # seconds
PILE_SECONDS = 3  # between updates of everyone's pile, on a phone that is not tapping


def join(message: Message) -> tuple[Room, dict[str, object]]:
    address = st.context.ip_address or "this computer"
    room = server_rooms().find(message.code, message.token, address)
    phone = room.join(message.token)
    if message.taps:
        the_scheduler().note_tap()
    handled, refusal = room.receive(message.token, message.taps)
    st.session_state["room:seen"] = room.directions, room.taps
    return room, {"view": view_of(room, phone), "handled": handled, "problem": refusal}


def wait_for_news(room: Room) -> None:
    directions, taps = st.session_state["room:seen"]
    since = monotonic()
    while room.directions == directions:
        if room.round.is_rolling and room.taps != taps and monotonic() - since > PILE_SECONDS:
            return
        sleep(LOOK_EVERY if monotonic() - since < QUIET_AFTER else QUIET_LOOK_EVERY)
        # Here Streamlit restarts the script for a tap, or stops it for a phone that has left.
        st.session_state.get("room:seen")


def main() -> None:
    message = message_from(st.session_state.get("phone", {}).get("said"))
    room = None
    told: dict[str, object] = {}
    if message:
        try:
            room, told = join(message)
        except DiceError as error:
            told = {"problem": error.message}
    told |= {"code": tidy_code(st.query_params.get("code", "")), "heard": message and message.id}
    if not message:
        st.set_page_config("Room · dicelab")
    phone = browser_part("phone", WEB, "phone.js", "phone.css")
    phone(key="phone", data=boxed(told), on_said_change=lambda: None)
    if room:
        wait_for_news(room)
        st.rerun()


main()
