"""What the sweep asks of a worker."""

from typing import Any, NamedTuple

from dicelab import Constant, Sweep, sweep
from dicelab.questions.sweep.figures import values_of
from dicelab.questions.sweep.tables import TABLE_SIDE, TwoWaySweep
from dicelab.ui.views.odds.reading import ANY_PLAIN_ROLL


class SweepQuestion(NamedTuple):
    text: str
    dialect: str | None
    constant: Constant
    others: dict[str, int]  # the values that the text does not hold
    asked: tuple[str, int] | None
    only: tuple[int, ...] | None


def swept(question: SweepQuestion) -> Sweep:
    constant = question.constant
    is_made_here = ANY_PLAIN_ROLL in question.text and constant.value is None
    return sweep(
        question.text,
        constant.name,
        values=range(constant.low, constant.high + 1) if is_made_here else None,
        widen=is_made_here or None,
        **_options(question),
    )


def swept_against(question: SweepQuestion, against: Constant) -> TwoWaySweep:
    return sweep(
        question.text,
        question.constant.name,
        values=values_of(question.constant, TABLE_SIDE),
        against=against.name,
        against_values=values_of(against, TABLE_SIDE),
        **_options(question),
    )


def _options(question: SweepQuestion) -> dict[str, Any]:
    _, dialect, _, others, asked, only = question
    ask, total = asked or (None, None)
    return {"ask": ask, "total": total, "constants": others, "dialect": dialect, "only": only}
