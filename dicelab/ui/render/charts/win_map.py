"""A table of duels as a heat map."""

from collections.abc import Sequence

from dicelab.questions.duel.outcome import lead
from dicelab.questions.tournament import DuelTable
from dicelab.ui.render.charts.frame import Spec, figure, plain
from dicelab.ui.render.markup import shortened
from dicelab.ui.render.numbers import percent, whole_percent
from dicelab.ui.render.palette import COLOURS, INK

_EVEN = "#eef0f3"


def win_map(
    table: DuelTable,
    rows: tuple[str, Sequence[str]],
    columns: tuple[str, Sequence[str]],
    marked: tuple[int, int],
) -> Spec:
    """The row's chance of winning. Blue where the row is ahead, orange where the column is."""
    heat = {
        "type": "heatmap",
        "z": [[float(lead(duel)) for duel in row] for row in table],
        "text": [[plain(whole_percent(duel.win)) for duel in row] for row in table],
        "hovertext": [
            [f"Wins {percent(d.win)}, loses {percent(d.loss)}" for d in row] for row in table
        ],
        "hoverinfo": "text",
        "texttemplate": "%{text}",
        "textfont": {"color": INK, "size": 17},  # style.css shrinks it on a phone
        "colorscale": [[0, COLOURS[1]], [0.5, _EVEN], [1, COLOURS[0]]],
        "zmid": 0,
        "showscale": False,
        "xgap": 2,
        "ygap": 2,
    }
    row, column = marked
    box = {
        "type": "rect",
        "x0": column - 0.45,
        "x1": column + 0.45,
        "y0": row - 0.42,
        "y1": row + 0.42,
    }
    shapes = [box | {"line": {"color": INK, "width": 3}}]
    y = _named_axis(*rows) | {"autorange": "reversed"}
    layout: Spec = {
        "shapes": shapes,
        "uniformtext": {},
        "margin": {"l": 0, "r": 0, "t": 10, "b": 56},
    }
    return figure([heat], _named_axis(*columns), y, 150 + 30 * len(table), **layout)


def _named_axis(title: str, names: Sequence[str]) -> Spec:
    ticks = {
        "tickvals": list(range(len(names))),
        "ticktext": [plain(shortened(name, 24)) for name in names],
    }
    return {
        "title": title,
        "automargin": True,
        "tickangle": None,
        "showgrid": False,
        "zeroline": False,
        **ticks,
    }
