"""Lets a caller limit and interrupt long work without every function taking an argument for it.

Work says what it is about to cost, and each such call is also a checkpoint. Inside
`with watching(watcher)` a checkpoint calls the watcher, which may report progress, give way to
other threads, or raise to abandon the work. Inside `with budgeted()` the costs add up, and
the one that would pass a limit raises `LimitError`.

    spend(steps)         before a loop or a long multiplication
    paced(items, steps)  the same, for each item of a loop
    afford(steps)        to refuse early what will be charged later
    room_for(size)       before making something of that many bytes
    hold(size)           the same, and it stays counted until the `budgeted` or `scratch` ends
    Lease(size)          the same, and it stays counted while the lease is alive

Most counting needs none of these: the primitives in `exact/tables.py` charge for themselves.

A step is about one pass of a Python loop over small integers. Work is counted and never timed,
so that the same roll is accepted on every machine.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from math import inf
from types import MappingProxyType
from typing import TypeVar

from dicelab import limits
from dicelab.errors import DiceError, LimitError, whole_number

Watcher = Callable[[float | None], None]
Item = TypeVar("Item")

SMALLER = "Use fewer dice or fewer sides."
_TOGETHER = "Together it is too much: ask for less at once, or use smaller rolls."
# Other limits cannot be raised: they define the notation, or keep numbers within numpy and charts.
_RAISABLE = (
    "steps",
    "megabytes",
    "totals",
    "digits",
    "dice",
    "sides",
    "text_length",
    "cutoff",
    "labels",
    "trials",
    "dice_per_trial",
    "dice_simulated",
)
# Memory may reach so many times one answer's limit, since inputs and working are live beside it.
_ANSWERS_LIVE = 3.7


@dataclass(slots=True)
class _Budget:
    spent: float = 0
    held: float = 0
    ceiling: float = inf  # the most that `spent` may reach
    allowed: float = inf  # the steps of the block that set the ceiling
    mend: str = SMALLER
    # In a list for each block, so that a lease that outlives its block changes no other.
    leased: list[float] = field(default_factory=lambda: [0])


_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)
_budget: ContextVar[_Budget | None] = ContextVar("budget", default=None)
_raised: ContextVar[Mapping[str, int]] = ContextVar("raised", default=MappingProxyType({}))


def checkpoint(done: float | None = None) -> None:
    """Offer to stop here. `done` is the share of the work finished, where that is known."""
    if watcher := _watcher.get():
        watcher(done)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def limit(name: str) -> int:
    """The value in force of a limit in `dicelab.limits`, such as "TOTALS"."""
    value: int = _raised.get().get(name) or getattr(limits, name)
    return value


@contextmanager
def raised_limits(**values: int) -> Iterator[None]:
    """Other limits for the calls in this block, in this thread only. They may be lower too.

    Each keyword is a limit's name in small letters: steps, megabytes, totals, digits, dice,
    sides, text_length, cutoff, labels, trials, dice_per_trial or dice_simulated.

    >>> with raised_limits(totals=200_000):
    ...     limit("TOTALS")
    200000
    """
    for name in values:
        if name not in _RAISABLE:
            raise DiceError(f"{name} is not a limit that can be set. Use {', '.join(_RAISABLE)}.")
    given = {name.upper(): whole_number(n, f"The limit on {name}", 1) for name, n in values.items()}
    token = _raised.set({**_raised.get(), **given})
    try:
        yield
    finally:
        _raised.reset(token)


@contextmanager
def budgeted(answers: float = 1, mend: str = SMALLER) -> Iterator[None]:
    """A block, or as `@budgeted()` a function, that may take the steps of so many answers.

    Inside another such block it draws on that one too, and stops at whichever runs out first.
    `mend` ends the refusal. Never yield from inside one: the caller would run within it.
    """
    budget = _budget.get() or _Budget()
    token = _budget.set(budget)
    outer = budget.ceiling, budget.allowed, budget.mend, budget.held, budget.leased
    budget.leased = budget.leased[:]
    allowed, left = answers * limit("STEPS"), budget.ceiling - budget.spent
    if allowed <= left:
        budget.ceiling, budget.allowed, budget.mend = budget.spent + allowed, allowed, mend
    elif left >= 0.9 * budget.allowed:  # so a refusal will be this block's fault
        budget.mend = budget.mend if mend == SMALLER else mend
    elif budget.mend == SMALLER:  # earlier work has used much of the outer block's steps
        budget.mend = _TOGETHER
    try:
        yield
    finally:
        budget.ceiling, budget.allowed, budget.mend, budget.held, budget.leased = outer
        _budget.reset(token)


def is_budgeted() -> bool:
    return _budget.get() is not None


def steps_spent() -> float:
    """The steps that the outermost `budgeted` block has taken so far."""
    budget = _budget.get()
    return budget.spent if budget else 0


def steps_left() -> float:
    budget = _budget.get()
    return budget.ceiling - budget.spent if budget else limit("STEPS")


def afford(steps: float) -> None:
    """Refuse now if so many steps are not left, and charge nothing: for work that pays later."""
    if steps > steps_left():
        budget = _budget.get() or _Budget(allowed=limit("STEPS"))
        raise LimitError(
            f"Working this out exactly would pass the limit of {budget.allowed:,.0f} steps. "
            + budget.mend,
            "STEPS",
        )


def spend(steps: float) -> None:
    """Charge for work that is about to be done. A charge that is refused costs nothing."""
    budget = _budget.get()
    if budget is None or budget.spent + steps > budget.ceiling:
        afford(steps)
    if budget is not None:
        budget.spent += steps
    if watcher := _watcher.get():
        watcher(None)


def paced(items: Iterable[Item], steps: float = 0) -> Iterable[Item]:
    """The items, with a checkpoint and a charge of `steps` before each."""
    if steps:
        return _charged(items, steps)
    watcher = _watcher.get()
    return items if watcher is None else _watched(items, watcher)


def _watched(items: Iterable[Item], watcher: Watcher) -> Iterator[Item]:
    for item in items:
        watcher(None)
        yield item


def _charged(items: Iterable[Item], steps: float) -> Iterator[Item]:
    for item in items:
        spend(steps)
        yield item


def room_for(size: float) -> None:
    """Refuse unless so many more bytes fit beside those that are held."""
    budget = _budget.get() or _Budget()
    most = _ANSWERS_LIVE * limit("MEGABYTES")
    if budget.held + budget.leased[0] + size > most * 1e6:
        raise LimitError(
            f"Working this out exactly would pass the limit of {most:,.0f} MB of memory. "
            + budget.mend,
            "MEGABYTES",
        )


def hold(size: float) -> None:
    """Count so many bytes as live until the nearest `scratch` or `budgeted` block ends.

    A negative size gives bytes back sooner.
    """
    if size > 0:
        room_for(size)
    if budget := _budget.get():
        budget.held += size


class Lease:
    """Bytes that count until the lease is freed, for values that are dropped in any order."""

    __slots__ = ("_leased", "_size")

    def __init__(self, size: float) -> None:
        self._leased, self._size = (_budget.get() or _Budget()).leased, size
        self._leased[0] += size
        if size > 1_000:
            room_for(0)

    def __del__(self) -> None:
        self._leased[0] -= self._size

    @property
    def in_all(self) -> float:
        """The bytes of every live lease in this one's block."""
        return self._leased[0]


class scratch:
    """A block that holds `size` bytes, and gives back at its end all that was held within it."""

    __slots__ = ("_budget", "_held", "_size")

    def __init__(self, size: float = 0) -> None:
        self._size = size

    def __enter__(self) -> None:
        self._budget = _budget.get() or _Budget()
        self._held = self._budget.held
        if self._size:
            hold(self._size)

    def __exit__(self, *error: object) -> None:
        self._budget.held = self._held
