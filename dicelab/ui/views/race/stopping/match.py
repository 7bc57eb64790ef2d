"""The two plans take turns, with real throws, for as long as the visitor cares to watch."""

from bisect import bisect_right
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import count

from dicelab import limits
from dicelab.notation.tree.nodes import Node
from dicelab.simulation.games import endless_throws
from dicelab.simulation.record import Throw
from dicelab.simulation.replay import Bars, capacity
from dicelab.simulation.trials import Experiment
from dicelab.ui.stage.hands import Json
from dicelab.ui.stage.reel import Extent, throw_data

_OWN_SEEDS = 10  # links count on each plan's first turns having a seed apiece


@dataclass(frozen=True)
class PlayedTurns:
    throw: Node
    busts: tuple[int, ...]
    stop_ats: tuple[int, ...]
    bins: tuple[Bars, ...]  # that each plan's scores pile up in

    def extent(self, seed: int) -> Extent:
        dice = capacity(Experiment((self.throw,))).dice_per_trial
        throws = max(1, limits.TURN_DICE_PLAYED // max(1, dice))
        return Extent(min(limits.TURN_THROWS_PLAYED, throws))

    def stops(self, seed: int, rolls: tuple[int, ...]) -> list[Json]:
        """`throws` has each player's latest, and `held` is the turn's total before this one."""
        tallies, scores = [[0] * len(each) for each in self.bins], [0] * len(self.bins)
        stops, wanted, held = [], set(rolls), 0
        last: dict[int, tuple[int, Throw]] = {}
        for n, (player, throw, total, is_over) in zip(range(1, max(rolls) + 1), self._played(seed)):
            last[player] = n, throw
            if is_over:
                tallies[player][max(0, bisect_right(self.bins[player], total) - 1)] += 1
                scores[player] += total
            if n in wanted:
                turn = {"player": player, "held": held, "total": total, "isOver": is_over}
                so_far = {"tallies": [each.copy() for each in tallies], "scores": scores.copy()}
                lying = [throw_data(each) | {"n": when} for when, each in last.values()]
                stops.append({"n": n, "throws": lying} | turn | so_far)
            held = 0 if is_over else total
        return stops

    def _played(self, seed: int) -> Iterator[tuple[int, Throw, int, bool]]:
        """Who threw what, the turn's total then, which is 0 after a bust, and whether it ended."""
        busts, seeded = frozenset(self.busts), _OWN_SEEDS * len(self.stop_ats)
        for turn in count():
            if turn < seeded:
                throws = endless_throws(self.throw, seed * seeded + turn)
            player, total, is_over = turn % len(self.stop_ats), 0, False
            while not is_over:
                dice, thrown = next(throws)
                total = 0 if thrown in busts else total + thrown
                is_over = thrown in busts or total >= self.stop_ats[player]
                yield player, Throw(dice, thrown), total, is_over
