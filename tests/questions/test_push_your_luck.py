"""Stopping rules, against following every throw."""

from collections import Counter
from fractions import Fraction
from functools import cache
from random import Random

import pytest

from dicelab import DiceError, Distribution
from dicelab.questions.push_your_luck import push_your_luck, stopping_scores


def followed(faces, stop_at, bust):
    """The chance of each score, and the mean number of throws."""

    @cache
    def onward(total):
        if total >= stop_at:
            return {total: Fraction(1)}, 0
        scores, throws = Counter(), Fraction(1)
        for face in faces:
            later, more = ({0: Fraction(1)}, 0) if face in bust else onward(total + face)
            scores.update({score: chance / len(faces) for score, chance in later.items()})
            throws += Fraction(more, len(faces))
        return scores, throws

    return onward(0)


@pytest.mark.parametrize("seed", range(40))
def test_matches_following_every_throw(seed):
    random = Random(seed)
    faces, bust = [-1, *random.choices(range(1, 8), k=random.randint(1, 4))], {-1, 3}
    die, means = Distribution.from_faces(faces), {}
    for stop_at in range(1, 40):
        scores, throws = followed(faces, stop_at, bust)
        turn = push_your_luck(die, stop_at, bust)
        assert {t: turn.final.chance(t) for t in turn.final.ways} == scores
        assert (turn.bust, turn.expected_throws) == (scores[0], throws)
        means[stop_at] = sum(score * chance for score, chance in scores.items())
    chart, most = stopping_scores(die, bust, 39), max(means.values())
    assert chart.means == means
    assert chart.best == tuple(stop for stop, mean in means.items() if mean == most > 0)


def test_pig():
    assert push_your_luck("d6", 20, 1).final.mean == Fraction(492303203, 60466176)
    assert list(stopping_scores("d6", [1]).means) == list(range(1, 41))
    assert stopping_scores("d6", [1], up_to=3).best == (20, 21)
    assert "Fraction of about" in repr(push_your_luck("d6", 12_000, [1]))


def test_a_safe_zero_only_lengthens_the_turn():
    slow, quick = push_your_luck("d7-1", 20, [1]), push_your_luck("d6", 20, [1])
    assert slow.final == quick.final
    assert slow.expected_throws == quick.expected_throws * Fraction(7, 6)


def test_with_no_bust_there_is_no_best():
    assert stopping_scores("d6", []).best == ()
    assert push_your_luck("d6", 10, []).bust == 0


@pytest.mark.parametrize(
    ("throw", "stop_at", "bust", "message"),
    [
        ("d6-2", 5, [1], "can be negative"),
        ("0", 5, [1], "always zero"),
        ("d6", 0, [1], "at least 1"),
        ("d6", 5, "1", "List the throws"),
        ("d6", 5, [1.5], "whole number"),
        ("d1000", 15_000, [1], "limit of"),
    ],
)
def test_refusals(throw, stop_at, bust, message):
    with pytest.raises(DiceError, match=message):
        push_your_luck(throw, stop_at, bust)


def test_one_more_throw_counts_safe_zeros():
    scores = stopping_scores("d{0,1,2,5}", bust=[1])
    assert (scores.gain, scores.risk) == (Fraction(7, 4), Fraction(1, 4))
