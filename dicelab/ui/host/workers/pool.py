"""Gives jobs to a few worker processes, and holds each job to its time and memory.

Time. A job is taken to be quick until it has run for `QUICK_MILLISECONDS`. If all workers have
slow jobs when a new one comes, one of those is stopped, and starts again when its turn comes.

Memory. One job at a time has the large room, which is all that the server can spare. The others
have `_SMALL_ROOM` bytes. A job that outgrows that starts again when the large room is free.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import inf
from threading import Condition, Event, Thread
from time import monotonic, sleep

import psutil

from dicelab import limits
from dicelab.errors import DiceError, LimitError
from dicelab.ui.host.workers import wire
from dicelab.ui.host.workers.process import Process
from dicelab.ui.host.workers.wire import Order, Outcome, Progress, ReplySize, Request

_MB = 10**6
_LOOK_EVERY = 0.05  # seconds
_GRACE_SECONDS = 2  # for which an abandoned job goes on, in case the page's next run asks again
_TO_STOP = 0.15  # seconds of the processor, after which a job that was told to stop is killed
_TO_FINISH = 2  # seconds for a search to set out, and to sort what it found
_SMALL_ROOM = 24 * _MB
_IDLE, _BLOATED = 45 * _MB, 100 * _MB  # a new worker, and one that is worth replacing
_MARGIN = 30 * _MB  # for what the server takes between looks

_LESS = "Use fewer dice, fewer sides or smaller numbers."
_DIED = "The process that was working this out has stopped. Reload the page to try again."
_NO_ROOM = (
    "This needs more memory than the server has free. Ask for less, or try again in a minute."
)


class Closed(Exception):
    """The pool was closed, since the code has been replaced."""


class TransientError(DiceError):
    """A refusal that comes from the state of the server, not the question, and so is not cached."""


def is_cacheable(outcome: Outcome) -> bool:
    """Whether it is an answer or a refusal, which asking again would only repeat."""
    error = outcome.error
    return isinstance(error, DiceError | None) and not isinstance(error, TransientError)


@dataclass(eq=False)
class Job:
    call: Request
    bytes_sent: int
    on_end: Callable[["Job"], None]
    ended: Event = field(default_factory=Event)
    outcome: Outcome | None = None  # still None at the end, if nobody waited for it
    bytes_returned: int = 0
    progress: Progress = field(default_factory=Progress)
    waiters: int = 0
    last_wanted: float = field(default_factory=monotonic)
    is_running: bool = False
    gave_way: bool = False
    needs_room: bool = False

    @property
    def seconds(self) -> float:
        searching = limits.SEARCH_SECONDS + _TO_FINISH if self.call.is_search else 0
        return max(limits.CALCULATION_SECONDS, searching)

    @property
    def is_held_back(self) -> bool:
        return not self.is_running and (self.gave_way or self.needs_room)

    @property
    def is_wanted(self) -> bool:
        return self.waiters > 0 or monotonic() - self.last_wanted < _GRACE_SECONDS


@dataclass(eq=False)
class _JobRun:
    job: Job
    process: Process
    room: float  # bytes that the process may grow by
    has_large_room: bool
    seconds_before: float
    bytes_before: int
    is_sent: bool = False  # until then, nothing else may be written to the process
    is_slow: bool = False
    stop_by: float = inf
    killed_for: str | None = None

    @property
    def seconds(self) -> float:
        return self.process.seconds - self.seconds_before

    @property
    def can_give_way(self) -> bool:
        return (self.is_slow or self.job.gave_way) and self.stop_by == inf

    def kill(self, reason: str) -> None:
        self.killed_for = self.killed_for or reason
        self.process.kill()

    def stop(self) -> None:
        if self.is_sent and self.stop_by == inf:
            self.stop_by = self.seconds + _TO_STOP
            self.process.send(wire.STOP)


class WorkerPool:
    def __init__(self, free_memory: Callable[[], None]) -> None:
        self.lock = Condition()
        self._free_memory = free_memory
        self._queue: list[Job] = []
        self._running: list[_JobRun] = []
        self._processes: list[Process] = []
        self._workers = 0  # those that are still starting too
        self._is_closed = False
        self._has_jobs, self._server = Event(), psutil.Process()
        self._add_worker()
        Thread(target=self._watch, name="dicelab pool", daemon=True).start()

    def submit(self, job: Job) -> None:
        with self.lock:
            if self._is_closed:
                raise Closed
            job.needs_room = job.bytes_sent > _SMALL_ROOM / 2
            self._queue.append(job)
            self._has_jobs.set()
            self.lock.notify_all()

    def close(self) -> None:
        with self.lock:
            self._is_closed = True
            for process in self._processes:
                process.kill()
            for job in [*self._queue, *(each.job for each in self._running)]:
                self._end(job, None)
            self._has_jobs.set()
            self.lock.notify_all()

    def _end(self, job: Job, outcome: Outcome | None) -> None:
        if job in self._queue:
            self._queue.remove(job)
        if not job.ended.is_set():
            job.outcome = outcome
            job.on_end(job)
            job.ended.set()

    def _add_worker(self) -> None:
        self._workers += 1
        Thread(target=self._keep_worker, name="dicelab worker", daemon=True).start()

    def _keep_worker(self) -> None:
        """One worker's life, from the thread that talks to it."""
        process = None
        try:
            process = Process()
            with self.lock:
                self._processes.append(process)
            process.receive()
            while self._serve(process) and process.bytes < _BLOATED:
                pass
        except (EOFError, OSError, psutil.Error):  # it could not start
            with self.lock:
                if self._queue:
                    self._end(self._queue[0], Outcome(error=TransientError(_DIED)))
        finally:
            with self.lock:
                self._workers -= 1
                if process:
                    process.close()
                    self._processes.remove(process)

    def _serve(self, process: Process) -> bool:
        """Waits for a job, and sees it through. Says whether the process can take another."""
        with self.lock:
            self.lock.wait_for(lambda: self._is_closed or self._next_job())
            if self._is_closed or not process.is_alive or not (job := self._next_job()):
                return False
            run = self._begin(job, process)
        try:
            outcome = self._exchange(run)
        except EOFError:
            outcome = self._after_death(run)
        except Exception as error:  # something would not pickle
            process.close()
            outcome = Outcome(error=error)
        with self.lock:
            if outcome and not is_cacheable(outcome):
                # A library that is short of memory may fail in any way, and be left half loaded.
                run.kill(wire.STOP)
                if run.room <= _SMALL_ROOM and not job.needs_room:
                    job.needs_room, outcome = True, None
            self._running.remove(run)
            job.is_running = False
            if outcome or self._is_closed:
                self._end(job, outcome)
            else:
                self._queue.append(job)
            self.lock.notify_all()
            return process.is_alive and not run.killed_for

    def _next_job(self) -> Job | None:
        is_large_taken = any(each.has_large_room for each in self._running)
        slow = sum(each.is_slow or each.job.gave_way for each in self._running)
        ready = (
            job
            for job in self._queue
            if job.waiters
            and not (job.needs_room and is_large_taken)
            and not (job.is_held_back and slow >= limits.WORKERS - 1)
        )
        return min(ready, key=lambda job: job.is_held_back, default=None)

    def _begin(self, job: Job, process: Process) -> _JobRun:
        self._queue.remove(job)
        is_claimed = any(each.has_large_room for each in self._running) or any(
            each.needs_room for each in self._queue
        )
        has_large_room, room = job.needs_room or not is_claimed, float(_SMALL_ROOM)
        if has_large_room:
            most = limits.CALCULATION_MEGABYTES * _MB
            others = (limits.WORKERS - 1) * _SMALL_ROOM + (limits.WORKERS - self._workers) * _IDLE
            spare = self._spare(most + others if job.needs_room else -inf)
            room = max(room, min(most, spare - others))
        job.is_running = True
        run = _JobRun(job, process, room, has_large_room, process.seconds, process.bytes)
        self._running.append(run)
        return run

    def _spare(self, wanted: float = -inf) -> float:
        """The bytes that the server and workers may still take, after freeing some if need be."""
        used = self._server.memory_info().rss + sum(each.bytes for each in self._processes)
        spare = float(limits.SERVER_MEGABYTES * _MB - _MARGIN - used)
        if spare >= wanted:
            return spare
        self._free_memory()
        return self._spare()

    def _exchange(self, run: _JobRun) -> Outcome | None:
        """None if the job is to start again."""
        job, process = run.job, run.process
        if job.bytes_sent >= run.room:
            return Outcome(error=TransientError(_NO_ROOM))
        process.send(Order(job.call, job.seconds, run.room - job.bytes_sent))
        run.is_sent = True
        while not isinstance(reply := process.receive(), ReplySize):
            job.progress = reply
        with self.lock:
            if reply.bytes > limits.ANSWER_MEGABYTES * _MB:
                run.kill("ANSWER_MEGABYTES")
            elif reply.bytes > _MB and self._spare(reply.bytes) < reply.bytes:
                run.kill("SERVER_MEGABYTES")
        if run.killed_for:
            raise EOFError
        job.bytes_returned = reply.bytes
        outcome: Outcome | None = process.receive()
        return outcome

    def _after_death(self, run: _JobRun) -> Outcome | None:
        job = run.job
        with self.lock:
            ran_out = run.process.close() == wire.OUT_OF_MEMORY
        reason = run.killed_for or ("CALCULATION_MEGABYTES" if ran_out else None)
        if reason == wire.STOP:
            return None
        if reason == "CALCULATION_MEGABYTES" and run.room < getattr(limits, reason) * _MB:
            if not job.needs_room:
                job.needs_room = True
                return None
            reason = "SERVER_MEGABYTES"
        if reason in (None, "SERVER_MEGABYTES"):
            return Outcome(error=TransientError(_NO_ROOM if reason else _DIED))
        passed = {
            "CALCULATION_SECONDS": f"{job.seconds:,} seconds",
            "CALCULATION_MEGABYTES": f"{limits.CALCULATION_MEGABYTES:,} MB of memory",
            "ANSWER_MEGABYTES": f"{limits.ANSWER_MEGABYTES:,} MB for an answer",
        }[reason]
        error = LimitError(f"Working this out would pass the limit of {passed}. {_LESS}", reason)
        # It counts as a whole answer's work, so that a page cannot go on to many more like it.
        return Outcome(error=error, steps=limits.STEPS)

    def _watch(self) -> None:
        while not self._is_closed:
            self._has_jobs.wait()
            sleep(_LOOK_EVERY)
            with self.lock:
                for job in [job for job in self._queue if not job.is_wanted]:
                    self._end(job, None)
                is_short = self._spare() < 0
                for run in self._running:
                    self._enforce_limits(run, is_short)
                self._keep_one_free()
                if not (self._queue or self._running or self._is_closed):
                    self._has_jobs.clear()

    def _enforce_limits(self, run: _JobRun, is_short: bool) -> None:
        seconds, grown = run.seconds, run.process.bytes - run.bytes_before
        if seconds > run.job.seconds - _LOOK_EVERY:
            run.kill("CALCULATION_SECONDS")
        elif grown > run.room:
            run.kill("CALCULATION_MEGABYTES")
        elif is_short and grown > _SMALL_ROOM:
            run.kill("SERVER_MEGABYTES")
        elif seconds > run.stop_by:
            run.kill(wire.STOP)
        elif not run.job.is_wanted:
            run.stop()
        elif run.is_sent and not run.is_slow and seconds > limits.QUICK_MILLISECONDS / 1000:
            run.is_slow = True
            run.process.send(wire.SLOW)

    def _keep_one_free(self) -> None:
        if self._is_closed or self._workers > len(self._running):
            return
        if self._workers < limits.WORKERS:
            if self._queue or any(each.seconds > 2 * _LOOK_EVERY for each in self._running):
                self._add_worker()
        elif self._next_job() and all(each.can_give_way for each in self._running):
            # Stop the job that has run least, preferring one that has not been stopped before.
            newest = min(self._running, key=lambda each: (each.job.gave_way, each.seconds))
            newest.job.gave_way = True
            newest.stop()
