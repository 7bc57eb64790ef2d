"""A program's dice, carried over to our notation, against the interpreter's own answers."""

from random import Random

import pytest

from dicelab import DiceError, evaluate
from dicelab.anydice.as_rolls import rolls_of
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.parser.parse import parse


@pytest.mark.parametrize(
    ("program", "rolls"),
    [
        ("output 3d6", ["3d6"]),
        ("output 2d6 + d8 - 1", ["2d6+d8-1"]),
        ("X: d20 output [highest of X and X] >= 15", ["max(d20,d20)>=15"]),
        ("loop N over {1..3} { if N != 2 { output Nd4 } }", ["d4", "3d4"]),
        ("output 4d{-1..1} output [lowest 1 of 2d20]", ["4dF", "2d20kl1"]),
        ("output [explode d6] output [count 6 in 5d6]", [None, "5d6cs=6"]),
        ("function: highest N:n of D:d { result: 1 } output [highest 1 of 2d6]", [None]),
    ],
)
def test_an_output_is_thrown_with_its_own_dice(program, rolls):
    assert [each.parsed for each in evaluate(program)] == [roll and parse(roll) for roll in rolls]


def test_a_slider_changes_the_dice():
    assert evaluate("N: 2 output Nd6", constants={"N": 5})[0].tree == parse("5d6")


def test_a_program_that_doubles_its_dice_without_end_is_let_go():
    rolls = rolls_of("X: d2 loop N over {1..100000} { X: X + X output X }")
    assert rolls[0]
    assert not rolls[-1]


def random_expression(luck, depth, names):
    if not depth:
        plain = ["0", "1", "2", "3", "-2", "d4", "2d3", "3d2", "d{0,2:2}", "{1,2}", "{2,2}"]
        return luck.choice([*plain, "2d{-1..1}", "{1..2:2}", *names])
    a, b = (random_expression(luck, luck.randrange(depth), names) for _ in range(2))
    sign = luck.choice(["+", "-", "*", "/", "d", "d", "=", "!=", "<", ">=", "@", "&"])
    end = luck.choice(["highest", "lowest"])
    calls = [f"[{end} ({a}) of {b}]", f"[{end} of {a} and {b}]", f"[count {a} in {b}]"]
    return luck.choice(
        [*[f"({a} {sign} {b})"] * 5, f"(-{a})", f"(d{a})", f"[absolute {a}]", *calls]
    )


def test_whatever_is_carried_over_has_the_same_chances():
    luck, carried = Random(1), 0
    for _ in range(2500):
        first, second = random_expression(luck, 1, []), random_expression(luck, 2, ["X", "N"])
        try:
            results = evaluate(f"X: {first} loop N over {{2, 1}} {{ output {second} }} output X")
        except DiceError:
            continue
        for result in results:
            if result.parsed:
                carried += 1
                found = chances(result.parsed)
                assert not result.missing
                assert {n: found.chance(n) for n in found.ways} == {
                    n: result.distribution.chance(n) for n in result.distribution.ways
                }, (first, second)
    assert carried > 2000
