"""The processor time of best play, and of its refusals: python -m tests.benchmarks.best_play"""

import sys
import time
from contextlib import suppress

from dicelab import LimitError, odds
from dicelab.budget import budgeted, steps_spent
from tests.benchmarks.timing import duration, header, row, verdict

REDRAW, ANSWER, REFUSAL = 0.1, 3, 0.05  # seconds
SCORE = (
    "m = most_alike(p); r = longest_run(p); if m = 5 then 50 else if r = 5 then 40 "
    "else if r = 4 then 30 else if m = 3 and different(p) = 2 then 25 else p"
)
# The pool and its rethrows, the line, and the time allowed.
CASES = [
    ("5d6, 2", "most_alike(p) = 5", REDRAW),
    ("5d6, 2", "longest_run(p) = 5", REDRAW),
    ("5d6, 2", "p", REDRAW),
    ("5d6, 2", SCORE, REDRAW),
    ("5d6, 2", "p > 5d6", REDRAW),
    ("5d6, 2", "t = d6; count(p = t)", ANSWER),
    ("5d6, 2", "q = 5d6; paired(p > q)", ANSWER),
    ("5d6, 100", "most_alike(p) = 5", ANSWER),
    ("6d6, 2", SCORE, ANSWER),
    ("5d10, 2", SCORE, ANSWER),
    ("12d6, 2", "sets(p, 2)", ANSWER),
    ("8d10, 2", "most_alike(p)", ANSWER),
    ("5d20, 2", "longest_run(p)", ANSWER),
    ("10d10, 2", "p", REFUSAL),
    ("6d20, 2", "p", REFUSAL),
    ("100d6, 2", "p", REFUSAL),
]


def _measured(text):
    start, answer = time.process_time(), "refused"
    with budgeted():
        with suppress(LimitError):
            answer = f"{float(odds(text).mean):.4f}"
        return time.process_time() - start, steps_spent(), answer


def main():
    header("Pool, rethrows", "Line", "Mean", "Time", "Million steps", "Target")
    is_met = True
    for pool, line, allowed in CASES:
        took, steps, answer = min(_measured(f"p = best_rerolls({pool}); {line}") for _ in range(3))
        is_met &= (met := took <= allowed and (answer == "refused") == (allowed == REFUSAL))
        name = "Yahtzee's best score" if line == SCORE else f"`{line}`"
        row(pool, name, answer, duration(took), f"{steps / 1e6:.1f}", verdict(met))
    return not is_met


if __name__ == "__main__":
    sys.exit(main())
