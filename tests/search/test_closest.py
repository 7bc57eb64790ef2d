import random
from collections import Counter
from fractions import Fraction
from itertools import combinations_with_replacement, permutations, product, repeat
from math import comb, prod

import pytest

from dicelab import DiceError, Distribution, closest_dice, odds
from dicelab.budget import watching
from dicelab.search.closest import exhaust, find


def distance(dice, target):
    ways, throws = Counter(map(sum, product(*dice))), prod(map(len, dice))
    gaps = (ways[t] * target.out_of - target.ways.get(t, 0) * throws for t in {*ways, *target.ways})
    return Fraction(sum(map(abs, gaps)), 2 * throws * target.out_of)


def checked(target, sides, lowest, highest, **options):
    found = closest_dice(target, sides, lowest, highest, **options)
    assert tuple(map(len, found.dice)) == tuple(sides)
    assert all(list(die) == sorted(die) for die in found.dice)
    assert all(lowest <= face <= highest for die in found.dice for face in die)
    assert found.distance == distance(found.dice, odds(target))
    return found


@pytest.mark.parametrize(
    ("question", "expected"),
    [
        (("d11+1", (6, 6), 1, 11), "5/66"),
        (("2d6", (5, 7), 1, 8), "1/42"),
        (("2d6", (7, 5), 1, 10**15), "1/42"),
        (("2d10kh1", (4, 6), 0, 8), "49/600"),
        (("2d6", (4, 9), 1, 7), "0"),
        (("2d30", (12, 75), 1, 60), "0"),
        (("100d6", (6, 6), 1, 12), "1"),
        (("d7", (6,), 1, 7), "1/7"),
    ],
)
def test_known_distances(question, expected):
    found = checked(*question)
    assert (found.distance, found.proved) == (Fraction(expected), True)


def without_climbing(goal):
    """Poor dice, so that the exhaustive search alone has to find the best."""
    goal.offer([[0] * sides for sides in goal.sides])
    return repeat(None)


@pytest.mark.parametrize("seed", range(120))
def test_against_brute_force(monkeypatch, seed):
    rng = random.Random(seed)
    while True:
        sides = [rng.randint(1, 5) for _ in range(rng.choice([1, 2, 2, 2, 3, 4]))]
        lowest = rng.randint(-2, 2)
        faces = range(lowest, lowest + rng.randint(2, 6))
        if prod(n * comb(len(faces) + n - 1, n) for n in sides) < 40_000:
            break
    totals = range(len(sides) * lowest - 1, len(sides) * faces[-1] + 2)
    # At the larger scales, floats cannot tell the best dice from the next best.
    scale = rng.choice([1, 1, 10**20, 10**400])
    chosen = rng.sample(totals, rng.randint(1, len(totals)))
    target = Distribution(
        {t: rng.choice([0, 1, 1, 3, 9]) * scale + rng.randint(1, 3) for t in chosen}
    )
    every = product(*(combinations_with_replacement(faces, n) for n in sides))
    least = min(distance(dice, target) for dice in every)
    assert checked(target, sides, lowest, faces[-1]).distance == least

    monkeypatch.setattr(find, "climb", without_climbing)
    monkeypatch.setattr(exhaust, "_BATCH", rng.choice([3, 2048]))
    found = checked(target, sides, lowest, faces[-1])
    assert (found.distance, found.proved) == (least, True)


@pytest.mark.parametrize("target", ["100d24kl1", "200d40kh1", "d{0,3}+400d9kl1"])
def test_chances_too_small_for_floats_still_decide(monkeypatch, target):
    monkeypatch.setattr(find, "climb", without_climbing)
    wanted, dice = odds(target), list(combinations_with_replacement(range(1, 6), 3))
    least = min(distance(pair, wanted) for pair in product(dice, dice))
    assert checked(target, (3, 3), 1, 5).distance == least


def test_each_report_is_closer_and_the_last_is_the_result():
    reports = []
    found = checked("2d20kh1", (6, 6), 1, 12, on_best=reports.append)
    distances = [report.distance for report in reports]
    assert distances == [distance(report.dice, odds("2d20kh1")) for report in reports]
    assert distances == sorted(set(distances), reverse=True)
    assert len(reports) > 1
    assert not any(report.proved for report in reports)
    assert (reports[-1].dice, found.proved) == (found.dice, True)


def test_out_of_time_there_are_dice_but_no_proof():
    assert not checked("d20", (6, 6, 6), 0, 8, seconds=0).proved


def test_a_search_can_be_abandoned():
    calls = iter(range(1800))

    def watcher(_):
        if next(calls, None) is None:
            raise KeyboardInterrupt

    with watching(watcher), pytest.raises(KeyboardInterrupt):
        closest_dice("d97", (20, 20, 20), 0, 60)


