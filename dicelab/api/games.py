"""Running totals, and the games built on them."""

from collections.abc import Mapping
from fractions import Fraction

from dicelab.api.rolls import Roll, totals, tree_of_totals
from dicelab.budget import budgeted
from dicelab.questions.cutoff import landing
from dicelab.questions.cutoff.run import Run, run_until
from dicelab.questions.push_your_luck import (
    Bust,
    Risk,
    StoppingScores,
    Turn,
    scores_by_stop,
    stopping_number,
    turn,
)
from dicelab.questions.race.board import checked_board
from dicelab.questions.race.length import SMALLER, Race, run_race
from dicelab.simulation.games import Game, TurnThrow, played_race, played_turn

_STOP_SOONER = "Use a lower stopping number or a smaller throw."


@budgeted()
def roll_until(throw: Roll, cutoff: int, *, reach: bool = False) -> Run:
    """Throw until the running total is more than the cut-off, or with `reach` at least that.

    >>> roll_until("d6", 12).final.modes
    (13,)
    >>> roll_until("d6", 12, reach=True).final.modes
    (12,)
    """
    return run_until(totals(throw), cutoff, reach=reach)


@budgeted()
def chance_of_landing(throw: Roll, square: int) -> Fraction:
    """The chance that the running total is ever exactly this, with no cut-off.

    >>> round(float(chance_of_landing("2d6", 20)), 6)
    0.140764
    """
    return landing.chance_of_landing(totals(throw), square)


@budgeted()
def landings_on(throw: Roll, squares: range) -> landing.Landings:
    """`chance_of_landing` for many squares, as floats, and what it settles to.

    >>> landings_on("d2", range(1, 4)).chances
    {1: 0.5, 2: 0.75, 3: 0.625}
    """
    return landing.landings_on(totals(throw), squares)


@budgeted(mend=_STOP_SOONER)
def push_your_luck(throw: Roll, stop_at: int, bust: Bust) -> Turn:
    """Add throws until the total is at least `stop_at`. A throw in `bust` ends the turn with 0.

    >>> push_your_luck("d6", 20, bust=[1]).bust
    Fraction(9440899, 15116544)
    """
    return turn(Risk(totals(throw), bust), stop_at)


@budgeted(mend=_STOP_SOONER)
def stopping_scores(throw: Roll, bust: Bust, up_to: int | None = None) -> StoppingScores:
    """The average score for each stopping number from 1 to `up_to`, and the best of all numbers.

    >>> stopping_scores("d6", bust=[1]).best
    (20, 21)
    """
    return scores_by_stop(Risk(totals(throw), bust), up_to)


@budgeted(mend=SMALLER)
def race(
    throw: Roll, goal: int, *, jumps: Mapping[int, int] | None = None, overshoot: str = "pass"
) -> Race:
    """Move from 0 to the goal. `jumps` maps a square to where it leads.

    A throw past the goal wins ("pass"), is lost ("stay") or walks back ("bounce").

    >>> race("d6", 12, overshoot="stay").expected_throws
    Fraction(63463, 7776)
    """
    return run_race(totals(throw), checked_board(goal, jumps, overshoot))


@budgeted(mend=_STOP_SOONER)
def play_turn(throw: Roll, stop_at: int, bust: Bust, seed: int | None = None) -> list[TurnThrow]:
    """Really play one turn of `push_your_luck`.

    >>> last = play_turn("d6", 20, bust=[1])[-1]
    >>> last.bust or last.total >= 20
    True
    """
    busts = Risk(totals(throw), bust).busts
    return played_turn(tree_of_totals(throw), stopping_number(stop_at), busts, seed)


@budgeted(mend=SMALLER)
def play_race(
    throw: Roll,
    goal: int,
    *,
    jumps: Mapping[int, int] | None = None,
    overshoot: str = "pass",
    players: int = 1,
    seed: int | None = None,
    most_throws: int = 1_000,
) -> Game:
    """Really play one `race`, until a player wins or `most_throws` have been made in all.

    >>> play_race("d6", 30, jumps={3: 22}, players=2).moves[-1].end
    30
    """
    board = checked_board(goal, jumps, overshoot)
    return played_race(tree_of_totals(throw), board, players, seed, most_throws)
