from collections import Counter
from fractions import Fraction

import pytest

from dicelab import DiceError, LimitError, evaluate, limits, odds
from dicelab.questions.horse_race import horse_race, played_horse_race


def by_markov_chain(chances, finish):
    """Follows every position of the horses, one throw at a time."""
    wins, mean = Counter(), 0
    positions, throws = {(0,) * len(chances): Fraction(1)}, 0
    while positions:
        after, throws = Counter(), throws + 1
        for position, reached in positions.items():
            for horse, (total, chance) in enumerate(chances.items()):
                moved = list(position)
                moved[horse] += 1
                if moved[horse] == finish:
                    wins[total] += reached * chance
                    mean += reached * chance * throws
                else:
                    after[tuple(moved)] += reached * chance
        positions = after
    return dict(wins), mean


@pytest.mark.parametrize(
    ("roll", "finish"),
    [("2d6", 1), ("2d6", 2), ("abs(d6-d6)", 4), ("2d3", 5), ("d{-4,-4,9}", 30), ("7", 3)],
)
def test_it_agrees_with_the_markov_chain(roll, finish):
    throw = odds(roll)
    chances = {total: throw.chance(total) for total in throw.ways}
    assert horse_race(throw, finish) == by_markov_chain(chances, finish)


def test_two_dice_to_five_steps():
    race = horse_race(odds("2d6"), 5)
    assert [round(float(race.wins[n]), 6) for n in (7, 6, 2)] == [0.319762, 0.192979, 0.000511]
    assert race.favourites == [7]


def test_the_largest_race_is_within_the_budget():
    race = horse_race(odds("4d20kh1"), limits.HORSE_STEPS)
    assert len(race.wins) == limits.HORSES and sum(race.wins.values()) == 1


@pytest.mark.parametrize(
    ("roll", "finish", "words"),
    [
        ("d21", 5, "21 different totals, and the track has room for 20 horses"),
        ("2d6", 31, "31 steps is past the limit of 30"),
        ("900d20kh1", 30, "steps. Bring the finish line nearer"),
    ],
)
def test_too_much_is_refused_with_a_way_out(roll, finish, words):
    with pytest.raises(LimitError, match=words):
        horse_race(odds(roll), finish)


def test_a_track_has_at_least_a_step():
    with pytest.raises(DiceError):
        horse_race(odds("2d6"), 0)


def test_played_races_end_at_the_line_and_are_won_as_often_as_they_should_be():
    (result,) = evaluate("abs(d4-d4)")
    winners = Counter()
    for seed in range(600):
        throws = played_horse_race(result.tree, 3, seed)
        assert all(abs(a.face - b.face) == total for (a, b), total in throws)
        assert max(Counter(each.total for each in throws[:-1]).values()) == 2
        assert Counter(each.total for each in throws)[throws[-1].total] == 3
        winners[throws[-1].total] += 1
    for total, chance in horse_race(result.distribution, 3).wins.items():
        assert winners[total] / 600 == pytest.approx(float(chance), abs=0.06)
