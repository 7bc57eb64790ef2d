"""The one or two races that the page shows, each with the figures that it draws."""

from collections.abc import Mapping
from fractions import Fraction
from typing import NamedTuple

from dicelab import Distribution, LimitError, Race, race
from dicelab.budget import budgeted
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.rolls import Roll

_FOLLOWING = "Following every game"
_NEARLY_ALL, _USUAL_SHARE = Fraction(999, 1000), Fraction(95, 100)
_FEW_THROWS = 60
_ASIDE = 0.05  # of an answer's work, for a remark that the page can do without
_THROWS_OF_AN_AGE = 300  # drawn of a game too long to see the end of


class Entry(NamedTuple):
    throw: Roll  # which has the entry's name and colour
    race: Race
    throws: int
    where: Distribution  # the token's square after so many throws

    @property
    def finished(self) -> Fraction:
        return self.where.chance(self.race.board.goal)

    @property
    def unfinished(self) -> dict[int, int]:
        """The ways to be on each square short of the goal."""
        return {at: ways for at, ways in self.where.ways.items() if at != self.race.board.goal}


def entry(throw: Roll, goal: int, jumps: Mapping[int, int], overshoot: str, throws: int) -> Entry:
    found = computed(_FOLLOWING, _solved, throw.chances, goal, dict(jumps), overshoot)
    return Entry(throw, found, throws, computed(_FOLLOWING, _where, found, throws))


def finishing(entries: list[Entry]) -> list[list[Fraction]]:
    """For each, the chance of finishing within 0, 1, 2... throws, until most games are over."""
    last = max(computed(_FOLLOWING, _horizon, each.race) for each in entries)
    return [computed(_FOLLOWING, Race.finishing, each.race, last) for each in entries]


def without_jumps(found: Race) -> Fraction | None:
    """The average throws with every snake and ladder taken away, where that can be compared."""
    board = found.board
    if not board.jumps or found.expected_throws is None:
        return None
    return computed(_FOLLOWING, _empty_length, found.throw, board.goal, board.overshoot)


def savings(found: Race) -> dict[int, Fraction | None]:
    """The throws that each jump saves, or None if the board may never finish without it."""
    return computed("Taking each one away", _savings, found)


def _solved(throw: Distribution, goal: int, jumps: dict[int, int], overshoot: str) -> Race:
    found = race(throw, goal, jumps=jumps, overshoot=overshoot)
    _ = found.first_player_wins  # worked out on first use, which must be here, where it can stop
    return found


def _empty_length(throw: Distribution, goal: int, overshoot: str) -> Fraction | None:
    try:
        with budgeted(_ASIDE):
            return race(throw, goal, overshoot=overshoot).expected_throws
    except LimitError:
        return None


def _where(found: Race, throws: int) -> Distribution:
    return found.positions(throws)[-1]


def _horizon(found: Race) -> int:
    if not found.finish_chance:
        return 1
    most = found.throws_for(_USUAL_SHARE * found.finish_chance) or _THROWS_OF_AN_AGE
    if most >= _FEW_THROWS:
        return most
    return min(found.throws_for(_NEARLY_ALL * found.finish_chance) or _FEW_THROWS, _FEW_THROWS)


def _savings(found: Race) -> dict[int, Fraction | None]:
    board, saved = found.board, dict[int, Fraction | None]()
    for start in board.jumps:
        others = {a: b for a, b in board.jumps.items() if a != start}
        mean = race(
            found.throw, board.goal, jumps=others, overshoot=board.overshoot
        ).expected_throws
        saved[start] = mean and found.expected_throws and mean - found.expected_throws
    return saved
