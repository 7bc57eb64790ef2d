"""Every construct, and their combinations, against a brute force over all throws."""

import operator
from fractions import Fraction as F

import pytest
from hypothesis import given, settings

from dicelab import odds
from dicelab.notation.evaluate.bounds import ends
from dicelab.notation.parser.parse import parse
from tests import slow
from tests.random_rolls import pools, rolls


@pytest.mark.parametrize(
    ("roll", "low", "high", "mean"),
    [
        ("4d6dl1", 3, 18, F(15869, 1296)),
        ("2d20k1", 1, 20, F(553, 40)),
        ("2d20kl1", 1, 20, F(287, 40)),
        ("3d6dh1dl1", 1, 6, F(7, 2)),
        ("{d4,d6,d8}dh1dl1", 1, 6, F(79, 24)),
        ("2d6ro<=2", 2, 12, F(25, 3)),
        ("2d6ro1", 2, 12, F(47, 6)),
        ("4d6min3", 12, 24, 16),
        ("4d6rr<3", 12, 24, 18),
        ("d6!", 1, 60, pytest.approx(4.199999931, abs=1e-9)),
        ("4d6!kh3", 3, 18, F(299383, 23328)),
        ("4d6!!kh3", 3, 180, pytest.approx(15.043242965, abs=1e-9)),
        ("max(d4!,d6!) >= 4", 0, 1, F(5, 8)),
        ("7d6cs>=5 >= 3", 0, 1, F(313, 729)),
        ("3d6 > 11", 0, 1, F(3, 8)),
        ("4dF/2", -2, 2, F(-20, 81)),
        ("(3D6+30)*5", 165, 240, F(405, 2)),
        ("(1d4)d6", 1, 24, F(35, 4)),
        ("5d(d10>5)", 0, 5, F(5, 2)),
        ("d10+d{0..9}*10", 1, 100, F(101, 2)),
        ("abs(d6-d6)", 0, 5, F(35, 18)),
        ("d{4:5,9}", 4, 9, F(29, 6)),
        ("0d6", 0, 0, 0),
    ],
)
def test_known_answers(roll, low, high, mean):
    result = odds(roll)
    assert (result.minimum, result.maximum, result.mean) == (low, high, mean)


def test_ability_scores():
    counts = [1, 4, 10, 21, 38, 62, 91, 122, 148, 167, 172, 160, 131, 94, 54, 21]
    assert odds("4d6kh3").ways == dict(enumerate(counts, 3))


def agrees_with_brute_force(text, expected):
    result = odds(text)
    assert slow.chances_of(result) == expected
    assert list(result.ways) == sorted(expected)


@settings(max_examples=500)
@given(pools())
def test_dice_with_modifiers(roll):
    agrees_with_brute_force(*roll)


@settings(max_examples=250)
@given(rolls)
def test_rolls_put_together(roll):
    agrees_with_brute_force(*roll)


@settings(max_examples=250)
@given(rolls)
def test_the_ends_bound_the_answer(roll):
    text, expected = roll
    low, high = ends(parse(text))
    assert low <= min(expected) <= max(expected) <= high


def test_precedence():
    d4 = slow.d(4)
    expected = slow.combine(lambda a, b, c: int(1 + -a * b // 2 - c > -3), d4, d4, d4)
    assert slow.chances_of(odds("1 + -d4 * d4 / 2 - d4 > -3")) == expected
    assert slow.chances_of(odds("2*d4")) == slow.combine(operator.mul, {2: 1}, d4)


def test_long_chains_need_no_recursion():
    assert odds("+".join(["d2"] * 3000)) == odds("3000d2")
    assert odds("*".join(["1"] * 4000)) == odds("-" * 4000 + "1")
