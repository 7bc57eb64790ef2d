"""What was seen, beside what fair dice give, both over the band of usual counts."""

from dicelab import Fairness, limits
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.charts.frame import Spec, figure
from dicelab.ui.render.charts.ticks import named_axis, round_step, whole_axis
from dicelab.ui.render.numbers import decimal, several
from dicelab.ui.render.palette import COLOURS, NEUTRAL
from dicelab.ui.views.fair.wording import Words

SEEN_COLOUR, UNUSUAL_COLOUR, FAIR_COLOUR = COLOURS[:3]

_HEIGHT = 325
_LOWEST_TOP = 4  # so that the first rolls have room to pile up


def seen_and_fair(result: Fairness, names: list[str], words: Words) -> Comparison:
    places, x = _across(list(result.counts), words.result.capitalize())
    highest = max(
        _LOWEST_TOP, *result.counts.values(), *(high for _, high in result.bands.values())
    )
    top = 1.16 * highest
    y = {"title": "Times", "range": [0, top], "dtick": round_step(top / 5), "tickformat": ",d"}
    y["automargin"] = top >= 10_000
    shared = {"type": "bar", "x": places, "hoverinfo": "text", "showlegend": False}
    figures = [
        figure([shared | _band(result), shared | bars], x, y, _HEIGHT, barmode="overlay")
        for bars in (_seen(result), _fair(result))
    ]
    return Comparison(figures, names, "", "Counts, over the band where fair ones usually fall")


def _across(totals: list[int], title: str) -> tuple[list[int], Spec]:
    if totals[-1] - totals[0] == len(totals) - 1:
        return totals, whole_axis(title, totals[0] - 0.5, totals[-1] + 0.5, 2)
    return list(range(len(totals))), named_axis(title, [f"{t:,}" for t in totals], 2, may_skip=True)


def _band(result: Fairness) -> Spec:
    bands = result.bands
    return {
        "name": "Usual counts",
        "base": [low for low, _ in bands.values()],
        "y": [high - low for low, high in bands.values()],
        "width": 1,
        "marker": {"color": NEUTRAL, "opacity": 0.33, "line": {"width": 0}},
        "hovertext": [f"{t:,}: usually {low:,} to {high:,}" for t, (low, high) in bands.items()],
    }


def _seen(result: Fairness) -> Spec:
    marks = [
        "▲" if times > high else "▼" if times < low else ""
        for times, (low, high) in zip(result.counts.values(), result.bands.values())
    ]
    bars: Spec = {
        "name": "Seen",
        "y": list(result.counts.values()),
        "width": 0.6,
        "marker": {"color": [UNUSUAL_COLOUR if mark else SEEN_COLOUR for mark in marks]},
        "hovertext": [f"{t:,}: {several(times, 'time')}" for t, times in result.counts.items()],
    }
    if len(marks) <= limits.CHART_MARKS:
        bars |= {"text": marks, "textposition": "outside", "textfont": {"size": 14}}
        bars |= {"constraintext": "none", "cliponaxis": False}
    return bars


def _fair(result: Fairness) -> Spec:
    return {
        "name": "Fair",
        "y": [float(mean) for mean in result.expected.values()],
        "width": 0.6,
        "marker": {"color": FAIR_COLOUR},
        "hovertext": [f"{t:,}: {decimal(n, 1)} on average" for t, n in result.expected.items()],
    }
