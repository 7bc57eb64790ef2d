"""Generated rules: the exact chances against brute force, and the simulation against both."""

from math import sqrt
from random import Random

import pytest

from dicelab import odds, simulate
from dicelab.budget import budgeted, steps_spent
from dicelab.errors import LimitError
from dicelab.notation.parser.parse import parse
from dicelab.simulation.record import Record
from dicelab.simulation.roller import Roller
from tests import slow
from tests.random_rules import Writer


def is_near(seen, expected):
    """Within five standard errors and three trials, and never an impossible total."""
    n = seen.out_of
    return seen.ways.keys() <= expected.keys() and all(
        abs(seen.ways.get(total, 0) - n * p) <= 5 * sqrt(n * p * (1 - p)) + 3
        for total, p in expected.items()
    )


@pytest.mark.parametrize("seed", range(6))
def test_generated_rules(seed):
    random = Random(seed)
    for _ in range(20):
        text, expected = Writer(random).rule()
        result = odds(text)
        assert slow.chances_of(result) == expected, text
        assert list(result.ways) == sorted(expected), text
        assert is_near(simulate(text, 1000, seed), expected), text


def steps_of(text):
    with budgeted():
        odds(text)
        return steps_spent()


def test_a_name_is_settled_only_as_far_as_it_is_asked_about():
    rule = "t = d100; if t > 40 then max(200d6, {}) else 0"
    assert steps_of(rule.format("t > 40")) < steps_of(rule.format("t")) / 10


def test_parts_that_share_no_name_stay_apart():
    names = [f"t{n}" for n in range(12)]
    rule = "".join(f"{t} = d20;" for t in names) + "+".join(f"{t}*{t}" for t in names)
    assert odds(rule) == odds("12d{" + ",".join(str(n * n) for n in range(1, 21)) + "}")


def test_a_game_of_many_rounds_meets_each_position_once():
    rounds = "".join(f"t{n + 1} = max(t{n}, d2) - min(t{n}, d3);" for n in range(16))
    expected = slow.d(2)
    for _ in range(16):
        expected = slow.combine(
            lambda t, a, b: max(t, a) - min(t, b), expected, slow.d(2), slow.d(3)
        )
    assert slow.chances_of(odds("t0 = d2;" + rounds)) == expected


@pytest.mark.parametrize("text", ["most_alike(9000d6)", "p = 60d20; count(p = highest(p))"])
def test_a_heavy_rule_is_stopped_by_the_budget(text):
    with pytest.raises(LimitError) as caught, budgeted(0.02):
        odds(text)
    assert caught.value.limit == "STEPS"


def test_the_dice_shown_are_those_that_made_the_total():
    watch = {trial: Record() for trial in range(200)}
    rule = parse("a = d20; if a = 20 then 2d8 else if a > 10 then d8 + a else 0")
    totals = Roller(1).roll(rule, 200, watch)
    for trial, record in watch.items():
        attack, *damage = record.dice
        assert [die.die.sides for die in (attack, *damage)] == [20] + [8] * len(damage)
        assert len(damage) == (attack.face > 10) + (attack.face == 20)
        assert totals[trial] == sum(die.face for die in damage) + attack.face * (len(damage) == 1)
