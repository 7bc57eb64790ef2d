"""The stopping question's work. It runs in a worker, and returns only what is drawn."""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction

from dicelab import Distribution, LimitError, push_your_luck
from dicelab.budget import budgeted
from dicelab.questions.push_your_luck import Risk
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.tables import ROWS_A_PAGE, on_page
from dicelab.ui.views.race.stopping import charts
from dicelab.ui.views.race.stopping.plans import Plan, Stakes


@budgeted()
def stakes_of(throw: Distribution, busts: Sequence[int]) -> Stakes:
    risk, best = Risk(throw, busts), range(0)
    with suppress(LimitError):
        best = risk.best_stops()
    return Stakes(risk.gain, risk.chance, best, risk.usual_stops(best))


def compared_plans(
    throw: Distribution, busts: Sequence[int], stops: Sequence[int]
) -> tuple[list[Plan], Comparison]:
    """The plans for the visitor's stopping number and, if given, the best, with their charts."""
    turns = {stop: push_your_luck(throw, stop, busts) for stop in sorted(set(stops), reverse=True)}
    plans, series = [], []
    for name, colour, stop in zip(("You", "Best"), COLOURS, stops):
        turn, scores = turns[stop], turns[stop].final
        figures = scores.mean, turn.bust, turn.expected_throws, scores.maximum
        plans.append(Plan(name, colour, stop, *figures))
        series.append(Series.of(name, colour, scores))
    return plans, charts.turn_scores(plans, series)


@budgeted()
def mean_scores(throw: Distribution, busts: Sequence[int], up_to: int) -> list[float]:
    """The average score for each stopping number from 1: as many as the limits allow."""
    risk = Risk(throw, busts)
    while up_to > 1:
        with suppress(LimitError):
            return [float(mean) for _, mean in risk.means(up_to)]
        up_to //= 2
    return [float(mean) for _, mean in risk.means(1)]


@budgeted()
def exact_means(
    throw: Distribution, busts: Sequence[int], up_to: int, page: int
) -> list[tuple[int, Fraction]]:
    means = Risk(throw, busts).means(min(up_to, page * ROWS_A_PAGE))
    return list(on_page(means, page))
