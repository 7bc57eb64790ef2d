"""A push replaces the files beneath a running server."""

import shutil
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from itertools import cycle, takewhile
from threading import Event

import psutil
import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.server import CLOUD_OPTIONS, ROOT, dashboard, socket_to
from tests.workers import workers_of

PAGE = """from dicelab.ui.state.settings import PageSpec
PAGE = PageSpec("extra", "extra", "Extra", "Which?", "Tools", 999, ())
"""
SCRIPT = """from dicelab.ui.controls import show
from dicelab.ui.render.numbers import {name}
show.say("script {name}, module ", {name})
"""


def push(root, name):
    """A script that needs a name which only its own version of a module has."""
    folder = root / "dicelab/ui/views/extra"
    folder.mkdir(exist_ok=True)
    (folder / "script.py").write_text(SCRIPT.format(name=name))
    (folder / "settings.py").write_text(PAGE)
    module = "dicelab/ui/render/numbers.py"
    (root / module).write_bytes((ROOT / module).read_bytes() + f"{name} = {name!r}\n".encode())


def drawn(socket, page="extra"):
    request, bodies = BackMsg(), []
    request.rerun_script.page_name = page
    socket.send(request.SerializeToString())
    while True:
        reply = ForwardMsg.FromString(socket.recv(60))
        assert not reply.delta.new_element.HasField("exception")
        bodies.append(reply.delta.new_element.html.body)
        if (
            reply.HasField("script_finished")
            and reply.script_finished != reply.FINISHED_EARLY_FOR_RERUN
        ):
            break
    assert "went wrong" not in "".join(bodies)
    return "".join(bodies)


def comes_to_show(socket, words):
    deadline = time.monotonic() + 60
    while words not in drawn(socket):
        assert time.monotonic() < deadline
        time.sleep(0.3)


def test_no_room_outlives_the_code_whose_errors_it_raises():
    program = """
import sys
from dicelab.ui.classroom.rooms.directory import server_rooms
server_rooms()
for name in [name for name in sys.modules if name.startswith("dicelab")]:
    del sys.modules[name]
from dicelab.ui.classroom.rooms.directory import Directory, server_rooms
assert isinstance(server_rooms(), Directory)
"""
    subprocess.run([sys.executable, "-c", program], cwd=ROOT, check=True)


@pytest.fixture
def clone(tmp_path):
    for folder in ("dicelab", ".streamlit"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "app.py", tmp_path)
    return tmp_path


def test_only_code_counts_as_a_change(clone):
    program = """
from pathlib import Path
from dicelab.ui.host.updates import CODE_IN_USE
for name in (".DS_Store", "ui/.#router.py", "ui/host/router.py~", "ui/._router.py", "Thumbs.db"):
    Path("dicelab", name).write_text("stray")
assert not CODE_IN_USE.has_changed()
Path("dicelab/ui/style.css").write_text("")
assert CODE_IN_USE.has_changed()
"""
    subprocess.run([sys.executable, "-c", program], cwd=clone, check=True)


@pytest.mark.slow
def test_a_push_reaches_visitors_who_stay_and_those_who_come_later(clone):
    push(clone, "first")
    with dashboard(cwd=clone) as server:
        with socket_to(server.address) as socket:
            comes_to_show(socket, "script first, module first")
            push(clone, "second")
            comes_to_show(socket, "script second, module second")
        push(clone, "the_third")
        with socket_to(server.address) as socket:
            comes_to_show(socket, "script the_third, module the_third")


@pytest.mark.slow
def test_pushes_under_traffic_show_no_exception_and_leave_no_old_worker(clone):
    is_over = Event()

    def browse(pages):
        with socket_to(server.address) as socket:
            for page in takewhile(lambda _: not is_over.is_set(), cycle(pages)):
                assert drawn(socket, page)

    push(clone, "first")
    with dashboard(*CLOUD_OPTIONS, cwd=clone) as server, ThreadPoolExecutor(3) as threads:
        routes = [("duel", "fair"), ("race", "odds", "cutoff"), ("tournament", "workshop")]
        visitors = [threads.submit(browse, pages) for pages in routes]
        try:
            with socket_to(server.address) as socket:
                for name in ("second", "the_third", "and_a_fourth"):
                    drawn(socket, "duel")
                    old_workers = workers_of(server.process.pid)
                    push(clone, name)
                    comes_to_show(socket, f"script {name}, module {name}")
                    assert old_workers and not psutil.wait_procs(old_workers, 60)[1]
        finally:
            is_over.set()
        for visitor in visitors:
            visitor.result()
        assert "Traceback" not in server.news()
