"""What a room's phones have entered for one question. Phones are known by their numbers."""

from collections import Counter
from collections.abc import Iterator

from dicelab.ui.classroom.questions import Poll

Rolled = tuple[int, int]  # the places of a pile, and of its outcome


class Round:
    def __init__(self, poll: Poll, key: str) -> None:
        self.poll, self.key = poll, key
        self.is_revealed = False
        self.is_rolling = poll.question is None
        self.guesses: dict[int, int] = {}
        self.rolls: dict[int, list[Rolled]] = {}
        self.pile: Counter[Rolled] = Counter()
        # Shared by all the lists, so that a roll costs one pointer.
        self._possible = {
            (place, outcome): (place, outcome)
            for place, pile in enumerate(poll.rolls.piles)
            for outcome in range(len(pile.outcomes))
        }

    @property
    def is_empty(self) -> bool:
        return not self.guesses and not self.pile.total()

    def guess(self, phone: int, value: int) -> None:
        if self.poll.question and value in self.poll.question.guesses:
            self.guesses[phone] = value

    def roll(self, phone: int, rolled: Rolled) -> None:
        if rolled in self._possible:
            self.rolls.setdefault(phone, []).append(self._possible[rolled])
            self.pile[rolled] += 1

    def undo(self, phone: int) -> None:
        if rolls := self.rolls.get(phone):
            self.pile[rolls.pop()] -= 1

    def forget(self, phone: int) -> None:
        self.guesses.pop(phone, None)
        self.pile.subtract(self.rolls.pop(phone, ()))

    def counts(self, phone: int | None = None) -> list[list[int]]:
        """For each pile, the times that each outcome came up: for one phone, or for all."""
        times = self.pile if phone is None else Counter(self.rolls.get(phone, ()))
        return [
            [times[place, outcome] for outcome in range(len(pile.outcomes))]
            for place, pile in enumerate(self.poll.rolls.piles)
        ]

    def rows(self) -> Iterator[tuple[str, str, int, str, str, int]]:
        """The question, its dice, the phone, what it entered, the value, and how many times."""
        poll = self.poll
        for phone, value in sorted(self.guesses.items()):
            assert poll.question
            yield poll.question.words, poll.about, phone, "Guess", poll.question.written(value), 1
        for phone, rolls in sorted(self.rolls.items()):
            for (place, outcome), times in sorted(Counter(rolls).items()):
                pile = poll.rolls.piles[place]
                entered = f"Roll: {pile.name}"
                yield poll.title, poll.about, phone, entered, pile.outcomes[outcome], times
