from fractions import Fraction
from functools import cache

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicelab import DiceError, Distribution, odds
from dicelab.questions.cutoff import details
from dicelab.questions.cutoff.landing import chance_of_landing, landings_on
from dicelab.questions.cutoff.run import roll_until

throws = st.lists(st.integers(0, 9), min_size=1, max_size=5).filter(any)


@pytest.mark.parametrize(("throw", "chance"), [("2d6", 0.140764), ("d6", 0.285621)])
def test_known_answers(throw, chance):
    assert round(float(chance_of_landing(odds(throw), 20)), 6) == chance


@given(throws, st.integers(-2, 30))
def test_landing_matches_its_definition(faces, square):
    moves = [face for face in faces if face]

    @cache
    def from_distance(left):
        if left <= 0:
            return Fraction(left == 0)
        return sum(from_distance(left - move) for move in moves) / len(moves)

    throw, squares = Distribution.from_faces(faces), range(square, square + 9, 2)
    assert chance_of_landing(throw, square) == from_distance(square)
    assert landings_on(throw, squares).chances == {s: float(from_distance(s)) for s in squares}


def test_far_squares():
    assert landings_on(odds("2*d6"), range(5)).long_run == Fraction(2, 7)
    assert abs(chance_of_landing(odds("2d6"), 25_000) - Fraction(1, 7)) < Fraction(1, 10**100)
    assert chance_of_landing(odds("d2*1000000000"), 3 * 10**9) == Fraction(5, 8)
    assert chance_of_landing(odds("3"), 3 * 10**14) == 1


@pytest.mark.parametrize(
    ("ask", "cause"),
    [
        (lambda: chance_of_landing(odds("d6"), 10**9), "40,000 digits. Use a nearer square"),
        (lambda: chance_of_landing(odds("d6"), "20"), "whole number, not text"),
        (lambda: chance_of_landing(odds("dF"), 20), "can be negative"),
        (lambda: chance_of_landing(odds("0"), 20), "always zero"),
        (lambda: landings_on(odds("d6"), [1, 2]), "as a range"),
        (lambda: landings_on(odds("d6"), range(0)), "no squares"),
        (lambda: landings_on(odds("d6"), range(10**30)), "limit of 100,000"),
        (lambda: roll_until(odds("d6"), 0, reach=True), "at least 1"),
        (lambda: roll_until(odds("d6"), 5, reach="no"), "True or False"),
    ],
)
def test_refusals(ask, cause):
    with pytest.raises(DiceError, match=cause):
        ask()


@given(throws, st.integers(1, 15))
def test_to_reach_is_to_pass_the_total_below(faces, cutoff):
    throw = Distribution.from_faces(faces)
    reach, passing = roll_until(throw, cutoff, reach=True), roll_until(throw, cutoff - 1)
    assert reach.cutoff == cutoff
    assert (reach.final, reach.expected_throws) == (passing.final, passing.expected_throws)
    assert reach.landing_chance(cutoff) == chance_of_landing(throw, cutoff)
    for detail in (details.throw_counts, details.rule_of_thumb):
        assert detail(reach) == detail(passing)
    assert details.overshoot_limit(reach) == details.overshoot_limit(passing) - 1
    settling = details.settling(reach)
    there = roll_until(throw, settling.cutoffs[1], reach=True)
    for over, history in settling.history.items():
        assert Fraction(history[1], settling.out_of) == there.final.chance(there.cutoff + over)


def test_long_runs_have_reprs():
    run = roll_until(odds("d6"), 10_000)
    assert "expected_throws=<Fraction of about 2857.9" in repr(run)
    assert "ways=<int of about" in repr(details.last_steps(run, [10_001]))
