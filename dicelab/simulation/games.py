"""Really throws the dice of a game, one throw after another."""

from collections.abc import Iterator
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import spend
from dicelab.errors import LimitError, whole_number
from dicelab.notation.tree.nodes import Node
from dicelab.simulation.cost import checked_cost
from dicelab.simulation.record import Fallen, Record
from dicelab.simulation.roller import Roller

_BATCH = 16  # throws rolled at once


class TurnThrow(NamedTuple):
    dice: list[Fallen]
    thrown: int
    total: int  # of the turn so far, and 0 after a bust
    bust: bool


def played_turn(
    throw: Node, stop_at: int, busts: frozenset[int], seed: int | None
) -> list[TurnThrow]:
    played, total = [], 0
    for _, (dice, thrown) in zip(range(limits.GAME_THROWS), endless_throws(throw, seed)):
        total = 0 if thrown in busts else total + thrown
        played.append(TurnThrow(dice, thrown, total, thrown in busts))
        if thrown in busts or total >= stop_at:
            return played
    raise LimitError(
        f"This turn went past the limit of {limits.GAME_THROWS:,} throws. "
        "Use a lower stopping number.",
        "GAME_THROWS",
    )


def endless_throws(throw: Node, seed: int | None) -> Iterator[tuple[list[Fallen], int]]:
    """The dice and the total of one throw after another."""
    cost = checked_cost((throw,), None, _BATCH)
    roller = Roller(None if seed is None else whole_number(seed, "The seed", 0), cost.width)
    while True:
        records = [Record() for _ in range(_BATCH)]
        roller.roll(throw, _BATCH, dict(enumerate(records)))
        spend(_BATCH * cost.dice / 5 + 40 * sum(len(record.dice) for record in records))
        yield from (([die.fallen() for die in each.last_dice], each.total) for each in records)
