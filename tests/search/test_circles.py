from fractions import Fraction
from itertools import combinations_with_replacement

import numpy as np
import pytest

from dicelab import DiceError, find_circle
from dicelab.budget import watching
from dicelab.search.circles import find, lineup


def weakest(dice):
    pairs = zip(dice, [*dice[1:], dice[0]])
    return min(Fraction(sum(a > b for a in x for b in y), len(x) * len(y)) for x, y in pairs)


def checked(dice, sides, lowest, highest, **options):
    found = find_circle(dice, sides, lowest, highest, **options)
    if found is None:
        return None
    assert [len(die) for die in found.dice] == [sides] * dice
    assert all(lowest <= face <= highest for die in found.dice for face in die)
    assert found.weakest == weakest(found.dice)
    assert found.proved
    return found.weakest


def brute_force(dice, sides, highest):
    """The most wins at which the graph of all dice has a closed walk of this length."""
    every = np.array(list(combinations_with_replacement(range(highest), sides)))
    wins = (every[:, None, :, None] > every[None, :, None, :]).sum(axis=(2, 3))
    best, least = None, sides**2 // 2 + 1
    while np.linalg.matrix_power((wins >= least).astype(float), dice).trace():
        best, least = Fraction(least, sides**2), least + 1
    return best


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        ((3, 6, 1, 4), None),
        ((3, 6, 1, 5), "5/9"),
        ((3, 6, 1, 6), "7/12"),
        ((4, 6, 1, 7), "2/3"),
        ((4, 6, -3, 3), "2/3"),
        ((3, 4, 1, 7), "9/16"),
        ((3, 3, 1, 9), "5/9"),
        ((3, 4, 1, 12), "9/16"),
        ((3, 5, 1, 15), "3/5"),
        ((3, 6, 1, 18), "7/12"),
        ((3, 7, 1, 21), "29/49"),
        ((3, 8, 1, 24), "39/64"),
        ((3, 8, 1, 10**15), "39/64"),
        ((5, 100, 1, 2), None),
    ],
)
def test_known_circles(question, expected):
    assert checked(*question) == (expected and Fraction(expected))


SIZES = [(1, 5), (2, 1), (2, 10), (3, 4), (3, 5), (3, 6), (3, 7), (3, 12), (4, 4), (4, 5), (4, 6)]
SIZES += [(4, 7), (4, 8), (5, 4), (5, 5), (5, 6), (5, 7), (6, 5), (6, 6), (7, 4), (8, 4)]


@pytest.mark.parametrize("dice", [3, 4, 5])
@pytest.mark.parametrize(("sides", "highest"), SIZES)
def test_against_brute_force(monkeypatch, dice, sides, highest):
    expected = brute_force(dice, sides, highest)
    assert checked(dice, sides, 1, highest) == expected
    # The last resort alone, in batches too small to hold a whole step.
    monkeypatch.setattr(find, "_BEAMS", ())
    monkeypatch.setattr(find, "two_number_lineups", lambda *_: [])
    monkeypatch.setattr(lineup, "_BATCH", 200)
    assert checked(dice, sides, 1, highest) == expected


def test_each_report_is_stronger_and_the_last_is_the_result():
    reports = []
    found = find_circle(5, 6, 1, 6, on_best=reports.append)
    chances = [report.weakest for report in reports]
    assert chances == [weakest(report.dice) for report in reports] == sorted(set(chances))
    assert len(reports) > 1
    assert (reports[0].proved, reports[-1].dice) == (False, found.dice)


def test_none_found_in_time_is_not_none_exists():
    assert find_circle(3, 6, 1, 4, seconds=0) == find.Circle((), 0, False)
    assert find_circle(3, 6, 1, 4) is None


def test_large_dice_get_a_strong_circle_at_once():
    found = find_circle(4, 96, 1, 7, seconds=0)
    assert (found.weakest, weakest(found.dice), found.proved) == (Fraction(2, 3),) * 2 + (False,)


def test_a_search_can_be_abandoned():
    calls = iter(range(3000))

    def watcher(_):
        if next(calls, None) is None:
            raise KeyboardInterrupt

    with watching(watcher), pytest.raises(KeyboardInterrupt):
        find_circle(5, 100, 1, 500)


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ((2, 6, 1, 6), "dice in a circle must be at least 3"),
        ((6, 6, 1, 6), "dice in a circle is past the limit of 5"),
        ((3, 0, 1, 6), "sides in a circle must be at least 1"),
        ((3, 10**9, 1, 6), "sides in a circle is past the limit"),
        ((3, (6, 6, 6), 1, 6), "whole number"),
        ((3, 6, 6, 1), "below the lowest"),
    ],
)
def test_senseless_requests(question, message):
    with pytest.raises(DiceError, match=message):
        find_circle(*question)
