import re
from pathlib import Path

import pytest

from dicelab import DiceError, limits, odds, simulate
from dicelab.budget import watching
from tests.heavy_rolls import TOO_MUCH, WITHIN_LIMITS


@pytest.mark.parametrize(("roll", "totals"), WITHIN_LIMITS.items(), ids=lambda x: str(x)[:30])
def test_what_people_bring_works(roll, totals):
    assert len(odds(roll).ways) == totals


@pytest.mark.parametrize(("roll", "cause"), TOO_MUCH.values(), ids=TOO_MUCH)
def test_too_much_is_refused(roll, cause):
    with pytest.raises(DiceError, match=cause):
        odds(roll)


def test_a_simulation_needs_no_exact_answer():
    totals = simulate("10000d6", 10)
    assert totals.out_of == 10
    assert 33_000 < totals.minimum <= totals.maximum < 37_000


def test_adding_distributions_has_limits_too():
    with pytest.raises(DiceError, match="100,000 different totals"):
        odds("d1000") + odds("d1000*1000")


@pytest.mark.parametrize("roll", ["4000d6", "100d6!", "500d20kh250", "50d20dh5dl5", "(d100)d100"])
def test_long_work_can_be_abandoned(roll):
    checkpoints = iter(range(50))

    def watcher(_):
        if next(checkpoints, None) is None:
            raise KeyboardInterrupt

    with watching(watcher), pytest.raises(KeyboardInterrupt):
        odds(roll)


def test_the_docs_state_every_limit():
    table = (Path(__file__).parents[1] / "docs" / "limits.md").read_text("utf-8")
    stated = dict(re.findall(r"^\| `(\w+)` \| ([\d,]+) \|", table, re.MULTILINE))
    assert stated == {name: f"{value:,}" for name, value in vars(limits).items() if name.isupper()}
