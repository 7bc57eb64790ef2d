"""The longest that heavy work keeps another thread waiting, under a cap on memory."""

import resource
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress

from dicelab import DiceError, duel, odds, roll_until, simulate
from dicelab.search.twins.gather import gather
from tests.benchmarks.timing import duration, header, row
from tests.heavy_rolls import TOO_MUCH

DATA_CAP = 10**9


def refusals():
    for roll, _ in TOO_MUCH.values():
        with suppress(DiceError):
            odds(roll)


WORK = {
    "`4000d6`": lambda: odds("4000d6"),
    "`500d20kh250`": lambda: odds("500d20kh250"),
    "`d(125d6)!!>125`": lambda: odds("d(125d6)!!>125"),
    "`100d6!!kh50`": lambda: odds("100d6!!kh50"),
    "`(d100)d100`": lambda: odds("(d100)d100"),
    "`3000d6` against `3000d6`": lambda: duel("3000d6", "3000d6"),
    "a d100 past 10,000": lambda: roll_until("d100", 10_000),
    "a million trials of `100d100`": lambda: simulate("100d100", 10**6),
    "twins of 6d120": lambda: gather(odds("6d120"), (120,) * 6, 1, None),
    "twins of 2d120 from -1,000 up": lambda: gather(odds("2d120"), (120, 120), -1000, None),
    f"{len(TOO_MUCH)} refusals": refusals,
}


def longest_pause(work):
    longest = 0
    with ThreadPoolExecutor() as pool:
        last, job = time.perf_counter(), pool.submit(work)
        while not job.done():
            time.sleep(0.001)
            longest, last = max(longest, time.perf_counter() - last), time.perf_counter()
    job.result()
    return longest


def main():
    resource.setrlimit(resource.RLIMIT_DATA, (DATA_CAP, DATA_CAP))
    header("Work", "Longest pause")
    for name, work in WORK.items():
        row(name, duration(longest_pause(work)))


if __name__ == "__main__":
    main()
