"""The reasons for a count of rounds whose longest games are gathered into one total."""

from dicelab import Distribution
from dicelab.notation.parser.parse import parse
from dicelab.ui.why.choosing import about_rolls
from tests.ui.render.test_why_panels import hand, said


def test_the_tail_is_not_the_likeliest_total():
    chances = Distribution({1: 3, 2: 2, 3: 9})
    wait = hand("d4")._replace(tree=parse("throws until a six"), chances=chances, tail=3)
    [panel] = about_rolls([wait], [None])["panels"]
    assert "The chance of 1 is" in said(panel["opening"])
