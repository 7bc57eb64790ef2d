"""The charts that only this page has: a sweep's lines, the bell, and bars with their words."""

from collections.abc import Mapping, Sequence
from fractions import Fraction
from itertools import cycle

from dicelab import Bell, Sweep
from dicelab.ui.render.charts.axis import Series, shared_axis
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.charts.frame import Spec, band, chance_axis, figure, panels_across, plain
from dicelab.ui.render.charts.ticks import whole_axis
from dicelab.ui.render.charts.traces import bar_labels, trace_of
from dicelab.ui.render.markup import shortened
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.palette import COLOURS, NEUTRAL

_LABELLED_BARS = 40
_MARKED_VALUES = 31
_SYMBOLS = ("circle", "square", "diamond", "triangle-up", "x", "star", "triangle-down")
_CURVE_POINTS = 160
_CURVE_DEVIATIONS = 3.5
_ROW_HEIGHT = 30
_WIDE_MARGIN = {"l": 72, "r": 16, "t": 10, "b": 50}
_CURVE = COLOURS[4]


def sweep_lines(found: Sweep, colours: Mapping[str, str], label: str, title: str, now: int) -> Spec:
    """The lines are all means or all chances. The slider's value is marked, and each overtaking."""
    is_chance = found.lines[0].is_chance
    traces: list[Spec] = [
        {
            "type": "scatter",
            "mode": "lines+markers",
            "name": plain(shortened(line.name, 40)),
            "x": found.values,
            "y": [None if each is None else float(each) for each in line.figures],
            "line": {"color": colours[line.name], "width": 3},
            "marker": {"symbol": symbol, "size": 9, "maxdisplayed": _MARKED_VALUES},
            "hovertemplate": "%{x:,}: %{y:.3~p}" if is_chance else "%{x:,}: %{y:,.3~f}",
        }
        for line, symbol in zip(found.lines, cycle(_SYMBOLS))
    ]
    names = {line.name for line in found.lines}
    upright = {"type": "line", "y0": 0, "y1": 0.9, "yref": "paper", "layer": "below"}
    dotted = upright | {"line": {"color": NEUTRAL, "dash": "dot", "width": 2}}
    overtaken = sorted({each.value for each in found.crossings if each.ahead in names})
    marks = band(now - 0.5, now + 0.5, "now", "center")
    marks["shapes"] += [dotted | {"x0": value, "x1": value} for value in overtaken]
    x = whole_axis(plain(label), found.values[0] - 0.5, found.values[-1] + 0.5)
    y = chance_axis(title) if is_chance else {"title": title, "automargin": True}
    return figure(traces, x, y, 340, showlegend=True, margin=_WIDE_MARGIN, **marks)


def bell_chart(bell: Bell) -> tuple[Spec, str]:
    """The bars under the normal curve, and the axis's note."""
    series = Series.of("Exact chances", COLOURS[0], bell.distribution)
    axis = shared_axis([series])
    bars, note = trace_of(axis, series), axis.note
    if not isinstance(axis.starts, range):  # a curve needs the totals in their true places
        outline = {"color": series.colour, "line": {"color": series.colour, "width": 3}}
        bars, note = bars | {"x": axis.starts, "width": bell.step, "marker": outline}, ""
    reach = _CURVE_DEVIATIONS * bell.deviation
    low = min(axis.starts[0] - bell.step, float(bell.mean) - reach)
    high = max(axis.starts[-1] + bell.step, float(bell.mean) + reach)
    xs = [low + (high - low) * point / _CURVE_POINTS for point in range(_CURVE_POINTS + 1)]
    # A group of totals is drawn at its first, and is as tall as all of them.
    grouped = max(1, axis.width // bell.step)
    heights = [grouped * bell.height(x + (grouped - 1) * bell.step / 2) for x in xs]
    curve = {
        "type": "scatter",
        "mode": "lines",
        "name": "The bell (normal curve)",
        "x": xs,
        "y": heights,
        "line": {"color": _CURVE, "width": 4},
        "hoverinfo": "skip",
    }
    y = chance_axis("Chance", 1.08 * max(*bars["y"], *heights))
    traces = [bars, curve] if bell.deviation else [bars]
    layout: Spec = {"bargap": 0.12, "margin": _WIDE_MARGIN}
    return figure(traces, whole_axis("Total", low, high), y, 320, **layout), note


def word_rows(name: str, colour: str, chances: Mapping[str, Fraction]) -> Comparison:
    """A bar across the page for each word, so that many words stay level and can be read."""
    places = list(range(len(chances)))
    bars = {
        "type": "bar",
        "orientation": "h",
        "name": plain(name),
        "x": [float(chance) for chance in chances.values()],
        "y": places,
        "marker": {"color": colour},
        "hoverinfo": "skip",
    } | bar_labels([percent(chance, 1) for chance in chances.values()])
    x = chance_axis("Chance", 1.3 * float(max(chances.values())))
    words = [f"{plain(shortened(word, 24))} " for word in chances]
    y = {"tickvals": places, "ticktext": words, "autorange": "reversed", "automargin": True}
    height = 60 + _ROW_HEIGHT * len(places)
    return Comparison([figure([bars | {"constraintext": "none"}], x, y, height)], [name], "")


def labelled(
    series: Sequence[Series], words: Mapping[int, str], order: Sequence[str]
) -> Comparison:
    """Bars coloured and labelled by their totals' words. `order` gives the words their colours."""
    axis = shared_axis(series)
    if axis.width > 1:
        return Comparison([], [], "There are too many totals to draw a bar for each.")
    top = 1.45 * max(max(axis.ways(each)) / each.out_of for each in series)
    figures, x = [], axis.layout("Total", panels_across(len(series)))
    for each in series:
        bars: dict[str, list[tuple[int, float]]] = {}
        for total, at, ways in zip(axis.starts, axis.positions(), axis.ways(each)):
            if ways:
                bars.setdefault(words[total], []).append((at, ways / each.out_of))
        traces = [
            _word_trace(word, points, order, len(axis.starts)) for word, points in bars.items()
        ]
        layout = {"barmode": "stack", "bargap": 0.12 if axis.has_bars else 0, "showlegend": True}
        figures.append(figure(traces, x, chance_axis("Chance", top), 320, **layout))
    return Comparison(figures, [each.name for each in series], axis.note, "Chances by word")


def _word_trace(
    word: str, points: list[tuple[int, float]], order: Sequence[str], bars: int
) -> Spec:
    x, y = zip(*points)
    colour = COLOURS[(order.index(word) + 2) % len(COLOURS)] if word else NEUTRAL
    trace: Spec = {
        "type": "bar",
        "x": x,
        "y": y,
        "name": plain(word) or "No word",
        "marker": {"color": colour},
    }
    if word and bars <= _LABELLED_BARS:
        trace |= bar_labels([plain(word)] * len(x)) | {"textangle": -90, "constraintext": "none"}
    return trace | {"hovertemplate": "%{x:,}: %{y:.3~p}"}
