import tracemalloc
from math import sqrt

import pytest
from hypothesis import given, settings

from dicelab import DiceError, Distribution, odds, roll_until, simulate
from dicelab.notation.parser.parse import parse
from dicelab.simulation.replay import replay
from dicelab.simulation.trials import Experiment, run_trials
from tests import slow
from tests.random_rolls import pools, rolls


def assert_close(seen, chances):
    """No impossible total, and the running shares within a bound missed 1 time in 10^7."""
    assert set(seen.ways) <= set(chances)
    gap = 0
    for total in sorted(chances):
        gap += seen.chance(total) - chances[total]
        assert abs(gap) < 2.9 / sqrt(seen.out_of)


@settings(max_examples=300)
@given(pools() | rolls)
def test_every_construct_rolls_as_brute_force_says(roll):
    text, chances = roll
    assert_close(simulate(text, 10_000, seed=1), chances)


@pytest.mark.parametrize("scale", [1, 10**7, 10**30])
def test_a_distribution_is_rolled_as_a_die(scale):
    seen = simulate(Distribution({1: scale, 5: 3 * scale}), 10_000, seed=1)
    assert_close(seen, slow.die([1, 5, 5, 5]))


def test_a_seed_repeats_and_another_differs():
    first, again, other = (simulate("9d4", 1000, seed).ways for seed in (7, 7, 8))
    assert first == again != other
    assert sum(first.values()) == 1000


def test_it_rolls_without_the_exact_answer(monkeypatch):
    monkeypatch.setattr("dicelab.notation.evaluate.chances.add_ordinary", lambda *_: {0: 1})
    assert odds("2d6").ways == {0: 1}
    assert list(simulate("2d6", 5000, seed=1).ways) == list(range(2, 13))


@pytest.mark.parametrize(
    ("throw", "cutoff"), [("d6", 12), ("2d6", 300), ("d{0,0,1,3}", 4), ("d6!", 0)]
)
def test_runs_to_a_cutoff(throw, cutoff):
    tally = run_trials(Experiment((parse(throw),), cutoff=cutoff), 20_000, 1)
    exact = roll_until(throw, cutoff)
    assert_close(tally.seen[0], slow.chances_of(exact.final))
    assert tally.mean_throws == pytest.approx(exact.expected_throws, abs=0.08)


@pytest.mark.parametrize("cutoff", [None, 12, 200])
def test_one_more_trial_adds_the_dice_shown_to_the_tally(cutoff):
    experiment = Experiment((parse("4d6!kh3"),), cutoff=cutoff)
    for trials in (1, 15, 16, 100):
        before, after = (run_trials(experiment, n, 5) for n in (trials, trials + 1))
        (shown,) = replay(experiment, 5, [(0,)], [trials + 1])
        total = sum(throw.total for throw in shown.throws)
        assert after.seen[0].ways == {
            **before.seen[0].ways,
            total: before.seen[0].ways.get(total, 0) + 1,
        }
        for throw in shown.throws:
            faces = sorted(die.face for die in throw.dice)
            assert (
                sum(die.face for die in throw.dice if die.counts) == sum(faces[-3:]) == throw.total
            )
        if cutoff:
            assert total - shown.throws[-1].total <= cutoff < total


def test_batches_do_not_grow_with_the_trials():
    tracemalloc.start()
    simulate("100d100", 300_000, seed=1)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100 * 300_000 * 8 / 10


@pytest.mark.parametrize(
    "arguments",
    [
        ("d6", 0),
        ("d6", 1.5),
        ("d6", 10**9),
        ("d6", 5, -1),
        ("d6/0", 5),
        ("d6rr<7", 5),
        ("1000d6", 10**7),
    ],
)
def test_refusals(arguments):
    with pytest.raises(DiceError):
        simulate(*arguments)
