"""Sorted hands, against a list of every throw."""

import random
from collections import Counter
from itertools import combinations_with_replacement, product
from math import prod

import pytest

from dicelab import LimitError
from dicelab.budget import budgeted, steps_spent
from dicelab.exact.pools.hands import hands_of, how_many_hands, kept_hands, sorted_hands


def some_die(rng):
    return {face: rng.randint(1, 3) for face in sorted(rng.sample(range(-2, 5), rng.randint(1, 4)))}


def by_every_throw(kinds, counts, window):
    found = Counter()
    for numbers, weight in counts.items():
        dice = [kind.items() for kind, number in zip(kinds, numbers) for _ in range(number)]
        skip, keep = window(len(dice))
        for throw in product(*dice):
            hand = sorted((face for face, _ in throw), reverse=True)
            found[tuple(hand[skip : skip + keep])] += weight * prod(ways for _, ways in throw)
    return dict(found)


@pytest.mark.parametrize("seed", range(200))
def test_kept_hands_of_mixed_dice(seed):
    rng = random.Random(seed)
    kinds = [some_die(rng) for _ in range(rng.randint(1, 3))]
    counts = {
        tuple(rng.randint(0, 6 // len(kinds)) for _ in kinds): rng.randint(1, 5) for _ in range(2)
    }
    top, bottom = rng.choice([0, 0, 1, 2, 3]), rng.choice([0, 0, 1, 2, 3])

    def window(dice):
        return min(top, dice), max(0, dice - top - bottom)

    assert hands_of(kinds, counts, window) == by_every_throw(kinds, counts, window)


@pytest.mark.parametrize("highest_first", [True, False])
@pytest.mark.parametrize("dice", range(5))
def test_hands_come_in_dictionary_order(dice, highest_first):
    die = {1: 2, 3: 1, 4: 5}
    expected = list(combinations_with_replacement(sorted(die, reverse=highest_first), dice))
    assert [hand for hand, _ in sorted_hands(die, dice, highest_first)] == expected
    assert how_many_hands(len(die), dice) == len(expected)


def test_dropped_dice_are_not_listed():
    middle = kept_hands(dict.fromkeys(range(1, 21), 1), 42, 20, 2)
    assert (len(middle), sum(middle.values())) == (210, 20**42)


def test_too_many_hands_are_refused_before_any_is_made():
    with budgeted():
        with pytest.raises(LimitError):
            sorted_hands(dict.fromkeys(range(1, 11), 1), 30)
        assert steps_spent() < 100
