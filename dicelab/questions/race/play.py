"""Really plays a race, throw by throw, so that it can be shown."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import whole_number
from dicelab.notation.tree.nodes import Node
from dicelab.questions.arguments import Roll, tree_of_totals
from dicelab.questions.race.board import Board, checked_board
from dicelab.questions.race.length import SMALLER
from dicelab.simulation.games import endless_throws
from dicelab.simulation.record import Fallen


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


def played_race(
    throw: Node, board: Board, players: int, seed: int | None, most_throws: int
) -> Game:
    squares = [0] * whole_number(players, "The number of players", 1, limits.PLAYERS)
    most_throws = whole_number(most_throws, "The number of throws", 1, limits.GAME_THROWS)
    moves, chain = [], cache(board.chain)
    for number, (dice, thrown) in zip(range(most_throws), endless_throws(throw, seed)):
        player = number % len(squares)
        start = squares[player]
        landed = board.landing(start, thrown)
        jumps = chain(landed)
        squares[player] = jumps[-1] if jumps else landed
        moves.append(Move(player, dice, thrown, start, landed, jumps, squares[player]))
        if squares[player] == board.goal:
            return Game(moves, player)
    return Game(moves, None)
