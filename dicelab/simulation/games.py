"""Really plays a game, throw by throw, so that it can be shown."""

from collections.abc import Iterator
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import spend
from dicelab.errors import LimitError, whole_number
from dicelab.notation.tree.nodes import Node
from dicelab.questions.race.board import Board
from dicelab.simulation.cost import checked_cost
from dicelab.simulation.roller import Fallen, Roller, Watch

_BATCH = 16  # throws rolled at once


class TurnThrow(NamedTuple):
    dice: list[Fallen]
    thrown: int
    total: int  # of the turn so far, and 0 after a bust
    bust: bool


class Move(NamedTuple):
    player: int  # the first is 0
    dice: list[Fallen]
    thrown: int
    start: int
    landed: int  # after the rule for an overshoot, and before any jump
    jumps: tuple[int, ...]  # the squares then jumped to
    end: int


class Game(NamedTuple):
    moves: list[Move]
    winner: int | None  # None if the throws ran out first


def played_turn(
    throw: Node, stop_at: int, busts: frozenset[int], seed: int | None
) -> list[TurnThrow]:
    played, total = [], 0
    for _, (dice, thrown) in zip(range(limits.GAME_THROWS), _throws(throw, seed)):
        total = 0 if thrown in busts else total + thrown
        played.append(TurnThrow(dice, thrown, total, thrown in busts))
        if thrown in busts or total >= stop_at:
            return played
    raise LimitError(
        f"This turn went past the limit of {limits.GAME_THROWS:,} throws. "
        "Use a lower stopping number.",
        "GAME_THROWS",
    )


def played_race(
    throw: Node, board: Board, players: int, seed: int | None, most_throws: int
) -> Game:
    squares = [0] * whole_number(players, "The number of players", 1, limits.PLAYERS)
    most_throws = whole_number(most_throws, "The number of throws", 1, limits.GAME_THROWS)
    moves = []
    for number, (dice, thrown) in zip(range(most_throws), _throws(throw, seed)):
        player = number % len(squares)
        start = squares[player]
        landed = board.landing(start, thrown)
        jumps = board.chain(landed)
        squares[player] = jumps[-1] if jumps else landed
        moves.append(Move(player, dice, thrown, start, landed, jumps, squares[player]))
        if squares[player] == board.goal:
            return Game(moves, player)
    return Game(moves, None)


def _throws(throw: Node, seed: int | None) -> Iterator[tuple[list[Fallen], int]]:
    """The dice and the total of one throw after another."""
    checked_cost((throw,), None, _BATCH)
    roller = Roller(None if seed is None else whole_number(seed, "The seed", 0))
    while True:
        watch: Watch = {trial: [] for trial in range(_BATCH)}
        totals = roller.roll(throw, _BATCH, watch).tolist()
        spend(40 * sum(map(len, watch.values())))
        yield from zip(watch.values(), totals)
