"""A copy of each round's entries, which the phones cannot change while it is being read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import median

from dicelab import Fairness
from dicelab.ui.classroom.questions import Poll
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.classroom.rooms.round import Round

PileCounts = Sequence[Sequence[int]]  # for each pile, the times that each outcome came up


@dataclass(frozen=True)
class Tally:
    poll: Poll
    is_open: bool  # guesses can still be changed, so the answer is secret
    guesses: Mapping[int, int]  # by the phone's number
    counts: PileCounts
    verdict: Fairness | None = None  # on real rolls that answer no guess: see screen.py

    @property
    def rolls(self) -> int:
        return sum(map(sum, self.counts))

    @property
    def right_guesses(self) -> int:
        question = self.poll.question
        return sum(map(question.is_right, self.guesses.values())) if question else 0

    @property
    def middle_guess(self) -> Fraction:
        """The median, which one wild guess cannot move far."""
        return median(map(Fraction, self.guesses.values()))


def tallies(room: Room) -> list[Tally]:
    """The rounds that have entries, in the order in which they were first asked."""
    with room.lock:
        return [_tally(each) for each in room.rounds if not each.is_empty]


def tallies_by_phone(room: Room) -> list[tuple[Tally, dict[int, PileCounts]]]:
    """Each tally, with every phone's own share of its rolls."""
    with room.lock:
        return [
            (_tally(each), {phone: each.counts(phone) for phone in each.rolls})
            for each in room.rounds
            if not each.is_empty
        ]


def _tally(asked: Round) -> Tally:
    return Tally(asked.poll, asked.takes_guesses, dict(asked.guesses), asked.counts())
