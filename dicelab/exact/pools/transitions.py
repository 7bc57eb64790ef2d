"""The questions' step at one face, worked out once for each state and throw that meet there.

The low fields of a key hold all that a step reads: the number of the questions' state, each pool's
dice that show the face, and each pool's dice that are still to come, if a question needs those.
"""

from collections.abc import Hashable, Sequence
from typing import Any

from dicelab.budget import spend
from dicelab.exact.pools.combined import Passing, Query, most_dice
from dicelab.exact.pools.packing import Packing
from dicelab.exact.pools.questions import LastDice, WholeHand

_STATE_BITS = 24  # for more states than fit in memory
STATE = (1 << _STATE_BITS) - 1
STEPS_TO_SHARE = 10


class _Numbering(dict[Any, int]):
    """Gives each new value the next number."""

    def __init__(self) -> None:
        self.listed: list[Any] = []

    def __missing__(self, value: Hashable) -> int:
        self[value] = number = len(self.listed)
        self.listed.append(value)
        return number


class Transitions(dict[int, tuple[int, int, int]]):
    """For a key's low fields: what the step adds to the key, and how it shifts the packed ways."""

    def __init__(self, asked: Sequence[Query], packing: Packing, sizes: Sequence[int]) -> None:
        self._asked, self._packing = asked, packing
        self._steps = [each.question.step for each in asked]
        self._tests = [each.question.is_settled for each in asked]
        width, self._pools = max(sizes).bit_length(), len(sizes)
        self._most = (1 << width) - 1
        self._fields = [_STATE_BITS + width * field for field in range(2 * len(sizes))]
        self._enough_lower = max((each.question.lower_needed() for each in asked), default=0)
        self.counts_lower = self._enough_lower > 0
        self._used_up = (1 << self._fields[len(sizes)]) - 1
        self.bits = _STATE_BITS + width * len(sizes) * (1 + self.counts_lower)
        # If no step reads the face, those that are worked out for one face serve for all.
        self._lasts = all(
            each.question.ignores_face and not any(isinstance(p, Passing) for p in each.pieces())
            for each in asked
        )
        lists = [each for each in asked if isinstance(each.question, WholeHand | LastDice)]
        listed = sum(most_dice(each.part, sizes) for each in lists)
        self._cost = 35 + 12 * len(asked) + listed / 2
        self._state_bytes = 150 + 70 * len(asked) + 8 * listed
        self._seeing_cost = 20 + 6 * len(sizes) + sum(8 * len(each.pieces()) for each in asked)
        self._seen: dict[int, list[tuple[Any, int]]] = {}
        self.states = _Numbering()
        self.states[tuple(each.question.start for each in asked)]  # is number 0
        self.settled: set[int] = set()
        self._face, self._before = 0, self.states.listed

    def units(self, pool: int) -> tuple[int, int]:
        """What a die of a pool adds to a key while it shows the face, and while it is to come."""
        return 1 << self._fields[pool], self.counts_lower << self._fields[self._pools + pool]

    def turn_to(self, face: int) -> None:
        self._face = face
        if not self._lasts:
            self.clear()
            self._seen.clear()
            self._before, self.states, self.settled = self.states.listed, _Numbering(), set()

    def bytes(self) -> float:
        states = len(self.states) + len(self._before)
        return 200 * len(self) + 300 * len(self._seen) + self._state_bytes * states

    def __missing__(self, low: int) -> tuple[int, int, int]:
        # With enough dice still to come, no step minds how many more there are.
        for at in self._fields[self._pools :] if self.counts_lower else ():
            if (excess := (low >> at & self._most) - self._enough_lower) > 0:
                spend(STEPS_TO_SHARE)
                return self[low - (excess << at)]
        spend(self._cost)
        face = self._face
        seen = self._seen.get(low >> _STATE_BITS) or self._see(low)
        parts = zip(self._steps, self._before[low & STATE], seen)
        after = [step(state, face, count, lower) for step, state, (count, lower) in parts]
        right, left = self._packing.take_gains(after)
        number = self.states[tuple(after)]
        for is_settled, state in zip(self._tests, after):
            if not is_settled(state):
                break
        else:
            self.settled.add(number)
        self[low] = found = number - (low & self._used_up), right, left
        return found

    def _see(self, low: int) -> list[tuple[Any, int]]:
        """For each question, its dice that show the face and those that are lower."""
        spend(self._seeing_cost)
        fields = [low >> at & self._most for at in self._fields]
        showing, lower = fields[: self._pools], fields[self._pools :]
        self._seen[low >> _STATE_BITS] = seen = [
            (each.seen(self._face, showing), self.counts_lower and most_dice(each.part, lower))
            for each in self._asked
        ]
        return seen
