"""The presenter's buttons. A button's key says all that it does, so a press that a restart has
overtaken can still be carried out when the room is back."""

import re
from collections.abc import Callable
from functools import partial
from typing import Any

import streamlit as st

from dicelab import limits
from dicelab.ui.classroom.presenter.keeper import led_room, own_room
from dicelab.ui.classroom.presenter.results.spreadsheet import room_csv
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.controls import show, widgets
from dicelab.ui.host.actions import button, on_action
from dicelab.ui.host.visit import this_visit
from dicelab.ui.state.page import Page

_DIRECTIONS: dict[str, Callable[[Room], None]] = {
    "room_reveal": Room.reveal,
    "room_mode": lambda room: room.collect_rolls(True),
    "room_back": lambda room: room.collect_rolls(False),
    "room_lock": lambda room: room.set_locked(True),
    "room_unlock": lambda room: room.set_locked(False),
    "room_clear_yes": Room.clear,
    "room_end_yes": Room.end,
}
_REMOVE = re.compile(r"room_remove_([0-9]{1,16})")
_CONFIRMATIONS = {
    "clear": "Delete every guess and roll, for all the questions? The phones stay in the room.",
    "end": "End the room for everybody, and delete every guess and roll?",
}
_HELD, _CONFIRMING = "room:held_presses", "room:confirming"


def press(key: str) -> None:
    """It does nothing in a tab that the room has left."""
    st.session_state.pop(_CONFIRMING, None)
    if room := led_room():
        if removal := _REMOVE.fullmatch(key):
            room.remove_entries(int(removal[1]))
        else:
            _DIRECTIONS[key](room)
    elif not own_room():
        st.session_state[_HELD] = [*st.session_state.get(_HELD, ()), key][-limits.ACTIONS_AT_ONCE :]


def take_stray_press() -> None:
    """One whose button is not on the page, as after a restart. The channel would drop it."""
    key = next((action.topic for action in this_visit().channel.waiting), "")
    if key in _DIRECTIONS or _REMOVE.fullmatch(key):
        on_action(key, lambda _: press(key))


def carry_out_held_presses() -> None:
    if own_room():
        for key in drop_held_presses():
            press(key)


def drop_held_presses() -> list[str]:
    return list(st.session_state.pop(_HELD, ()))


def _button(label: str, key: str, **options: Any) -> None:
    button(label, key, partial(press, key), **options)


def controls(page: Page, room: Room, on_hide: Callable[[], None]) -> None:
    asked = room.round
    with st.container(horizontal=True, gap="xsmall", key="room_controls"):
        if asked.poll.question:
            _button("Reveal", "room_reveal", disabled=asked.is_revealed)
            if asked.is_rolling:
                _button("Back to the guesses", "room_back")
            else:
                collect = "Collect" if asked.is_revealed else "Skip to"
                _button(f"{collect} real rolls", "room_mode")
        _button(*(("Unlock", "room_unlock") if room.is_locked else ("Lock", "room_lock")))
        room_menu(page, "room_menu", "Manage", partial(manage, room))
        button("Hide", "room_hide", on_hide)


def room_menu(
    page: Page, name: str, label: str, draw: Callable[[str], None], **options: Any
) -> None:
    """Closing it takes back a question of whether the presenter is sure."""
    widgets.menu(page, name, label, lambda _: draw(name), **options)
    is_open = st.session_state.get(f"{page.spec.name}_{name}")
    if not is_open and st.session_state.get(_CONFIRMING, ("", ""))[0] == name:
        del st.session_state[_CONFIRMING]


def manage(room: Room, menu: str, file_name: str = "room.csv") -> None:
    def confirm(what: str) -> None:
        st.session_state[_CONFIRMING] = menu, what

    with st.container(width=360, gap="small", key="room_manage"):
        show.download("Download everything (CSV)", partial(room_csv, room), file_name)
        _, what = st.session_state.get(_CONFIRMING, ("", ""))
        if what:
            show.problem(_CONFIRMATIONS[what], " This cannot be undone.")
            with st.container(horizontal=True):
                button("No, keep it", "room_keep", partial(confirm, ""))
                _button(f"Yes, {what} it", f"room_{what}_yes")
            return
        _removing(room)
        with st.container(horizontal=True):
            button("Clear the room", "room_clear", partial(confirm, "clear"))
            button("End the room", "room_end", partial(confirm, "end"))
        show.note("This browser saves the room, and brings it back if the app restarts.")


def _removing(room: Room) -> None:
    if entries := room.entries_by_phone():
        with st.container(horizontal=True, vertical_alignment="bottom"):
            label, hint = "Each phone shows its number", "Choose a phone"
            name = "Phone {}".format
            chosen = st.selectbox(label, entries, None, name, "room_phone", placeholder=hint)
            _button("Remove its entries", f"room_remove_{chosen or 0}", disabled=not chosen)
        most = sorted(entries, key=entries.__getitem__, reverse=True)[:3]
        show.note("Most entries: ", ", ".join(f"phone {n} has {entries[n]:,}" for n in most), ".")
