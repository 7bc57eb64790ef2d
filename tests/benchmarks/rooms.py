"""Lessons in which every phone taps for a minute. Linux only.

In a hall, 100 phones tap while 30 other visitors move sliders. In a class, the server has a
quarter of a core, and 30 phones tap while two visitors open the costliest links again and again.
"""

import os
import random
import re
import sys
import tempfile
import time
from bisect import bisect_left
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, nullcontext, suppress
from itertools import count
from multiprocessing import Event, Process
from statistics import median
from urllib.parse import urlencode

import psutil

from dicelab.ui.classroom.presenter.keeper import BACKUP_SECONDS
from dicelab.ui.classroom.presenter.panel import REFRESH_SECONDS
from dicelab.ui.views.race.settings import PAGE as GAMES
from tests.benchmarks.client import Client
from tests.benchmarks.load import PAGES, move_sliders
from tests.benchmarks.timing import duration, header, row
from tests.server import CLOUD_OPTIONS, serving, socket_to, streamlit_run
from tests.workers import memory_of, seconds_of

SECONDS, IDLE_SECONDS = 60, 10
SETTLING_SECONDS = 5  # the last phones' joining is news, for which the others run once more
# Whether the server is small, and the seconds between one phone's taps.
LESSONS = {"hall": (False, 1), "class": (True, 3), "hasty": (True, 1)}


def send_taps(phone, said, taps):
    """As phone.js does, with its receipt. Gives the seconds taken, and the taps that must wait."""
    receipt = phone.told["phone"]["view"]["receipt"]
    seconds = phone.act("phone", said | {"receipt": receipt, "taps": taps}).request()
    return seconds, [tap for tap in taps if tap[0] > phone.told["phone"]["view"]["lastTap"]]


def tap_away(phone, said, start, pace):
    """Gives the time of each tap. One in ten is sent twice, as from a second tab."""
    rng, view = random.Random(said["token"]), phone.told["phone"]["view"]
    start += pace * rng.random()
    times = [start + second for second in range(0, SECONDS, pace)]
    made, next_message, taps = 0, 0, []
    while made < len(times) or taps:
        time.sleep(max(0, max(next_message, times[min(made, len(times) - 1)]) - time.monotonic()))
        while made < len(times) and times[made] <= time.monotonic():
            made += 1
            tap = [view["lastTap"] + made, view["round"], "roll", rng.randrange(3), 0]
            taps += [tap] * (1 + (rng.random() < 0.1))
        sent = time.monotonic()
        seconds, taps = send_taps(phone, said, taps)
        next_message = sent + min(2, max(0.5, 8 * seconds))  # as phone.js
    return times


def costly_link(number):
    """Different each time, so that none is cached."""
    folds, ladders = ",".join(GAMES.sections), ",".join(f"{n}:{n + 1}" for n in range(1, 999))
    board = {"game": "board", "goal": 1000, "jumps": ladders, "open": folds}
    return [
        ("race", {"stop": 20_000 - number, "sides": 10, "bust": 10, "open": folds}),
        (
            "race",
            board | {"sides": 5 + number},
        ),
        ("odds", {"rolls": f"p={2000 + number}d6; highest(p)-lowest(p)"}),
        ("race", {"roll": f"d{{1,{2_000_000 + number}}}"}),
        ("", {"dice": 6, "sides": 120, "lowest": -number}),
    ][number % 5]


def open_costly_links(address, first, is_over):
    waits, errors = [], 0
    for number in count(first, 2):
        path, query = costly_link(number)
        with socket_to(address) as socket:
            visitor = Client(socket, path, urlencode(query))
            waits.append(visitor.request())
        errors += visitor.errors
        if is_over():
            break
    return waits, None, errors


def throttle(pid, is_over):
    """As a container's quota does: all of its processes run for 25 ms in every 100."""
    server = psutil.Process(pid)
    while not is_over.wait(0.025):
        processes = [server, *server.children()]
        for signal, pause in ((psutil.Process.suspend, 0.075), (psutil.Process.resume, 0)):
            for process in processes:
                with suppress(psutil.Error):
                    signal(process)
            time.sleep(pause)


