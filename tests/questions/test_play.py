"""Played games keep the rules, and agree with the exact answers."""

from itertools import accumulate
from statistics import mean

import pytest

from dicelab.questions.push_your_luck import play_turn, push_your_luck
from dicelab.questions.race.length import race
from dicelab.questions.race.play import play_race
from tests.boards import CHUTES_AND_LADDERS, walked


@pytest.mark.parametrize("overshoot", ["pass", "stay", "bounce"])
def test_a_race_keeps_the_rules(overshoot):
    rules = {"jumps": CHUTES_AND_LADDERS, "overshoot": overshoot, "players": 2}
    game, squares = play_race("2d4-1", 100, seed=3, **rules), [0, 0]
    assert (
        game == play_race("2d4-1", 100, seed=3, **rules) != play_race("2d4-1", 100, seed=4, **rules)
    )
    for number, move in enumerate(game.moves):
        assert (move.player, move.start) == (number % 2, squares[number % 2])
        assert move.thrown == sum(die.face for die in move.dice) - 1
        assert move.landed == walked(move.start, move.thrown, 100, {}, overshoot)
        assert move.end == walked(move.start, move.thrown, 100, CHUTES_AND_LADDERS, overshoot)
        squares[move.player] = move.end
    assert squares[game.winner] == 100


def test_a_race_that_cannot_end_is_cut_short_and_has_no_winner():
    game = play_race("2", 5, overshoot="stay", most_throws=30)
    assert (len(game.moves), game.winner) == (30, None)


def test_played_games_agree_with_the_exact_answers():
    lengths = [len(play_race("d6", 12, overshoot="stay", seed=s).moves) for s in range(600)]
    assert mean(lengths) == pytest.approx(race("d6", 12, overshoot="stay").expected_throws, abs=0.7)
    turns = [play_turn("d6", 20, [1], seed) for seed in range(600)]
    assert mean(t[-1].bust for t in turns) == pytest.approx(
        push_your_luck("d6", 20, 1).bust, abs=0.06
    )
    for *earlier, last in turns:
        assert [t.total for t in earlier] == list(accumulate(t.thrown for t in earlier))
        assert all(t.total < 20 and t.thrown != 1 for t in earlier)
        assert (last.thrown, last.total) == (1, 0) if last.bust else last.total >= 20
