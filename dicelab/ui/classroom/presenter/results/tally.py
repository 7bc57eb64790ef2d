"""A copy of each round's entries, which the phones cannot change while it is being read."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from statistics import median

from dicelab.ui.classroom.questions import Poll
from dicelab.ui.classroom.rooms.room import Room

Counts = Sequence[Sequence[int]]  # for each pile, the times that each outcome came up


@dataclass(frozen=True)
class Tally:
    poll: Poll
    is_open: bool  # guesses can still be changed, so the answer is secret
    guesses: Mapping[int, int]  # by the phone's number
    counts: Counts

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
    return [tally for tally, _ in tallies_by_phone(room, has_phones=False)]


def tallies_by_phone(room: Room, has_phones: bool = True) -> list[tuple[Tally, dict[int, Counts]]]:
    with room.lock:
        return [
            (
                Tally(
                    each.poll,
                    bool(each.poll.question) and not each.is_revealed,
                    dict(each.guesses),
                    each.counts(),
                ),
                {phone: each.counts(phone) for phone in each.rolls} if has_phones else {},
            )
            for each in sorted(room._rounds.values(), key=lambda each: int(each.key))
            if not each.is_empty
        ]
