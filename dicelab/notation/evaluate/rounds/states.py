"""The states that a repeat can reach, as a chain."""

from collections.abc import Hashable, Iterable, Sequence
from functools import cached_property
from heapq import heappop, heappush
from math import gcd, inf
from operator import itemgetter

from dicelab import limits
from dicelab.budget import afford, hold, spend, steps_spent
from dicelab.errors import LimitError
from dicelab.exact.chains.chain import Chain, Flow
from dicelab.exact.cost import Ways
from dicelab.exact.tables import mixed
from dicelab.notation.evaluate.pool_queries import WaysFor
from dicelab.notation.evaluate.rounds.parts import Values, is_plain, joint_ways
from dicelab.notation.evaluate.rounds.round import Round
from dicelab.notation.tree.formulas import Formula, formula
from dicelab.notation.tree.nodes import Definition, Name, Node, Number, Repeat
from dicelab.notation.tree.walk import parts_of

# A number has run away if it is so many times its first value when a limit is met.
_FAR = 100


class Game:
    """A repeat's chain. `start` and `ends` are by the numbers that the chain gives to states."""

    def __init__(self, outer: Sequence[Definition], repeat: Repeat, ways_for: WaysFor) -> None:
        self.names = [number.name for number in repeat.numbers]
        firsts = [Definition(number.name, number.first) for number in repeat.numbers]
        start = joint_ways([*outer, *firsts], list(map(Name, self.names)), ways_for)
        search = _Search(self.names, repeat, ways_for)
        self.start, moves = search.run(start)
        self.ends = search.ends
        self.chain = Chain(moves)

    @cached_property
    def flow(self) -> Flow:
        return self.chain.flow(self.start)


class _Search(dict[Values, int]):
    """Numbers each state as it is met. The largest is played first, to find a runaway soon."""

    def __init__(self, names: list[str], repeat: Repeat, ways_for: WaysFor) -> None:
        self._names, self._at = names, repeat.at
        # With no numbers there would be no columns, and so no throws.
        nexts = [number.next for number in repeat.numbers] or [Number(0)]
        self._round = Round(names, repeat.definitions, nexts, ways_for)
        self._test = Round(names, (), [repeat.until], ways_for)
        self._plain_test = self._as_formula(repeat.until)
        self._waiting: list[tuple[int, int, Values]] = []
        self._going: dict[Hashable, int] = {}
        self._values: list[set[int]] = [set() for _ in names]
        self._splits: dict[int, Ways] = {}  # of a state whose test may go either way
        self.ends: dict[int, Values] = {}

    def run(self, firsts: dict[Values, int]) -> tuple[Ways, dict[int, Ways]]:
        start = self._row([state or (0,) for state in firsts], firsts.values())
        moves, state, cheapest = {}, next(iter(firsts)), inf
        try:
            while self._waiting:
                _, number, state = heappop(self._waiting)
                before = steps_spent()
                outcomes, counts = self._round.outcomes(state)
                cheapest = min(cheapest, steps_spent() - before + 4 * len(counts))
                moves[number] = row = self._row(outcomes, counts)
                spend(60 + 4 * len(row))
                hold(500 + 70 * len(row))
                if len(moves) % 32 == 0:
                    afford(len(self._waiting) * cheapest)
        except LimitError as error:
            raise self._explained(error, state, firsts) from None
        return start, moves

    def __missing__(self, state: Values) -> int:
        number = 2 * len(self)  # and the next is spare, for a state that may both end and go on
        spend(self._steps_a_state)
        hold(300 + 40 * len(state))
        if (size := sum(map(abs, state))) > limits.NUMBER:
            self._check_sizes(state)
        stop, go = self._verdicts(state)
        if go:
            # States that the round cannot tell apart are one from here on.
            going = self._going.setdefault(self._round.reads(state), number + bool(stop))
            if going >= number:
                heappush(self._waiting, (-size, going, state))
                self._count_values(state)
        if stop:
            self.ends[number] = state
        if stop and go:
            self._splits[number] = {number: stop, going: go}
        self[state] = number if stop else going
        return self[state]

    def _count_values(self, state: Values) -> None:
        for name, seen, value in zip(self._names, self._values, state):
            seen.add(value)
            if len(seen) > limits.REPEAT_VALUES:
                cause = f"takes more than {limits.REPEAT_VALUES:,} different values"
                raise self._runaway(name, value, cause, "REPEAT_VALUES")

    def _check_sizes(self, state: Values) -> None:
        for name, value in zip(self._names, state):
            if abs(value) > limits.NUMBER:
                raise self._runaway(name, value, f"passes the limit of {limits.NUMBER:,}", "NUMBER")

    def _as_formula(self, test: Node) -> Formula[Values] | None:
        self._steps_a_state = 50 + 5 * len(self._names)
        if not is_plain(test, lambda part: isinstance(part, Name)):
            return None
        self._steps_a_state += 6 * sum(1 for _ in parts_of(test))
        places = {Name(name): itemgetter(place) for place, name in enumerate(self._names)}
        return formula(test, lambda part: places[part] if isinstance(part, Name) else None)

    def _verdicts(self, state: Values) -> tuple[int, int]:
        """The ways for the test to end the game here, and to let it go on."""
        if self._plain_test:
            return (1, 0) if self._plain_test(state) else (0, 1)
        stop = go = 0
        for (passes,), ways in zip(*self._test.outcomes(state)):
            stop, go = (stop + ways, go) if passes else (stop, go + ways)
        return stop, go

    def _row(self, states: Iterable[Values], counts: Iterable[int]) -> Ways:
        """The ways to each number once the test has been rolled in each state, in lowest terms."""
        row: Ways = {}
        for target, ways in zip(map(self.__getitem__, states), counts):
            row[target] = row.get(target, 0) + ways
        if self._splits:
            cases = [(ways, self._splits[s]) for s, ways in row.items() if s in self._splits]
            row = mixed(cases, {s: ways for s, ways in row.items() if s not in self._splits})
        common = gcd(*row.values())
        return row if common == 1 else {state: ways // common for state, ways in row.items()}

    def _runaway(self, name: str, value: int, cause: str, limit: str) -> LimitError:
        way, hold_it = ("grow", "min") if value > 0 else ("fall", "max")
        bound = 100 if value > 0 else -100
        return LimitError(
            f"The number {name} {cause}, and may {way} without end. Let the test after until stop "
            f"it sooner, or hold it back, as in next {name} = {hold_it}(…, {bound}).",
            limit,
            self._at,
        )

    def _explained(self, error: LimitError, state: Values, firsts: dict[Values, int]) -> LimitError:
        """A limit that a runaway number has led to is put down to that number."""
        if error.position == self._at:
            return error
        for place, (name, value) in enumerate(zip(self._names, state)):
            if abs(value) >= _FAR * max(1, *(abs(first[place]) for first in firsts)):
                cause = f"reaches {value:,}, where the game becomes too big to work out"
                return self._runaway(name, value, cause, error.limit)
        return error
