"""Ties a session to its room, through the browser that keeps the room's secret and its backup.

A new session knows of no room until web/keeper.js hands it the secret. If the server has lost the
room as well, the backup that comes with the secret restores it.
"""

from functools import partial
from pathlib import Path
from secrets import token_hex
from threading import Event

import streamlit as st

from dicelab import DiceError, limits
from dicelab.errors import LimitError
from dicelab.ui.classroom.presenter.refreshing import refresh_every
from dicelab.ui.classroom.questions import Poll
from dicelab.ui.classroom.rooms.backup import changes_since
from dicelab.ui.classroom.rooms.directory import server_rooms
from dicelab.ui.classroom.rooms.identity import room_id
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.controls import show
from dicelab.ui.host.actions import button
from dicelab.ui.host.mounting import Component
from dicelab.ui.host.updates import CODE_IN_USE
from dicelab.ui.host.visit import this_visit

BACKUP_SECONDS = 1
_KEEPER = Component("presenter", Path(__file__).with_name("web"), "keeper.js")
_SECRET_LENGTH = 64
# A session's keys hold plain values, which outlast an update of the code.
_SECRET, _SPENT, _TAB, _SENT = "room:secret", "room:spent", "room:tab", "room:sent"
_PROBLEM, _NO_SPACE, _UNSAVED = "room:problem", "room:no_space", "room:unsaved"
# The script runs before any of our modules has loaded, so other visitors do not wait for those.
_VEIL = """<style>
html:not([data-no-room], [data-room-in="{visit}"]) .st-key-screen {{
  visibility: hidden; opacity: 0;
}}
.st-key-room_veil, .st-key-room_keeper, .st-key-room_plumbing {{ display: none; }}
</style><script>
document.documentElement.toggleAttribute("data-no-room", true);
try {{
  if (localStorage.getItem("dicelab.presenting")) delete document.documentElement.dataset.noRoom;
}} catch {{}}
</script>"""

_IS_REPLACED = Event()  # by new code. A fragment would go on running this, with its old rooms
CODE_IN_USE.on_outdated.append(_IS_REPLACED.set)


def own_room() -> Room | None:
    """The room of the visitor's browser, whether it is on the page or not."""
    return server_rooms().presented(_secret()) if _secret() else None


def led_room() -> Room | None:
    """The same, unless it follows another tab."""
    room = own_room()
    return room if room and room.tab == _tab() else None


def is_returning() -> bool:
    """Whether the server has lost the room, and the browser is about to bring it back."""
    if _secret() and server_rooms().has_ended(room_id(_secret())):
        _forget_secret()
    return bool(_secret()) and not own_room() and _NO_SPACE not in st.session_state


def open_room(poll: Poll) -> None:
    st.session_state[_SECRET] = server_rooms().open(poll)
    for key in (_PROBLEM, _NO_SPACE, _UNSAVED):
        st.session_state.pop(key, None)
    take_lead()


def take_lead() -> None:
    if room := own_room():
        room.follow(_tab())


def _secret() -> str:
    return str(st.session_state.get(_SECRET, ""))


def _tab() -> str:
    return str(st.session_state.setdefault(_TAB, token_hex(6)))


def _forget_secret() -> None:
    st.session_state[_SPENT] = st.session_state.pop(_SECRET, "")


def veil() -> None:
    """A page that is drawn before its room is known would show the answer. So a browser that has
    a room hides the page until this session has drawn it with the room."""
    with st.container(key="room_veil"):
        st.html(_VEIL.format(visit=this_visit().id), unsafe_allow_javascript=True)


def show_problems() -> None:
    if problem := st.session_state.get(_PROBLEM):
        show.problem(problem)
        button("OK", "room_problem_seen", lambda: st.session_state.pop(_PROBLEM, None))
    if reason := st.session_state.get(_NO_SPACE):
        show.problem(f"Your room is saved, but it cannot come back yet. {reason}")
        button("Try again", "room_retry", lambda: st.session_state.pop(_NO_SPACE, None))
    if _UNSAVED in st.session_state and led_room():
        show.problem(
            "This browser has no space to save the room, so a restart of the app would end it. "
            "Download its entries now and then."
        )


def keep() -> None:
    with st.container(key="room_plumbing"):
        if room := own_room():
            refresh_every(BACKUP_SECONDS, "backup", partial(_keep_room, room, room.directions))
            return
        data = {
            "visit": this_visit().id,
            "wants": _NO_SPACE not in st.session_state,
            "isReturning": is_returning(),
            "spent": st.session_state.get(_SPENT),
        }
        _KEEPER.show("room_keeper", data, _hear)


def _keep_room(room: Room, directions: int) -> None:
    visit = this_visit()
    is_whole_run = "room_keeper" not in visit.parts
    is_outdated = _IS_REPLACED.is_set() or not room.is_on_server or room.directions != directions
    if is_outdated and not is_whole_run:
        st.rerun()
    room.keep_alive()
    data: dict[str, object] = {"visit": visit.id, "secret": room.secret, "tab": _tab()}
    if room.tab == _tab():
        room.tab_seen_at = room.now()
        limit = {"length": limits.ROOM_BACKUP_LENGTH, "hours": limits.ROOM_BACKUP_HOURS}
        data |= {"changes": _changes(room, is_whole_run), "limit": limit}
    if is_whole_run:
        _KEEPER.show("room_keeper", data, _hear)
    else:  # only a whole run takes in actions
        visit.parts.remove("room_keeper")
        _KEEPER.show("room_keeper", data)


def _changes(room: Room, is_whole_run: bool) -> dict[str, object]:
    """Since the last that were sent. If some get lost on their way, the browser says so."""
    life, before_last, last = st.session_state.get(_SENT, (None, 0, 0))
    if life != (room.id, room.restarts):
        before_last = last = 0
    if is_whole_run:  # it may overtake the last changes, and may itself be cut short
        return changes_since(room, before_last)
    changes = changes_since(room, last)
    st.session_state[_SENT] = (room.id, room.restarts), last, changes["version"]
    return changes


def _hear(said: object) -> None:
    match said:
        # One that was meant for an earlier session may hold a backup that is out of date by now.
        case {"visit": visit, "secret": str(secret), "tab": str(tab), "backup": str(backup)}:
            if visit == this_visit().id and not own_room():
                st.session_state[_TAB] = _plain(tab) or _tab()
                _take_back(_plain(secret), backup)
                if not tab and _has_lost_its_tab():
                    take_lead()
        case "gap":
            st.session_state.pop(_SENT, None)
        case "unsaved":
            st.session_state[_UNSAVED] = True
        case "saved":
            st.session_state.pop(_UNSAVED, None)
        case "none" if is_returning():
            _forget_secret()
            st.session_state[_PROBLEM] = (
                "Your room has ended. Choose “Ask the room”, under Class, for a new one."
            )


def _has_lost_its_tab() -> bool:
    """A tab that crashes, or that the browser discards, cannot pass the room on."""
    room = own_room()
    return bool(room and room.now() - room.tab_seen_at > 1000 * limits.ROOM_LEFT_SECONDS)


def _plain(name: str) -> str:
    return name[:_SECRET_LENGTH].encode("ascii", "replace").decode()


def _take_back(secret: str, backup: str) -> None:
    st.session_state[_SECRET] = secret
    try:
        server_rooms().restore(secret, backup)
    except LimitError as error:
        st.session_state[_NO_SPACE] = error.message
    except DiceError as error:
        _forget_secret()
        st.session_state[_PROBLEM] = error.message
