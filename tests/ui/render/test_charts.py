from fractions import Fraction

import plotly.graph_objects as go
import pytest

from dicelab import odds
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import Marked, compared, named_bars
from dicelab.ui.render.charts.frame import in_a_row
from dicelab.ui.render.charts.ticks import WIDE_ONLY


def charts(*rolls, **options):
    return compared([Series.of(roll, "#000", odds(roll)) for roll in rolls], **options).figures


def test_a_row_keeps_each_chart_on_its_own_part_of_one_axis_of_chances():
    row = go.Figure(in_a_row(charts("2d6", "d12", marked=Marked(10, 12, "10 up")), 2))
    assert [(trace.name, trace.xaxis) for trace in row.data] == [("2d6", "x"), ("d12", "x2")]
    assert [shape.xref for shape in row.layout.shapes] == ["x", "x2"]
    assert row.layout.xaxis.range == row.layout.xaxis2.range
    assert row.layout.xaxis.domain[1] < row.layout.xaxis2.domain[0]


@pytest.mark.parametrize(
    ("roll", "wide", "narrow"),
    [
        ("2d6", range(2, 13), range(2, 13, 2)),
        ("2*d4-1", [1, 3, 5, 7], [1, 3, 5, 7]),
        ("9d4", range(10, 36, 5), range(10, 36, 5)),
    ],
)
def test_a_phone_gets_fewer_ticks(roll, wide, narrow):
    axis = charts(roll, roll)[0]["layout"]["xaxis"]
    assert axis["tickvals"] == list(wide)
    assert [int(text) for text in axis["ticktext"] if WIDE_ONLY not in text] == list(narrow)


def test_no_tick_passes_certainty():
    assert max(charts("d6", question="at_least")[0]["layout"]["yaxis"]["tickvals"]) == 1


def test_words_are_drawn_in_order_as_text():
    chances = {"Miss": Fraction(3, 4), "<b>": Fraction(1, 4)}
    figure = go.Figure(named_bars([("Attack", "#000", chances)], "Result").figures[0])
    assert figure.layout.xaxis.ticktext == ("Miss", "&lt;b&gt;")
    assert figure.data[0].y == (0.75, 0.25)
