"""The board question's work. It runs in a worker, and returns only what is drawn."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from fractions import Fraction
from itertools import islice
from math import gcd, log
from typing import NamedTuple

from dicelab import Board, Distribution, LimitError, limits
from dicelab.budget import budgeted, scratch, spend
from dicelab.exact.cost import check_table, ratio, steps_for
from dicelab.exact.tables import ascending
from dicelab.questions.race.length import race
from dicelab.questions.race.ties import TwoPlayers, two_players
from dicelab.questions.race.track import Track
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.views.race.board import charts
from dicelab.ui.views.race.board.entries import Length, Position

# The chart of lengths runs until 99.9% of games are over, or after so many throws, 95%.
_NEARLY_ALL, _MOST, _FEW_THROWS = 0.999, 0.95, 60
_THROWS_OF_A_LONG_GAME = 300  # charted where that point is not reached
_ASIDE = 0.05  # of an answer's work, for a remark that the page can do without


class Charted(NamedTuple):
    name: str
    colour: str
    throw: Distribution
    board: Board
    finish_chance: Fraction


def length_of(throw: Distribution, board: Board) -> Length:
    found = race(throw, board.goal, jumps=board.jumps, overshoot=board.overshoot)
    return Length(*(getattr(found, name) for name in Length._fields))


@budgeted()
def players_on(throw: Distribution, board: Board, finish_chance: Fraction) -> TwoPlayers:
    return two_players(Track(throw, board), finish_chance)


@budgeted()
def position_after(throw: Distribution, board: Board, throws: int) -> Position:
    track = Track(throw, board)
    ways = ascending(next(islice(track.positions(), track.followable(throws), None)))
    out_of = track.sides**throws
    return Position(throws, ratio(ways.pop(board.goal, 0), out_of), ways, out_of)


def empty_length(throw: Distribution, board: Board) -> Fraction | None:
    """The average throws with every snake and ladder taken away, if that is quickly found."""
    with suppress(LimitError), budgeted(_ASIDE):
        return Track(throw, replace(board, jumps={})).expected_throws()
    return None


@budgeted(1.5, "This board is too large, or has too many snakes and ladders, to try without each.")
def savings(throw: Distribution, board: Board, mean: Fraction) -> dict[int, Fraction | None]:
    """The throws that each jump saves, or None if the board may never finish without it."""
    saved = {}
    for start in board.jumps:
        others = {a: b for a, b in board.jumps.items() if a != start}
        with scratch():
            without = Track(throw, replace(board, jumps=others)).expected_throws()
        saved[start] = without and without - mean
    return saved


@budgeted(1.5)
def length_charts(games: Sequence[Charted]) -> Comparison:
    """The chance of finishing on each throw, until most games are over or a limit is reached."""
    tracks = [Track(game.throw, game.board) for game in games]
    rows, ends = list[tuple[tuple[int, int], ...]](), dict[int, int]()
    with suppress(LimitError):
        for throws, row in enumerate(zip(*(track.finished() for track in tracks))):
            for place, (game, (ways, out_of)) in enumerate(zip(games, row)):
                check_table(1, bits := out_of.bit_length())
                spend(steps_for(1, bits / 2, bits / 2))  # to scale it in `_length_series`
                if throws and _is_over(throws, ways, out_of, game.finish_chance):
                    ends.setdefault(place, throws)
            rows.append(row)
            if len(ends) == len(games) or throws == limits.THROWS_CHARTED:
                break
    last = max(ends.get(place, _THROWS_OF_A_LONG_GAME) for place in range(len(games)))
    if len(rows) < 2:
        raise LimitError("Not even one throw can be charted. Use a smaller throw.", "STEPS")
    columns = list(zip(*rows[: last + 1]))
    later = [game.finish_chance - Fraction(*column[-1]) for game, column in zip(games, columns)]
    return charts.lengths(list(map(_length_series, games, columns)), later)


def _is_over(throws: int, ways: int, out_of: int, finish_chance: Fraction) -> bool:
    """In logarithms, since the counts are too long for floats and too slow as fractions."""
    if not ways:
        return not finish_chance
    ever, ever_out_of = finish_chance.as_integer_ratio()
    share = log(ways) - log(out_of) - log(ever) + log(ever_out_of)
    return share >= log(_NEARLY_ALL if throws < _FEW_THROWS else _MOST)


def _length_series(game: Charted, finished: Sequence[tuple[int, int]]) -> Series:
    (_, sides), (_, out_of) = finished[1], finished[-1]
    ways, scale = {}, 1
    for throws in range(len(finished) - 1, 0, -1):
        ways[throws] = (finished[throws][0] - finished[throws - 1][0] * sides) * scale
        scale *= sides
    common = gcd(out_of, *ways.values())
    ways = {throws: ways[throws] // common for throws in reversed(ways)}
    return Series(game.name, game.colour, ways, out_of // common)
