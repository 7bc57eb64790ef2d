"""Lets a running server take up new code, as when a push replaces the files beneath it.

Streamlit's file watcher would miss a push that comes while nobody is visiting.
"""

import gc
import os
import sys
from pathlib import Path
from threading import Lock
from time import monotonic

_PACKAGE = Path(__file__).parents[2]
_LOOK_EVERY = 2


def _file_marks() -> dict[str, tuple[int, int]]:
    marks = {}
    for folder, folders, names in os.walk(_PACKAGE):
        folders[:] = set(folders) - {"__pycache__"}
        for path in (Path(folder, name) for name in names):
            try:
                status = path.stat()
            except FileNotFoundError:  # the push is under way
                continue
            marks[str(path)] = (status.st_mtime_ns, status.st_size)
    return marks


class _LoadedCode:
    def __init__(self) -> None:
        # The first release did not have this module, and is known by one that only it had.
        is_older = "dicelab.ui.burst" in sys.modules
        self._marks = {} if is_older else _file_marks()
        self._next_look = 0 if is_older else monotonic() + _LOOK_EVERY
        self._lock = Lock()

    def drop_if_changed(self) -> None:
        """Forget every module of dicelab, this one too, so that the next import reads its file."""
        with self._lock:
            if monotonic() < self._next_look:
                return
            self._next_look = monotonic() + _LOOK_EVERY
            if _file_marks() != self._marks:
                self._next_look = float("inf")
                gc.unfreeze()  # or the old code, and its cache, would never be collected
                for name in [name for name in list(sys.modules) if name.split(".")[0] == "dicelab"]:
                    del sys.modules[name]


drop_changed_code = _LoadedCode().drop_if_changed
