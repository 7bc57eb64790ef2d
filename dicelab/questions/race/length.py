"""How long a board takes, and what going first is worth."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from itertools import islice, starmap
from math import log2

from dicelab import limits
from dicelab.budget import budgeted, hold, spend
from dicelab.errors import DiceError
from dicelab.exact.chains.graph import distances
from dicelab.exact.cost import ratio, steps_for
from dicelab.exact.distribution import Distribution, from_ways
from dicelab.exact.reprs import short_repr
from dicelab.exact.tables import ascending
from dicelab.questions.arguments import Roll, totals
from dicelab.questions.race.board import Board, checked_board
from dicelab.questions.race.ties import TwoPlayers, two_players
from dicelab.questions.race.track import Track

SMALLER = "Use a shorter board, fewer throws or a smaller throw."


@dataclass(frozen=True)
class Race:
    """One token's way from 0 to the goal.

    If it may never get there, `never_finishes` says why and `expected_throws` is None.
    """

    throw: Distribution
    board: Board
    expected_throws: Fraction | None
    fewest_throws: int | None
    finish_chance: Fraction
    never_finishes: str | None
    _track: Track = field(compare=False)

    def __repr__(self) -> str:
        length = self.never_finishes or f"expected_throws={short_repr(self.expected_throws)}"
        return f"<Race to {self.board.goal}: {length}>"

    @budgeted(mend=SMALLER)
    def within(self, throws: int) -> Fraction:
        """The chance of finishing in at most so many throws."""
        return ratio(*next(islice(self._track.finished(), self._track.followable(throws), None)))

    @budgeted(mend=SMALLER)
    def finishing(self, throws: int) -> list[Fraction]:
        """`within` for each number of throws from 0 to this."""
        count = self._track.followable(throws) + 1
        return list(starmap(ratio, islice(self._track.finished(), count)))

    @budgeted(mend=SMALLER)
    def throws_for(self, chance: Fraction | float) -> int | None:
        """The fewest throws that finish with at least this chance, or None if 2,000 do not."""
        if not isinstance(chance, Fraction | float | int) or not 0 < chance <= 1:
            raise DiceError("Give a chance above 0 and up to 1, such as Fraction(1, 2).")
        share = Fraction(str(chance) if isinstance(chance, float) else chance)
        if share > self.finish_chance:
            return None
        for n, (ways, out_of) in zip(range(limits.THROWS_CHARTED + 1), self._track.finished()):
            spend(steps_for(1, out_of.bit_length(), share.denominator.bit_length()))
            if ways * share.denominator >= out_of * share.numerator:
                return n
        return None

    @budgeted(mend=SMALLER)
    def positions(self, throws: int) -> list[Distribution]:
        """The token's square after each number of throws from 0 to this. It stays on the goal."""
        throws = self._track.followable(throws)
        hold(throws * len(self._track.moves) * (90 + throws * log2(self._track.sides) / 15))
        tables = islice(self._track.positions(), throws + 1)
        return [from_ways(ascending(table)) for table in tables]

    @property
    def first_player_wins(self) -> Fraction:
        """The chance that the first of two players finishes first. See `first_player_error`."""
        return self._players.first

    @property
    def second_player_wins(self) -> Fraction:
        """The truth is lower than this by at most `first_player_error`."""
        return self._players.second

    @property
    def first_player_error(self) -> Fraction:
        """0 where `first_player_wins` is exact. Otherwise the truth is at most this much more."""
        return self._players.error

    @cached_property
    def _players(self) -> TwoPlayers:
        with budgeted(mend=SMALLER):
            return two_players(self._track, self.finish_chance)


@budgeted(mend=SMALLER)
def race(
    throw: Roll, goal: int, *, jumps: Mapping[int, int] | None = None, overshoot: str = "pass"
) -> Race:
    """Move from 0 to the goal. `jumps` maps a square to where it leads.

    A throw past the goal wins ("pass"), is lost ("stay") or walks back ("bounce").

    >>> race("d6", 12, overshoot="stay").expected_throws
    Fraction(63463, 7776)
    """
    die, board = totals(throw), checked_board(goal, jumps, overshoot)
    track = Track(die, board)
    reason = _why_stuck(die, board, track)
    expected = track.expected_throws()
    fewest = distances(0, track.moves).get(board.goal)
    return Race(die, board, expected, fewest, track.finish_chance(), reason, track)


def trap_of(track: Track) -> int | None:
    """The furthest of a set of squares that the token never leaves, if there is one."""
    stuck = track.moves.keys() - track.live
    if not stuck:
        return None
    trap = distances(max(stuck), track.moves)
    for square in sorted(trap):
        if square in trap:
            spend(2 * track.links)
            trap = distances(square, track.moves)
    return max(trap)


def _why_stuck(throw: Distribution, board: Board, track: Track) -> str | None:
    if (square := trap_of(track)) is None:
        return None
    if throw.maximum <= 0:
        return "This board never finishes: the throw is never above 0, so the token cannot advance."
    landings = {board.landing(square, t) for t in throw.ways if 0 < t <= board.goal - square}
    causes = []
    if landings:
        causes.append(f"lands on a jump that leads back (on {_listed(landings)})")
    if square + throw.maximum > board.goal:
        causes.append("overshoots the goal")
    verdict = "may never finish" if track.live else "never finishes"
    return (
        f"This board {verdict}: a token can be trapped on or before square {square}, "
        f"from which every throw forward {' or '.join(causes)}."
    )


def _listed(squares: set[int]) -> str:
    shown = ", ".join(map(str, sorted(squares)[:8]))
    return shown if len(squares) <= 8 else f"{shown} and {len(squares) - 8} more"
