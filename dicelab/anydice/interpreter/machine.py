"""The state of a running program: its variables, its functions and its cache of answers."""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import NamedTuple

from dicelab import limits
from dicelab.anydice.interpreter.expansion import run_for_each
from dicelab.anydice.interpreter.free_variables import NamesUsed, dependencies_of
from dicelab.anydice.interpreter.library import Settings, library
from dicelab.anydice.interpreter.partial_hands import PartialHand, Unanswered
from dicelab.anydice.interpreter.values import EMPTY, Dice, Value
from dicelab.budget import Lease, limit, spend
from dicelab.errors import LimitError

# Small charges add up in `owed`, and are paid when they come to this.
SETTLE_AT = 2_000
# The most frames that calls may put on Python's stack before one is postponed.
_PYTHON_FRAMES = 400

CacheKey = tuple[Hashable, ...]


@dataclass(slots=True, eq=False)
class Function:
    signature: str
    kinds: str
    body: Callable[..., Value]
    uses: NamesUsed | None = None  # None for a built-in
    sets: tuple[int, ...] = ()  # the cells that it may change
    keeps: frozenset[int] = frozenset()  # those that last from one run of a call to the next
    frames: int = 0  # the most that one call puts on Python's stack


class _PendingCall(NamedTuple):
    function: Function
    arguments: list[Value]
    key: CacheKey
    cells: list[Value | None]
    depth: int


class _Postponed(Exception):
    """Carries a call out to the top level, where Python's stack has room for it."""


class Machine:
    """Each variable has one cell. A call saves the cells that it may set, and puts them back."""

    def __init__(self) -> None:
        self.cells: list[Value | None] = []
        self.places: dict[str, int] = {}
        self.settings = Settings()
        self.functions = {
            signature: Function(signature, *entry)
            for signature, entry in library(self.settings).items()
        }
        self.outputs: list[tuple[str, Dice]] = []
        self.owed: float = 0
        self.depth = self._frames = 0
        self._memory = Lease(0)
        self._answers: dict[Hashable, Value] = {}
        self._postponed: dict[Hashable, Value] = {}
        self._dependencies: dict[Function, tuple[list[int], float]] = {}
        self.clear_cache()

    def place_of(self, name: str) -> int:
        if name not in self.places:
            self.places[name] = len(self.cells)
            self.cells.append(None)
        return self.places[name]

    def settle(self) -> None:
        owed, self.owed = self.owed, 0
        spend(owed)

    def clear_cache(self) -> None:
        """To make room, or because a setting or a function changed."""
        self._answers.clear()
        self._dependencies.clear()
        self._cached_items = 0
        self._clear_at = self._memory.in_all + limit("MEGABYTES") * 1e6 / 2

    def cached(self, work: Callable[..., Value], *arguments: Hashable) -> Value:
        key = (work, arguments)
        self.owed += 8
        if (answer := self._answers.get(key)) is None:
            self.owed += 180
            answer = self._store(key, work(*arguments))
        return answer

    def _store(self, key: CacheKey, answer: Value) -> Value:
        if isinstance(answer, PartialHand):
            return answer  # an equal hand may belong to another pool
        self._cached_items += 2 + len(key)
        if self._cached_items > limits.PROGRAM_CACHED_CALLS or self._memory.in_all > self._clear_at:
            self.clear_cache()
        self._answers[key] = answer
        return answer

    def call(self, function: Function, arguments: list[Value]) -> Value:
        allowed = self.settings.function_depth - self.depth
        if allowed <= 0:
            return EMPTY
        if self.owed > SETTLE_AT:
            self.settle()
        if function.uses is None:
            self.owed += 20
            if "d" in function.kinds or Dice in map(type, arguments):
                return self.cached(self._built_in, function, *arguments)
            return function.body(*arguments)
        reads, deepest = self._dependencies.get(function) or self.dependencies(function)
        self.owed += 30 + 2 * (len(reads) + len(arguments))
        key = (function, min(allowed, deepest), *arguments, *map(self.cells.__getitem__, reads))
        if (answer := self._answers.get(key)) is None:
            enter = self._enter if self.depth else self._enter_from_top
            answer = self._store(key, enter(function, arguments, key))
        return answer

    def _built_in(self, function: Function, *arguments: Value) -> Value:
        highest_first = self.settings.highest_first
        return run_for_each(function.body, function.kinds, list(arguments), highest_first)

    def dependencies(self, function: Function) -> tuple[list[int], float]:
        """The cells whose outside values a call may read, and how many calls deep it may go."""
        if function not in self._dependencies:
            self.owed += 2 * len(self.functions)
            uses = {name: each.uses for name, each in self.functions.items() if each.uses}
            reads, deepest = dependencies_of(function.signature, uses)
            self._dependencies[function] = [self.places[name] for name in reads], deepest
        return self._dependencies[function]

    def _enter(self, function: Function, arguments: list[Value], key: CacheKey) -> Value:
        cells = self.cells
        if self.depth >= limits.PROGRAM_CALLS:
            raise LimitError(
                f"Functions call one another past the limit of {limits.PROGRAM_CALLS:,} calls "
                "deep. Give the function a case in which it stops, or lower the depth.",
                "PROGRAM_CALLS",
            )
        if self._frames and self._frames + function.frames > _PYTHON_FRAMES:
            if key in self._postponed:
                return self._postponed[key]
            for each in key:
                if isinstance(each, PartialHand):
                    # At the top level, nothing would be there to split it.
                    raise Unanswered(each)
            self.owed += 2 * len(cells) + 10 * self._frames
            raise _Postponed(_PendingCall(function, arguments, key, cells[:], self.depth))
        saved = [cells[place] for place in function.sets]
        self.owed += 35 + 3 * len(saved)
        self.depth += 1
        self._frames += function.frames
        try:
            kinds, order = function.kinds, self.settings.highest_first
            # Runs that pass values on to one another must all be made, and in order.
            may_split = "s" in kinds and function.keeps.isdisjoint(self.dependencies(function)[0])
            return run_for_each(function.body, kinds, arguments[:], order, may_split)
        finally:
            self.depth -= 1
            self._frames -= function.frames
            for place, value in zip(function.sets, saved):
                cells[place] = value

    def _enter_from_top(self, function: Function, arguments: list[Value], key: CacheKey) -> Value:
        """Programs may nest calls deeper than Python can.

        A call changes nothing outside itself. So one that finds the stack full is worked out
        from here, and the call that needed it starts again and finds the answer ready.
        """
        try:
            return self._enter(function, arguments, key)
        except _Postponed as postponed:
            waiting = [_PendingCall(function, arguments, key, self.cells[:], 0), postponed.args[0]]
        while waiting:
            function, arguments, key, self.cells[:], self.depth = waiting[-1]
            try:
                answer = self._postponed[key] = self._enter(function, arguments, key)
                waiting.pop()
            except _Postponed as postponed:
                waiting.append(postponed.args[0])
        self._postponed.clear()
        return answer
