import pytest

from dicelab.ui.controls import show
from dicelab.ui.host.workers.scheduler import the_scheduler


@pytest.fixture
def fresh_server():
    """For a test that changes what answers mean, as by lowering a limit. Others share a cache."""
    the_scheduler.cache_clear()
    yield
    the_scheduler.cache_clear()


@pytest.fixture
def downloads(monkeypatch):
    """Each download on the page, as its file name and the function that makes it."""
    offered, download = {}, show.download

    def record(label, make, file_name):
        offered[file_name] = make
        download(label, make, file_name)

    monkeypatch.setattr(show, "download", record)
    return offered
