"""What is written down about a trial that is being watched. It never changes what is rolled."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from dicelab.notation.tree.nodes import Die, Repeat


@dataclass(frozen=True)
class BagDie(Die):
    """A die whose sides are things that were drawn, and not thrown."""


class Fallen(NamedTuple):
    face: int
    counts: bool  # False for a die that was dropped, or that missed in a count
    die: Die | None = None  # the die thrown, unless the face is another roll's total


class Throw(NamedTuple):
    dice: list[Fallen]
    total: int


@dataclass(slots=True)
class RecordedDie:
    """One die. A named die may be looked at several times, and counts if any look uses it."""

    face: int
    die: Die | None
    is_kept: bool  # by its own pool's modifiers
    is_used: bool | None = None  # None until something picks among the dice
    is_opposing: bool = False  # in the second pool of `paired` or `without`
    is_paired: bool = False
    feeds: str | None = None  # in a game, the changing number that it was thrown for

    @property
    def counts(self) -> bool:
        return self.is_kept and self.is_used is not False

    def fallen(self) -> Fallen:
        return Fallen(self.face, self.counts, self.die)


class RecordedRound(NamedTuple):
    number: int  # 0 for the start
    dice: list[RecordedDie]
    values: list[int]  # of the changing numbers, once it has been played


class RecordedGame(NamedTuple):
    repeat: Repeat
    rounds: list[RecordedRound]  # of a long game, only the first and the last few


@dataclass
class Record:
    dice: list[RecordedDie] = field(default_factory=list)
    total: int = 0
    discarded: int = 0  # throws that failed the test of a `given`, before this one passed
    discards: list[Record] = field(default_factory=list)  # the last few of them
    games: list[RecordedGame] = field(default_factory=list)

    @property
    def last_dice(self) -> list[RecordedDie]:
        """Those that lie on the table at the end."""
        return self.dice or (self.games[-1].rounds[-1].dice if self.games else [])


# The trials to look at, by their places in a batch.
Watch = dict[int, Record]
