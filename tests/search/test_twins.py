import random
from itertools import islice
from math import comb, prod

import pytest

from dicelab import DiceError, Distribution, find_dice, limits, odds
from dicelab.search.twins import bounds, deal
from dicelab.search.twins.face_by_face import face_by_face
from dicelab.search.twins.find import building_blocks
from dicelab.search.twins.gather import gather
from tests import slow

A111588 = """1 1 1 2 1 2 1 4 2 2 1 8 1 2 2 10 1 8 1 8 2 2 1 33 2 2 4 8 1 13 1 26 2 2 2 57 1 2 2 33 1
13 1 8 8 2 1 140 2 8 2 8 1 33 2 33 2 2 1 125"""  # from the OEIS: pairs for 1 to 60 sides
PAIRS = dict(enumerate(map(int, A111588.split()), 1)) | {72: 348, 84: 122, 120: 956, 180: 1676}
D6 = (1, 2, 3, 4, 5, 6)
SICHERMAN = ((1, 2, 2, 3, 3, 4), (1, 3, 4, 5, 6, 8))


def checked(target, sides, lowest=1, most=None):
    """The sets found, each multiplied back and compared with the target."""
    found = list(islice(find_dice(target, sides=sides, lowest_face=lowest), most))
    wanted = slow.chances_of(odds(target))
    for dice in found:
        assert tuple(map(len, dice)) == tuple(sides)
        assert all(list(die) == sorted(die) and die[0] >= lowest for die in dice)
        assert slow.multiplied_back(dice) == wanted
    assert len({tuple(sorted(dice)) for dice in found}) == len(found)
    return found


@pytest.mark.parametrize(("sides", "count"), PAIRS.items())
def test_published_counts_of_pairs(sides, count):
    assert len(checked(f"2d{sides}", (sides, sides))) == count


@pytest.mark.parametrize(
    ("target", "sides", "lowest", "count"),
    [
        ("2d6", (6, 6), 0, 5),
        ("2d6", (4, 9), 1, 3),
        ("2d6", (9, 4), 1, 3),
        ("2d6", (6, 12), 1, 5),
        ("2d6", (5, 7), 1, 0),
        ("d3", (6,), 1, 1),
        ("3d6", (6, 6, 6), 1, 2),
        ("3d6", (6, 6, 6), 0, 13),
        ("6d6", (6,) * 6, 1, 4),
        ("3d12", (12,) * 3, 1, 33),
        ("3d24", (24,) * 3, 1, 712),
        ("4d12", (12,) * 4, 1, 136),
        ("d6+d8", (6, 8), 1, 6),
        ("d4+d6+d8", (8, 4, 6), 1, 31),
        ("d36-1", (6, 6), 0, 7),
    ],
)
def test_known_counts(target, sides, lowest, count):
    assert len(checked(target, sides, lowest)) == count


def test_known_sets():
    assert checked("2d6", (6, 6)) == [(D6, D6), SICHERMAN]
    assert checked("d3", (6,)) == [((1, 1, 2, 2, 3, 3),)]
    assert ((1, 4, 4, 7), (1, 2, 2, 3, 3, 3, 4, 4, 5)) in checked("2d6", (4, 9))
    assert set(checked("2d8", (8, 8))[1:]) == {
        ((1, 2, 2, 3, 3, 4, 4, 5), (1, 3, 5, 5, 7, 7, 9, 11)),
        ((1, 2, 2, 3, 5, 6, 6, 7), (1, 3, 3, 5, 5, 7, 7, 9)),
        ((1, 2, 3, 3, 4, 4, 5, 6), (1, 2, 5, 5, 6, 6, 9, 10)),
    }


def test_gospers_dice_are_not_cyclotomic():
    assert set(checked("d{0,0,0,0,4}+d{0,0,1,1,2,2,3}", (5, 7), 0)) == {
        ((0, 0, 0, 0, 4), (0, 0, 1, 1, 2, 2, 3)),
        ((0, 0, 1, 1, 2), (0, 0, 0, 0, 2, 2, 5)),
    }


@pytest.mark.parametrize("seed", range(250))
def test_against_brute_force(seed):
    rng = random.Random(seed)
    while True:
        made = [rng.randint(1, 4) for _ in range(rng.randint(1, 3))]
        stride = rng.choice([1, 1, 1, 2])
        dice = [
            [stride * (f if rng.random() < 0.7 else rng.randint(0, 3)) for f in range(n)]
            for n in made
        ]
        target = sum(map(Distribution.from_faces, dice))
        sides = rng.sample(made, len(made))
        if rng.random() < 0.5:
            sides = [rng.choice([1, 2, 2, 3, 4, 6]) for _ in range(rng.randint(1, 3))]
        lowest = rng.choice([-1, 0, 0, 0, 1])
        reach = max(1, target.maximum - lowest * len(sides) + 1)
        is_possible = prod(sides) % prod(made) == 0 or seed % 5 == 0
        if is_possible and prod(comb(reach + n - 1, n) for n in sides) < 60_000:
            break
    found = {tuple(sorted(each)) for each in checked(target, sides, lowest)}
    assert found == slow.dice_sets(slow.chances_of(target), sides, lowest)