@pytest.mark.parametrize(
    ("question", "seconds", "message"),
    [
        (("d6", (), 1, 6), None, "number of dice"),
        (("d6", 6, 1, 6), None, "sides of each die"),
        (("d6", (6, 10**9), 1, 6), None, "number of sides is past"),
        (("d6", (6,), 6, 1), None, "below the lowest"),
        (("d6", (6,), 1, None), None, "whole number"),
        (("d5000", (6, 6), 0, 5000), None, "smaller range of faces"),
        *((("d6", (6,), 1, 6), bad, "seconds") for bad in (-1, "10", True, float("nan"))),
    ],
)
def test_senseless_requests(question, seconds, message):
    with pytest.raises(DiceError, match=message):
        closest_dice(*question, seconds=seconds)


def is_moved_copy(dice, other):
    return any(
        sum(b[0] - a[0] for a, b in zip(dice, order)) == 0
        and all(
            len(a) == len(b) and len({y - x for x, y in zip(a, b)}) == 1
            for a, b in zip(dice, order)
        )
        for order in permutations(other)
    )


@pytest.mark.parametrize("seed", range(60))
def test_a_barred_set_against_brute_force(seed):
    rng = random.Random(seed)
    sides = rng.choice([(2,), (4,), (1, 3), (2, 2), (3, 2), (3, 3), (4, 3), (2, 2, 2)])
    lowest = rng.randint(-1, 1)
    faces = range(lowest, lowest + rng.randint(3, 5))
    barred = [sorted(rng.choices(faces, k=n)) for n in sides]
    barred[-1][0], barred[-1][-1] = faces[0], max(barred[-1][-1], faces[1])
    target = Distribution(Counter(map(sum, product(*barred))))
    every = product(*(combinations_with_replacement(faces, n) for n in sides))
    best = min(distance(dice, target) for dice in every if not is_moved_copy(dice, barred))
    found = checked(target, sides, faces[0], faces[-1], other_than=barred)
    assert (found.distance, found.proved) == (best, True)
    assert not is_moved_copy(found.dice, barred)


@pytest.mark.parametrize(("sides", "expected"), [(6, "0"), (7, "1/49"), (19, "1/361")])
def test_the_nearest_to_ordinary_dice_is_a_twin_or_one_throw_off(sides, expected):
    ordinary = [range(1, sides + 1)] * 2
    found = checked(f"2d{sides}", (sides, sides), 1, 99, other_than=ordinary)
    assert (found.distance, found.proved) == (Fraction(expected), True)
    assert not is_moved_copy(found.dice, ordinary)


def test_barring_the_only_set_is_refused():
    with pytest.raises(DiceError, match="No other dice"):
        closest_dice("2", (1, 1), 1, 1, other_than=[[1], [1]])


def test_a_useless_face_is_used_when_the_only_useful_one_is_barred():
    found = checked("2", (2,), 0, 3, other_than=[(2, 2)])
    assert (found.distance, found.proved) == (Fraction(1, 2), True)


@pytest.mark.parametrize("seed", range(150))
def test_given_and_barred_dice_against_brute_force(seed):
    rng = random.Random(seed)
    free = rng.choice([(), (1,), (2,), (4,), (1, 3), (2, 2), (3, 2)])
    faces = range(lowest := rng.randint(-1, 1), lowest + rng.randint(2, 5))
    given = [sorted(rng.choices(range(-2, 6), k=rng.randint(1, 3))) for _ in range(seed % 3)]
    given = given or [[1, 2]] * (not free)
    near = given + [sorted(rng.choices(faces[: rng.randint(1, 5)], k=n)) for n in free]
    totals = [*map(sum, product(*near)), *rng.choices(range(-3, 12), k=rng.choice([0, 0, 1, 5]))]
    target, barred = Distribution(Counter(totals)), near if free and seed % 2 else None
    every = [
        [*given, *dice]
        for dice in product(*(combinations_with_replacement(faces, n) for n in free))
        if not (barred and is_moved_copy([*given, *dice], barred))
    ]
    sides = [len(die) for die in near]
    found = closest_dice(target, sides, faces[0], faces[-1], given=given, other_than=barred)
    assert found.distance == min(distance(dice, target) for dice in every)
    assert found.distance == distance(found.dice, target)
    assert sorted(found.dice) in [sorted(map(tuple, dice)) for dice in every]
    assert found.proved


def test_a_large_twin_of_a_given_die_is_found():
    assert closest_dice("2d30", (30, 30), 1, 60, given=[range(1, 31)]).distance == 0
    with pytest.raises(DiceError, match="Do without your own die"):
        closest_dice("2d6", (2, 6), 1, 6, given=[(0, 10**9)])
