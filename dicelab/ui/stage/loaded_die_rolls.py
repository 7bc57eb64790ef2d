"""The rolls of the loaded-die game. A worker makes them, so this keeps clear of Streamlit."""

from dataclasses import dataclass

from dicelab import limits
from dicelab.simulation.loaded import loading
from dicelab.simulation.replay import Bars
from dicelab.simulation.trials import Experiment
from dicelab.ui.stage.hands import Json
from dicelab.ui.stage.reel import Extent, Rolled


@dataclass(frozen=True)
class Suspects:
    """Two dice, of which the seed loads one."""

    sides: int
    weight: int
    bars: tuple[Bars, ...]

    def extent(self, seed: int) -> Extent:
        return Extent(limits.LOADED_DIE_ROLLS)

    def stops(self, seed: int, rolls: tuple[int, ...]) -> list[Json]:
        secret = loading(self.sides, self.weight, seed)
        return Rolled(Experiment((secret.roll(0), secret.roll(1))), self.bars).stops(seed, rolls)
