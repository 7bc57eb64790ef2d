"""Each way of keeping dice, against every sorted throw."""

from collections import Counter
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicelab.exact.keep import choose_method, general, uniform
from dicelab.exact.keep.general import Hand, RankedSum
from dicelab.exact.keep.weighted import keep_highest_weighted


def dice_with(low, high):
    ways = st.dictionaries(st.integers(low, high), st.integers(1, 99), min_size=1, max_size=3)
    return ways.map(lambda die: dict(sorted(die.items())))


@st.composite
def hand_of(draw, kinds):
    dice = draw(st.tuples(*[st.integers(0, 5 // kinds + 1)] * kinds))
    skip = draw(st.integers(0, sum(dice)))
    return Hand(dice, skip, draw(st.integers(0, sum(dice) - skip)))


def hands_of(kinds):
    return st.dictionaries(hand_of(kinds), st.integers(1, 9), min_size=1, max_size=3)


scores = st.sampled_from([int, lambda face: int(face > 1)])


def every_throw(kinds, hands, score=int):
    ways = Counter()
    for (counts, skip, keeps), weight in hands.items():
        for throw in product(*(die.items() for die, n in zip(kinds, counts) for _ in range(n))):
            faces = sorted((face for face, _ in throw), reverse=True)[skip : skip + keeps]
            ways[sum(map(score, faces))] += weight * prod(n for _, n in throw)
    return sorted(ways.items())


@given(dice_with(-6, 9), st.integers(1, 6), st.integers(1, 6))
def test_uneven_dice(die, a, b):
    dice, keeps = max(a, b), min(a, b)
    expected = every_throw([die], {Hand((dice,), 0, keeps): 1})
    assert list(keep_highest_weighted(die, dice, keeps).items()) == expected


@given(dice_with(-3, 5), hands_of(1), scores)
def test_one_kind(die, hands, score):
    assert list(choose_method.of_one_die(die, hands, score).items()) == every_throw(
        [die], hands, score
    )


@given(dice_with(-3, 2), dice_with(1, 6), st.booleans(), hands_of(2), scores)
def test_two_kinds(low, high, swapped, hands, score):
    kinds = [high, low] if swapped else [low, high]
    assert list(choose_method.of_two_dice(*kinds, hands, score).items()) == every_throw(
        kinds, hands, score
    )


@pytest.mark.parametrize("longest_product", [0, 10**6])
@given(dice_with(-3, 5), dice_with(-3, 5), hands_of(2), scores)
def test_ranks_packed_or_not(longest_product, a, b, hands, score):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(general, "_LONGEST_PRODUCT", longest_product)
        ways = RankedSum([a, b], hands, score).ways()
    assert list(ways.items()) == every_throw([a, b], hands, score)


def test_the_methods_agree_on_many_dice():
    die = {1: 5, 2: 1, 4: 7, 9: 2}
    assert (
        keep_highest_weighted(die, 40, 23) == RankedSum([die], {Hand((40,), 0, 23): 1}, int).ways()
    )
    for sides in (1, 2, 9):
        assert uniform.counts_without_lowest(60, sides, 59) == uniform.counts_by_horner(
            60, sides, 59
        )
