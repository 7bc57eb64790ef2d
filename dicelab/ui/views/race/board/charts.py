"""How many throws a game takes, and where the token is."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise
from math import lcm

from dicelab.notation.english.read_back import listed
from dicelab.ui.render.charts.axis import Axis, Series
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.charts.frame import Spec, chance_axis, figure
from dicelab.ui.render.charts.traces import trace_of
from dicelab.ui.render.numbers import percent, several
from dicelab.ui.render.palette import NEUTRAL
from dicelab.ui.views.race.board.entries import Entry
from dicelab.ui.views.race.board.wording import SHADE

_HEIGHT = 200


def lengths(entries: Sequence[Entry], finishing: Sequence[Sequence[Fraction]]) -> Comparison:
    """The games that are over within the throws asked about are shaded."""
    last = len(finishing[0]) - 1
    series = [_length_series(each, within) for each, within in zip(entries, finishing)]
    figures = _panels(series, range(1, last + 1), "Throws", _within(entries[0].throws, last))
    later = [each.race.finish_chance - within[-1] for each, within in zip(entries, finishing)]
    names = [each.name for each in series]
    note = f"Not drawn: {percent(later[0], 1)} that take more than {last:,}."
    if len(entries) > 1:
        shares = listed([f"{percent(part, 1)} with “{name}”" for part, name in zip(later, names)])
        note = f"Not drawn: games that finish after more than {last:,} throws, {shares}."
    return Comparison(figures, names, note * any(later), "The throws that a game takes")


def squares(entries: Sequence[Entry]) -> Comparison:
    """The goal is left out, as it would soon dwarf the rest."""
    series = [
        Series(
            each.throw.name,
            each.throw.colour if len(entries) > 1 else SHADE,
            each.unfinished,
            each.where.out_of,
        )
        for each in entries
    ]
    figures = _panels(series, range(entries[0].race.board.goal), "Square", {})
    after = f"After {several(entries[0].throws, 'throw')}"
    names = [each.name for each in series] if len(entries) > 1 else [after]
    return Comparison(figures, names, "", "Where the token is")


def _length_series(entry: Entry, within: Sequence[Fraction]) -> Series:
    out_of = lcm(*(chance.denominator for chance in within))
    so_far = [chance.numerator * (out_of // chance.denominator) for chance in within]
    ways = {throws: now - before for throws, (before, now) in enumerate(pairwise(so_far), 1)}
    return Series(entry.throw.name, entry.throw.colour, ways, out_of)


def _panels(series: Sequence[Series], places: range, title: str, marks: Spec) -> list[Spec]:
    axis = Axis(places, 1, "")
    traces = [trace_of(axis, each) for each in series]
    top = 1.25 * max(max(trace["y"]) for trace in traces) or 1
    x, y = axis.layout(title, across=2), chance_axis("Chance", top)
    return [figure([trace], x, y, _HEIGHT, bargap=0.12, **marks) for trace in traces]


def _within(throws: int, last: int) -> Spec:
    if not throws:
        return {}
    band = {"type": "rect", "x0": 0.5, "x1": min(throws, last) + 0.5, "y0": 0, "y1": 1}
    look = {"yref": "paper", "fillcolor": NEUTRAL, "opacity": 0.22, "line": {"width": 0}}
    label = {"text": f"Within {throws:,}", "x": 0.5, "xanchor": "left", "font": {"size": 14}}
    top = {"y": 1, "yref": "paper", "yanchor": "top", "showarrow": False}
    return {"shapes": [band | look | {"layer": "below"}], "annotations": [label | top]}
