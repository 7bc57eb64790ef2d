"""Shares the server between visitors: one cache, few heavy jobs at once, light pages first."""

import ctypes
import gc
import platform
from collections import deque
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from copy import copy
from dataclasses import dataclass
from functools import cache
from math import inf
from threading import BoundedSemaphore, Condition, get_ident
from time import monotonic, sleep, thread_time
from typing import NamedTuple, Protocol

from dicelab import limits
from dicelab.budget import limit, spend, steps_left, watching
from dicelab.errors import DiceError, LimitError
from dicelab.ui.host.workers.cache import Cache

_LOOK_EVERY = 0.05
_HEAVY = 0.3  # seconds of the processor, in one drawing of a page
_SLICE = 0.005
_RESTS_A_SLICE, _RESTS_A_PAGE = 6, 12
_SENDING = 0.02  # seconds after a page is drawn, in which its messages are still going out
_TIDY_EVERY = 10
_LONGEST_TURN = 1  # seconds, after which the next page begins all the same


@dataclass
class Progress:
    """How far a job has got. All who wait for it see the same one."""

    done: float = 0
    best: object = None


class Onlooker(Protocol):
    def __call__(self, progress: Progress, is_queued: bool) -> None:
        """Called now and then while a job lasts. It may raise, to abandon the job."""


class _Outcome(NamedTuple):
    value: object
    error: DiceError | None
    steps: float


class Scheduler:
    def __init__(self) -> None:
        self.cache: Cache[_Outcome] = Cache(limits.CACHE_MEGABYTES * 10**6)
        self.under_way: dict[Hashable, Progress] = {}
        self.heavy_turns = BoundedSemaphore(limits.HEAVY_JOBS)
        # The threads that are drawing a page, each with its processor time when it began.
        self.drawing: dict[int, float] = {}
        self.in_long_jobs: set[int] = set()
        self.queued: deque[int] = deque()
        self._turns = Condition()
        self._last_drawn = self._last_tap = self._turn_ends = -inf
        self._last_tidied, self._has_frozen = monotonic(), False

    @contextmanager
    def turn_to_draw(self) -> Iterator[None]:
        """Long jobs give way to this thread, unless it starts one too.

        Light pages take turns. Together they would end no sooner, and would keep the interpreter
        from the thread that talks to every browser.
        """
        with self._turns:
            self.queued.append(get_ident())
            self._turns.wait_for(lambda: self.queued[0] == get_ident())
            while self.has_light_page and (left := self._turn_ends - monotonic()) > 0:
                self._turns.wait(left)
            self._turn_ends = monotonic() + _LONGEST_TURN
            self.drawing[self.queued.popleft()] = thread_time()
            self._turns.notify_all()
        try:
            _rest_while(lambda: self._is_serving_phone, _RESTS_A_PAGE)
            yield
        finally:
            with self._turns:
                del self.drawing[get_ident()]
                self._last_drawn = monotonic()
                self._turns.notify_all()

    @property
    def has_light_page(self) -> bool:
        return bool(self.drawing.keys() - self.in_long_jobs)

    def note_tap(self) -> None:
        """A class's taps come first: pages and long jobs leave room for them."""
        self._last_tap = monotonic()

    @property
    def _is_serving_phone(self) -> bool:
        return monotonic() - self._last_tap < _SENDING

    @property
    def is_serving_someone(self) -> bool:
        is_sending = monotonic() - self._last_drawn < _SENDING
        return self.has_light_page or is_sending or self._is_serving_phone

    def begin_long_job(self) -> None:
        """This thread gives up its turn."""
        if get_ident() not in self.in_long_jobs:
            with self._turns:
                self.in_long_jobs.add(get_ident())
                self._turns.notify_all()

    def result(self, key: Hashable, work: Callable[[Progress], object], look: Onlooker) -> object:
        """What the work gives, or its refusal. It costs the budget the same when it is cached, so
        that a page never depends on what others have asked."""
        job, left = _Job(self, look), steps_left()
        try:
            while not (outcome := self._cached(key, left)):
                # A room that opens one link waits for one answer, and does not make thirty.
                progress = self.under_way.setdefault(key, job.progress)
                if progress is job.progress:
                    with watching(job.check):
                        return _unwrapped(self._made(key, work, progress))
                job.wait(progress, is_queued=False)
        finally:
            if self.under_way.get(key) is job.progress:
                del self.under_way[key]
            job.end()
        spend(outcome.steps)
        return _unwrapped(outcome)

    def _cached(self, key: Hashable, left: float) -> _Outcome | None:
        outcome = self.cache.get(key)
        if outcome and _had_room(outcome, left):
            return outcome
        return self.cache.get((key, left))

    def _made(self, key: Hashable, work: Callable[[Progress], object], at: Progress) -> _Outcome:
        left = steps_left()
        try:
            outcome = _Outcome(work(at), None, left - steps_left())
        except DiceError as error:
            outcome = _Outcome(None, _without_traceback(error), left - steps_left())
        # What the page's budget may have cut short holds only for a page with just as much left.
        is_general = _had_room(outcome, left) and not isinstance(outcome.error, LimitError)
        self.cache.put(key if is_general else (key, left), outcome)
        return outcome

    def tidy(self) -> None:
        """Now and then, collect what finished runs left behind, and hand free memory back."""
        if monotonic() - self._last_tidied > _TIDY_EVERY:
            self._last_tidied = monotonic()
            gc.collect()
            if not self._has_frozen:
                # What has loaded by now lasts. To look through it again would stall every visitor.
                gc.freeze()
                self._has_frozen = True
            # Each run has a new thread, and glibc gives threads heaps that keep their freed memory.
            if platform.libc_ver()[0] == "glibc":
                ctypes.CDLL(None).malloc_trim(0)


