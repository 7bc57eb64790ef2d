"""Sends a run's elements to the browser together.

Streamlit sends what it has every 5 ms, and its front end goes over the whole page at each
arrival. That costs a quick run more than its script does.
"""

from asyncio import TimerHandle
from weakref import WeakSet

import streamlit as st
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.app_session import AppSession, AppSessionState

_LONGEST_WAIT = 0.12  # seconds. After it, a slow run's elements go as they are
_AT_ONCE = "batching:at_once"

_timers: dict[AppSession, TimerHandle] = {}
_overdue = WeakSet[AppSession]()


def install() -> None:
    AppSession.flush_browser_queue = _ready_to_send  # type: ignore[method-assign]


def send_at_once() -> None:
    """For a session whose runs do not end, as a phone's do not."""
    st.session_state[_AT_ONCE] = True


def _ready_to_send(self: AppSession) -> list[ForwardMsg]:
    queue = self._browser_queue
    is_running = self._state is AppSessionState.APP_IS_RUNNING
    if queue.is_empty():
        return []
    if is_running and self not in _overdue and _AT_ONCE not in self._session_state:
        if self not in _timers:
            _timers[self] = self._event_loop.call_later(_LONGEST_WAIT, _stop_waiting, self)
        return []
    if timer := _timers.pop(self, None):
        timer.cancel()
    _overdue.discard(self)
    return queue.flush()


def _stop_waiting(session: AppSession) -> None:
    del _timers[session]
    _overdue.add(session)
    if wake_sender := session._message_enqueued_callback:
        wake_sender()
