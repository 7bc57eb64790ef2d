"""Fairness and games: python -m tests.benchmarks.questions

Times are of the processor, and each is also given as a multiple of a plain loop in the same run.
"""

import time
from fractions import Fraction

from dicelab import odds
from dicelab.budget import budgeted, steps_spent
from dicelab.questions.fairness.notice import rolls_to_notice
from dicelab.questions.fairness.pearson import fairness, read_counts
from dicelab.questions.push_your_luck import push_your_luck, stopping_scores
from dicelab.questions.race.length import race
from tests.benchmarks.timing import duration, header, row, times
from tests.boards import CHUTES_AND_LADDERS

TWO_DICE = [3, 0, 1, 2, 7, 9, 3, 4, 4, 1, 2]
COUNTS = [
    ("d6", "usual", [12, 21, 14, 19, 9, 25]),
    ("d6", "all but one alike", [99, 1, 0, 0, 0, 0]),
    ("d6", "usual", [40, 55, 48, 62, 45, 50]),
    ("d6", "all but one alike", [299, 1, 0, 0, 0, 0]),
    ("d6", "usual", [150, 180, 170, 160, 185, 155]),
    ("d6", "usual", [800, 860, 850, 810, 870, 810]),
    ("d6", "Wolf's white die", [3246, 3449, 2897, 2841, 3635, 3932]),
    ("d20", "usual", [2, 8, 5, 3, 7] * 4),
    ("d20", "all but one alike", [99, 1] + [0] * 18),
    ("d20", "usual", [10, 20, 15, 12, 18] * 4),
    ("d20", "usual", [40, 60, 50, 45, 55] * 4),
    ("d100", "usual", [0, 1, 2, 3, 4] * 20),
    ("2d6", "usual", TWO_DICE),
    ("2d6", "usual", [5, 3, 10, 8, 17, 14, 16, 8, 11, 4, 4]),
    ("2d6", "usual", [14, 12, 28, 30, 47, 44, 46, 28, 27, 14, 10]),
    ("3d6", "usual", [0, 1, 0, 2, 4, 3, 8, 5, 9, 4, 6, 3, 4, 0, 1, 0]),
]


def measured(work):
    start = time.process_time()
    with budgeted(3):
        result = work()
        return time.process_time() - start, steps_spent(), result


def whole_board(goal, jumps, overshoot):
    """All that a page shows of a board."""
    result = race("d6", goal, jumps=jumps, overshoot=overshoot)
    throws = result.throws_for(Fraction(99, 100))
    result.throws_for(Fraction(1, 2)), result.finishing(throws), result.positions(throws)
    error = float(result.first_player_error)
    return f"first player {float(result.first_player_wins):.4%}, bound {error:.0g}"


def p_value(counts, roll):
    result = fairness(dict(zip(odds(roll).ways, counts)), roll)
    low, high = map(float, result.p_range)
    return f"exact, {low:.3g}" if result.exact else f"estimate, {low:.3g} to {high:.3g}"


def main():
    loop = measured(lambda: sum(n % 7 for n in range(1_000_000)))[0]
    p_value([1, 2], "d2")

    def report(name, work):
        seconds, steps, result = measured(work)
        row(name, duration(seconds), times(seconds / loop), f"{steps:,.0f}", result)

    header("Question", "Time", "Against a million-pass loop", "Steps", "Answer")
    for roll, kind, counts in COUNTS:
        report(f"{sum(counts):,} rolls of {roll}, {kind}", lambda c=counts, r=roll: p_value(c, r))
    report("Rolls to notice, d20", lambda: rolls_to_notice("d20").rolls)
    report("Reading 20,000 results", lambda: read_counts("1 5 3 6\n" * 5_000, "d6").reading)
    report("Pig, every stopping number", lambda: stopping_scores("d6", [1]).best)
    report("d100, stopping at 5,000", lambda: len(push_your_luck("d100", 5_000, [1]).final.ways))
    for rule in ("pass", "stay", "bounce"):
        report(
            f"Chutes and Ladders, {rule}", lambda r=rule: whole_board(100, CHUTES_AND_LADDERS, r)
        )
    report("100 squares, one snake of 29", lambda: whole_board(100, {60: 31}, "pass"))
    report("1,000 squares, bounce", lambda: whole_board(1_000, {}, "bounce"))


if __name__ == "__main__":
    main()