def _rest_while(is_needed: Callable[[], bool], most: int) -> None:
    """But not for long, so that everything gets on."""
    for _ in range(most):
        if is_needed():
            sleep(_SLICE)


def _had_room(outcome: _Outcome, left: float) -> bool:
    """Whether every answer within the work had its own whole budget."""
    return left - outcome.steps >= limit("STEPS")


def _without_traceback(error: DiceError) -> DiceError:
    """A traceback would keep all of the working alive."""
    return copy(error)


def _unwrapped(outcome: _Outcome) -> object:
    if outcome.error:
        raise _without_traceback(outcome.error)
    return outcome.value


class _Job:
    def __init__(self, scheduler: Scheduler, look: Onlooker) -> None:
        self.progress = Progress()
        self._scheduler, self._look = scheduler, look
        self._has_turn = False
        self._looked = self._rested = monotonic()
        self._processor_at_start = scheduler.drawing.get(get_ident(), thread_time())

    def check(self, done: float | None) -> None:
        self.progress.done = done or self.progress.done
        if monotonic() - self._rested < _SLICE:
            return
        self._give_way()
        if monotonic() - self._looked < _LOOK_EVERY:
            return
        # Only a few heavy jobs go on at once, which bounds memory and leaves time for light ones.
        while not self._has_turn and thread_time() - self._processor_at_start > _HEAVY:
            self._has_turn = self._scheduler.heavy_turns.acquire(blocking=False)
            if not self._has_turn:
                self.wait(self.progress, is_queued=True)
        self._looked = monotonic()
        self._look(self.progress, is_queued=False)

    def _give_way(self) -> None:
        """A busy thread slows others far beyond its share, by keeping the interpreter's lock."""
        scheduler = self._scheduler
        if thread_time() - self._processor_at_start > _LOOK_EVERY:
            scheduler.begin_long_job()
            _rest_while(lambda: scheduler.is_serving_someone, _RESTS_A_SLICE)
        self._rested = monotonic()

    def wait(self, progress: Progress, is_queued: bool) -> None:
        self._scheduler.begin_long_job()
        sleep(_LOOK_EVERY)
        self._look(progress, is_queued)

    def end(self) -> None:
        self._scheduler.in_long_jobs.discard(get_ident())
        if self._has_turn:
            self._scheduler.heavy_turns.release()


@cache
def the_scheduler() -> Scheduler:
    return Scheduler()
