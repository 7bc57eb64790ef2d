"""The dice on the page, and how they fare against each other."""

from itertools import combinations
from typing import NamedTuple

from dicelab import Duel, Tournament, limits, tournament
from dicelab.exact.distribution import faces_of
from dicelab.questions.duel.outcome import lead
from dicelab.questions.tournament import DuelTable, bait
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.rolls import Roll


class Contest(NamedTuple):
    rolls: list[Roll]
    each: int
    picked: int
    reply: int  # the house's die
    is_house_first: bool
    result: Tournament
    friend: int | None = None  # a second visitor's die

    @property
    def names(self) -> list[str]:
        return [roll.name for roll in self.rolls]

    @property
    def visitors(self) -> list[int]:
        return [self.picked] if self.friend is None else [self.picked, self.friend]

    @property
    def players(self) -> dict[int, str]:
        """Who holds which die, from left to right."""
        friend = {} if self.friend is None else {self.friend: "Friend"}
        return {self.picked: "You", self.reply: "House"} | friend

    def house_against(self, die: int) -> Duel:
        return self.result.table[self.reply][die]


def contest_of(rolls: list[Roll], each: int, picked: int, is_house_first: bool) -> Contest:
    dice = tuple(roll.chances for roll in rolls)
    result = computed("Playing every pair", tournament, dice, each=each)
    reply = result.best_reply(picked)
    if is_house_first:
        single = computed("Playing every pair", tournament, dice, each=1)
        reply = bait(single.table, result.table)
        picked = single.best_reply(reply) if picked == reply else picked
    return Contest(rolls, each, picked, reply, is_house_first, result)


def with_friend(contest: Contest, friend: int) -> Contest:
    if friend == contest.picked:
        friend = (friend + 1) % len(contest.rolls)
    reply = reply_to_both(contest.result.table, contest.picked, friend)
    return contest._replace(friend=friend, reply=reply)


def reply_to_both(table: DuelTable, first: int, second: int) -> int:
    """The other die whose smaller lead is greatest. If any die beats both, this one does."""
    others = (die for die in range(len(table)) if die not in (first, second))
    return max(others, key=lambda die: sorted(lead(table[die][each]) for each in (first, second)))


def pairs_beaten(result: Tournament) -> int:
    """How many pairs of dice have a third that beats both."""
    dice = range(len(result.table))
    return sum(
        any({(die, first), (die, second)} <= result.arrows for die in dice)
        for first, second in combinations(dice, 2)
    )


def faces(roll: Roll) -> tuple[int, ...] | None:
    """The roll as one die, if that has few enough sides to draw."""
    return faces_of(roll.chances) if roll.chances.out_of <= limits.PAGE_SIDES else None
