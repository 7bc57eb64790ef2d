"""The program that a worker process runs. Neither it nor what it is sent imports Streamlit.

The main thread only listens, so that it can stop a calculation, and exit when the server does.
"""

import os
import pickle
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from copy import copy
from threading import Thread
from time import monotonic, process_time
from typing import IO, cast

import numpy as np
import psutil

from dicelab import limits
from dicelab.budget import budgeted, spend, steps_left, watching
from dicelab.errors import DiceError
from dicelab.ui.host.workers import wire
from dicelab.ui.host.workers.cache import bytes_held
from dicelab.ui.host.workers.wire import Order, Outcome, Progress, ReplySize, Request, send

TOO_MUCH = "This page has more open than it can work out at once. Close a fold, or ask for less."

_REPORT_EVERY = 0.05  # seconds
_SLOW_NICENESS = 14
_NEARLY_FULL = 8 * 10**6  # bytes left


def outcome_of(call: Request, on_best: Callable[[object], None]) -> Outcome:
    """The call's result or refusal, within what is left of its page's budget."""
    options = call.options | ({"on_best": on_best} if call.reports_best else {})
    with budgeted(limits.PAGE_ANSWERS, TOO_MUCH):
        spend(call.steps_spent)
        left = steps_left()
        try:
            return Outcome(call.function(*call.arguments, **options), None, left - steps_left())
        except DiceError as error:
            # A copy has no traceback, which would keep all of the working alive.
            return Outcome(None, copy(error), left - steps_left())


class _Stopped(BaseException):
    pass


class _Calculation(Thread):
    """Each job has a new thread: on Linux a thread's priority can be lowered, but not restored."""

    def __init__(self, order: Order, replies: IO[bytes]) -> None:
        super().__init__()
        self.is_wanted = True
        self._order: Order | None = order
        self._replies = replies
        self._progress = self._reported = Progress()
        self._next_report = monotonic() + _REPORT_EVERY

    def run(self) -> None:
        try:
            self._reply()
        except MemoryError:
            os._exit(wire.OUT_OF_MEMORY)
        except BaseException:  # half a message may have been sent
            traceback.print_exc()
            os._exit(1)

    def _reply(self) -> None:
        order, self._order = self._order, None
        assert order
        _set_os_limits(order)
        try:
            with watching(self._check):
                outcome = outcome_of(order.call, self._keep_best)
        except _Stopped:
            outcome = None
        except MemoryError:
            raise
        except Exception:
            # An import that runs out of memory may raise anything, so test whether any is left.
            bytes(_NEARLY_FULL)
            outcome = Outcome(error=RuntimeError(f"In a worker:\n{traceback.format_exc()}"))
        size = bytes_held(outcome)
        _set_os_limits(None)
        send(ReplySize(size), self._replies)
        send(outcome, self._replies)

    def _keep_best(self, best: object) -> None:
        self._progress = self._progress._replace(best=best)

    def _check(self, done: float | None) -> None:
        if done:
            self._progress = Progress(done, self._progress.best)
        if monotonic() > self._next_report:
            if not self.is_wanted:
                raise _Stopped
            if self._progress is not self._reported:
                send(self._progress, self._replies)
            self._reported, self._next_report = self._progress, monotonic() + _REPORT_EVERY


def _set_os_limits(order: Order | None) -> None:
    """The server polls time and memory on every system. Linux also enforces them between polls."""
    if sys.platform == "linux":
        import resource

        most = {
            resource.RLIMIT_AS: order and psutil.Process().memory_info().vms + order.room,
            resource.RLIMIT_CPU: order and process_time() + order.seconds + 2,
        }
        for kind, soft in most.items():
            hard = resource.getrlimit(kind)[1]
            with suppress(ValueError):  # the system's own limit is lower
                resource.setrlimit(kind, (int(soft) if soft else hard, hard))


def _listen(orders: IO[bytes], replies: IO[bytes]) -> None:
    send(wire.READY, replies)
    while True:
        message = pickle.load(orders)
        if isinstance(message, Order):
            calculation = _Calculation(message, replies)
            calculation.start()
        elif message == wire.STOP:
            calculation.is_wanted = False
        elif sys.platform == "linux" and calculation.native_id and calculation.is_alive():
            with suppress(OSError):
                os.setpriority(os.PRIO_PROCESS, calculation.native_id, _SLOW_NICENESS)
        del message  # or an idle worker would hold its last arguments


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl+C is for the server
    orders, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    # Nothing else may read or print on the pipes.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    # Forbid importing Streamlit, which alone would fill a small job's memory.
    cast(dict[str, object], sys.modules)["streamlit"] = None
    # BLAS reserves its buffer at the first large product, and exits if a job's limit forbids it.
    np.ones((300, 300)) @ np.ones((300, 300))
    try:
        _listen(orders, replies)
    except (EOFError, BrokenPipeError):  # the server has gone
        pass
    except Exception:
        traceback.print_exc()
    os._exit(1)


if __name__ == "__main__":
    main()
