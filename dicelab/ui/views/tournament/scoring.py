"""The throws of a match, with the score after each. The house's hand is the second."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from dicelab import limits
from dicelab.simulation.trials import Experiment, rolled_batches
from dicelab.ui.stage.hands import Json
from dicelab.ui.stage.reel import Extent, Rolled

WINS_NEEDED = 7

Scores = list[list[int]]  # for each visitor: their points, and the house's against them


def scores_after(experiment: Experiment, seed: int, throws: Sequence[int]) -> dict[int, Scores]:
    """A tie scores nothing."""
    points = np.zeros((len(experiment.rolls) - 1, 2), np.int64)
    found = {}
    for batch in rolled_batches(experiment, max(throws), seed, ()):
        yours, house, *friends = batch.results
        won = np.array([[own > house, own < house] for own in (yours, *friends)])
        running = points[..., None] + won.cumsum(axis=2)
        for throw in throws:
            if batch.start < throw <= batch.start + len(house):
                found[throw] = running[..., throw - batch.start - 1].tolist()
        points = running[..., -1]
    return found


@dataclass(frozen=True)
class Scored(Rolled):
    """Throws without an end: a small edge over two players takes hundreds to show."""

    def stops(self, seed: int, rolls: tuple[int, ...]) -> list[Json]:
        scores = scores_after(self.experiment, seed, rolls)
        return [stop | {"scores": scores[stop["n"]]} for stop in super().stops(seed, rolls)]


@dataclass(frozen=True)
class FirstToWin(Scored):
    def extent(self, seed: int) -> Extent:
        scores = scores_after(self.experiment, seed, range(1, limits.MATCH_THROWS + 1))
        ends = (throw for throw, (score,) in scores.items() if max(score) == WINS_NEEDED)
        return Extent(next(ends, limits.MATCH_THROWS))
