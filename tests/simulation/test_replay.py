from collections import Counter

import pytest

from dicelab.budget import budgeted, raised_limits
from dicelab.errors import LimitError
from dicelab.notation.parser.parse import parse
from dicelab.simulation.replay import MARGIN_BARS, capacity, replay
from dicelab.simulation.trials import Experiment, run_trials

# What version 0.1.0 rolled: links with a seed must go on showing the same.
RELEASED = [
    (
        ("2d6", "d{1,2,2,3,3,4}+d{1,3,4,5,6,8}"),
        False,
        None,
        101,
        1,
        {2: 2, 3: 9, 4: 15, 5: 7, 6: 13, 7: 15, 8: 8, 9: 13, 10: 11, 11: 8},
        [[6, 4], [3, 1]],
    ),
    (
        ("4d6kh3",),
        False,
        None,
        37,
        7,
        {6: 2, 8: 1, 9: 1, 10: 2, 11: 5, 12: 5, 13: 6, 14: 4, 15: 9, 16: 2},
        [[1, 2, 5, 2]],
    ),
    (("d4!", "2d4rr1"), False, None, 50, 3, {4: 4, 5: 17, 6: 16, 7: 9, 8: 4}, [[2], [2, 2]]),
    (
        ("2d4", "d6"),
        True,
        None,
        10101,
        1,
        {
            -4: 91,
            -3: 353,
            -2: 610,
            -1: 1034,
            0: 1397,
            1: 1599,
            2: 1559,
            3: 1338,
            4: 1034,
            5: 673,
            6: 308,
            7: 105,
        },
        [[3, 3], [6]],
    ),
    (
        ("d6",),
        False,
        12,
        10100,
        42,
        {13: 2896, 14: 2344, 15: 1927, 16: 1465, 17: 982, 18: 486},
        [[3], [6], [3], [3]],
    ),
]


def experiment(*rolls, **options):
    return Experiment(tuple(map(parse, rolls)), **options)


@pytest.mark.parametrize(("rolls", "duel", "cutoff", "trials", "seed", "seen", "last"), RELEASED)
def test_released_seeds_roll_as_they_did(rolls, duel, cutoff, trials, seed, seen, last):
    bars = [tuple(seen)] * (len(rolls) + duel)
    tried = experiment(*rolls, is_duel=duel, cutoff=cutoff)
    stop = replay(tried, seed, bars, [1, trials - 1, trials, trials + 500])[2]
    assert dict(zip(seen, stop.tallies[-1])) == seen
    assert [[die.face for die in throw.dice] for throw in stop.throws] == last


@pytest.mark.parametrize(
    "tried",
    [experiment("3d6kh2", "d8!"), experiment("d6", cutoff=12), experiment("2d4", cutoff=90)],
)
def test_the_tally_is_the_sum_of_the_dice_shown(tried):
    bars = [tuple(range(120))] * len(tried.rolls)
    seen = [Counter() for _ in tried.rolls]
    for stop in replay(tried, 5, bars, range(1, 150)):
        totals = [sum(die.face for die in throw.dice if die.counts) for throw in stop.throws]
        assert totals == [throw.total for throw in stop.throws]
        if tried.cutoff:
            assert sum(totals[:-1]) <= tried.cutoff < sum(totals)
            totals = [sum(totals)]
        for counter, total, tally in zip(seen, totals, stop.tallies, strict=True):
            counter[total] += 1
            assert tally == [counter[each] for each in range(120)]


def test_a_stop_is_the_same_however_it_is_reached():
    tried = experiment("9d4", "6d6", is_duel=True)
    (alone,) = replay(tried, 3, [(0,), (0,), MARGIN_BARS], [70_000])
    among = replay(tried, 3, [(0,), (0,), MARGIN_BARS], [16, 17, 70_000, 200_000], [5, 65_536])
    assert among[4] == alone
    assert among[0].throws == []
    margins = run_trials(tried, 70_000, 3).seen[2]
    shares = margins.at_most(-1), margins.chance(0), margins.at_least(1)
    assert alone.tallies[2] == [share * 70_000 for share in shares]


def test_end_bars_take_what_lies_beyond():
    (stop,) = replay(experiment("d20"), 1, [(5, 10, 15)], [1000])
    seen = run_trials(experiment("d20"), 1000, 1).seen[0]
    assert stop.tallies[0][::2] == [1000 * seen.at_most(9), 1000 * seen.at_least(15)]


def test_a_heavy_run_reaches_less_far():
    assert capacity(experiment("2d6")).most_trials >= 10**6
    assert 10_000 < capacity(experiment("d6", cutoff=5000)).most_trials < 100_000


def test_simulations_share_a_budget_where_there_is_one():
    tried = experiment("10d6")
    with raised_limits(steps=100_000):
        assert run_trials(tried, 50_000, 1).seen[0].out_of == 50_000
        with budgeted():
            run_trials(tried, 15_000, 1)
            with pytest.raises(LimitError, match=r"Use at most [45],\d{3}\."):
                run_trials(tried, 15_000, 1)
