import random
from collections import Counter

import pytest

from dicelab import DiceError, Distribution, find_dice, odds
from dicelab.search.twins import deal
from dicelab.search.twins.gather import gather

D6 = (1, 2, 3, 4, 5, 6)


@pytest.mark.parametrize(
    ("target", "lowest", "constraints", "count"),
    [
        ("2d12", 1, {"highest_face": 14}, 4),
        ("2d12", 1, {"highest_face": 16}, 6),
        ("3d12", 1, {"highest_face": 16}, 20),
        ("2d6", 0, {"highest_face": 7}, 3),
        ("2d6", 0, {"distinct": True}, 2),
        ("2d6", -(10**12), {"highest_face": 6}, 2),
        ("2d6", 1, {"given": [D6, D6[::-1]]}, 1),
    ],
)
def test_known_counts(target, lowest, constraints, count):
    assert len(list(find_dice(target, None, lowest, **constraints))) == count


def test_what_turns_a_d6_into_a_d12():
    assert list(find_dice("d12", (6, 6), 0, given=[D6])) == [((0, 0, 0, 6, 6, 6), D6)]
    assert list(find_dice("d12", (6, 2), 0, given=[range(1, 7)])) == [(D6, (0, 6))]


def test_a_given_die_may_be_past_the_limits_of_factoring():
    found = find_dice("d{1,2,5000}+2d4", (3, 4, 4), given=[(1, 2, 5000)])
    assert [dice[1:] for dice in found] == list(find_dice("2d4"))


@pytest.mark.parametrize("seed", range(300))
def test_constraints_give_what_filtering_gives(seed):
    rng = random.Random(seed)
    stride = rng.choice([1, 1, 3])
    made = [
        [stride * (rng.randint(0, 5) if is_odd else face) for face in range(sides)]
        for sides, is_odd in ((rng.choice([1, 2, 3, 4, 6, 8]), rng.random() < 0.2) for _ in "123")
    ][: rng.randint(1, 3)]
    target = sum(map(Distribution.from_faces, made))
    sides = [len(die) * rng.choice([1, 1, 1, 1, 2]) for die in made]
    lowest = rng.choice([0, 0, -1, -2])
    every = list(find_dice(target, sides, lowest))
    one = rng.choice(every)
    highest = rng.choice([None, max(lowest, max(map(max, one)) + rng.randint(-1, 1))])
    distinct = rng.random() < 0.4
    given = [die for die in one if rng.random() < 0.3]
    if given and rng.random() < 0.2:
        given[0] = (*given[0][:-1], given[0][-1] + 1)

    search = find_dice(target, sides, lowest, highest_face=highest, distinct=distinct, given=given)
    expected = [
        dice
        for dice in every
        if (highest is None or max(map(max, dice)) <= highest)
        and not (distinct and any(len(set(die)) < len(die) for die in dice))
        and Counter(given) <= Counter(dice)
    ]
    assert sorted(search) == sorted(expected)
    assert (search.reason is None) == bool(expected)


@pytest.mark.parametrize("constraints", [{"highest_face": 130}, {"distinct": True}])
def test_constraints_prune_inside_the_search(monkeypatch, constraints):
    moved, move = [], deal.move

    def counted(pieces, piece, powers, *counts):
        moved.append(len(powers))
        move(pieces, piece, powers, *counts)

    monkeypatch.setattr(deal, "move", counted)
    every = set(find_dice("2d120"))
    unconstrained = sum(moved)
    moved.clear()
    assert set() < set(find_dice("2d120", **constraints)) < every
    assert sum(moved) < unconstrained * 0.8


@pytest.mark.parametrize(
    ("target", "sides", "constraints", "reason"),
    [
        ("2d6", (6, 6), {"highest_face": 5}, "total at most 10"),
        ("2d6", (4, 9), {"highest_face": 6}, "a face above 6"),
        ("2d6", (4, 9), {"distinct": True}, "at least 12 different totals"),
        ("2d6", (4, 9), {"distinct": True, "highest_face": 7}, "too few numbers"),
        ("d12+1", (6, 4), {"distinct": True}, "exactly 12"),
        ("d{1,1,2,9}+d{1,20}", (4, 2), {"distinct": True}, "the same face twice"),
        ("d{1,1,2,9}+d{1,20}", (4, 2), {"distinct": True, "given": [(1, 20)]}, "face twice"),
        ("2d6", (6, 6), {"given": [(1, 1, 2, 3, 4, 6)]}, "Nothing added to your die"),
        ("2d6", (6, 6), {"given": [(2, 3, 4, 5, 6, 7)]}, "total at least 3"),
        ("2d6", (6, 6), {"given": [(0, 1, 2, 3, 4, 5)]}, "shows 0, below"),
        ("2d6", (6, 6), {"given": [(1, 3, 4, 5, 6, 8)], "highest_face": 7}, "shows 8, above"),
        ("2d6", (6, 6), {"given": [(1, 2, 2, 3, 3, 4)], "distinct": True}, "die has the same"),
        ("d6+1", (6,), {"given": [D6]}, "more than your die alone"),
        ("d4+1", (4, 2), {"given": [(1, 1, 1, 1)]}, "a multiple of 4 ways"),
    ],
)
def test_reasons(target, sides, constraints, reason):
    search = find_dice(target, sides, **constraints)
    assert list(search) == []
    assert reason in search.reason


@pytest.mark.parametrize(
    ("constraints", "message"),
    [
        ({"highest_face": 0}, "below the lowest"),
        ({"highest_face": 6.5}, "highest face must be a whole number"),
        ({"distinct": "no"}, "distinct=True"),
        ({"given": D6}, "faces of each die"),
        ({"given": "d6"}, "faces of each die"),
        ({"given": None}, "faces of each die"),
        ({"given": [()]}, "at least 1"),
        ({"given": [range(10**12)]}, "past the limit"),
        ({"given": [(1, 2, 3, 4)]}, "no place for a given die of 4"),
        ({"given": [D6] * 3}, "no place for a given die of 6"),
        ({"given": [(1, 2, 3, 4, 5, "6")]}, "face must be a whole number"),
    ],
)
def test_senseless_constraints(constraints, message):
    with pytest.raises(DiceError, match=message):
        find_dice("2d6", **constraints)


def test_gathering_takes_constraints():
    assert len(gather(odds("2d12"), (12, 12), 1, None, highest_face=14).by_largest_face) == 4
    assert len(gather(odds("2d6"), (6, 6), 0, None, distinct=True).by_largest_face) == 2
    assert "Nothing added" in gather(odds("d12"), (6, 2), 0, None, given=((0, 5),)).reason
