from fractions import Fraction

import pytest

from dicelab import duel, odds
from dicelab.notation.dialects.readings import counting_version
from dicelab.notation.english.read_back import reading
from dicelab.notation.evaluate.explosion_caps import cap_chances
from dicelab.notation.parser.parse import parse
from dicelab.notation.tree.walk import plain_dice
from dicelab.questions.duel import variations


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("d20", "roll one twenty-sided die"),
        ("2d6+3", "roll two six-sided dice, add them up, then add 3"),
        ("2*d6", "take 2, then multiply by one six-sided die"),
        ("4d6d1", "roll four six-sided dice, drop the lowest, add them up"),
        ("2d20k", "roll two twenty-sided dice, keep the highest"),
        ("d6rr<3", "roll one six-sided die, reroll each 1 or 2 until it shows something else"),
        ("d10!>=9", "roll one ten-sided die, roll an extra die for each 9 or 10, add them up"),
        ("d6!!", "roll one six-sided die, throw again and add to the same die for each 6"),
        ("3d%cs>50", "roll three 100-sided dice, count each face from 51 to 100"),
        (
            "d6ro7",
            "roll one six-sided die, reroll each result that is exactly 7 (there is none) once",
        ),
        ("d6min3", "roll one six-sided die, treat anything below 3 as 3"),
        ("d{4:5,9}", "roll one die with faces 4 (five times) and 9"),
        ("(d4)d6", "roll as many six-sided dice as one four-sided die shows, add them up"),
        ("d6/2", "roll one six-sided die, then divide by 2, rounding down"),
        (
            "d8>5",
            "roll one eight-sided die, then ask whether the total is more than 5 (1 yes, 0 no)",
        ),
        ("min(d4,3)", "take the lowest of one four-sided die and 3"),
        ("{d4,d6}kl", "take one four-sided die and one six-sided die, keep the lowest"),
    ],
)
def test_readings(text, words):
    assert reading(parse(text)) == words


@pytest.mark.parametrize(
    ("text", "offer"),
    [("5d10>=8", "5d10cs>=8"), ("4d6! ≥5", "4d6!cs≥5"), ("3d6>11", None), ("d20>9", None)],
)
def test_the_offer_to_count_dice(text, offer):
    assert counting_version(text, parse(text)) == offer


def test_the_chance_of_reaching_the_cap():
    assert cap_chances(parse("2d6!+d6!+d4!!>2")) == [Fraction(1, 6**9), Fraction(1, 2**9)]
    assert odds("d6!").at_least(55) == Fraction(1, 6**9)


@pytest.mark.parametrize(
    "text", ["2d6-3", "1 2 3", "[1,2]", "d6>3", "d6*-2", "4d6min-1", "4d6k-1", "7"]
)
def test_adding_a_bonus_to_the_text(text):
    assert odds(variations.with_bonus(text, 3)) == odds(text) + 3


def test_the_number_of_dice_in_the_text():
    texts = ["d6", "2+ 12 D6", "(2)d6", "(d4)d6", "1,2", "5"]
    assert [variations.number_of_dice(text) for text in texts] == [1, 12, None, None, None, None]


def test_plain_dice():
    assert plain_dice(parse("d3-1+d{2:2}")) == ((0, 1, 2), (2, 2))
    assert plain_dice(parse("2d6kh1")) is None


@pytest.mark.parametrize("for_first", [True, False])
@pytest.mark.parametrize("roll", ["{}d4+1", "{}d20kl2", "{}d6!"])
def test_no_number_of_dice_tried_is_fairer(roll, for_first):
    def gap(count):
        result = duel(roll.format(count), "3d6")
        return abs(result.win - result.loss)

    rolls = [roll.format(9), "3d6"][:: 1 if for_first else -1]
    best, _, result, tried, _ = variations.fair_number_of_dice(
        *rolls, change="first" if for_first else "second", most=30
    )
    assert abs(result.win - result.loss) == gap(best) == min(map(gap, tried))
    assert len(tried) >= 20


def test_duels_nearby():
    rows, columns, table, *_ = variations.duel_map("4d6kh3", "9d4")
    assert (rows, columns) == (list(range(3, 10)), list(range(5, 14)))
    assert table[2][1] == duel("5d6kh3", "6d4")
