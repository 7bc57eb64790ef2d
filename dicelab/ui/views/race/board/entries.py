"""What the page shows of a race. It shows one, or two side by side."""

from fractions import Fraction
from typing import NamedTuple

from dicelab import Board
from dicelab.questions.race.ties import TwoPlayers
from dicelab.ui.render.rolls import Roll


class Length(NamedTuple):
    """The figures of a `Race`, without the table of moves that it holds."""

    expected_throws: Fraction | None
    fewest_throws: int | None
    finish_chance: Fraction
    never_finishes: str | None


class Position(NamedTuple):
    """Where the token is after so many throws."""

    throws: int
    finished: Fraction
    unfinished: dict[int, int]  # the ways to be on each square short of the goal
    out_of: int


class Entry(NamedTuple):
    """`players` and `position` are None where a limit refused them."""

    throw: Roll  # which has the entry's name and colour
    board: Board
    length: Length
    players: TwoPlayers | None
    position: Position | None
