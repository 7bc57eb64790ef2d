"""Conditions, draws, combined pools, rethrows and games, given to questions that take any roll."""

import pytest

from dicelab import bell, check_attempt, margin_of_victory, odds, tournament, twin_puzzle
from dicelab.questions.bust_advice import bust_advice
from dicelab.questions.duel.variations import counted_roll, with_bonus
from dicelab.ui.render.rolls import read_several

RULES = [
    "t = 2d6; t given t > 6",
    "t = 2d6; t - 1 given t > 5 + 1",
    "a = d6; b = d6; a + b > 9 given a = 6",
    "2d6 mod 4",
    "2d6 is even",
    "|d6 - d6|",
    "draw(2, d6)",
    "highest(together(2d6, d8), 2)",
    "paired(3d6 > 2d6)",
    "highest(best_rerolls(2d6, 1))",
    "start left = 6; repeat until left <= 0; next left = left - d3; end; rounds",
]


@pytest.mark.parametrize("text", RULES)
def test_a_bonus_moves_every_total_and_nothing_else(text):
    assert odds(with_bonus(text, 2)) == odds(text) + 2


@pytest.mark.parametrize("text", RULES)
def test_two_of_a_line_are_independent(text):
    roll = odds(text)
    assert bell(text, 2).distribution == roll + roll
    assert tournament([text, "d6"], each=2).totals[0] == roll + roll
    assert check_attempt([text, text], "2d6").distribution == roll + roll
    assert margin_of_victory(text, text).distribution == roll - roll
    assert twin_puzzle(text, (6, 6)).ordinary is None


def test_more_dice_keep_their_condition():
    assert counted_roll(RULES[0]).with_dice(3) == "t = 3d6; t given t > 6"


@pytest.mark.parametrize("text", ["2d6 given d4 > 1", "draw(2, d6) + d6"])
def test_no_bust_on_faces_is_offered_where_it_would_look_at_the_wrong_dice(text):
    assert bust_advice(text, [1])[0].replacement is None


def test_a_tournament_says_how_to_end_an_endless_game():
    listed = read_several("start x = 0; repeat until x = 6; next x = d6; end; rounds; d6")
    assert "min(rounds, 50)" in listed.faults[0].words
