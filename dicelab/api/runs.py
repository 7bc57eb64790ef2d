"""A closer look at a result of `roll_until`."""

from collections.abc import Iterable

from dicelab import limits
from dicelab.api.arguments import listed
from dicelab.errors import DiceError, kind_of, whole_number
from dicelab.questions.cutoff import details as details
from dicelab.questions.cutoff.details import LastStep, Settling, ThrowCounts
from dicelab.questions.cutoff.run import Run


def last_steps(run: Run, finals: Iterable[int]) -> dict[int, list[LastStep]]:
    """For each of these final totals, every total before and last throw that reach it.

    >>> from dicelab import roll_until
    >>> [step[:2] for step in last_steps(roll_until("d3", 4), [6])[6]]
    [(4, 2), (3, 3)]
    """
    asked = listed(finals, "final totals", 0, limits.TOTALS)
    totals = [whole_number(total, "A final total") for total in asked]
    past = [total for total in totals if total > _checked(run).last_going]
    return {total: [] for total in totals} | details.last_steps(_checked(run), past)


def throw_counts(run: Run) -> ThrowCounts:
    """The ways for the run to take each number of throws.

    >>> from dicelab import roll_until
    >>> throw_counts(roll_until("d2", 1)).ways
    {1: 2, 2: 2}
    """
    return details.throw_counts(_checked(run))


def settling(run: Run) -> Settling:
    """Some overshoots' ways as the cut-off grows, and the distribution that they tend to.

    >>> from dicelab import roll_until
    >>> settling(roll_until("d3", 4)).limit
    Distribution({1: 3, 2: 2, 3: 1})
    """
    return details.settling(_checked(run))


def _checked(run: object) -> Run:
    if not isinstance(run, Run):
        raise DiceError(f"Give a result of roll_until, not {kind_of(run)}.")
    return run
