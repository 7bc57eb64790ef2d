"""A million trials of each page's opening example, against a plain `random` loop."""

from collections import Counter
from functools import partial
from random import choice, randint

from dicelab.notation.parser.parse import parse
from dicelab.simulation.trials import Experiment, run_trials
from tests.benchmarks.timing import best_cold, duration, header, peak_megabytes, row, times

TRIALS = 1_000_000
TWIN = [1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8]


def twins():
    return randint(1, 6) + randint(1, 6), choice(TWIN[0]) + choice(TWIN[1])


def duel():
    return sum(randint(1, 4) for _ in range(9)), sum(randint(1, 6) for _ in range(6))


def cutoff():
    total = 0
    while total <= 12:
        total += randint(1, 6)
    return total


def odds():
    return randint(1, 6) + randint(1, 6), randint(1, 12)


def experiment(*texts, **options):
    return Experiment(tuple(map(parse, texts)), **options)


CASES = {
    "Twin dice": (experiment("2d6", "d{1,2,2,3,3,4}+d{1,3,4,5,6,8}"), twins),
    "Duel": (experiment("9d4", "6d6", is_duel=True), duel),
    "Cut-off": (experiment("d6", cutoff=12), cutoff),
    "Odds": (experiment("2d6", "d12"), odds),
}


def plain_loop(trial):
    return Counter(trial() for _ in range(TRIALS))


def main():
    header("Page", "dicelab", "Plain loop", "Ratio", "Peak memory", "At 10 million")
    for name, (ours, trial) in CASES.items():
        run = partial(run_trials, ours, seed=1)
        mine, _ = best_cold(partial(run, TRIALS), partial(run, 100))
        theirs, _ = best_cold(partial(plain_loop, trial))
        run(100)
        peaks = (f"{peak_megabytes(partial(run, n)):.1f} MB" for n in (TRIALS, 10 * TRIALS))
        row(name, duration(mine), duration(theirs), times(theirs / mine), *peaks)


if __name__ == "__main__":
    main()
