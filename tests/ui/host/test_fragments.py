"""A timed fragment never runs on the heels of a whole run, which may have changed the page."""

from unittest.mock import Mock

from streamlit.proto.ClientState_pb2 import ClientState
from streamlit.runtime.app_session import AppSession

from dicelab.ui.host import fragments

WHOLE, PRESSED = ClientState(), ClientState(fragment_id="room")
TIMED = ClientState(fragment_id="room", is_auto_rerun=True)


def test_a_timed_fragment_is_dropped_only_during_a_whole_run():
    fragments.install()
    session = Mock(_scriptrunner=None, _client_state=ClientState())

    def is_taken(request):
        session.reset_mock()
        AppSession.request_rerun(session, request)
        return session._create_scriptrunner.called

    assert is_taken(WHOLE)
    session._scriptrunner = Mock(**{"request_rerun.return_value": False})  # it is just ending
    assert [is_taken(TIMED), is_taken(PRESSED), is_taken(TIMED)] == [False, True, False]
    session._scriptrunner = None
    assert is_taken(TIMED)
