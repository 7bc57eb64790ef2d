"""A push replaces the files beneath a running server."""

import shutil
import subprocess
import sys
import time

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from tests.server import ROOT, serving, socket_to, streamlit_run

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
    (folder / "settings.py").write_text(PAGE)
    (folder / "script.py").write_text(SCRIPT.format(name=name))
    module = "dicelab/ui/render/numbers.py"
    (root / module).write_bytes((ROOT / module).read_bytes() + f"{name} = {name!r}\n".encode())


def drawn(socket):
    request, bodies = BackMsg(), []
    request.rerun_script.page_name = "extra"
    socket.send(request.SerializeToString())
    while not (reply := ForwardMsg.FromString(socket.recv(60))).HasField("script_finished"):
        assert not reply.delta.new_element.HasField("exception")
        bodies.append(reply.delta.new_element.html.body)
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


def test_a_push_reaches_visitors_who_stay_and_those_who_come_later(tmp_path):
    for folder in ("dicelab", ".streamlit"):
        shutil.copytree(ROOT / folder, tmp_path / folder)
    shutil.copy(ROOT / "app.py", tmp_path)
    push(tmp_path, "first")
    with serving(streamlit_run(), cwd=tmp_path) as (address, _):
        with socket_to(address) as socket:
            comes_to_show(socket, "script first, module first")
            push(tmp_path, "second")
            comes_to_show(socket, "script second, module second")
        push(tmp_path, "the_third")
        with socket_to(address) as socket:
            comes_to_show(socket, "script the_third, module the_third")
