"""Pool questions against icepool, in one run: python -m tests.benchmarks.rules [part of a rule]"""

import sys
import time
from fractions import Fraction

import icepool

from dicelab import odds
from tests.benchmarks.timing import duration, header, in_a_child, row, times, verdict

# dicelab must be this many times as fast, wherever icepool takes so many seconds.
WANTED, SLOW = 5, 0.1


def pool(*dice):
    """From pairs of a number of dice and their sides."""
    return icepool.Pool([icepool.d(sides) for count, sides in dice for _ in range(count)])


def mixed(each):
    return pool(*[(each, sides) for sides in (6, 8, 10, 12)])


def sets(dice, size):
    return dice.keep_counts(">=", size).unique().size()


def best_set(dice, size):
    return dice.keep_counts(">=", size).highest(1).sum()


def cards(count):
    return icepool.Deck(range(1, 14), times=4).deal(count)


@icepool.multiset_function
def won_and_lost(a, b):
    return a.sort_pair(">", b).size(), a.sort_pair("<", b).size()


@icepool.multiset_function
def highest_and_ones(dice):
    return dice.highest(1).sum(), dice.keep_outcomes([1]).size()


def successes():
    return 100 @ icepool.d(10).map(lambda face: (face >= 6) - (face == 1))


# Each with icepool's way to say it.
CASES = {
    "most_alike(30d10)": lambda: pool((30, 10)).largest_count(),
    "longest_run(20d20)": lambda: pool((20, 20)).largest_straight(),
    "different(30d20)": lambda: pool((30, 20)).unique().size(),
    "p = 100d10; count(p >= 6) - count(p = 1)": successes,
    "p = 30d10; highest(p) + count(p = 1)": lambda: highest_and_ones(pool((30, 10))).map(
        sum, star=False
    ),
    "most_alike(5d6, 5d8, 5d10, 5d12)": lambda: mixed(5).largest_count(),
    "most_alike(12d6, 12d8, 12d10, 12d12)": lambda: mixed(12).largest_count(),
    "most_alike(20d6, 20d8, 20d10, 20d12)": lambda: mixed(20).largest_count(),
    "longest_run(10d6, 10d8, 10d10, 10d12)": lambda: mixed(10).largest_straight(),
    "highest(together(10d6, 10d8, 10d10, 10d12), 20)": lambda: mixed(10).highest(20).sum(),
    "lowest(together(10d6, 10d8, 10d10, 10d12), 10)": lambda: mixed(10).lowest(10).sum(),
    "sets(together(15d6, 15d8, 15d10, 15d12), 3)": lambda: sets(mixed(15), 3),
    "sets(50d10, 5)": lambda: sets(pool((50, 10)), 5),
    "sets(40d20, 2)": lambda: sets(pool((40, 20)), 2),
    "sets(100d20, 5)": lambda: sets(pool((100, 20)), 5),
    "best_set(10d10, 2)": lambda: best_set(pool((10, 10)), 2),
    "best_set(50d10, 6)": lambda: best_set(pool((50, 10)), 6),
    "sets(draw(26, d{1..13:4}), 3)": lambda: sets(cards(26), 3),
    "paired(5d8 > 5d8)": lambda: pool((5, 8)).sort_pair(">", pool((5, 8))).size(),
    "paired(9d8 > 9d8)": lambda: pool((9, 8)).sort_pair(">", pool((9, 8))).size(),
    "paired(12d10 > 12d10)": lambda: pool((12, 10)).sort_pair(">", pool((12, 10))).size(),
    "paired(20d6 >= 15d8)": lambda: pool((20, 6)).sort_pair(">=", pool((15, 8))).size(),
    "a = 8d8; b = 8d8; paired(a > b) == paired(a < b)": lambda: won_and_lost(
        pool((8, 8)), pool((8, 8))
    ).map(lambda won, lost: int(won == lost)),
    "highest(without(12d6, 12d6))": lambda: (pool((12, 6)) - pool((12, 6))).highest(1).sum(),
    "count(without(12d10, 12d10))": lambda: (pool((12, 10)) - pool((12, 10))).size(),
    "without(10d10, 10d10)": lambda: (pool((10, 10)) - pool((10, 10))).sum(),
}


def _best(work, chances, warm_up):
    """icepool remembers its answers, so each run has a fresh process."""

    def once():
        warm_up()
        start = time.process_time()
        result = work()
        return time.process_time() - start, chances(result)

    return min((in_a_child(once) for _ in range(3)), key=lambda run: run[0])


def main():
    is_met = True
    header("Rule", "dicelab", "icepool", "Ratio", "Target")
    for text, peer in CASES.items():
        if not all(part in text for part in sys.argv[1:]):
            continue
        ours, found = _best(
            lambda text=text: odds(text),
            lambda result: {total: result.chance(total) for total in result.ways},
            lambda: odds("p = 3d2; sets(p, 2) + paired(p > 2d2)"),
        )
        theirs, expected = _best(
            peer,
            lambda die: {total: Fraction(n, die.denominator()) for total, n in die.items() if n},
            lambda: sets(pool((3, 2)), 2),
        )
        assert found == expected, text
        is_fast = theirs >= WANTED * ours
        is_met &= is_fast or theirs < SLOW
        target = verdict(is_fast) if theirs >= SLOW else ""
        row(f"`{text}`", duration(ours), duration(theirs), times(theirs / ours), target)
    return not is_met


if __name__ == "__main__":
    sys.exit(main())
