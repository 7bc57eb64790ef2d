"""Each way of keeping dice, against every sorted throw."""

from collections import Counter
from itertools import product
from math import prod

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicelab.exact.keep import choose_method, general, uniform
from dicelab.exact.keep.general import RankedSum, Selection
from dicelab.exact.keep.stepped import keep_highest_stepped
from dicelab.exact.keep.weighted import keep_highest_weighted
from dicelab.exact.tables import split_by_showing


def dice_with(low, high):
    ways = st.dictionaries(st.integers(low, high), st.integers(1, 99), min_size=1, max_size=3)
    return ways.map(lambda die: dict(sorted(die.items())))


@st.composite
def selection_of(draw, kinds):
    dice = draw(st.tuples(*[st.integers(0, 5 // kinds + 1)] * kinds))
    skip = draw(st.integers(0, sum(dice)))
    return Selection(dice, skip, draw(st.integers(0, sum(dice) - skip)))


def selections_of(kinds):
    return st.dictionaries(selection_of(kinds), st.integers(1, 9), min_size=1, max_size=3)


scores = st.sampled_from([int, lambda face: int(face > 1)])


def every_throw(kinds, selections, score=int):
    ways = Counter()
    for (counts, skip, keeps), weight in selections.items():
        for throw in product(*(die.items() for die, n in zip(kinds, counts) for _ in range(n))):
            faces = sorted((face for face, _ in throw), reverse=True)[skip : skip + keeps]
            ways[sum(map(score, faces))] += weight * prod(n for _, n in throw)
    return sorted(ways.items())


@given(dice_with(-6, 9), st.integers(1, 6), st.integers(1, 6))
def test_uneven_dice(die, a, b):
    dice, keeps = max(a, b), min(a, b)
    expected = every_throw([die], {Selection((dice,), 0, keeps): 1})
    assert list(keep_highest_weighted(die, dice, keeps).items()) == expected


@given(dice_with(-3, 5), selections_of(1), scores)
def test_one_kind(die, selections, score):
    assert list(choose_method.of_one_die(die, selections, score).items()) == every_throw(
        [die], selections, score
    )


@given(dice_with(-3, 2), dice_with(1, 6), st.booleans(), selections_of(2), scores)
def test_two_kinds(low, high, swapped, selections, score):
    kinds = [high, low] if swapped else [low, high]
    assert list(choose_method.of_two_dice(*kinds, selections, score).items()) == every_throw(
        kinds, selections, score
    )


@pytest.mark.parametrize("longest_product", [0, 10**6])
@given(dice_with(-3, 5), dice_with(-3, 5), selections_of(2), scores)
def test_ranks_packed_or_not(longest_product, a, b, selections, score):
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(general, "_LONGEST_PRODUCT", longest_product)
        ways = RankedSum([a, b], selections, score).ways()
    assert list(ways.items()) == every_throw([a, b], selections, score)


@given(dice_with(-4, 5), selections_of(1))
def test_stepped_dice(die, selections):
    highest = {s._replace(skip=0): n for s, n in selections.items() if s.keep}
    if highest:
        assert list(keep_highest_stepped(die, highest).items()) == every_throw([die], highest)


@pytest.mark.parametrize("from_top", [True, False])
@pytest.mark.parametrize("gap", [(), (4, 5, 6)])
def test_a_rolled_number_of_stepped_dice(monkeypatch, from_top, gap):
    monkeypatch.setattr(choose_method, "_STEPS_TO_STEP", 0)
    monkeypatch.setattr(choose_method, "stepped_steps", lambda *_: 0)
    die = {face: 3 if face == 1 else 1 for face in range(-2, 10) if face not in gap}
    selections = {Selection((n,), 0 if from_top else 1, n - 1): 5 - n for n in range(1, 5)}
    ways = choose_method.of_one_die(die, selections, int)
    assert list(ways.items()) == every_throw([die], selections)


@given(st.integers(0, 6), st.integers(1, 3), st.integers(0, 2), st.integers(1, 8))
def test_throws_by_how_many_show_a_face(dice, ways, rest, enough):
    showing = Counter(map(sum, product([1] * ways + [0] * rest, repeat=dice)))
    terms, at_least = split_by_showing(dice, ways, rest, enough)
    too_few = [showing[n] for n in range(min(enough, dice + 1))]
    assert [term * rest ** (dice - n) for n, term in enumerate(terms)] == too_few
    assert at_least == showing.total() - sum(too_few)


def test_the_methods_agree_on_many_dice():
    die = {1: 5, 2: 1, 4: 7, 9: 2}
    assert (
        keep_highest_weighted(die, 40, 23)
        == RankedSum([die], {Selection((40,), 0, 23): 1}, int).ways()
    )
    for sides in (1, 2, 9):
        assert uniform.counts_without_lowest(60, sides, 59) == uniform.counts_by_horner(
            60, sides, 59
        )
