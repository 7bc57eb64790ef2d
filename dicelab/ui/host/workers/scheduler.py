"""Shares answers between visitors: one cache, and one job for all who ask the same."""

import ctypes
import gc
import platform
import sys
from collections.abc import Hashable
from copy import copy
from functools import partial
from threading import Condition
from time import monotonic
from typing import Protocol

from cachetools import cached

from dicelab import limits
from dicelab.budget import spend, steps_left
from dicelab.errors import DiceError, LimitError
from dicelab.ui.host.updates import CODE_IN_USE
from dicelab.ui.host.workers.cache import Cache, bytes_held, exact_key
from dicelab.ui.host.workers.pool import Job, WorkerPool, is_cacheable
from dicelab.ui.host.workers.wire import Outcome, Progress, Request

_LOOK_EVERY = 0.05  # seconds


class ProgressCallback(Protocol):
    def __call__(self, progress: Progress, is_queued: bool) -> None:
        """Called now and then while a job lasts. It may raise, to abandon the job."""


class Scheduler:
    def __init__(self) -> None:
        self.cache: Cache[Outcome] = Cache(limits.CACHE_MEGABYTES * 10**6)
        self.under_way: dict[Hashable, Job] = {}
        self.pool = WorkerPool(self._free_memory)

    def result(self, call: Request, look: ProgressCallback) -> object:
        """What the call gives, or its refusal. Call it within a page's budget.

        It costs the same when it is cached, so that a page never depends on what others have asked.
        """
        key = _key(call)
        call = call._replace(steps_spent=limits.PAGE_ANSWERS * limits.STEPS - steps_left())
        while not (outcome := self._cached(key, call) or self._awaited(key, call, look)):
            pass
        spend(min(outcome.steps, steps_left()))
        if isinstance(outcome.error, DiceError):
            raise copy(outcome.error)  # or the cached one would gain a traceback
        if outcome.error:
            raise outcome.error
        return outcome.value

    def forget(self, call: Request) -> None:
        self.cache.forget(_key(call))

    def _cached(self, key: Hashable, call: Request) -> Outcome | None:
        outcome = self.cache.get(key)
        if outcome and _is_reusable(outcome, call):
            return outcome
        return self.cache.get((key, call.steps_spent))

    def _awaited(self, key: Hashable, call: Request, look: ProgressCallback) -> Outcome | None:
        """None if the job that was under way has no answer for this page."""
        bytes_sent = bytes_held((call.arguments, call.options))
        with self.pool.lock:
            if outcome := self._cached(key, call):
                return outcome
            if not (job := self.under_way.get(key)):
                job = Job(call, bytes_sent, partial(self._keep, key))
                self.pool.submit(job)
                self.under_way[key] = job
            job.waiters += 1
            self.pool.lock.notify_all()
        try:
            while not job.ended.wait(_LOOK_EVERY):
                look(job.progress, is_queued=job.is_held_back)
        finally:
            with self.pool.lock:
                job.waiters, job.last_wanted = job.waiters - 1, monotonic()
        if job.outcome and job.call.steps_spent != call.steps_spent:
            suits_both = _is_reusable(job.outcome, job.call) and _is_reusable(job.outcome, call)
            return job.outcome if suits_both else None
        return job.outcome

    def _keep(self, key: Hashable, job: Job) -> None:
        del self.under_way[key]
        if (outcome := job.outcome) and is_cacheable(outcome):
            where = key if _is_reusable(outcome, job.call) else (key, job.call.steps_spent)
            self.cache.put(where, outcome, job.bytes_returned)

    def _free_memory(self) -> None:
        self.cache.clear()
        gc.collect()
        # Streamlit draws each page in a new thread, and glibc's heaps for those keep freed memory.
        if sys.platform == "linux" and platform.libc_ver()[0] == "glibc":
            ctypes.CDLL(None).malloc_trim(0)


def _key(call: Request) -> Hashable:
    return call.function, exact_key(call.arguments), exact_key(call.options)


def _is_reusable(outcome: Outcome, call: Request) -> bool:
    """Whether it suits any page: the page's budget was never the limit, so it played no part."""
    left = limits.PAGE_ANSWERS * limits.STEPS - call.steps_spent - outcome.steps
    return left >= limits.STEPS and not isinstance(outcome.error, LimitError)


@cached({}, condition=Condition())
def the_scheduler() -> Scheduler:
    scheduler = Scheduler()
    CODE_IN_USE.on_outdated.append(scheduler.pool.close)
    return scheduler
