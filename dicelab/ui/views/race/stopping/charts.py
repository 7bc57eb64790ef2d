"""A turn's scores, and each stopping number's average."""

from collections.abc import Sequence

from dicelab import limits
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import Comparison, compared
from dicelab.ui.render.charts.frame import Spec, figure
from dicelab.ui.render.charts.ticks import whole_axis
from dicelab.ui.render.palette import COLOURS, NEUTRAL
from dicelab.ui.views.race.stopping.plans import Plan


def turn_scores(plans: Sequence[Plan], series: Sequence[Series]) -> Comparison:
    comparison = compared(series, "Score for the turn")
    for drawn, plan in zip(comparison.figures, plans):
        if plan.bust and drawn["data"][0]["x"][0] == 0:
            place = {"x": 0.5, "y": float(plan.bust), "xanchor": "left", "yanchor": "top"}
            label = {"text": "Bust", "showarrow": False, "xshift": 2, "font": {"size": 14}}
            drawn["layout"]["annotations"] = [place | label]
    return comparison._replace(subject="The score for a turn")


def averages(means: list[float], best: range, plans: Sequence[Plan]) -> Comparison:
    """The best numbers and the visitor's stand out, in colour and with labels."""
    stops = list(range(1, len(means) + 1))
    trace: Spec = {"x": stops, "y": means, "hovertemplate": "%{x:,}: %{y:.4~f}<extra></extra>"}
    if len(stops) > limits.CHART_BARS:
        trace |= {"type": "scatter", "mode": "lines", "fill": "tozeroy", "line": {"color": NEUTRAL}}
    else:
        yours = plans[0]
        own = {stop: COLOURS[1] for stop in stops if stop in best} | {yours.stop_at: yours.colour}
        colours = [own.get(stop, NEUTRAL) for stop in stops]
        opacities = [1 if stop in own else 0.5 for stop in stops]
        trace |= {"type": "bar", "marker": {"color": colours, "opacity": opacities}}
    x = whole_axis("Stopping number", 0.5, stops[-1] + 0.5)
    y = {"title": "Average score", "range": [0, 1.3 * max(means) or 1], "nticks": 5}
    inside = [plan for plan in plans if plan.stop_at <= len(means)]
    drawn = figure([trace], x, y, bargap=0.12, annotations=_labels(inside, stops[-1]))
    is_cut_short = max([plans[0].stop_at, *best[:1]]) > len(means)
    note = f"Only the numbers up to {stops[-1]:,} are drawn." * is_cut_short
    return Comparison([drawn], ["Every stopping number"], note, "The average score")


def _labels(plans: Sequence[Plan], last: int) -> list[Spec]:
    """Labels that are close together lean apart, so that they do not overlap."""
    stops = [plan.stop_at for plan in plans]
    is_close = len(plans) > 1 and max(stops) - min(stops) < last / 6
    lean = (20 if stops[0] > stops[-1] else -20) if is_close else 0
    return [
        {"x": plan.stop_at, "y": float(plan.mean), "text": f"<b>{plan.name}</b>"}
        | {"ax": side, "ay": -24, "arrowcolor": plan.colour, "font": {"size": 15}}
        for plan, side in zip(plans, (lean, -lean))
    ]
