"""A simulation to stand beside an exact answer, kept short enough not to hold the page up."""

from typing import NamedTuple

from dicelab import limits
from dicelab.simulation.replay import capacity
from dicelab.simulation.trials import Experiment, TrialCounts, run_trials
from dicelab.ui.controls import widgets
from dicelab.ui.host.workers.work import computed
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import SEED, TRIALS


class Simulated(NamedTuple):
    tally: TrialCounts
    trials: int
    note: str  # why there are fewer trials than were asked for, if there are


def simulated(page: Page, experiment: Experiment) -> Simulated:
    asked = page[TRIALS]
    trials = min(
        asked, limits.PAGE_DICE // computed("Rolling", capacity, experiment).dice_per_trial
    )
    tally = computed("Rolling", run_trials, experiment, trials, page[SEED])
    note = (
        f"The simulation stops at {trials:,} of the {asked:,} asked for, "
        f"to stay within the limit of {limits.PAGE_DICE:,} dice."
    )
    return Simulated(tally, trials, note if trials < asked else "")


def simulation_controls(page: Page, label: str) -> None:
    widgets.slider(page, TRIALS, label)
    widgets.number(page, SEED, "Seed: picks the luck", name="simulation_seed", width=160)
