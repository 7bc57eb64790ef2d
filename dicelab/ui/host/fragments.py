"""Drops a timed fragment's request while a whole run is under way. Its timer will ask again.

Streamlit would answer it after the run, for the page that the browser showed when it asked, and may
lose the run's last elements. After a change of page, the browser then fails and goes blank.
"""

from inspect import unwrap
from weakref import WeakSet

from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.app_session import AppSession

_request_rerun = unwrap(AppSession.request_rerun)  # older code may have installed its own
_in_whole_run = WeakSet[AppSession]()


def install() -> None:
    vars(_request_unless_busy)["__wrapped__"] = _request_rerun
    AppSession.request_rerun = _request_unless_busy  # type: ignore[method-assign]


def _request_unless_busy(self: AppSession, client_state: ClientState | None) -> None:
    if self._scriptrunner is None:
        _in_whole_run.discard(self)
    if client_state is None or not client_state.fragment_id:
        _in_whole_run.add(self)
    elif client_state.is_auto_rerun and self in _in_whole_run:
        return
    _request_rerun(self, client_state)
