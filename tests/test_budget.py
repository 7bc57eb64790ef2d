from concurrent.futures import ThreadPoolExecutor

import pytest

from dicelab import odds
from dicelab.budget import budgeted, hold, limit, paced, raised_limits, scratch, spend, steps_spent
from dicelab.errors import DiceError, LimitError
from dicelab.notation.evaluate.chances import chances_together
from dicelab.notation.parser.parse import parse


def test_charges_add_up_and_a_refused_one_costs_nothing():
    with raised_limits(steps=100), budgeted():
        list(paced(range(6), 10))
        with pytest.raises(LimitError, match="limit of 100 steps") as refusal:
            spend(41)
        spend(40)
        assert (steps_spent(), refusal.value.limit) == (100, "STEPS")


def test_an_inner_budget_has_its_own_limit_and_draws_on_the_outer():
    with raised_limits(steps=100), budgeted(1.5, "Close a fold."):
        with budgeted():
            spend(90)
            with pytest.raises(LimitError, match=r"100 steps\. Use fewer dice"):
                spend(20)
        with budgeted(), pytest.raises(LimitError, match=r"150 steps\. Close a fold"):
            spend(70)


def test_held_bytes_count_until_their_block_ends():
    with raised_limits(megabytes=1), budgeted():
        with scratch():
            hold(2e6)
            with pytest.raises(LimitError, match="MB of memory"):
                hold(2e6)
        hold(2e6)


@pytest.mark.parametrize(
    ("roll", "name", "low", "high"),
    [
        ("d100000+d2", "totals", 100_000, 100_001),
        ("300d6", "digits", 200, 300),
        ("1500d6", "megabytes", 1, 10),
        ("50d20kh25", "steps", 1_000, 1_000_000),
    ],
)
def test_limits_can_be_set_for_a_block(roll, name, low, high):
    with raised_limits(**{name: low}):
        with raised_limits(**{name: high}):
            odds(roll)
        with pytest.raises(LimitError) as refusal:
            odds(roll)
    assert refusal.value.limit == name.upper()


def test_other_threads_keep_their_limits():
    usual = limit("STEPS")
    with raised_limits(steps=5), ThreadPoolExecutor() as pool:
        assert (limit("STEPS"), pool.submit(limit, "STEPS").result()) == (5, usual)


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"explosions": 20}, "not a limit that can be set"),
        ({"steps": "many"}, "whole number, not text"),
        ({"steps": 0}, "at least 1"),
    ],
)
def test_bad_limits(values, cause):
    with pytest.raises(DiceError, match=cause), raised_limits(**values):
        pass


def test_a_roll_that_spends_everything_leaves_a_light_one_answered():
    heavy = "+".join(f"(d{n}ro1>5)" for n in range(2000, 2200))
    with raised_limits(steps=1_000_000):
        first, second, light = chances_together(map(parse, [heavy, heavy, "4d6dl1"]))
    assert (first.limit, second.limit, light) == ("STEPS", "STEPS", odds("4d6dl1"))
