"""The stage's match: each plan plays the same number of turns, with real throws."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from dicelab.notation.tree.nodes import Node
from dicelab.simulation.games import played_turn
from dicelab.simulation.roller import Throw
from dicelab.ui.host.mounting import served
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage.hands import Json, hand_data
from dicelab.ui.stage.reel import Extent, Scene, throw_data
from dicelab.ui.views.race.stopping.plans import Plan

TURNS = 10


@dataclass(frozen=True)
class _Match:
    throw: Node
    busts: tuple[int, ...]
    stop_ats: tuple[int, ...]

    def extent(self, seed: int) -> Extent:
        return Extent(sum(1 for _ in self._throws(seed)))

    def stops(self, seed: int, rolls: tuple[int, ...]) -> list[Json]:
        return [{"n": n} | told for n, told in enumerate(self._throws(seed), 1) if n in rolls]

    def _throws(self, seed: int) -> Iterator[Json]:
        """`held` is the turn's total before the throw, and `cards` are the scores after it."""
        cards: list[tuple[int, ...]] = [()] * len(self.stop_ats)
        turns = TURNS * len(cards)
        for turn in range(turns):
            player, held = turn % len(cards), 0
            own_seed = seed * turns + turn
            played = played_turn(self.throw, self.stop_ats[player], frozenset(self.busts), own_seed)
            for each in played:
                if each is played[-1]:
                    cards[player] += (each.total,)
                yield {
                    "throws": [throw_data(Throw(each.dice, each.thrown))],
                    "player": player,
                    "held": held,
                    "total": each.total,
                    "isBust": each.bust,
                    "cards": cards.copy(),
                }
                held = each.total


def match(throw: Roll, busts: tuple[int, ...], plans: Sequence[Plan]) -> Scene:
    players = [{"name": plan.name, "colour": plan.colour, "stopAt": plan.stop_at} for plan in plans]
    setup = {
        "hand": hand_data(throw),
        "players": players,
        "turns": TURNS,
        "most": max(max(plan.highest, plan.stop_at) for plan in plans),
    }
    source = _Match(throw.tree, busts, tuple(plan.stop_at for plan in plans))
    return Scene(served("race", Path(__file__).parent / "web") + "match.js", source, setup, {})
