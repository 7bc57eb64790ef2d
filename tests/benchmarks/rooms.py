"""A hundred phones tap once a second for a minute, while thirty other visitors move sliders.

All speak Streamlit's protocol over loopback, to a server of their own.
"""

import json
import random
import re
import tempfile
import time
from bisect import bisect_left
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from statistics import median

import psutil
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

from dicelab.ui.classroom.presenter.panel import REFRESH_SECONDS
from tests.benchmarks.load import PAGES, move_sliders
from tests.benchmarks.timing import duration, header, row
from tests.server import serving, socket_to, streamlit_run

PHONES, TAPS, IDLE_SECONDS = 100, 60, 10


class Presenter:
    def __init__(self, socket):
        self.socket, self.buttons, self.fragment, self.html = socket, {}, "", ""
        self.run()

    def run(self, press=None, fragment=""):
        message = BackMsg()
        message.rerun_script.page_name = "duel"
        message.rerun_script.fragment_id = fragment
        if press:
            message.rerun_script.widget_states.widgets.add(
                id=self.buttons[press], trigger_value=True
            )
        self.socket.send(message.SerializeToString())
        self.html = ""
        while not (reply := ForwardMsg.FromString(self.socket.recv(60))).HasField(
            "script_finished"
        ):
            element = reply.delta.new_element
            self.buttons[element.button.label] = element.button.id
            self.html += element.html.body
            self.fragment = reply.auto_rerun.fragment_id or self.fragment
        return self

    def rolls_drawn(self):
        self.run(fragment=self.fragment)
        return int(re.search(r"([\d,]+) real roll", self.html)[1].replace(",", ""))


class Phone:
    def __init__(self, socket, code, number):
        self.socket, self.code, self.token = socket, code, f"phone {number}"
        self.waiting, self.id, self.said = [], None, 0
        self.say()
        self.say()

    def say(self):
        """Sends the waiting taps, and waits to hear that they arrived."""
        message = BackMsg()
        message.rerun_script.page_name = "room"
        if self.id:
            self.said += 1
            said = {"id": self.said, "token": self.token, "code": self.code, "taps": self.waiting}
            state = json.dumps({"said": said})
            message.rerun_script.widget_states.widgets.add(id=self.id, json_value=state)
        self.socket.send(message.SerializeToString())
        while True:
            part = ForwardMsg.FromString(self.socket.recv(60)).delta.new_element.bidi_component
            if part.id and (told := json.loads(part.json)[0])["heard"] == (self.said or None):
                self.id, self.view = part.id, told.get("view")
                handled = told.get("handled", ())
                self.waiting = [tap for tap in self.waiting if tap[0] not in handled]
                return

    def tap_away(self, start):
        """Gives the time of each tap. One in ten is sent twice, as after a lost receipt."""
        rng = random.Random(self.token)
        start += rng.random()
        times = [start + second for second in range(TAPS)]
        made = 0
        while made < TAPS or self.waiting:
            time.sleep(max(0, times[min(made, TAPS - 1)] - time.monotonic()))
            while made < TAPS and times[made] <= time.monotonic():
                tap = [made, self.view["round"], "roll", rng.randrange(3), 0]
                self.waiting += [tap] * (1 + (rng.random() < 0.1))
                made += 1
            self.say()
        return times


def watch(presenter, server, is_over):
    """What the presenter's chart showed when, polled as a browser does; and the peak memory."""
    drawn, peak = [], 0
    while not is_over():
        began = time.monotonic()
        drawn.append((presenter.rolls_drawn(), time.monotonic()))
        peak = max(peak, server.memory_info().rss)
        time.sleep(max(0, began + REFRESH_SECONDS - time.monotonic()))
    return [*drawn, (presenter.rolls_drawn(), time.monotonic())], peak


def share_of_a_core(server):
    before = sum(server.cpu_times()[:2])
    time.sleep(IDLE_SECONDS)
    return (sum(server.cpu_times()[:2]) - before) / IDLE_SECONDS


def lesson(address, server, sockets):
    presenter = Presenter(sockets.enter_context(socket_to(address))).run("Ask the room")
    code = re.search(r'room-code">(\w+)', presenter.html)[1]
    presenter.run("Collect real rolls")
    phones = [Phone(sockets.enter_context(socket_to(address)), code, n) for n in range(PHONES)]
    idle = share_of_a_core(server)
    with ThreadPoolExecutor(PHONES + len(PAGES)) as pool:
        start = time.monotonic() + 8  # once the visitors' pages have opened
        movers = [
            pool.submit(move_sliders, address, path, n, lambda: time.monotonic() > start + TAPS)
            for n, path in enumerate(PAGES)
        ]
        tappers = [pool.submit(phone.tap_away, start) for phone in phones]
        drawn, peak = watch(presenter, server, lambda: all(each.done() for each in tappers))
    tapped = sorted(moment for each in tappers for moment in each.result())
    counts = [count for count, _ in drawn]
    assert counts[-1] == len(tapped), f"{counts[-1]} taps counted of {len(tapped)}"
    behind = [drawn[bisect_left(counts, n)][1] - moment for n, moment in enumerate(tapped, 1)]
    waits, _, errors = zip(*(mover.result() for mover in movers))
    header("Figure", "Value")
    row("Taps made, and counted", f"{len(tapped):,}")
    row("The presenter's chart is behind by, usually", duration(median(behind)))
    row("and at most", duration(max(behind)))
    row("Other visitors' median wait", duration(median(w for each in waits for w in each)))
    row("Other visitors' errors", sum(errors))
    row("Peak memory", f"{peak / 1e6:.0f} MB")
    row(f"{PHONES} idle phones", f"{idle:.1%} of a core")


def main():
    with tempfile.TemporaryFile() as log, serving(streamlit_run(), log=log) as (address, process):
        with ExitStack() as sockets:
            lesson(address, psutil.Process(process.pid), sockets)
        log.seek(0)
        print(f"\nTracebacks in the log: {log.read().count(b'Traceback')}")


if __name__ == "__main__":
    main()
