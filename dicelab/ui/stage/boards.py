"""A game on a drawn board, on which snakes and ladders can be added by tapping."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from functools import partial
from typing import Any

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.notation.tree.nodes import Node
from dicelab.questions.race.board import Board
from dicelab.questions.race.play import Move, played_race
from dicelab.simulation.record import Throw
from dicelab.ui.render.palette import colours_for
from dicelab.ui.stage.hands import Contestant, Json, hand_data
from dicelab.ui.stage.reel import Extent, Scene, throw_data
from dicelab.ui.state.settings import Changes

_PLAYERS = ("Blue", "Orange")

OnJumps = Callable[[dict[int, int]], Changes]


@dataclass(frozen=True)
class _Game:
    throw: Node
    goal: int
    jumps: tuple[tuple[int, int], ...]
    overshoot: str

    def extent(self, seed: int) -> Extent:
        return Extent(len(self._moves(seed)))

    def stops(self, seed: int, rolls: tuple[int, ...]) -> list[Json]:
        squares, stops = [0] * len(_PLAYERS), []
        for number, move in enumerate(self._moves(seed), 1):
            squares[move.player] = move.end
            if number in rolls:
                stops.append({"n": number, "squares": squares.copy()} | self._move_data(move))
        return stops

    def _moves(self, seed: int) -> list[Move]:
        board = Board(self.goal, dict(self.jumps), self.overshoot)
        return played_race(self.throw, board, len(_PLAYERS), seed, limits.BOARD_THROWS_PLAYED).moves

    def _move_data(self, move: Move) -> Json:
        """`walk` is where the token starts, turns round if it does, and lands."""
        bounces = self.overshoot == "bounce" and move.start + move.thrown > self.goal
        return {
            "throws": [throw_data(Throw(move.dice, move.thrown))],
            "player": move.player,
            "walk": [move.start, *[self.goal] * bounces, move.landed],
            "jumps": move.jumps,
        }


def board_game(
    hand: Contestant, board: Board, on_jumps: OnJumps, where: Distribution | None, key: str
) -> Scene:
    """Two tokens race. Taps add and remove jumps, and `on_jumps` is given them all.

    `where` shades each square by the chance that a token is on it, and `key` says so.
    """
    source = _Game(hand.tree, board.goal, tuple(board.jumps.items()), board.overshoot)
    setup = _setup(hand, board.goal, board.jumps) | {"key": key}
    exact = {"shades": _shades(where)} if where else {}
    on_choice = partial(_tapped, board.jumps, on_jumps)
    return Scene("./game.js", source, setup, exact, on_choice=on_choice)


def board_to_mend(
    hand: Contestant, goal: int, jumps: Mapping[int, int], circle: list[int], on_jumps: OnJumps
) -> Scene:
    """A board that cannot be played, with the jumps that go round in a circle marked."""
    setup = _setup(hand, goal, jumps) | {"circle": circle}
    return Scene("./game.js", None, setup, {}, on_choice=partial(_tapped, jumps, on_jumps))


def _setup(hand: Contestant, goal: int, jumps: Mapping[int, int]) -> Json:
    return {
        "hand": hand_data(hand),
        "players": [{"name": n, "colour": c} for n, c in zip(_PLAYERS, colours_for(_PLAYERS))],
        "goal": goal,
        "jumps": tuple(jumps.items()),
    }


def _shades(where: Distribution) -> dict[int, float]:
    most = max(where.ways.values())
    return {square: round(ways / most, 3) for square, ways in where.ways.items()}


def _tapped(jumps: Mapping[int, int], on_jumps: OnJumps, choice: Any) -> Changes:
    """A jump from a square to itself removes the one that starts there."""
    match choice:
        case [int(start), int(end)]:
            return on_jumps({a: b for a, b in sorted({**jumps, start: end}.items()) if a != b})
    return {}
