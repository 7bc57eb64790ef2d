"""Thirty visitors move sliders while one runs the heaviest searches, on a server of its own.

Visitors speak Streamlit's protocol over loopback. The number of requests is fixed.
"""

import random
import sys
import tempfile
import time
from concurrent.futures import ThreadPoolExecutor
from statistics import median, quantiles
from threading import Event
from urllib.parse import urlencode

from tests.benchmarks.client import Client
from tests.benchmarks.timing import duration, header, row
from tests.server import serving, socket_to, streamlit_run
from tests.workers import memory_of, seconds_of

VISITORS, MOVES = 30, 34
# Each page's sliders, by their keys.
SLIDERS = {
    "duel": {
        "duel_a_dice": (1, 100),
        "duel_a_sides": (2, 100),
        "duel_b_dice": (1, 100),
        "duel_b_sides": (2, 100),
    },
    "cutoff": {"cutoff_dice": (1, 4), "cutoff_sides": (2, 100)},
    "odds": {"odds_dice": (1, 100), "odds_sides": (2, 100)},
    "": {"twins_sides": (2, 23), "twins_dice": (2, 3)},
    "tournament": {"tournament_each": (1, 6)},
}
# Most pages have few positions, so most visitors go where nearly every request is new.
PAGES = ["duel"] * 14 + ["odds"] * 10 + ["cutoff"] * 4 + ["", "tournament"]


def move_sliders(address, path, seed, is_over=lambda: False):
    rng, waits, asked = random.Random(seed), [], set()
    with socket_to(address) as socket:
        visitor = Client(socket, path)
        visitor.request()
        for _ in range(MOVES):
            if is_over():
                break
            time.sleep(rng.uniform(1, 3))
            key, ends = rng.choice(list(SLIDERS[path].items()))
            waits.append(visitor.request([(key, rng.randint(*ends))]))
            visitor.errors += not visitor.charts or 'role="alert"' in visitor.html
            asked.add((path, visitor.query))
    return waits, asked, visitor.errors


def heavy_search(number):
    """Different each time, so that none is cached."""
    irregular = {"target": f"d{{1,2,2}}+3d120+{number}"}
    return urlencode(irregular if number % 2 else {"dice": 6, "sides": 120, "lowest": -number})


def search(address, is_over, first):
    errors = 0
    for number in range(first, first + 100):
        if is_over.is_set():
            break
        with socket_to(address) as socket:
            visitor = Client(socket, "", heavy_search(number))
            visitor.request()
            errors += visitor.errors + ('role="alert"' in visitor.html)
    return errors


def one_round(address, server, number):
    is_over, peak = Event(), 0
    with ThreadPoolExecutor(VISITORS + 1) as pool:
        searcher = pool.submit(search, address, is_over, 100 * number)
        movers = [
            pool.submit(move_sliders, address, path, f"{number} {i}")
            for i, path in enumerate(PAGES)
        ]
        while not all(mover.done() for mover in movers):
            peak = max(peak, memory_of(server.pid))
            time.sleep(0.05)
        is_over.set()
    waits, asked, errors = zip(*(mover.result() for mover in movers))
    return (
        [w for each in waits for w in each],
        set().union(*asked),
        sum(errors) + searcher.result(),
        peak,
    )


def work_after_leaving(address, server):
    """The processor time used in the two seconds after a searching visitor closes the tab."""
    with socket_to(address) as socket:
        Client(socket, "", heavy_search(999)).send()
        time.sleep(2)
    before = seconds_of(server.pid)
    time.sleep(2)
    return seconds_of(server.pid) - before


def main(rounds=4):
    with tempfile.TemporaryFile() as log, serving(streamlit_run(), log=log) as (address, process):
        server, asked = process, set()
        header(
            "Round",
            "Different requests so far",
            "Errors",
            "Median wait",
            "95% within",
            "Peak memory",
        )
        for number in range(1, rounds + 1):
            waits, new, errors, peak = one_round(address, server, number)
            asked |= new
            slow = duration(quantiles(waits, n=20)[-1])
            row(
                number,
                f"{len(asked):,}",
                errors,
                duration(median(waits)),
                slow,
                f"{peak / 1e6:.0f} MB",
            )
        print()
        print(f"Work after a searcher leaves: {duration(work_after_leaving(address, server))}")
        log.seek(0)
        print(f"Tracebacks in the log: {log.read().count(b'Traceback')}")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
