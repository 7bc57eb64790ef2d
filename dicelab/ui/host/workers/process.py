"""Starts, measures and ends one worker process.

`multiprocessing` would run app.py again in the child, since Streamlit makes that `__main__`.
"""

import os
import pickle
import sys
from contextlib import suppress
from pathlib import Path
from subprocess import PIPE, Popen
from typing import IO, Any, cast

import psutil

from dicelab.ui.host.workers.wire import send

_NICENESS = 7  # so that pages and taps come before calculations
_ROOT = Path(__file__).parents[4]
# Threads and their heaps would count against a calculation's time and memory.
_SINGLE = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS", "MALLOC_ARENA_MAX")


class Process:
    def __init__(self) -> None:
        # On Windows a virtual environment's python.exe only launches the real one.
        python = vars(sys)["_base_executable"] if sys.platform == "win32" else sys.executable
        path = os.pathsep.join(map(str, [_ROOT, *sys.path]))
        self._child = Popen(
            [python, "-P", "-m", "dicelab.ui.host.workers.child"],
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | dict.fromkeys(_SINGLE, "1") | {"PYTHONPATH": path},
        )
        self._meter = psutil.Process(self._child.pid)
        with suppress(psutil.AccessDenied):  # the server's own priority is lower still
            self._meter.nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", _NICENESS))

    def send(self, message: object) -> None:
        """A death is noticed by `receive`."""
        with suppress(OSError, ValueError):  # ValueError: the pipe has just been closed
            send(message, cast(IO[bytes], self._child.stdin))

    def receive(self) -> Any:
        """Raises EOFError if the process has ended."""
        try:
            return pickle.load(cast(IO[bytes], self._child.stdout))
        except pickle.UnpicklingError as error:  # it ended within a message
            raise EOFError from error

    @property
    def is_alive(self) -> bool:
        return self._child.poll() is None

    @property
    def seconds(self) -> float:
        """Of the processor, so that a server with a fraction of a core answers as much."""
        with suppress(psutil.Error):
            return float(sum(self._meter.cpu_times()[:2]))
        return 0

    @property
    def bytes(self) -> int:
        with suppress(psutil.Error):
            return int(self._meter.memory_info().rss)
        return 0

    def kill(self) -> None:
        self._child.kill()

    def close(self) -> int:
        """Ends the process if need be, and gives its exit code."""
        self.kill()
        with suppress(OSError), self._child:
            pass
        return self._child.wait()
