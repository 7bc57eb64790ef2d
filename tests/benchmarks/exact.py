"""Exact answers against icepool, dyce and python-flint, and at ten times the size."""

import sys
from fractions import Fraction
from functools import partial

import dyce
import flint
import icepool

from dicelab import DiceError, odds, roll_until
from dicelab.budget import raised_limits
from tests.benchmarks.timing import (
    best_cold,
    duration,
    header,
    peak_megabytes,
    row,
    timed,
    times,
)
from tests.heavy_rolls import TOO_MUCH


def ours(text):
    return odds(text).ways.copy()


def ours_until(cutoff):
    return roll_until("d6", cutoff).final.ways.copy()


def icepool_sum(dice, sides):
    return dict((dice @ icepool.d(sides)).items())


def dyce_sum(dice, sides):
    return dict((dice @ dyce.H(sides)).items())


def flint_sum(dice, sides):
    return dict(enumerate(map(int, (flint.fmpz_poly([1] * sides) ** dice).coeffs()), dice))


def icepool_highest(dice, sides, kept, depth=0):
    die = icepool.d(sides).explode(depth=depth) if depth else icepool.d(sides)
    return dict(die.highest(dice, kept).items())


def icepool_mixed():
    return dict(sum(30 @ icepool.d(sides) for sides in (4, 6, 8, 12)).items())


def icepool_own_faces():
    return dict((100 @ icepool.Die([1, 2, 2, 3, 3, 4])).items())


def icepool_until(cutoff):
    def step(total):
        return total if total > cutoff else total + icepool.d6

    return dict(icepool.Die([0]).map(step, repeat="inf").items())


def warm_up():
    """Other dice than those timed, so that no answer is cached."""
    for _ in range(20):
        for text in ("3d7", "5d7kh2", "3d3!!kh2", "3d{1,1,2}"):
            ours(text)
        ours_until(3)
    icepool_sum(3, 7), icepool_highest(5, 7, 2), icepool_highest(3, 3, 2, 2), icepool_until(3)
    dyce_sum(3, 7), flint_sum(3, 7)


def sum_case(dice, sides, **peers):
    return (
        f"{dice}d{sides}",
        {name: partial(peer, dice, sides) for name, peer in peers.items()},
    )


CASES = [
    sum_case(100, 20, icepool=icepool_sum, dyce=dyce_sum),
    sum_case(200, 8, icepool=icepool_sum, dyce=dyce_sum),
    sum_case(1000, 6, flint=flint_sum),
    sum_case(100, 100, flint=flint_sum),
    ("50d20kh25", {"icepool": partial(icepool_highest, 50, 20, 25)}),
    ("100d10kh50", {"icepool": partial(icepool_highest, 100, 10, 50)}),
    ("30d4+30d6+30d8+30d12", {"icepool": icepool_mixed}),
    ("100d{1,2,2,3,3,4}", {"icepool": icepool_own_faces}),
    ("20d10kh2", {"icepool": partial(icepool_highest, 20, 10, 2)}),
    ("10d10!!kh5", {"icepool": partial(icepool_highest, 10, 10, 5, 9)}),
    (100, {"icepool": partial(icepool_until, 100)}),
]


def work_for(case):
    return partial(ours_until if isinstance(case, int) else ours, case)


def name_of(case):
    return f"d6 past {case:,}" if isinstance(case, int) else f"`{case}`"


def chances(ways):
    out_of = sum(ways.values())
    return {total: Fraction(count, out_of) for total, count in ways.items() if count}


def against_peers():
    header("Work", "dicelab", "Fastest peer", "Ratio")
    for case, peers in CASES:
        mine, answer = best_cold(work_for(case), warm_up, tries=9)
        theirs = {name: best_cold(peer, warm_up, tries=9) for name, peer in peers.items()}
        assert all(chances(result) == chances(answer) for _, result in theirs.values()), case
        took, name = min((took, name) for name, (took, _) in theirs.items())
        row(name_of(case), duration(mine), f"{name}, {duration(took)}", times(took / mine))


# Ten times the dice is past the limits for some, and it is the methods that are measured.
@raised_limits(megabytes=10**4, steps=10**12)
def growth():
    header("From", "To", "Time then", "Peak then", "Answer grows", "Time grows", "Peak grows")
    for pair in [
        ("100d20", "1000d20"),
        ("1000d6", "10000d6"),
        ("100d100", "1000d100"),
        ("30d4+30d6+30d8+30d12", "300d4+300d6+300d8+300d12"),
        ("100d{1,2,2,3,3,4}", "1000d{1,2,2,3,3,4}"),
        ("20d10kh2", "200d10kh2"),
        ("50d20kh25", "500d20kh25"),
        ("50d20kh25", "500d20kh250"),
        ("10d10!!kh5", "100d10!!kh5"),
        (100, 1000),
    ]:
        small, large = (
            (
                sum(n.bit_length() for n in work().values()),
                best_cold(work, warm_up)[0],
                peak_megabytes(work),
            )
            for work in map(work_for, pair)
        )
        grown = (times(after / before) for before, after in zip(small, large))
        row(*map(name_of, pair), duration(large[1]), f"{large[2]:.3g} MB", *grown)


def refusals():
    def refuse(text):
        try:
            odds(text)
        except DiceError:
            return
        sys.exit(f"{text[:40]} was not refused")

    took, name = max(
        (timed(partial(refuse, text))[0], name) for name, (text, _) in TOO_MUCH.items()
    )
    print(f"\nSlowest of {len(TOO_MUCH)} refusals: {name}, {duration(took)}")


if __name__ == "__main__":
    against_peers()
    refusals()
    growth()
