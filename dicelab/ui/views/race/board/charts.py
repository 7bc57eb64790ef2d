"""How many throws a game takes, and where the token is."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab.notation.english.read_back import listed
from dicelab.ui.render.charts.axis import Axis, Series
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.charts.frame import Spec, band, chance_axis, figure
from dicelab.ui.render.charts.traces import trace_of
from dicelab.ui.render.numbers import percent, several
from dicelab.ui.render.palette import NEUTRAL
from dicelab.ui.views.race.board.entries import Entry, Position
from dicelab.ui.views.race.board.wording import SHADE

_HEIGHT = 200


def lengths(series: Sequence[Series], later: Sequence[Fraction]) -> Comparison:
    """`later` has each one's chance of finishing after the last throw drawn."""
    last, names = series[0].totals[-1], [each.name for each in series]
    figures = _panels(series, range(1, last + 1), "Throws", across=2 * len(series))
    throws = several(last, "throw")
    note = f"Not drawn: {percent(later[0], 1)} that take more than {throws}."
    if len(series) > 1:
        shares = listed([f"{percent(part, 1)} with “{name}”" for part, name in zip(later, names)])
        note = f"Not drawn: games that finish after more than {throws}, {shares}."
    return Comparison(figures, names, note * any(later), "The throws that a game takes")


def no_lengths(count: int = 1) -> Comparison:
    nothing = [Series("No games", NEUTRAL, {}, 1)] * count
    names = [each.name for each in nothing]
    return Comparison(_panels(nothing, range(1, 11), "Throws", 3), names, "", "No games")


def shaded(lengths: Comparison, throws: int) -> Comparison:
    """With a band behind the games that are over within so many throws."""
    last = min(throws, lengths.figures[0]["data"][0]["x"][-1])
    within = band(0.5, last + 0.5, f"Within {throws:,}") if throws else {}
    figures = [each | {"layout": each["layout"] | within} for each in lengths.figures]
    return lengths._replace(figures=figures)


def squares(entries: Sequence[Entry], positions: Sequence[Position]) -> Comparison:
    """The goal is left out, as it would soon dwarf the rest."""
    colours = [each.throw.colour for each in entries] if len(entries) > 1 else [SHADE]
    series = [
        Series(each.throw.name, colour, position.unfinished, position.out_of)
        for each, colour, position in zip(entries, colours, positions)
    ]
    figures = _panels(series, range(entries[0].board.goal), "Square", len(series))
    after = f"After {several(positions[0].throws, 'throw')}"
    names = [each.name for each in series] if len(entries) > 1 else [after]
    return Comparison(figures, names, "", "Where the token is")


def _panels(series: Sequence[Series], places: range, title: str, across: int) -> list[Spec]:
    axis = Axis(places, 1, "")
    traces = [trace_of(axis, each) for each in series]
    top = 1.25 * max(max(trace["y"]) for trace in traces) or 1
    x, y = axis.layout(title, across), chance_axis("Chance", top)
    return [figure([trace], x, y, _HEIGHT, bargap=0.12) for trace in traces]
