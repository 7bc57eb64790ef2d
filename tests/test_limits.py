import re
from fractions import Fraction
from pathlib import Path

import pytest

from dicelab import DiceError, limits, odds, raised_limits, simulate
from dicelab.budget import budgeted, steps_spent, watching
from tests.heavy_rolls import STEPS, TOO_MUCH, WITHIN_LIMITS


@pytest.mark.parametrize(("roll", "totals"), WITHIN_LIMITS.items(), ids=lambda x: str(x)[:30])
def test_what_people_bring_works(roll, totals):
    assert len(odds(roll).ways) == totals


@pytest.mark.parametrize(("roll", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_is_refused(roll, cause):
    with pytest.raises(DiceError, match=cause):
        odds(roll)


@pytest.mark.parametrize(
    "roll",
    [
        "p=2000d6; highest(p)-lowest(p)",
        "p=1000d20; highest(p)+lowest(p)",
        "p=(d2000)d6; highest(p)-lowest(p)",
        "p=3000d10; count(p>7)*most_alike(p)",
        "different(3000d{1,1,2,3})",
    ],
)
def test_a_pool_that_is_far_too_large_is_refused_early(roll):
    with budgeted():
        with pytest.raises(DiceError, match=STEPS):
            odds(roll)
        assert steps_spent() < limits.STEPS / 20


@pytest.mark.parametrize("taken", [100, 500, 900])
def test_a_draw_that_is_far_too_large_is_refused_early(taken):
    with budgeted():
        with pytest.raises(DiceError, match=STEPS):
            odds(f"draw({taken}, d1000)")
        assert steps_spent() < limits.STEPS / 5


@pytest.mark.parametrize("taken", ["1", "3", "6", "9", "12", "d12", "d3 + 8"])
def test_a_draw_that_just_fits_is_not_refused_early(taken):
    roll = f"draw({taken}, d{{1, 30, 900:3, 2000, 5000, 5003:2, 70000, 80001, 99999}})"
    with budgeted():
        answer, steps = odds(roll), steps_spent()
    with raised_limits(steps=int(steps) + 1):
        assert odds(roll) == answer


def test_the_range_of_many_coins():
    with budgeted():
        assert odds("p=2000d2; highest(p)-lowest(p)").ways == {0: 2, 1: 2**2000 - 2}
        assert steps_spent() < limits.STEPS / 20


def test_dropping_from_a_rolled_number_of_large_uneven_dice():
    with budgeted():
        chances = odds("(4d6)d{1..244,3,3}dl1")
        assert steps_spent() < limits.STEPS / 4
    # The mean of the sum, less the mean of the dropped die from its tail chances.
    faces = [*range(1, 245), 3, 3]
    reaching = [Fraction(sum(face >= k for face in faces), 246) for k in range(1, 245)]
    mean, counts = 0, odds("4d6")
    for n in counts.ways:
        dropped = sum(p**n for p in reaching)
        mean += counts.chance(n) * (n * sum(reaching) - dropped)
    assert (len(chances.ways), chances.mean) == (5610, mean)


def test_a_simulation_needs_no_exact_answer():
    totals = simulate("10000d6", 10)
    assert totals.out_of == 10
    assert 33_000 < totals.minimum <= totals.maximum < 37_000


def test_adding_distributions_has_limits_too():
    with pytest.raises(DiceError, match="100,000 different totals"):
        odds("d1000") + odds("d1000*1000")


@pytest.mark.parametrize("roll", ["4000d6", "100d6!", "500d20kh250", "50d20dh5dl5", "(d100)d100"])
def test_long_work_can_be_abandoned(roll):
    checkpoints = iter(range(50))

    def watcher(_):
        if next(checkpoints, None) is None:
            raise KeyboardInterrupt

    with watching(watcher), pytest.raises(KeyboardInterrupt):
        odds(roll)


def test_the_docs_state_every_limit():
    table = (Path(__file__).parents[1] / "docs" / "limits.md").read_text("utf-8")
    stated = dict(re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", table, re.MULTILINE))
    assert stated == {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
