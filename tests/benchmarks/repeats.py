"""Games that repeat, with both their lines: python -m tests.benchmarks.repeats"""

import sys
import time
from functools import partial

from dicelab import evaluate
from dicelab.budget import budgeted, steps_spent
from tests.benchmarks.timing import duration, header, row, verdict
from tests.repeating_games import FIGHT, RUIN, SIX_FACES, TANGLE, WAR

_REDRAW, _BUDGET = 0.15, 3
_WAR = WAR + "Won: defenders = 0\nrounds"
_RUNAWAY = "start x = 1; repeat until x = 0; next x = x + d{-1, 1}; end; x"
# Each with its constants, and the seconds of processor time that it may take.
CASES = {
    "Risk, 30 against 30": (_WAR, {"attackers": 30, "defenders": 30}, _REDRAW),
    "A fight of 30 points": (FIGHT + "b <= 0\nrounds", {}, _REDRAW),
    "Collecting six faces": (SIX_FACES + "rounds", {}, _REDRAW),
    "Risk, 100 against 100": (_WAR, {"attackers": 100, "defenders": 100}, _BUDGET),
    "A walk on 100 states": (RUIN + "x > 0\nrounds", {}, _BUDGET),
    "100 states that all lead to each other": (TANGLE + "rounds", {}, _BUDGET),
    "A runaway, refused": (_RUNAWAY, {}, 0.5),
}


def _measured(work):
    start = time.process_time()
    with budgeted(2):
        results = work()
        return time.process_time() - start, steps_spent(), results[-1].missing


def main():
    header("Game", "Time", "Steps", "Missing", "Target")
    is_met = True
    for name, (text, constants, allowed) in CASES.items():
        work = partial(evaluate, text, constants=constants, keep_going=True)
        took, steps, missing = min(_measured(work) for _ in range(3))
        is_met &= took <= allowed
        row(
            name, duration(took), f"{steps:,.0f}", f"{float(missing):.1g}", verdict(took <= allowed)
        )
    return not is_met


if __name__ == "__main__":
    sys.exit(main())
