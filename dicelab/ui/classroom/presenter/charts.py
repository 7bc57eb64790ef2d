"""The room's guesses, and its rolls over the exact bars."""

from collections import Counter
from collections.abc import Sequence

from dicelab import limits
from dicelab.ui.classroom.rooms.poll import Guessing, Pile
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.charts.frame import Spec, figure, panels_across
from dicelab.ui.render.charts.ticks import named_axis, round_step, whole_axis
from dicelab.ui.render.charts.traces import bar_labels
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.palette import COLOURS, NEUTRAL

_RIGHT = COLOURS[2]


def guesses_chart(asked: Guessing, guesses: Sequence[int]) -> Spec:
    values = asked.values
    width = 1 if asked.options else round_step(len(values) / limits.GUESS_STEPS)
    times = Counter(guess // width for guess in guesses)
    groups = range(values[0] // width, values[-1] // width + 1)
    bars: Spec = {
        "type": "bar",
        "x": [group * width + (width - 1) / 2 for group in groups],
        "y": [times[group] for group in groups],
        "marker": {"color": [_RIGHT if n * width in asked.right else NEUTRAL for n in groups]},
        "hoverinfo": "y",
    }
    top = 1.25 * max(times.values(), default=1)
    y = {"title": "Guesses", "range": [0, top], "dtick": round_step(top / 5)}
    if asked.options:
        names = [f"✓ {name}" if n in asked.right else name for n, name in enumerate(asked.options)]
        labelled = bars | bar_labels([str(times[group]) for group in groups])
        return figure([labelled], named_axis("", names, 2), y)
    exact = float(asked.right[0])
    low, high = min(exact, groups[0] * width), max(exact, groups[-1] * width + width - 1)
    title = f"Guess ({asked.unit.strip()})" if asked.unit else "Guess"
    line = {"type": "line", "x0": exact, "x1": exact, "y0": 0, "y1": 0.88, "yref": "paper"}
    label = {"text": "Exact", "x": exact, "y": 1, "yref": "paper", "showarrow": False}
    return figure(
        [bars | {"marker": {"color": NEUTRAL}}],
        whole_axis(title, low - 0.5, high + 0.5, 2),
        y,
        shapes=[line | {"line": {"color": _RIGHT, "width": 4}}],
        annotations=[label | {"font": {"size": 15}}],
    )


def class_piles(piles: Sequence[Pile], counts: Sequence[Sequence[int]]) -> Comparison:
    """The axis starts with room for more rolls, so that the first ones are seen to pile up."""
    tallest = max(max(pile.chances) for pile in piles)
    planned = max(round(4 / tallest), *map(sum, counts))
    top = 1.15 * max(float(tallest * planned), *(max(times) for times in counts))
    y = {"title": "Times", "range": [0, top], "dtick": round_step(top / 5)}
    figures = []
    for pile, times in zip(piles, counts):
        places = list(range(len(times)))
        rolls = sum(times) or planned
        exact = {
            "name": "Expected" if sum(times) else f"Expected in {planned:,} rolls",
            "y": [float(chance * rolls) for chance in pile.chances],
            "marker": {"color": NEUTRAL, "opacity": 0.35},
            "hovertext": [percent(chance) for chance in pile.chances],
            "hoverinfo": "text",
        }
        rolled = {"y": times, "width": 0.55, "marker": {"color": pile.colour}, "hoverinfo": "y"}
        traces = [{"type": "bar", "x": places} | t for t in (exact, rolled | {"showlegend": False})]
        x = named_axis("", pile.outcomes, panels_across(len(piles)) + 1, may_skip=len(places) > 4)
        figures.append(figure(traces, x, y, barmode="overlay", bargap=0.1, showlegend=True))
    return Comparison(figures, [pile.name for pile in piles], "", "The room's real rolls")
