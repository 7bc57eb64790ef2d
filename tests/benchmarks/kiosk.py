"""The memory of the browser and the server while a lesson loops as a kiosk.

python -m tests.benchmarks.kiosk 60                  # a real hour
python -m tests.benchmarks.kiosk 8 --hurry 20        # as many laps, in a few minutes

Memory is sampled as each lap begins, so that the same page is on the screen every time.
"""

import argparse
import tempfile
import time
from statistics import linear_regression

import psutil
from playwright.sync_api import sync_playwright

from tests.benchmarks.timing import header, row
from tests.browser.driver import SETTLED
from tests.browser.kiosk import hurry
from tests.server import launched, serving, streamlit_run
from tests.workers import memory_of

WARM_UP = 3  # laps. The kiosk's seeds then come round again, so nothing new is left to cache
STEP = "new URLSearchParams(location.search).get('tour')"
STORED = "JSON.stringify([{...localStorage}, {...sessionStorage}]).length"
LONGEST_LAP = 30 * 60_000  # milliseconds


def renderer_memory(browser):
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = (each["id"] for each in processes if each["type"] == "renderer")
    return sum(psutil.Process(pid).memory_info().rss for pid in renderers)


def sample(page, devtools, server):
    for _ in range(2):  # the first frees scripts' objects, and the second the nodes that they held
        devtools.send("HeapProfiler.collectGarbage")
    counters = devtools.send("Memory.getDOMCounters")
    own = psutil.Process(server.pid).memory_info().rss
    return {
        "JS heap, MB": devtools.send("Runtime.getHeapUsage")["usedSize"] / 1e6,
        "DOM nodes": counters["nodes"],
        "Listeners": counters["jsEventListeners"],
        "Renderer, MB": renderer_memory(page.context.browser) / 1e6,
        "History entries": page.evaluate("history.length"),
        "Characters stored": page.evaluate(STORED),
        "Server, MB": own / 1e6,
        "Workers, MB": (memory_of(server.pid) - own) / 1e6,
    }


def laps(page, server, minutes):
    """Yields a sample at the start of every lap but the first."""
    devtools, end = page.context.new_cdp_session(page), time.monotonic() + 60 * minutes
    while time.monotonic() < end:
        for place in (f"{STEP} > 1", f"{STEP} == 1 && {SETTLED}"):
            page.wait_for_function(place, polling=100, timeout=LONGEST_LAP)
        yield sample(page, devtools, server)


def written(number):
    return f"{number:,.1f}" if isinstance(number, float) else f"{number:,}"


def show_growth(samples):
    header("", f"After {WARM_UP} laps", f"After {len(samples)}", "Trend, each lap")
    for name in samples[0]:
        values = [each[name] for each in samples[WARM_UP - 1 :]]
        trend = linear_regression(range(len(values)), values).slope
        row(name, written(values[0]), written(values[-1]), f"{trend:+,.2f}")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("minutes", type=float)
    parser.add_argument("--lesson", default="chance", help="chance, fair or tour")
    parser.add_argument("--hurry", type=float, default=1, help="how many times faster it waits")
    options = parser.parse_args()
    with (
        tempfile.TemporaryFile() as log,
        serving(streamlit_run(), log=log) as (address, server),
        sync_playwright() as playwright,
    ):
        page = launched(playwright).new_page(viewport={"width": 1280, "height": 720})
        loads, errors, samples, start = [], [], [], time.monotonic()
        page.on("load", loads.append)
        page.on("pageerror", errors.append)
        if options.hurry != 1:
            hurry(page, options.hurry, finishing=30)  # frames cannot be hurried as much
        page.goto(f"{address}/?lesson={options.lesson}&loop=1")
        for each in laps(page, server, options.minutes):
            if not samples:
                header("Lap", "Minute", *each)
            samples.append(each)
            row(
                len(samples), f"{(time.monotonic() - start) / 60:.1f}", *map(written, each.values())
            )
        if len(samples) > WARM_UP:
            show_growth(samples)
        else:
            print(f"\nThe first {WARM_UP} laps are a warm-up. Give it more minutes, or --hurry.")
        log.seek(0)
        print(f"\nReloads, which would hide growth: {len(loads) - 1}")
        print(f"Errors in the browser: {len(errors)}", *set(map(str, errors)), sep="\n")
        print(f"Tracebacks in the log: {log.read().count(b'Traceback')}")


if __name__ == "__main__":
    main()
