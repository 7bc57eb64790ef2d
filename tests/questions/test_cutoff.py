from fractions import Fraction as F

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dicelab import DiceError, Distribution, landings_on, odds, roll_until
from dicelab.questions.cutoff import details
from tests import slow

throws = st.one_of(
    st.lists(st.integers(1, 9), min_size=1, max_size=6).map(Distribution.from_faces),
    st.builds("{}d{}".format, st.integers(1, 3), st.integers(2, 9)).map(odds),
)


def test_a_d6_past_12():
    run = roll_until("d6", 12)
    counts = [3647371105, 3095329537, 2511747217, 1901445049, 1271727037, 633074071]
    assert (run.final.ways, run.final.out_of) == (dict(enumerate(counts, 13)), 6**13)
    assert run.expected_throws == F(9136402849, 2176782336)
    assert [run.landing_chance(t) for t in range(1, 7)] == [F(7**t, 7 * 6**t) for t in range(1, 7)]
    assert [run.landing_chance(t) for t in (-1, 0, 13, 19)] == [0, 1, run.final.chance(13), 0]


@pytest.mark.parametrize("n", [2, 6, 20, 100])
def test_throws_to_pass_a_dies_own_sides(n):
    assert roll_until(f"d{n}", n).expected_throws == (1 + F(1, n)) ** n


@given(throws, st.integers(0, 24))
def test_against_following_every_run(throw, cutoff):
    run = roll_until(throw, cutoff)
    ends, landings = slow.run(slow.chances_of(throw), cutoff)
    assert slow.chances_of(run.final) == slow.combine(lambda end: end[1], ends)
    assert run.expected_throws == sum(made * p for (_, _, made), p in ends.items())
    assert all(run.landing_chance(t) == landings.get(t, 0) for t in range(cutoff + 1))

    counts = details.throw_counts(run)
    lengths = {n: F(ways, counts.out_of) for n, ways in counts.ways.items()}
    assert (lengths, counts.longer) == (slow.combine(lambda end: end[2], ends), 0)

    steps = {
        (step.before, step.before + step.throw): F(step.ways, run.final.out_of)
        for found in details.last_steps(run, list(run.final.ways)).values()
        for step in found
    }
    assert steps == slow.combine(lambda end: end[:2], ends)


@given(throws)
def test_the_overshoots_history(throw):
    cutoffs, history, out_of, _ = details.settling(roll_until(throw, 5))
    for place, cutoff in enumerate(cutoffs[:8]):
        ends, _ = slow.run(slow.chances_of(throw), cutoff)
        finals = slow.combine(lambda end: end[1], ends)
        assert all(F(history[o][place], out_of) == finals.get(cutoff + o, 0) for o in history)


def test_the_limits_for_a_d6():
    run = roll_until("d6", 3)
    assert details.overshoot_limit(run).ways == {n: 7 - n for n in range(1, 7)}
    landings = landings_on("d6", range(4))
    assert landings.long_run == F(2, 7)
    assert list(landings.chances.values()) == [1, 1 / 6, 7 / 36, 49 / 216]


@pytest.mark.parametrize("throw", ["2d6", "d{2,4,6}", "d{0,3,9}", "d{0,1,5}"])
@pytest.mark.parametrize("cutoff", [1000, 1001])
def test_a_far_cutoff_is_near_the_limit(throw, cutoff):
    run = roll_until(throw, cutoff)
    limit = slow.chances_of(details.overshoot_limit(run))
    assert abs(run.landing_chance(996) - landings_on(throw, range(1)).long_run) < 1e-9
    assert list(limit) == [total - cutoff for total in run.final.ways]
    assert all(abs(run.final.chance(cutoff + over) - p) < 1e-9 for over, p in limit.items())


def test_the_rule_of_thumb():
    cases = [("d6", 12), ("d6", 2), ("2d6", 12), ("d{2,4,6}", 12)]
    runs = [roll_until(*case) for case in cases]
    assert [details.rule_of_thumb(run) for run in runs] == ["holds", "ties", "fails", "fails"]
    assert [run.final.modes for run in runs] == [(13,), (3, 4, 5, 6), (15,), (14,)]
    assert runs[1].final.chance(3) == F(49, 216)


def test_zero_faces():
    run = roll_until("d{0,0,1,3}", 4)
    assert slow.chances_of(run.final) == {5: F(13, 32), 6: F(5, 16), 7: F(9, 32)}
    assert run.expected_throws == F(47, 8)


def test_a_run_with_no_longest_length_says_what_is_left_out():
    counts = details.throw_counts(roll_until("d{0,1}", 1))
    assert all(F(ways, counts.out_of) == F(n - 1, 2**n) for n, ways in counts.ways.items())
    assert 0 < F(counts.longer, counts.out_of) < F(1, 10_000)
    assert sum(counts.ways.values()) + counts.longer == counts.out_of


@pytest.mark.parametrize("throw", ["d6", "d100", "3d6", "d{1,1000000}"])
def test_ten_thousand(throw):
    run = roll_until(throw, 10_000)
    assert run.final.minimum == 10_001
    assert run.final.mean == run.expected_throws * odds(throw).mean  # Wald's identity


@pytest.mark.parametrize(
    ("throw", "cutoff", "cause"),
    [
        ("d6-2", 5, "negative"),
        ("0", 5, "always zero"),
        ("d6", -1, "at least 0"),
        ("d6", 2.5, "whole number"),
        ("d6", 10**9, "limit"),
        ("d10000", 10_000, "limit"),
    ],
)
def test_refusals(throw, cutoff, cause):
    with pytest.raises(DiceError, match=cause):
        roll_until(throw, cutoff)
