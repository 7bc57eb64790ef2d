from collections import Counter
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicelab import odds
from dicelab.exact import sums
from dicelab.exact.keep import uniform
from dicelab.exact.ordinary import ordinary_counts
from dicelab.exact.packed import add_packed

tables = st.dictionaries(st.integers(-9, 9), st.integers(1, 10**25), min_size=1, max_size=6).map(
    lambda ways: dict(sorted(ways.items()))
)


def every_throw(*dice):
    ways = Counter()
    for throw in product(*(die.items() for die in dice)):
        count = 1
        for _, n in throw:
            count *= n
        ways[sum(face for face, _ in throw)] += count
    return sorted(ways.items())


@pytest.mark.parametrize("add", [sums.add, sums.add_by_pairs, add_packed])
@given(tables, tables)
def test_adding(add, a, b):
    assert list(add(a, b).items()) == every_throw(a, b)


@given(tables, tables)
def test_adding_in_many_pieces(a, b):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("dicelab.exact.packed._PIECE_DIGITS", 120)
        assert list(add_packed(a, b).items()) == every_throw(a, b)


def test_packing_counts_too_long_for_str():
    a = {0: 10**5000, 1: 3, 2: 7**6000}
    assert list(add_packed(a, a).items()) == every_throw(a, a)


@pytest.mark.parametrize(
    "repeat", [sums.repeat, sums.repeat_by_recurrence, sums.repeat_by_doubling]
)
@given(tables, st.integers(1, 4))
def test_repeating(repeat, die, times):
    assert list(repeat(die, times).items()) == every_throw(*[die] * times)


@given(st.lists(st.integers(1, 8), max_size=4))
def test_ordinary_dice(sides):
    expected = every_throw(*(dict.fromkeys(range(n), 1) for n in sides))
    assert ordinary_counts(Counter(sides)) == [ways for _, ways in expected]


@pytest.mark.parametrize(("dice", "sides"), list(product(range(1, 6), range(1, 7))))
def test_keeping_the_highest(dice, sides):
    throws = [sorted(throw) for throw in product(range(1, sides + 1), repeat=dice)]
    for kept in range(1, dice + 1):
        expected = Counter(sum(throw[-kept:]) for throw in throws)
        assert uniform.keep_highest(dice, sides, kept) == expected
        for method in (uniform.counts_by_horner, uniform.counts_by_recurrence):
            assert dict(enumerate(method(dice, sides, kept), kept)) == expected


def test_the_ways_of_keeping_agree_on_many_dice():
    assert uniform.counts_by_horner(150, 9, 120) == uniform.counts_by_recurrence(150, 9, 120)
    assert odds("30d12kh14") == odds("30d{1..12:2}kh14")


def test_sparse_dice_cost_no_empty_slots():
    assert odds("3d{1,1000000000000}").ways == {
        3 + k * (10**12 - 1): n for k, n in enumerate([1, 3, 3, 1])
    }
    assert len(odds("20d{1,2,1000000000}").ways) == 231
