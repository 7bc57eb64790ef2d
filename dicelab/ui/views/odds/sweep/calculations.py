"""What the sweep asks of a worker."""

from typing import NamedTuple

from dicelab import Constant, Sweep, sweep, with_constants
from dicelab.questions.sweep.points import Points
from dicelab.questions.sweep.tables import TwoWaySweep, two_way_sweep
from dicelab.ui.views.odds.reading import ANY_PLAIN_ROLL


class SweepQuestion(NamedTuple):
    text: str
    dialect: str | None
    constant: Constant
    others: dict[str, int]  # the values that the text does not hold
    asked: tuple[str, int] | None
    only: tuple[int, ...] | None


def swept(question: SweepQuestion) -> Sweep:
    text, dialect, constant, others, asked, only = question
    ask, total = asked or (None, None)
    is_made_here = ANY_PLAIN_ROLL in text and constant.value is None
    return sweep(
        text,
        constant.name,
        values=range(constant.low, constant.high + 1) if is_made_here else None,
        ask=ask,
        total=total,
        constants=others,
        dialect=dialect,
        only=only,
        widen=is_made_here or None,
    )


def without_values(question: SweepQuestion, against: Constant) -> tuple[SweepQuestion, Constant]:
    """The same table, asked for in one way wherever its two sliders stand, so that it is cached."""
    text, dialect, constant, others, _, only = question
    if only is not None:  # which outputs are at those places may depend on the values
        return question, against
    both = constant, against
    lowest = {each.name: each.low for each in both if each.value is not None}
    return question._replace(
        text=with_constants(text, lowest, dialect=dialect) if lowest else text,
        constant=constant._replace(value=None),
        others={name: n for name, n in others.items() if name not in (constant.name, against.name)},
    ), against._replace(value=None)


def swept_against(question: SweepQuestion, against: Constant) -> TwoWaySweep:
    text, dialect, constant, others, asked, only = question
    points = Points(text, dialect, (constant.name, against.name), others, asked, only)
    return two_way_sweep(points, constant, against)
