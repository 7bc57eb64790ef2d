"""A quick run reaches the browser in one piece, and a slow one is not kept from it."""

from unittest.mock import Mock

import pytest
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime.app_session import AppSession, AppSessionState
from streamlit.runtime.forward_msg_queue import ForwardMsgQueue

from dicelab.ui.host import batching


@pytest.fixture
def session():
    batching.install()
    running = AppSessionState.APP_IS_RUNNING
    return Mock(_browser_queue=ForwardMsgQueue(), _state=running, _session_state={})


def sent_after_one_more(session):
    session._browser_queue.enqueue(ForwardMsg())
    return len(AppSession.flush_browser_queue(session))


def test_a_quick_run_is_sent_when_it_ends(session):
    assert [sent_after_one_more(session) for _ in range(3)] == [0, 0, 0]
    session._state = AppSessionState.APP_NOT_RUNNING
    assert sent_after_one_more(session) == 4
    session._event_loop.call_later.return_value.cancel.assert_called_once()


def test_a_run_that_waits_for_news_is_not_held(session, monkeypatch):
    monkeypatch.setattr("streamlit.session_state", session._session_state)
    batching.send_at_once()
    assert [sent_after_one_more(session) for _ in range(3)] == [1, 1, 1]


def test_a_slow_run_is_sent_in_parts(session):
    for part in (1, 2):
        assert sent_after_one_more(session) == 0
        _, when_due, argument = session._event_loop.call_later.call_args.args
        when_due(argument)
        assert session._message_enqueued_callback.call_count == part
        assert len(AppSession.flush_browser_queue(session)) == 1
