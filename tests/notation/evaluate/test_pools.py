"""Draws, combined pools and the questions about them."""

import random
from fractions import Fraction

import pytest

from dicelab import DiceError, LimitError, limits, odds
from dicelab.budget import budgeted, raised_limits, steps_spent
from dicelab.exact.pools import packing
from dicelab.notation.evaluate import conditioning
from tests.random_pools import RandomRule

FIVE_EACH = "a = 5d8; b = 5d8; "


def chances(text):
    result = odds(text)
    return {total: result.chance(total) for total in result.ways}


@pytest.mark.parametrize("batch", range(8))
def test_random_rules_agree_with_every_throw_played_out(batch, monkeypatch):
    if batch % 2:  # these pools are small, but must take the ways of large ones too
        monkeypatch.setattr(conditioning, "_FEW_HANDS", 0)
        monkeypatch.setattr(packing, "_MOST_BITS_OF_SEVERAL", 100)
    rng, checked = random.Random(batch), 0
    while checked < 40:
        rule = RandomRule(rng, has_symbols=batch == 0)
        if rule.size() <= 600:
            assert chances(rule.text) == rule.chances(), rule.text
            checked += 1


@pytest.mark.parametrize(
    ("text", "mean"),
    [
        ("count(draw(5, d{1..13:4}) = 1) >= 1", "18472/54145"),
        ("most_alike(draw(5, d{1..13:4})) >= 2", "2053/4165"),
        ("most_alike(together(3d12, 2d10, d8)) >= 2", "79/100"),
        ("highest(together(d12, d10, 2d8, d6), 2)", "135323/9216"),
        ("sets(10d10, 2)", "2.639010709"),
        ("best_set(10d10, 2)", "7.8218621965"),
        ("highest(without(6d6, 5d6))", "6008317/1259712"),
        (FIVE_EACH + "paired(a > b)", "252437905/134217728"),
        (FIVE_EACH + "paired(a > b) == paired(a < b)", "6139953/67108864"),
        ("a = 3d6; b = 2d6; paired(a <= b) * 10 + paired(a > b) = 2", "2890/7776"),
    ],
)
def test_known_answers(text, mean):
    assert odds(text).mean == Fraction(mean)


def test_the_most_alike_of_twenty_mixed_dice():
    mean = odds("most_alike(5d6, 5d8, 5d10, 5d12)").mean
    assert float(mean) == pytest.approx(4.54004507327918, abs=1e-13)


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("p = 30d10; q = only(p > 2); count(q) + count(p <= 2)", "30"),
        ("a = 12d10; b = 12d10; paired(a > b) + paired(a = b) + paired(a < b)", "12"),
        ("a = 10d10; b = 10d10; count(without(a, b)) - count(without(b, a))", "0"),
        ("p = 12d12; paired(p > 12d12) + 0 * highest(p)", "paired(12d12 > 12d12)"),
        ("p = 15d10; q = together(p, 5d10); highest(q, 3) + 0 * sets(p, 9)", "20d10kh3"),
        ("x = d6; p = 30d6; count(p = x or p = 7) + 0 * highest(p)", "count(30d6 = 1)"),
        ("lowest(only(20d20 > 0), 5)", "20d20kl5"),
        ("p = 20d10; count(p = highest(p)) + count(only(p < highest(p)))", "20"),
        ("x = d6; p = 30d6; count(p = x) + 0 * highest(p)", "count(30d6 = 1)"),
        ("p = 30d6; most_alike(p, d6, d6, d6) + 0 * highest(p)", "most_alike(33d6)"),
        (f"most_alike({', '.join(['2d3kh1'] * 25)})", "most_alike(25d{1,2:3,3:5})"),
        ("draw(52, d{1..13:4})", "364"),
    ],
)
def test_pools_with_too_many_hands_to_list(text, same):
    assert odds(text) == odds(same)


def test_dice_beside_a_name_are_thrown_afresh_each_time():
    assert odds("p = 2d1; paired(p = d2) - paired(p = d2)") == odds("d2 - d2")
    assert odds("p = 2d1; count(p = d2) - count(p = d2)") == odds("2 * (d2 - d2)")
    assert odds("p = 2d1; 3d(paired(p = d2) + 1) + p") == odds("3d(d2) + 2")


def test_a_draw_that_can_pass_the_bag_is_refused():
    with pytest.raises(DiceError, match="can take 6, but the bag holds only 4"):
        odds("draw(d6, d4)")


def test_the_size_of_a_set_is_at_least_one():
    with pytest.raises(DiceError, match="can be below 1"):
        odds("sets(4d6, d2 - 1)")


def test_a_fault_in_a_test_counts_only_if_it_is_reached():
    guarded = "p = 2d{0..2}; if count(p = 0) > 0 then 9 else count(2 / p = 2)"
    assert odds(guarded).ways == {0: 1, 1: 2, 2: 1, 9: 5}
    with pytest.raises(DiceError, match="zero"):
        odds("p = 30d{0..20}; highest(p) + count(2 / p = 2)")


@pytest.mark.parametrize("text", ["paired(500d100 > 500d100)", "sets(10000d100, 50)"])
def test_a_question_that_is_far_too_heavy_is_refused_early(text):
    with budgeted():
        with pytest.raises(LimitError, match="steps"):
            odds(text)
        assert steps_spent() < limits.STEPS / 20


@pytest.mark.parametrize("text", ["sets(draw(500, d{1..100:10}), 5)", "best_set(200d20, 12)"])
def test_a_pass_pays_as_it_goes(text):
    with raised_limits(steps=500_000), pytest.raises(LimitError, match="steps"):
        odds(text)
