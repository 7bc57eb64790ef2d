"""The test of fairness, against listing every set of counts."""

from fractions import Fraction
from math import comb, factorial, prod
from random import Random

import numpy as np
import pytest

from dicelab import DiceError, Distribution, odds
from dicelab.budget import budgeted, raised_limits, steps_spent
from dicelab.questions.fairness.bands import usual_band
from dicelab.questions.fairness.estimate import SMALLEST, estimated_p_value
from dicelab.questions.fairness.exact import ways_below_by_pairs
from dicelab.questions.fairness.notice import rolls_to_notice
from dicelab.questions.fairness.pearson import fairness
from dicelab.questions.fairness.tables import ways_below_by_halves

WOLF = [3246, 3449, 2897, 2841, 3635, 3932]


def of(counts, roll=None):
    roll = odds(roll or f"d{len(counts)}")
    return fairness(dict(zip(roll.ways, counts)), roll)


def splits(rolls, faces):
    if faces == 1:
        return [(rolls,)]
    return [(c, *rest) for c in range(rolls + 1) for rest in splits(rolls - c, faces - 1)]


def listed(counts, weights):
    rolls, sides = sum(counts), sum(weights)
    expected = [Fraction(rolls * w, sides) for w in weights]

    def pearson(seen):
        return sum((c - e) ** 2 / e for c, e in zip(seen, expected))

    mark = pearson(counts)
    ways = sum(
        factorial(rolls) // prod(map(factorial, seen)) * prod(map(pow, weights, seen))
        for seen in splits(rolls, len(weights))
        if pearson(seen) >= mark
    )
    return mark, Fraction(ways, sides**rolls)


@pytest.mark.parametrize("seed", range(80))
def test_matches_listing_every_set_of_counts(seed):
    random = Random(seed)
    choices = random.choice([[1], [1, 2], [1, 2, 3, 7], [3, 10**9 + 7, 10**12 + 39]])
    weights = random.choices(choices, k=random.randint(1, 6))
    counts = random.choice(splits(random.randint(1, 8), len(weights)))
    result = of(counts, Distribution(dict(enumerate(weights))))
    assert result.exact
    assert (result.statistic, result.p_value) == listed(counts, weights)


@pytest.mark.parametrize("seed", range(25))
def test_the_two_exact_methods_agree(seed):
    random = Random(seed)
    sides, rolls = random.randint(2, 12), random.randint(13, 45)
    thrown = random.choices(range(sides), [random.random() ** 2 for _ in range(sides)], k=rolls)
    counts = [thrown.count(face) for face in range(sides)]
    by_pairs = ways_below_by_pairs(rolls, sides, sum(comb(c, 2) for c in counts))
    assert by_pairs == ways_below_by_halves(counts, [1] * sides, 1e9)


@pytest.mark.parametrize(
    ("counts", "p_value", "one_in"),
    [
        ([2] * 6, 1, 1),
        ([0] * 6, 1, 1),
        ([5, 8, 9, 8, 10, 20], 0.020343651378727, 49),
        ([12, 21, 14, 19, 9, 25], 0.053995497749684, 19),
    ],
)
def test_known_answers(counts, p_value, one_in):
    result = of(counts)
    assert result.exact and result.one_in == one_in
    assert result.p_value == pytest.approx(p_value, abs=1e-14)


@pytest.mark.parametrize(("sides", "rolls"), [(6, 300), (20, 100)])
def test_the_most_uneven_counts_are_still_exact(sides, rolls):
    result = of([rolls - 1, 1] + [0] * (sides - 2))
    assert result.p_value == Fraction(sides + sides * (sides - 1) * rolls, sides**rolls)
    assert "Fraction of about" in repr(result)


@pytest.mark.parametrize(
    ("counts", "roll"),
    [
        ([5, 8, 9, 8, 10, 20], "d6"),
        ([60, 8, 9, 8, 10, 5], "d6"),
        ([40, 40, 5, 5, 5, 5], "d6"),
        ([14] + [1] * 19, "d20"),
        ([6] * 8 + [0] * 12, "d20"),
        ([7, 0, 1, 2, 3, 3, 2, 1, 0, 0, 1], "2d6"),
        ([0, 0, 0, 0, 0, 20, 0, 0, 0, 0, 0], "2d6"),
        ([2] + [0] * 7 + [3] + [0] * 7, "3d6"),
        ([400, 200], "d2"),
    ],
)
def test_estimates_are_close_to_exact_answers_however_rare(counts, roll):
    exact = of(counts, roll)
    p_value, low, high = estimated_p_value(counts, list(odds(roll).ways.values()))
    assert exact.exact and 0 < low <= p_value <= high < 1.6 * low
    assert abs(p_value - exact.p_value) < high - low


def tail_by_directions(rolls, statistic):
    """For a d6: Stirling's density of the counts, integrated outwards along many directions.
    So far out, the chi-square curve is too low by a factor of 30."""
    directions = np.random.default_rng(2).normal(size=(100_000, 6))
    directions -= directions.mean(axis=1, keepdims=True)
    directions /= np.linalg.norm(directions, axis=1, keepdims=True)
    expected, step, tail = rolls / 6, 0.02, 0
    for radius in statistic**0.5 + step * (np.arange(25) + 0.5):
        counts = expected + radius * expected**0.5 * directions
        density = np.exp(-((counts + 0.5) * np.log(counts / expected)).sum(axis=1)).mean()
        tail += density * radius**4 * step
    return tail * (8 * np.pi**2 / 3) / (2 * np.pi) ** 2.5


