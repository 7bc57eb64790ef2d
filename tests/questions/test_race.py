"""Races, against powers of the whole board's matrix."""

from collections import Counter
from fractions import Fraction
from itertools import pairwise
from random import Random

import numpy as np
import pytest

from dicelab import DiceError, Distribution
from dicelab.questions.race import ties
from dicelab.questions.race.length import race
from tests.boards import CHUTES_AND_LADDERS, walked


def random_game(seed):
    random = Random(seed)
    goal = random.randint(1, 12)
    faces = random.choices(range(-1, 9), k=random.randint(1, 4))
    # Each jump leads to a square later in one shuffled order, so chains form but never circles.
    order = [*random.sample(range(1, goal), goal - 1), 0, goal]
    jumps = {
        s: random.choice(order[i + 1 :]) for i, s in enumerate(order[:-2]) if random.random() < 0.3
    }
    return faces, goal, jumps, random.choice(["pass", "stay", "bounce"])


@pytest.mark.parametrize("seed", range(150))
def test_matches_the_whole_matrix(seed):
    faces, goal, jumps, overshoot = random_game(seed)
    result = race(Distribution.from_faces(faces), goal, jumps=jumps, overshoot=overshoot)
    after = [[walked(s, f, goal, jumps, overshoot) for f in faces] for s in range(goal)]
    after.append([goal] * len(faces))
    here = Counter([0])
    for throws, position in enumerate(result.positions(14)):
        assert position == Distribution(here)
        assert result.within(throws) == result.finishing(14)[throws] == position.chance(goal)
        assert (goal in here) == (throws >= (result.fewest_throws or 99))
        here = sum((Counter({end: n}) for s, n in here.items() for end in after[s]), Counter())

    matrix = np.array([np.bincount(ends, minlength=goal + 1) / len(faces) for ends in after])
    rows = np.eye(goal + 1)[:1]
    for _ in range(15):
        rows, matrix = np.vstack([rows, rows @ matrix]), matrix @ matrix
    done = rows[:, goal]
    assert result.finish_chance == pytest.approx(done[-1])
    assert result.first_player_error == 0
    assert result.first_player_wins == pytest.approx((np.diff(done) * (1 - done[:-1])).sum())
    if done[-1] > 1 - 1e-9:
        assert result.never_finishes is None
        assert result.expected_throws == pytest.approx((1 - done).sum())
        assert done[result.throws_for(0.77) - 1] < 0.77 <= done[result.throws_for(0.77)]
    else:
        assert result.expected_throws is None and "never finish" in result.never_finishes


@pytest.mark.parametrize("seed", range(40))
def test_the_bound_on_a_sum_holds_the_solved_answer(seed, monkeypatch):
    faces, goal, jumps, overshoot = random_game(seed)
    solved, summed = (
        race(Distribution.from_faces(faces), goal, jumps=jumps, overshoot=overshoot) for _ in "ab"
    )
    truth = solved.first_player_wins
    monkeypatch.setattr(ties, "_SOLVED_BITS", -1)
    monkeypatch.setattr(ties, "_SUMMED_STEPS", 30 * seed)
    assert 0 <= truth - summed.first_player_wins <= summed.first_player_error


@pytest.mark.parametrize(
    ("overshoot", "throws"),
    [("stay", 39.22512230823), ("pass", 35.83493841370), ("bounce", 43.32459744173)],
)
def test_chutes_and_ladders(overshoot, throws):
    result = race("d6", 100, jumps=CHUTES_AND_LADDERS, overshoot=overshoot)
    assert result.expected_throws == pytest.approx(throws, abs=1e-10)
    assert 0 < result.first_player_error < 1e-12
    done = result.finishing(600)
    wins = sum(float((now - before) * (1 - before)) for before, now in pairwise(done))
    assert result.first_player_wins == pytest.approx(wins, abs=1e-12)


def test_known_answers():
    assert race("d6", 2).first_player_wins == Fraction(31, 36)
    assert race("d6", 1, overshoot="stay").first_player_wins == Fraction(6, 11)
    assert race("d6", 100, overshoot="bounce").first_player_error == 0
    assert repr(race("d6", 2)) == "<Race to 2: expected_throws=Fraction(7, 6)>"


def test_a_board_that_may_never_finish_says_why():
    assert "square 9, from which every throw forward overshoots" in (
        race("2d6", 10, overshoot="stay").never_finishes
    )
    wall = race("d2", 10, jumps={5: 1, 6: 2})
    assert "never finishes" in wall.never_finishes and "(on 5, 6)" in wall.never_finishes
    assert (wall.first_player_wins, wall.throws_for(0.5)) == (0, None)
    assert "never above 0" in race("0", 10).never_finishes


@pytest.mark.parametrize(
    ("settings", "message"),
    [
        ({"jumps": {2: 3, 3: 5, 5: 3}}, "3 → 5 → 3 go round"),
        ({"jumps": {3: 3}}, "leads to itself"),
        ({"jumps": {0: 3}}, "cannot start on 0"),
        ({"jumps": {10: 3}}, "cannot start on 10"),
        ({"jumps": {3: 11}}, "off the board, to 11"),
        ({"jumps": {3: "4"}}, "whole number"),
        ({"jumps": [3, 4]}, "must map"),
        ({"overshoot": "wrap"}, "must be .pass"),
    ],
)
def test_refusals(settings, message):
    with pytest.raises(DiceError, match=message):
        race("d6", 10, **settings)


def test_the_second_player_wins_what_is_left_of_the_games_that_end():
    assert race("d6", 2).second_player_wins == Fraction(5, 36)
    stuck = race("2d2", 3, overshoot="stay")
    assert stuck.first_player_wins + stuck.second_player_wins == Fraction(8, 9)
