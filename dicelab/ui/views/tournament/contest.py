"""The dice on the page, and how they fare against each other."""

from typing import NamedTuple

from dicelab import Tournament, limits, tournament
from dicelab.exact.distribution import faces_of
from dicelab.questions.tournament import bait
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.rolls import Roll


class Contest(NamedTuple):
    rolls: list[Roll]
    each: int
    picked: int
    reply: int  # the house's die
    is_house_first: bool
    result: Tournament

    @property
    def names(self) -> list[str]:
        return [roll.name for roll in self.rolls]


def contest_of(rolls: list[Roll], each: int, picked: int, is_house_first: bool) -> Contest:
    dice = tuple(roll.chances for roll in rolls)
    result = computed("Playing every pair", tournament, dice, each=each)
    reply = result.best_reply(picked)
    if is_house_first:
        single = computed("Playing every pair", tournament, dice, each=1)
        reply = bait(single.table, result.table)
        picked = single.best_reply(reply) if picked == reply else picked
    return Contest(rolls, each, picked, reply, is_house_first, result)


def faces(roll: Roll) -> tuple[int, ...] | None:
    """The roll as one die, if that has few enough sides to draw."""
    return faces_of(roll.chances) if roll.chances.out_of <= limits.PAGE_SIDES else None
