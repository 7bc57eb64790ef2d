"""Lets a running server take up new code, as when a push replaces the files beneath it.

Streamlit's file watcher would miss a push that comes while nobody is visiting. This module is
never loaded again, since it has to know of the runs that still use the old code.
"""

import gc
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from importlib import import_module, invalidate_caches
from pathlib import Path
from threading import Condition
from time import monotonic, sleep
from types import ModuleType

_PACKAGE = Path(__file__).parents[2]
_SUFFIXES = (".py", ".js", ".css", ".svg", ".json")
_LOOK_EVERY, _STILL_FOR = 2, 0.2  # seconds


def _file_marks(folder: Path | str = _PACKAGE) -> dict[str, tuple[int, int]]:
    """A click waits for this, and `Path.rglob` would take several times as long."""
    marks: dict[str, tuple[int, int]] = {}
    # A missing file means that a push is under way, so the marks will differ.
    with suppress(FileNotFoundError), os.scandir(folder) as entries:
        for entry in entries:
            if entry.name.startswith((".", "__pycache__")):
                continue
            if entry.is_dir():
                marks |= _file_marks(entry.path)
            elif entry.name.endswith(_SUFFIXES):
                marks[entry.path] = (entry.stat().st_mtime_ns, entry.stat().st_size)
    return marks


class _CodeInUse:
    def __init__(self) -> None:
        self.is_outdated = False  # a run that waits for anything must then start again
        self.on_outdated: list[Callable[[], None]] = []
        self._marks, self._next_look = _file_marks(), monotonic() + _LOOK_EVERY
        self._runs, self._lock = 0, Condition()

    def has_changed(self) -> bool:
        with self._lock:
            self._next_look = monotonic() + _LOOK_EVERY
            self.is_outdated = self.is_outdated or _file_marks() != self._marks
            while self.is_outdated and self.on_outdated:
                self.on_outdated.pop()()
            return self.is_outdated

    @contextmanager
    def newest(self, module: str) -> Iterator[ModuleType]:
        """A module for one run. No code is replaced until every run has ended."""
        with self._lock:
            if monotonic() > self._next_look:
                self.has_changed()
            self._lock.wait_for(lambda: not (self.is_outdated and self._runs))
            loaded = self._load(module)
            self._runs += 1
        try:
            yield loaded
        finally:
            with self._lock:
                self._runs -= 1
                self._lock.notify_all()

    def _load(self, module: str) -> ModuleType:
        while self.is_outdated or module not in sys.modules:
            if self.is_outdated:
                self._forget_modules()
            try:
                import_module(module)
                # Each full collection would go over all the code, and hold up every visitor.
                gc.collect()
                gc.freeze()
            except Exception:
                if not self.has_changed():  # otherwise it was read in the middle of a push
                    raise
        return sys.modules[module]

    def _forget_modules(self) -> None:
        self.has_changed()  # for anything that the last runs have started
        while (marks := _file_marks()) != self._marks:
            self._marks = marks
            sleep(_STILL_FOR)
        for name in list(sys.modules):
            if name.split(".")[0] == "dicelab" and name != __name__:
                del sys.modules[name]
        invalidate_caches()
        gc.unfreeze()
        self.is_outdated = False


CODE_IN_USE = _CodeInUse()
