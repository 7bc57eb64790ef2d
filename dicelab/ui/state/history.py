"""What a page was before each of the visitor's latest actions, for Undo."""

from collections import deque
from collections.abc import Hashable
from typing import NamedTuple

from dicelab import limits
from dicelab.ui.state.settings import ROLLED, SEED, Values


class Memory(NamedTuple):
    """What a page remembers between runs, besides its settings."""

    last_good: dict[str, str]  # what each text was when it last gave an answer
    last_seen: dict[str, Hashable]  # what a setting depended on: see `Page.restart_with`
    set_aside: dict[str, tuple[int, int]]  # a value that does not fit, and its stand-in

    @staticmethod
    def blank() -> "Memory":
        return Memory({}, {}, {})

    def copy(self) -> "Memory":
        return Memory(dict(self.last_good), dict(self.last_seen), dict(self.set_aside))


class Step(NamedTuple):
    what: str  # Markdown, to follow the word "Undo"
    changed: frozenset[str]  # by the action itself, and not as a consequence
    values: Values
    memory: Memory

    @property
    def characters(self) -> int:
        return sum(len(str(self.values[key])) for key in self.changed)


class History:
    def __init__(self) -> None:
        self._steps: deque[Step] = deque()
        self._characters = 0

    @property
    def latest(self) -> Step | None:
        return self._steps[-1] if self._steps else None

    def add(self, step: Step) -> None:
        self._steps.append(step)
        self._characters += step.characters
        while len(self._steps) > 1 and (
            len(self._steps) > limits.UNDO_STEPS or self._characters > limits.UNDO_CHARACTERS
        ):
            self._characters -= self._steps.popleft().characters

    def amend_rolls(self, dice: Hashable, seed: int, rolled: int) -> None:
        """For rolls that are reported only after the step that cleared them."""
        for step in reversed(self._steps):
            if (step.memory.last_seen.get(ROLLED), step.values.get(SEED)) == (dice, seed):
                step.values[ROLLED] = rolled
                return

    def take(self) -> Step:
        step = self._steps.pop()
        self._characters -= step.characters
        return step
