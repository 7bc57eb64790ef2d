"""The evaluator's short cuts and its pass, against every ordered throw."""

from collections import Counter
from itertools import product

import pytest

from dicelab import odds
from dicelab.exact.pools import alike_dice
from dicelab.exact.pools.evaluator import answers
from dicelab.exact.pools.questions import Different, LongestRun, Lowest, MostAlike, Tally
from dicelab.exact.pools.sources import RolledDice
from tests.random_pools import d, longest_run, sets


def table(*dice):
    return RolledDice([dict(Counter(faces)) for faces in dice], {(1,) * len(dice): 1})


@pytest.mark.parametrize(("dice", "sides"), [(0, 3), (1, 1), (5, 1), (7, 2), (7, 4), (4, 7)])
def test_sets_of_alike_dice(dice, sides):
    throws = list(product(d(sides), repeat=dice))
    for size in d(dice + 1):
        assert alike_dice.sets(dice, sides, size) == Counter(len(sets(t, size)) for t in throws)


@pytest.mark.parametrize(
    "dice",
    [
        [d(2), d(2), d(3), d(5), d(5), d(6)],
        [d(4), d(1), d(6)],
        [[-1, 0, 2], [-1, 0], [-1, 0, 2, 3], [-1]],
        [[2, 3], d(3), d(4), [3, 4]],  # which never become alike from the top
        [[1, 1, 2], [1, 1, 2, 3], [1, 2, 3], [1, 1, 2, 3, 4, 4]],
    ],
)
def test_mixed_dice(dice):
    throws = list(product(*dice))
    faces = Counter((longest_run(t), len(set(t))) for t in throws)
    assert answers(table(*dice), [LongestRun(), Different()]) == faces
    counts = Counter(
        (max(Counter(t).values()), longest_run(t), sum(sorted(t)[:2]), -sum(t)) for t in throws
    )
    questions = [MostAlike(), LongestRun(), Lowest(2), Tally(lambda face: -face)]
    assert answers(table(*dice), questions) == counts


def test_both_ends_of_a_large_pool_fit_the_budget():
    assert (
        odds("p = 120d20; lowest(p, 2) + nth(p, 2)").mean
        == odds("120d20kl2").mean + odds("120d20dh1kh1").mean
    )
