"""What a room's phones have entered for one question. Phones are known by their numbers."""

from collections import Counter
from typing import NamedTuple

from dicelab.ui.classroom.questions import Poll

Rolled = tuple[int, int]  # the places of a pile, and of its outcome


class Entry(NamedTuple):
    """One phone's part of a round, as it is stored."""

    guess: int | None
    rolls: list[int]  # oldest first. Outcomes are numbered from 0, through one pile after another


class Round:
    def __init__(self, poll: Poll, key: str, version: int = 0) -> None:
        self.poll, self.key = poll, key
        self.made_in = self.asked_in = version  # versions of the room
        self.revealed_at = 0  # while the answer is hidden
        self.is_rolling = poll.question is None
        self.guesses: dict[int, int] = {}
        self.rolls: dict[int, list[Rolled]] = {}
        self.pile: Counter[Rolled] = Counter()
        # Shared by all the lists, so that a roll costs one pointer.
        self._outcomes = [
            (place, outcome)
            for place, pile in enumerate(poll.rolls.piles)
            for outcome in range(len(pile.outcomes))
        ]
        self._numbers = {rolled: number for number, rolled in enumerate(self._outcomes)}

    @property
    def is_empty(self) -> bool:
        return not self.guesses and not self.pile.total()

    @property
    def is_revealed(self) -> bool:
        return bool(self.revealed_at)

    @property
    def takes_guesses(self) -> bool:
        return self.poll.question is not None and not self.is_revealed

    def guess(self, phone: int, value: int) -> None:
        if self.poll.question and value in self.poll.question.guesses:
            self.guesses[phone] = value

    def roll(self, phone: int, rolled: Rolled) -> None:
        if rolled in self._numbers:
            self.rolls.setdefault(phone, []).append(self._outcomes[self._numbers[rolled]])
            self.pile[rolled] += 1

    def undo(self, phone: int) -> None:
        if rolls := self.rolls.get(phone):
            self.pile[rolls.pop()] -= 1

    def forget(self, phone: int) -> None:
        self.guesses.pop(phone, None)
        self.pile.subtract(self.rolls.pop(phone, ()))

    def entry(self, phone: int) -> Entry | None:
        guess, rolls = self.guesses.get(phone), self.rolls.get(phone, ())
        if guess is None and not rolls:
            return None
        return Entry(guess, [self._numbers[rolled] for rolled in rolls])

    def enter(self, phone: int, entry: Entry) -> None:
        if entry.guess is not None:
            self.guess(phone, entry.guess)
        for number in entry.rolls:
            if number < len(self._outcomes):
                self.roll(phone, self._outcomes[number])

    def counts(self, phone: int | None = None) -> list[list[int]]:
        """For each pile, the times that each outcome came up: for one phone, or for all."""
        times = self.pile if phone is None else Counter(self.rolls.get(phone, ()))
        return [
            [times[place, outcome] for outcome in range(len(pile.outcomes))]
            for place, pile in enumerate(self.poll.rolls.piles)
        ]