@pytest.mark.parametrize("few_pieces", [0, 1000])
def test_the_tighter_bounds_drop_nothing(monkeypatch, few_pieces):
    cases = [("2d48", (48, 48)), ("3d12", (12, 6, 24)), ("d{1,2,2,9}+2d12", (16, 36))]
    pruned = [checked(*case) for case in cases]
    monkeypatch.setattr(bounds, "_FEW_PIECES", few_pieces)
    assert [checked(*case) for case in cases] == pruned


def test_wrapping_round_drops_nothing(monkeypatch):
    cases = [("2d72", (72, 72)), ("8d6", (6,) * 8), ("d{0,1}+9d2+d30", (512, 60))]
    usual = [list(islice(find_dice(*case, 0), 300)) for case in cases]
    monkeypatch.setattr(deal, "integer_type", lambda *_: object)
    assert [list(islice(find_dice(*case, 0), 300)) for case in cases] == usual


def test_the_order_does_not_depend_on_batches(monkeypatch):
    usual = list(find_dice("3d12"))
    monkeypatch.setattr(deal, "_BATCH", 8)
    assert list(find_dice("3d12")) == usual


def test_the_limits_keep_a_first_wrong_count_from_wrapping():
    assert limits.SEARCH_SPAN * limits.SEARCH_SIDES < 2**24


def test_an_endless_search_yields_as_it_goes():
    assert len(checked("6d120", (120,) * 6, most=3)) == 3
    assert len(checked("2d6", (6, 6), -(10**12), most=3)) == 3


def test_progress_rises_to_one():
    reports = []
    search = find_dice("2d180", on_progress=reports.append)
    assert (search.progress, search.complete) == (0, False)
    assert sum(1 for _ in search) == 1676
    assert reports == sorted(reports)
    assert len(set(reports)) > 3
    assert (reports[-1], search.complete, search.reason) == (1, True, None)


def test_a_stopped_search_is_not_complete():
    def stop(done):
        if done > 0.01:
            raise KeyboardInterrupt

    search = find_dice("2d360", on_progress=stop)
    with pytest.raises(KeyboardInterrupt):
        list(search)
    assert not search.complete


@pytest.mark.parametrize(
    ("target", "sides", "lowest", "reason"),
    [
        ("2d6", (5, 7), 1, "35 ways"),
        ("2d6", (6, 6), 2, "total at least 4"),
        ("d{2,3,3,3}", (2, 2), 1, "multiple of 4"),
        ("1000d6", (6, 6), 1, "far larger"),
    ],
)
def test_impossible_requests_get_a_reason_at_once(target, sides, lowest, reason):
    search = find_dice(target, sides, lowest)
    assert reason in search.reason
    assert search.complete
    assert list(search) == []


def test_a_fruitless_search_ends_with_a_reason():
    search = find_dice("d{2,5,7,9}+d{0,1}", (2, 2, 2), 0)
    assert list(search) == []
    assert search.reason


@pytest.mark.parametrize(
    "arguments",
    [
        ("2d6", ()),
        ("2d6", (6, 0)),
        ("2d6", 6),
        ("2d6", (6, 6), 0.5),
        ("2d6", (6,) * 21),
        ("2d6", (6, 10**6)),
        ("2d2000", (2000, 2000)),
        ("d{1,2,500}+d2", (3, 2)),
        ("2d6kh1",),
    ],
)
def test_senseless_requests(arguments):
    with pytest.raises(DiceError):
        find_dice(*arguments)


def test_the_funnel():
    assert face_by_face(6) == ((1, 2, 2, 3, 3, 4), 8, 16_807, 462, 213_444, [SICHERMAN, (D6, D6)])


@pytest.mark.parametrize("sides", range(2, 9))
def test_face_by_face_agrees_with_the_search(sides):
    assert face_by_face(sides).matches == sorted(find_dice(f"2d{sides}"))


def test_building_blocks():
    blocks = building_blocks(odds("2d6"), SICHERMAN)
    assert [f.coefficients for f in blocks.factors] == [(1, 1), (1, 1, 1), (1, -1, 1)]
    assert (blocks.shares, blocks.repeats) == ([[1, 1, 0], [1, 1, 2]], [1, 1])
    assert building_blocks(odds("2*d3"), ((2, 2, 4, 4, 6, 6),))[1:] == (2, [[1]], [2])


def test_gathering_sets_the_ordinary_dice_aside():
    found = gather(odds("2d6"), (6, 6), 1, (D6, D6))
    assert (found.by_largest_face, found.has_ordinary, found.cut_short) == ([SICHERMAN], True, None)


@pytest.mark.parametrize(("limit", "value"), [("SEARCH_SECONDS", -1), ("SEARCH_SETS", 5)])
def test_gathering_says_when_it_was_cut_short(monkeypatch, limit, value):
    monkeypatch.setattr(limits, limit, value)
    found = gather(odds("2d24"), (24, 24), 1, None)
    assert "limit" in found.cut_short
    assert (len(found.by_largest_face), found.reason) == (max(0, value), None)
