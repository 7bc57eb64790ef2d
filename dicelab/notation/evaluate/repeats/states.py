"""The states that a repeat can reach, as a chain."""

from collections.abc import Hashable, Iterable
from functools import cached_property
from heapq import heappop, heappush
from math import gcd, inf

from dicelab import limits
from dicelab.budget import afford, hold, spend, steps_spent
from dicelab.errors import DiceError, LimitError
from dicelab.exact.chains.chain import Chain, Flow
from dicelab.exact.cost import Ways, bits_of
from dicelab.exact.tables import mixed
from dicelab.notation.evaluate.repeats.plain_arithmetic import Values, is_counter
from dicelab.notation.evaluate.repeats.round import Round
from dicelab.notation.tree.nodes import ROUNDS, Comparison, Name, Number, Repeat
from dicelab.notation.tree.walk import parts_of

# A number has run away if it is so many times its first value when a limit is met.
_FAR = 100


class StateSpace(dict[Values, int]):
    """Gives each state a number as it is met. `start`, `ends` and `chain` go by those numbers.

    A search that runs out of steps keeps its place, so the next line of a text carries it on.
    """

    def __init__(self, repeat: Repeat, firsts: dict[Values, int], play: Round, test: Round) -> None:
        self.names = [number.name for number in repeat.numbers]
        self.ends: dict[int, Values] = {}
        self.size = 0.0  # in bytes
        self._repeat, self._firsts, self._play, self._test = repeat, firsts, play, test
        self._moves: dict[int, Ways] = {}
        self._waiting: list[tuple[int, int, Values]] = []
        self._going: dict[Hashable, int] = {}
        self._splits: dict[int, Ways] = {}  # of a state whose test may go either way
        self._values: list[set[int]] = [set() for _ in self.names]

    @cached_property
    def start(self) -> Ways:
        return self._row([state or (0,) for state in self._firsts], self._firsts.values())

    @cached_property
    def chain(self) -> Chain:
        """The largest state is played first, so that a number that runs away is soon found out."""
        hold(self.size)
        cheapest = inf
        while self.start and self._waiting:
            _, number, state = entry = heappop(self._waiting)
            try:
                before = steps_spent()
                outcomes, counts = self._play.outcomes(state)
                spend(60 + 3 * len(counts))
                cheapest = min(cheapest, steps_spent() - before)
                if len(self._moves) % 32 == 31:
                    afford(len(self._waiting) * cheapest)
                row = self._row(outcomes, counts)
                self._hold(500 + len(row) * (70 + bits_of(row) / 8))
            except DiceError as error:
                heappush(self._waiting, entry)
                raise self._explained(error, state) from None
            self._moves[number] = row
        return Chain(self._moves)

    @cached_property
    def flow(self) -> Flow:
        return self.chain.flow(self.start)

    def _row(self, states: Iterable[Values], counts: Iterable[int]) -> Ways:
        """The ways to each number once the test has been rolled in each state, in lowest terms."""
        row: Ways = {}
        for target, ways in zip(map(self.__getitem__, states), counts):
            row[target] = row[target] + ways if target in row else ways
        if self._splits:
            cases = [(ways, self._splits[s]) for s, ways in row.items() if s in self._splits]
            row = mixed(cases, {s: ways for s, ways in row.items() if s not in self._splits})
        common = gcd(*row.values())
        return row if common == 1 else {state: ways // common for state, ways in row.items()}

    def __missing__(self, state: Values) -> int:
        number = 2 * len(self)  # and the next is spare, for a state that may both end and go on
        self._hold(300 + 40 * len(state))
        if (size := sum(map(abs, state))) > limits.NUMBER:
            self._check_sizes(state)
        stop, go = self._test.verdicts(state)
        if go:
            # States that the round cannot tell apart are one from here on.
            if (going := self._going.get(read := self._play.reads(state))) is None:
                self._count_values(state)
                going = self._going[read] = number + bool(stop)
                heappush(self._waiting, (-size, going, state))
            if stop:
                self._splits[number] = {number: stop, going: go}
            else:
                number = going
        if stop:
            self.ends[number] = state
        self[state] = number
        return number

    def _hold(self, size: float) -> None:
        hold(size)
        self.size += size

    def _count_values(self, state: Values) -> None:
        for place, seen in enumerate(self._values):
            seen.add(state[place])
            if len(seen) > limits.REPEAT_VALUES:
                cause = f"takes more than {limits.REPEAT_VALUES:,} different values"
                raise self._runaway(place, state, cause, "REPEAT_VALUES")

    def _check_sizes(self, state: Values) -> None:
        for place, value in enumerate(state):
            if abs(value) > limits.NUMBER:
                raise self._runaway(place, state, f"passes {limits.NUMBER:,}", "NUMBER")

    def _explained(self, error: DiceError, state: Values) -> DiceError:
        """A limit that a runaway number has led to is put down to that number."""
        if not isinstance(error, LimitError) or error.position == self._repeat.at:
            return error
        for place, firsts in enumerate(zip(*self._firsts)):
            if abs(state[place]) >= _FAR * max(1, *map(abs, firsts)):
                cause = f"reaches {state[place]:,}, where the game becomes too big to work out"
                return self._runaway(place, state, cause, error.limit)
        return error

    def _runaway(self, place: int, state: Values, cause: str, limit: str) -> LimitError:
        name = self.names[place]
        way, held = ("grow", "min(…, 100)") if state[place] > 0 else ("fall", "max(…, -100)")
        mend = f"hold it back, as in next {name} = {held}"
        if name == ROUNDS:
            mend = f"use min({ROUNDS}, 50) inside the repeat"
        elif is_counter(self._repeat.numbers[place]):
            mend = f"read {ROUNDS} after end, which counts them with no need of {name}"
        for test in parts_of(self._repeat.until):
            match test:
                case Comparison("=", Name(name=tested), Number(value=goal)) if (
                    tested == name
                    and any(
                        (first[place] - goal) * (state[place] - goal) < 0 for first in self._firsts
                    )
                ):
                    sign = ">=" if state[place] > goal else "<="
                    message = (
                        f"The number {name} can pass {goal:,} without landing on it, and then it "
                        f"{cause}. To stop there too, write {name} {sign} {goal} after until."
                    )
                    return LimitError(message, limit, self._repeat.at)
        message = (
            f"The number {name} {cause}, and may {way} without end. "
            f"Let the test after until stop it sooner, or {mend}."
        )
        return LimitError(message, limit, self._repeat.at)
