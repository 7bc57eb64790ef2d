"""The room's guesses, and its rolls over the exact bars."""

from collections import Counter
from collections.abc import Sequence

from dicelab import limits
from dicelab.ui.classroom.questions import Amount, Choice, Pile, Question
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.charts.frame import Spec, figure, panels_across
from dicelab.ui.render.charts.ticks import named_axis, round_step, whole_axis
from dicelab.ui.render.charts.traces import bar_labels
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.palette import COLOURS, NEUTRAL

_RIGHT = COLOURS[2]


def guesses_chart(asked: Question, guesses: Sequence[int]) -> Spec:
    if isinstance(asked, Choice):
        return _choices_chart(asked, guesses)
    return _amounts_chart(asked, guesses)


def _choices_chart(asked: Choice, guesses: Sequence[int]) -> Spec:
    bars, y = _guess_bars(asked, guesses, 1)
    bars |= bar_labels(list(map(str, bars["y"])))
    bars["marker"] = {"color": [_RIGHT if asked.is_right(n) else NEUTRAL for n in asked.guesses]}
    names = [f"✓ {name}" if asked.is_right(n) else name for n, name in enumerate(asked.options)]
    return figure([bars], named_axis("", names, 2), y)


def _amounts_chart(asked: Amount, guesses: Sequence[int]) -> Spec:
    width, exact = round_step(len(asked.guesses) / limits.GUESS_STEPS), float(asked.exact)
    bars, y = _guess_bars(asked, guesses, width)
    low = min(exact - 0.5, bars["x"][0] - width / 2)
    high = max(exact + 0.5, bars["x"][-1] + width / 2)
    title = f"Guess ({asked.unit.strip()})" if asked.unit else "Guess"
    line = {"type": "line", "x0": exact, "x1": exact, "y0": 0, "y1": 0.88, "yref": "paper"}
    label = {"text": "Exact", "x": exact, "y": 1, "yref": "paper", "showarrow": False}
    return figure(
        [bars],
        whole_axis(title, low, high, 2),
        y,
        shapes=[line | {"line": {"color": _RIGHT, "width": 4}}],
        annotations=[label | {"font": {"size": 15}}],
    )


def _guess_bars(asked: Question, guesses: Sequence[int], width: int) -> tuple[Spec, Spec]:
    """A bar for every `width` guesses that can be made, and the axis for their heights."""
    times = Counter(guess // width for guess in guesses)
    groups = range(asked.guesses[0] // width, asked.guesses[-1] // width + 1)
    bars: Spec = {
        "type": "bar",
        "x": [group * width + (width - 1) / 2 for group in groups],
        "y": [times[group] for group in groups],
        "marker": {"color": NEUTRAL},
        "hoverinfo": "y",
    }
    top = 1.25 * max(times.values(), default=1)
    return bars, {"title": "Guesses", "range": [0, top], "dtick": round_step(top / 5)}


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
