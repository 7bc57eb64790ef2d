"""The page's own charts: where a run stops, its last steps, its landings, and its overshoot."""

from collections.abc import Mapping, Sequence

from dicelab import Landings, LastStep, Run, Settling
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import Comparison, compared
from dicelab.ui.render.charts.frame import Spec, chance_axis, figure
from dicelab.ui.render.charts.ticks import whole_axis
from dicelab.ui.render.numbers import percent, share
from dicelab.ui.render.palette import COLOURS, INK, NEUTRAL

_HOVER = "%{x:,}: %{y:.4~p}"


def _line(name: str, x: Sequence[float], y: Sequence[float], colour: str, **style: object) -> Spec:
    line = {"color": colour, **style}
    return {
        "type": "scatter",
        "mode": "lines",
        "name": name,
        "x": x,
        "y": y,
        "line": line,
        "hovertemplate": _HOVER,
    }


def final_totals(run: Run, colour: str) -> Comparison:
    """Each exact bar takes the left of its place, and leaves the right for the simulated pile."""
    found = compared([Series.of("Exact", colour, run.final)], "Final total")
    (bars,) = found.figures[0]["data"]
    if bars["type"] == "bar":
        width = 0.44 * (bars["x"][1] - bars["x"][0] if bars["x"][1:] else 1)
        bars |= {"width": width, "offset": -width}
    return found._replace(subject="The chance of each final total")


def last_steps(steps: Mapping[int, Sequence[LastStep]], out_of: int) -> Spec:
    """Each final total's bar, as a stack of the steps that reach it."""
    traces = []
    befores = sorted({step.before for each in steps.values() for step in each}, reverse=True)
    for place, before in enumerate(befores):
        mine = [step for each in steps.values() for step in each if step.before == before]
        texts = [f"{before:,}+{step.throw:,}<br>{share(step.ways, out_of, 1)}" for step in mine]
        bars = {
            "x": [before + step.throw for step in mine],
            "y": [step.ways / out_of for step in mine],
        }
        marker = {"color": COLOURS[place % len(COLOURS)], "line": {"color": INK, "width": 0.5}}
        labels = {
            "text": texts,
            "textposition": "inside",
            "insidetextanchor": "middle",
            "textangle": 0,
        }
        style = {"marker": marker, "textfont": {"color": INK, "size": 14}, "hoverinfo": "text"}
        traces.append(
            {"type": "bar", "showlegend": False, "hovertext": texts} | bars | labels | style
        )
    x = whole_axis("Final total", min(steps) - 0.5, max(steps) + 0.5)
    return figure(traces, x, chance_axis("Chance"), 380, barmode="stack", bargap=0.08)


def landings(found: Landings, square: int) -> Spec:
    """The square asked about stands out, in colour and with a label."""
    squares, chances = list(found.chances), list(found.chances.values())
    ends = (squares[0] - 0.5, squares[-1] + 0.5)
    bars = {
        "type": "bar",
        "x": squares,
        "y": chances,
        "marker": {"color": [COLOURS[1] if each == square else COLOURS[0] for each in squares]},
        "hovertemplate": _HOVER + "<extra></extra>",
        "showlegend": False,
    }
    level = [float(found.long_run)] * 2
    far = _line(
        f"Far along the board: {percent(found.long_run)}", ends, level, NEUTRAL, dash="dash"
    )
    label = {"x": square, "y": found.chances.get(square), "text": f"{square:,}", "ax": 0, "ay": -24}
    x, y = whole_axis("Square", *ends), chance_axis("Chance", 1.25 * max(*chances, *level))
    labels = [label | {"font": {"size": 15}}] if square in found.chances else []
    return figure([bars, far], x, y, 300, showlegend=True, bargap=0.12, annotations=labels)


def settling(found: Settling) -> Spec:
    """Each overshoot's chance as the cut-off grows, and the level that it settles at."""
    cutoffs, history, out_of, limit = found
    traces, labels = [], []
    for colour, (over, ways) in zip(COLOURS, history.items()):
        level = float(limit.chance(over))
        traces.append(
            _line(
                f"Over by {over:,}" if over else "Exactly on it",
                list(cutoffs),
                [n / out_of for n in ways],
                colour,
                width=2.5,
            )
        )
        dashed = _line(
            "Limit", [cutoffs[0], cutoffs[-1]], [level] * 2, colour, dash="dot", width=1.5
        )
        traces.append(dashed | {"showlegend": False})
        labels.append(
            {
                "x": cutoffs[-1],
                "y": level,
                "text": f"+{over:,}",
                "xanchor": "left",
                "showarrow": False,
            }
        )
    x = whole_axis("Cut-off", cutoffs[0], cutoffs[-1] * 1.08)
    return figure(traces, x, chance_axis("Chance"), 360, annotations=labels)
