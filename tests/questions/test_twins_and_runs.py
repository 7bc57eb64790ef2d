import pytest

from dicelab import (
    DiceError,
    building_blocks,
    find_dice,
    gather_twins,
    last_steps,
    roll_until,
    settling,
    throw_counts,
)


@pytest.mark.parametrize("asked", [{}, {"highest_face": 14}, {"lowest_face": 0, "distinct": True}])
def test_gathered_twins_are_the_sets_found_less_the_targets_own(asked):
    found, own = gather_twins("2d12", **asked), (tuple(range(1, 13)),) * 2
    assert found.has_ordinary and not found.cut_short
    assert sorted([own, *found.by_largest_face]) == sorted(find_dice("2d12", **asked))


def test_only_a_total_past_the_cutoff_has_last_steps():
    run = roll_until("d6", 12)
    steps = last_steps(run, range(10, 21))
    ways = {total: sum(step.ways for step in each) for total, each in steps.items() if each}
    assert (ways, list(steps)) == (dict(run.final.ways), list(range(10, 21)))


@pytest.mark.parametrize(
    ("ask", "message"),
    [
        (lambda: building_blocks("2d6", [(1, 2), (1, 3)]), "target's chances"),
        (lambda: gather_twins("2d6kh1"), "how many sides"),
        (lambda: last_steps(roll_until("d6", 3), 4), "as a list"),
        (lambda: last_steps("d6", []), "result of roll_until"),
        (lambda: throw_counts(None), "result of roll_until"),
        (lambda: settling(12), "result of roll_until"),
    ],
)
def test_refusals(ask, message):
    with pytest.raises(DiceError, match=message):
        ask()