def test_wolf_gets_a_tiny_repeatable_estimate_without_much_work():
    with budgeted():
        result = of(WOLF)
        assert steps_spent() < 5_000_000
    assert not result.exact and round(float(result.statistic), 4) == 270.9568
    assert result.p_range[0] < tail_by_directions(20_000, 270.9568) < result.p_range[1]
    assert result.p_range[1] < 3 * result.p_range[0]
    assert result == of(WOLF)


def test_an_estimate_is_never_zero():
    assert of([20_000, 0, 0, 0, 0, 0]).p_range == (0, SMALLEST)
    assert of([1] + [0] * 400, "400d2").p_value == pytest.approx(2.0**-399, rel=0.2, abs=0)


def test_a_small_budget_gives_an_estimate():
    counts = [120, 60, 40, 30, 30, 20]
    with raised_limits(steps=3_000_000):
        assert not of(counts).exact


@pytest.mark.parametrize("chance", ["1/6", "1/2", "1/40", "39/40", "1/36", "1"])
def test_bands_leave_at_most_a_fortieth_on_each_side(chance):
    p = Fraction(chance)
    for n in [*range(30), 200]:
        chances = [comb(n, c) * p**c * (1 - p) ** (n - c) for c in range(n + 1)]
        low, high = usual_band(n, p)
        assert sum(chances[:low]) <= Fraction(1, 40) < sum(chances[: low + 1])
        assert sum(chances[high + 1 :]) <= Fraction(1, 40) < sum(chances[high:])


def fair_and_loaded(roll, total):
    chances = odds(roll)
    fair = np.array([max(float(chances.chance(t)), 1e-300) for t in chances.ways])
    place = list(chances.ways).index(total)
    loaded = fair * (1 - 1.5 * fair[place]) / (1 - fair[place])
    loaded[place] = 1.5 * fair[place]
    return fair, loaded


def power(roll, total, rolls, sets=40_000):
    (fair, loaded), rng = fair_and_loaded(roll, total), np.random.default_rng(1)
    usual, seen = ((rng.multinomial(rolls, p, sets) ** 2 / fair).sum(1) for p in (fair, loaded))
    return (seen > np.quantile(usual, 0.95) + 1e-6).mean()


@pytest.mark.parametrize(
    ("roll", "total"),
    [("d2", 1), ("d3", 1), ("d6", None), ("d20", None), ("2d6", None), ("2d6", 2)],
)
def test_so_many_rolls_notice_a_loaded_face_four_times_in_five(roll, total):
    notice = rolls_to_notice(roll, total)
    fewer, enough = (power(roll, notice.total, n) for n in (int(0.9 * notice.rolls), notice.rolls))
    assert fewer < 0.8 < enough + 0.02


@pytest.mark.parametrize(
    ("roll", "total"),
    [
        *((roll, None) for roll in ["3d6", "4d6kh3", "10d2", "10d6", "10d6kh1", "d6!", "2d6!"]),
        ("d6!", 13),
        (Distribution({0: 10**400, 1: 10**400, 2: 1}), None),
        pytest.param("30d6", None, marks=pytest.mark.slow),
        pytest.param(
            Distribution({0: 1500} | dict.fromkeys(range(1, 1000), 1)), None, marks=pytest.mark.slow
        ),
    ],
)
def test_the_promise_holds_among_rare_totals_and_for_more_rolls(roll, total):
    notice = rolls_to_notice(roll, total)
    assert notice == rolls_to_notice(roll, total)
    powers = [power(roll, notice.total, int(n * notice.rolls), 6_000) for n in (0.35, 1, 1.5)]
    assert powers[0] < 0.8 < min(powers[1:]) + 0.03


@pytest.mark.slow
@pytest.mark.parametrize("roll", ["10d6", "d6!"])
def test_fairness_itself_notices_so_often(roll):
    notice = rolls_to_notice(roll)
    loaded = fair_and_loaded(roll, notice.total)[1]
    seen = np.random.default_rng(1).multinomial(notice.rolls, loaded, 30).tolist()
    assert sum(of(counts, roll).p_value <= notice.level for counts in seen) >= 21


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: fairness({7: 1}, "d6"), "cannot make 7"),
        (lambda: fairness({1: -1}, "d6"), "count of 1 must be at least 0"),
        (lambda: fairness({1: 1.5}, "d6"), "whole number"),
        (lambda: fairness([1, 2], "d6"), "must map each total"),
        (lambda: fairness({1: 10**7, 2: 1}, "d6"), "number of rolls is past"),
        (lambda: fairness({}, "d5000"), "5,000 different totals"),
        (lambda: rolls_to_notice("3"), "always makes the same"),
        (lambda: rolls_to_notice("d6", 9), "never makes 9"),
        (lambda: rolls_to_notice("d6>1", 1), "too likely"),
    ],
)
def test_refusals(call, message):
    with pytest.raises(DiceError, match=message):
        call()