@contextmanager
def quarter_of_a_core(pid):
    is_over = Event()
    (throttling := Process(target=throttle, args=(pid, is_over))).start()
    try:
        yield
    finally:
        is_over.set()
        throttling.join()


def watch(presenter, pid, is_over):
    """What the presenter's chart showed when, polled as a browser does; and the peak memory."""
    drawn, peak, next_backup = [], 0, 0
    while True:
        began, is_last = time.monotonic(), is_over()
        if began >= next_backup:
            next_backup = began + BACKUP_SECONDS
            presenter.request(fragment=presenter.fragments[BACKUP_SECONDS])
        presenter.request(fragment=presenter.fragments[REFRESH_SECONDS])
        rolls = int(re.search(r"([\d,]+) real roll", presenter.html)[1].replace(",", ""))
        drawn.append((rolls, time.monotonic()))
        peak = max(peak, memory_of(pid))
        if is_last:
            return drawn, peak
        time.sleep(max(0, began + REFRESH_SECONDS - time.monotonic()))


def room_with_phones(address, sockets, phones):
    def opened(path, *actions):
        client = Client(sockets.enter_context(socket_to(address)), path)
        client.request()
        for action in actions:
            client.act(*action).request()
        return client

    presenter = opened("duel")
    presenter.request([("duel_class", True)])
    for button in ("ask_room", "room_mode"):
        presenter.act(button).request()
    code = re.search(r'room-code">(\w+)', presenter.html)[1]
    joins = [{"token": f"phone {number}", "code": code} for number in range(phones)]
    seated = [(opened("room", ["phone", said]), said) for said in joins]
    return presenter, [(p, said | {"id": p.told["phone"]["view"]["id"]}) for p, said in seated]


def lesson(address, pid, sockets, is_small, pace):
    presenter, phones = room_with_phones(address, sockets, 30 if is_small else 100)
    time.sleep(SETTLING_SECONDS)
    before = seconds_of(pid)
    time.sleep(IDLE_SECONDS)
    idle = (seconds_of(pid) - before) / IDLE_SECONDS
    start = time.monotonic() + 8  # once the visitors' pages have opened

    def is_over():
        return time.monotonic() > start + SECONDS

    with quarter_of_a_core(pid) if is_small else nullcontext(), ThreadPoolExecutor(200) as pool:
        if is_small:
            others = [pool.submit(open_costly_links, address, n, is_over) for n in (0, 1)]
        else:
            others = [
                pool.submit(move_sliders, address, p, n, is_over) for n, p in enumerate(PAGES)
            ]
        tappers = [pool.submit(tap_away, *phone, start, pace) for phone in phones]
        drawn, peak = watch(presenter, pid, lambda: all(each.done() for each in tappers))
    tapped = sorted(moment for each in tappers for moment in each.result())
    counts = [rolls for rolls, _ in drawn]
    assert counts[-1] == len(tapped), f"{counts[-1]} taps counted of {len(tapped)}"
    behind = [drawn[bisect_left(counts, n)][1] - moment for n, moment in enumerate(tapped, 1)]
    waits, _, errors = zip(*(each.result() for each in others))
    header("Figure", f"{len(phones)} phones, a tap every {pace} s")
    row("Taps made, and counted", f"{len(tapped):,}")
    row("The presenter's chart is behind by, usually", duration(median(behind)))
    row("and at most", duration(max(behind)))
    row("Other visitors' median wait", duration(median(w for each in waits for w in each)))
    row("Other visitors' errors", sum(errors))
    row("Peak memory", f"{peak / 1e6:.0f} MB")
    row("The phones when idle", f"{idle:.1%} of a core")


def main(*names):
    for is_small, pace in map(LESSONS.get, names or LESSONS):
        one_core = ["taskset", "-c", str(min(os.sched_getaffinity(0)))] * is_small
        command = [*one_core, *streamlit_run(), *CLOUD_OPTIONS]
        with tempfile.TemporaryFile() as log, serving(command, log=log) as (address, process):
            with ExitStack() as sockets:
                lesson(address, process.pid, sockets, is_small, pace)
            log.seek(0)
            print(f"\nTracebacks in the log: {log.read().count(b'Traceback')}\n")


if __name__ == "__main__":
    main(*sys.argv[1:])
