import io
import pickle
from threading import Thread

import pytest

from dicelab import limits
from dicelab.ui.controls import show
from dicelab.ui.host.workers import wire
from dicelab.ui.host.workers.cache import bytes_held
from dicelab.ui.host.workers.child import outcome_of
from dicelab.ui.host.workers.scheduler import the_scheduler


@pytest.fixture(autouse=True)
def room_for_pytest(monkeypatch):
    """All tests share one pool. Its server is pytest, which holds far more than a real one."""
    monkeypatch.setattr(limits, "SERVER_MEGABYTES", 10**6)


@pytest.fixture
def fresh_server(monkeypatch):
    """For a test that patches the core or a limit: an empty cache, and no worker processes.

    Calls and answers are still pickled.
    """
    scheduler = the_scheduler()

    def carried(message):
        wire.send(message, pipe := io.BytesIO())
        return pickle.loads(pipe.getvalue())

    def calculate(job):
        try:
            outcome = carried(outcome_of(carried(job.call), carried))
        except Exception as error:
            outcome = wire.Outcome(error=error)
        job.bytes_returned = bytes_held(outcome.value)
        with scheduler.pool.lock:
            scheduler.pool._end(job, outcome)

    monkeypatch.setattr(
        scheduler.pool, "submit", lambda job: Thread(target=calculate, args=[job]).start()
    )
    scheduler.cache.clear()
    yield
    scheduler.cache.clear()


@pytest.fixture
def downloads(monkeypatch):
    """Each download on the page, as its file name and the function that makes it."""
    offered, download = {}, show.download

    def record(label, make, file_name):
        offered[file_name] = make
        download(label, make, file_name)

    monkeypatch.setattr(show, "download", record)
    return offered
