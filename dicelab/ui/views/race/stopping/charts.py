"""A turn's scores, each stopping number's average, and what one more throw wins and risks."""

from collections.abc import Sequence

from dicelab import StoppingScores, limits
from dicelab.ui.render.charts.axis import Series, shared_axis
from dicelab.ui.render.charts.bars import Comparison, compared
from dicelab.ui.render.charts.frame import Spec, figure
from dicelab.ui.render.charts.ticks import whole_axis
from dicelab.ui.render.palette import COLOURS, NEUTRAL
from dicelab.ui.views.race.stopping.plans import Plan

_GAIN, _LOSS = COLOURS[2], COLOURS[4]


def turn_scores(plans: Sequence[Plan]) -> Comparison:
    """With the ticks of three charts, as the averages share the row."""
    series = [Series.of(plan.name, plan.colour, plan.turn.final) for plan in plans]
    comparison, ticks = compared(series, "Score for the turn"), shared_axis(series).layout("", 3)
    for drawn, plan in zip(comparison.figures, plans):
        drawn["layout"]["xaxis"] |= {key: ticks[key] for key in ("tickvals", "ticktext")}
        if plan.turn.bust and drawn["data"][0]["x"][0] == 0:
            place = {"x": 0, "y": float(plan.turn.bust), "xanchor": "left", "yanchor": "bottom"}
            label = {"text": "Bust", "showarrow": False, "xshift": -6, "font": {"size": 14}}
            drawn["layout"]["annotations"] = [place | label]
    return comparison


def averages(scores: StoppingScores, plans: Sequence[Plan]) -> Comparison:
    """The best numbers and the visitor's stand out, in colour and with labels."""
    stops, means = list(scores.means), [float(mean) for mean in scores.means.values()]
    trace: Spec = {"x": stops, "y": means, "hovertemplate": "%{x:,}: %{y:.4~f}<extra></extra>"}
    if len(stops) > limits.CHART_BARS:
        trace |= {"type": "scatter", "mode": "lines", "fill": "tozeroy", "line": {"color": NEUTRAL}}
    else:
        yours = plans[0]
        own = dict.fromkeys(scores.best, plans[-1].colour) | {yours.turn.stop_at: yours.colour}
        colours = [own.get(stop, NEUTRAL) for stop in stops]
        opacities = [1 if stop in own else 0.5 for stop in stops]
        trace |= {"type": "bar", "marker": {"color": colours, "opacity": opacities}}
    x = whole_axis("Stopping number", 0.5, stops[-1] + 0.5, across=2)
    y = {"title": "Average score", "range": [0, 1.3 * max(means) or 1], "nticks": 5}
    inside = [plan for plan in plans if plan.turn.stop_at in scores.means]
    drawn = figure([trace], x, y, bargap=0.12, annotations=_labels(inside, stops[-1]))
    note = f"Only the numbers up to {stops[-1]:,} are drawn." * (len(inside) < len(plans))
    return Comparison([drawn], ["Every stopping number"], note, "The average score")


def _labels(plans: Sequence[Plan], last: int) -> list[Spec]:
    """Two that are close lean away from each other."""
    stops = [plan.turn.stop_at for plan in plans]
    is_close = len(plans) > 1 and max(stops) - min(stops) < last / 6
    lean = (20 if stops[0] > stops[-1] else -20) if is_close else 0
    return [
        {"x": plan.turn.stop_at, "y": float(plan.turn.final.mean), "text": f"<b>{plan.name}</b>"}
        | {"ax": side, "ay": -24, "arrowcolor": plan.colour, "font": {"size": 15}}
        for plan, side in zip(plans, (lean, -lean))
    ]


def gain_and_risk(scores: StoppingScores) -> Spec:
    held = [0, max(2 * scores.best[0], 2)]

    def line(name: str, points: list[float], **style: str) -> Spec:
        drawn = {"type": "scatter", "mode": "lines", "hoverinfo": "skip"}
        return drawn | {"name": name, "x": held, "y": points, "line": {"width": 3} | style}

    gain = float(scores.gain)
    lines = [
        line("It adds", [gain, gain], color=_GAIN),
        line("It loses", [float(scores.risk * each) for each in held], color=_LOSS, dash="dash"),
    ]
    balance = {"x": float(scores.gain / scores.risk), "y": gain, "text": "They balance"}
    x, y = whole_axis("Points that you hold", held[0], held[-1]), {"title": "Points, on average"}
    return figure(lines, x, y, 280, annotations=[balance | {"ay": -36, "font": {"size": 15}}])
