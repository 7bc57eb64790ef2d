"""The dice on the page, and how they fare against each other."""

from typing import NamedTuple

from dicelab import Distribution, Tournament, limits, tournament
from dicelab.exact.distribution import faces_of
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.rolls import Roll


class Contest(NamedTuple):
    rolls: list[Roll]
    each: int
    picked: int
    result: Tournament

    @property
    def reply(self) -> int:
        return self.result.best_reply(self.picked)

    @property
    def names(self) -> list[str]:
        return [roll.name for roll in self.rolls]


def contest_of(rolls: list[Roll], each: int, picked: int) -> Contest:
    dice = tuple(roll.chances for roll in rolls)
    return Contest(rolls, each, picked, computed("Playing every pair", _played, dice, each))


def _played(dice: tuple[Distribution, ...], each: int) -> Tournament:
    return tournament(dice, each=each)


def faces(roll: Roll) -> tuple[int, ...] | None:
    """The roll as one die, if that has few enough sides to draw."""
    return faces_of(roll.chances) if roll.chances.out_of <= limits.PAGE_SIDES else None
