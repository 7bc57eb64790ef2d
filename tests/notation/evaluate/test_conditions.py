"""given, comparisons in a row, mod, even and odd."""

import operator
from collections import Counter
from fractions import Fraction as F
from itertools import product
from random import Random

import pytest

from dicelab import DiceError, advice_on, evaluate, odds

TESTS = {"<": operator.lt, "<=": operator.le, "==": operator.eq}
# Each in the notation, and in Python over the dice a and b of the pool p, and the die c.
PARTS = {
    "p": lambda a, b, c: a + b,
    "c": lambda a, b, c: c,
    "highest(p)": lambda a, b, c: max(a, b),
    "count(p = 4)": lambda a, b, c: (a == 4) + (b == 4),
    "(p - 5) mod 3": lambda a, b, c: (a + b - 5) % 3,
    "p mod -c": lambda a, b, c: (a + b) % -c,
    "2 * p mod 5 * c": lambda a, b, c: 2 * (a + b) % 5 * c,
    "(p - c is odd)": lambda a, b, c: (a + b - c) % 2,
    "(c is not odd)": lambda a, b, c: 1 - c % 2,
    "3": lambda a, b, c: 3,
}


def shares(totals):
    counts = Counter(totals)
    return {total: F(n, counts.total()) for total, n in counts.items()}


def chances(text):
    result = odds(text)
    return {total: result.chance(total) for total in result.ways}


@pytest.mark.parametrize("seed", range(4))
def test_conditions_agree_with_a_list_of_every_throw(seed):
    random, throws = Random(seed), list(product(range(1, 5), range(1, 5), range(1, 4)))
    for _ in range(40):
        roll, low, middle, high = random.choices(list(PARTS), k=4)
        first, second = random.choices(list(TESTS), k=2)
        text = f"p = 2d4; c = d3; {roll} given {low} {first} {middle} {second} {high}"
        left = [
            PARTS[roll](*throw)
            for throw in throws
            if TESTS[first](PARTS[low](*throw), PARTS[middle](*throw))
            and TESTS[second](PARTS[middle](*throw), PARTS[high](*throw))
        ]
        if left:
            assert chances(text) == shares(left), text
        else:
            with pytest.raises(DiceError, match="never holds"):
                odds(text)


def test_two_dice_make_ten_given_a_six():
    [result] = evaluate("p = 2d6; p >= 10 given count(p = 6) >= 1")
    assert (result.distribution.chance(1), result.is_yes_or_no) == (F(5, 11), True)
    assert result.missing == 0


def test_the_middle_of_a_chain_is_rolled_once():
    [result] = evaluate("6 <= 2d6 <= 8")
    assert (result.distribution.chance(1), result.is_yes_or_no) == (F(4, 9), True)
    assert odds("d6 < d6 < d6 < d6").chance(1) == F(15, 1296)
    assert odds("d6 = d6 = d6").chance(1) == F(1, 36)
    assert odds("8 >= 2d6 > 5") == odds("6 <= 2d6 <= 8")
    assert odds("0 < d2 < 2 + (1 < d3 < 3)").chance(1) == F(2, 3)
    assert odds("2d(1 < d3 < 3)").chance(2) == F(1, 9)


def test_a_ruled_out_throw_cannot_be_a_fault():
    assert chances("t = d3 - 1; 6 / t given t > 0") == {3: F(1, 2), 6: F(1, 2)}


def test_several_givens_all_hold_and_words_survive():
    [result] = evaluate('t = d6; if t > 4 then "High" else "Low" given t is even given t > 2')
    assert {word: result.distribution.chance(n) for n, word in result.labels.items()} == {
        "High": F(1, 2),
        "Low": F(1, 2),
    }


def test_a_test_of_other_dice_gets_advice():
    [same] = advice_on("2d6 given 2d6 > 6")
    assert odds(same.replacement) == odds("t = 2d6; t given t > 6")
    assert "changes nothing" in advice_on("t = 2d6; t given d8 > 6")[0].note
    assert advice_on("t = 2d6; t given t > d8") == ()


@pytest.mark.parametrize(
    ("line", "value"),
    [
        ("1 <= d6 <= t + 3", lambda t, x, d: d <= t + 3),
        ("t <= d6 <= 4 + t", lambda t, x, d: d <= 4 + t),
        ("x <= (if x > 1 then 2 else d6) <= t + 1", lambda t, x, d: (2 if x > 1 else d) <= t + 1),
        ("t + 2 <= x + d6 <= 5", lambda t, x, d: t + 2 <= x + d <= 5),
    ],
)
def test_comparisons_in_a_row_may_read_a_name_for_others(line, value):
    throws = product(range(1, 5), range(1, 3), range(1, 7))
    expected = shares(int(value(2 <= a <= 3, x, d)) for a, x, d in throws)
    assert chances(f"t = 2 <= d4 <= 3; x = d2; {line}") == expected
