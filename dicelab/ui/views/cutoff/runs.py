"""The run that the page asks about. Not in the script, whose functions are no keys to a cache."""

from dicelab import Distribution, Run, roll_until
from dicelab.ui.host.workers.work import computed


def run_of(throw: Distribution, cutoff: int, reach: bool) -> Run:
    return computed("Following every run", _run, throw, cutoff, reach)


def _run(throw: Distribution, cutoff: int, reach: bool) -> Run:
    return roll_until(throw, cutoff, reach=reach)
