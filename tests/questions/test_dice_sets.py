from fractions import Fraction
from itertools import product
from math import exp, pi, prod, sqrt

import pytest

from dicelab import DiceError, find_dice, odds
from dicelab.questions.bell import bell
from dicelab.questions.dice_sets import check_attempt, doubles
from dicelab.questions.multiples import multiples
from dicelab.questions.twins.hints import twin_hints
from dicelab.questions.twins.puzzle import twin_puzzle


@pytest.mark.parametrize(
    ("roll", "expected"), [("2d6+1", (6, 36)), ("d6-d6", (6, 36)), ("3+d4+2d6", (4, 144))]
)
def test_doubles_go_by_the_faces(roll, expected):
    assert doubles(roll) == expected


def test_where_a_puzzles_sides_come_from():
    assert twin_puzzle("2d6", (4, 9), otherwise=(8, 8)).sides == (4, 9)
    assert twin_puzzle("2d6", otherwise=(8, 8)).sides == (6, 6)
    assert twin_puzzle("d36", otherwise=(6, 6)).sides == (6, 6)
    with pytest.raises(DiceError, match="how many sides"):
        twin_puzzle("2d6kh1")


@pytest.mark.parametrize(
    ("target", "sides", "lowest"),
    [
        ("2d6", (6, 6), 1),
        ("2d6+1", (6, 6), 0),
        ("2d6", (4, 9), 1),
        ("3d4", (4, 4, 4), 1),
        ("d6", (4, 6), 0),
        ("d{1,1,2,2}+d{1,1,3,3}", (2, 2), 1),
        ("4", (2, 2), 1),
    ],
)
def test_forced_hints_hold_for_every_solution_and_the_rest_spell_one(target, sides, lowest):
    solutions = list(find_dice(target, sides, lowest))
    hints = twin_hints(target, solutions[-1], lowest)
    assert [hint.kind for hint in hints[:3]] == ["lowest", "highest", "sum"]
    for dice in solutions:
        gaps = [face - die[0] for die in dice for face in die if face > die[0]] or [0]
        averages = sum(Fraction(sum(die), len(die)) for die in dice)
        facts = {
            "lowest": (sum(map(min, dice)), prod(die.count(min(die)) for die in dice)),
            "highest": (sum(map(max, dice)), prod(die.count(max(die)) for die in dice)),
            "sum": (sum(map(sum, dice)) if len(set(sides)) == 1 else averages,),
            "next": (min(gaps), gaps.count(min(gaps))),
        }
        assert all(hint.numbers == facts[hint.kind] for hint in hints if hint.is_forced)
    assert hints[-1].kind == "die"
    assert tuple(hint.faces for hint in hints if hint.kind == "die") == solutions[-1]


def test_hints_are_refused_for_dice_that_are_no_twin():
    with pytest.raises(DiceError, match="target's chances"):
        twin_hints("2d2", [(1, 2), (1, 3)])


def test_an_attempt_counts_the_totals_that_match():
    attempt = check_attempt([(1, 2), "1,3"], "2d2")
    assert (*attempt[1:], attempt.is_match) == ([2, 4], [5], [3], 3, False)
    assert check_attempt([(1, 2, 2, 3), (1, 3, 3, 5)], "2d4").is_match


@pytest.mark.parametrize(("faces", "dice", "step"), [((1, 1, 1, 2, 6), 1, 1), ((1, 3, 9), 4, 2)])
def test_the_bell_against_adding_thin_strips(faces, dice, step):
    sums = list(map(sum, product(faces, repeat=dice)))
    mean = sum(sums) / len(sums)
    variance = sum((s - mean) ** 2 for s in sums) / len(sums)

    def curve(x):
        return step * exp(-((x - mean) ** 2) / 2 / variance) / sqrt(2 * pi * variance)

    def area(total):
        return sum(curve(total + step * (k - 49.5) / 100) for k in range(100)) / 100

    totals = range(min(sums) - 40 * step, max(sums) + 40 * step, step)
    gap = sum(abs(sums.count(total) / len(sums) - area(total)) for total in totals)
    found = bell(faces, dice)
    assert found.distance == pytest.approx(gap / 2, abs=1e-5)
    assert (found.step, found.height(4)) == (step, pytest.approx(curve(4)))


def test_a_die_with_one_number_is_its_own_bell():
    assert (bell([3, 3], 5).distance, bell([3, 3], 5).height(15)) == (0, 1)


def test_multiples_go_by_chances_not_counts():
    found = multiples("(d12+1)/2", odds("d6"), "d2", rules={"Fizz": 3})
    assert [each["Fizz"] for each in found.chances] == [Fraction(1, 3), Fraction(1, 3), 0]
