"""Runs the core for a visitor: shared, shown when slow, and dropped when the visitor moves on."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from time import monotonic
from typing import Any, ParamSpec, TypeVar, cast
from uuid import uuid4

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.ui.host.actions import button
from dicelab.ui.host.workers.child import TOO_MUCH
from dicelab.ui.host.workers.pool import Closed
from dicelab.ui.host.workers.scheduler import the_scheduler
from dicelab.ui.host.workers.wire import Progress, Request

Returned = TypeVar("Returned")
Parameters = ParamSpec("Parameters")

_SLOW = 0.3

_STOPPED_STYLE = """<style>
[data-test-script-state="notRunning"] .stProgress,
.stApp:not([data-test-script-state="notRunning"]) .st-key-stopped_{name} {{ display: none; }}
</style>"""

# What the run in this thread still has to do if it turns out slow. None outside a whole run.
_when_slow: ContextVar[list[Callable[[], None]] | None] = ContextVar("when_slow", default=None)


@contextmanager
def drawing_page(when_slow: Callable[[], None]) -> Iterator[None]:
    """One drawing of a page, which has one budget for its answer and all of its folds."""
    token = _when_slow.set([when_slow])
    try:
        with budgeted(limits.PAGE_ANSWERS, TOO_MUCH):
            yield
    finally:
        _when_slow.reset(token)


def computed(
    doing: str,
    function: Callable[Parameters, Returned],
    /,
    *arguments: Parameters.args,
    **options: Parameters.kwargs,
) -> Returned:
    """The function's result, from a worker or the cache.

    It must depend on its arguments alone. They and the result are pickled, so the function and
    their classes must be at the top level of modules that do not import Streamlit.
    """
    return cast(Returned, _result(_Report(doing), Request(function, arguments, options)))


def searched(
    doing: str,
    draw_best: Callable[[Any], None] | None,
    function: Callable[Parameters, Returned],
    /,
    *arguments: Parameters.args,
    **options: Parameters.kwargs,
) -> Returned:
    """As `computed`, for a function that ends itself after `SEARCH_SECONDS`.

    With `draw_best`, the function passes its best so far to `on_best`, and that is shown in this
    place again and again: so with no widget or key.
    """
    call = Request(function, arguments, options, is_search=True, reports_best=draw_best is not None)
    return cast(Returned, _result(_Report(doing, draw_best), call))


def forget(function: Callable[..., object], *arguments: object, **options: object) -> None:
    the_scheduler().forget(Request(function, arguments, options))


def _result(report: "_Report", call: Request) -> object:
    try:
        # A fragment's run has no page around it, and so needs a budget of its own.
        with budgeted(limits.PAGE_ANSWERS, TOO_MUCH):
            result = the_scheduler().result(call, report.update)
    except Closed:
        st.rerun()
    except Exception:  # not Streamlit's own way of ending a run, after which nothing may be drawn
        report.clear()
        raise
    report.clear()
    return result


class _Report:
    """What a visitor sees of a slow job."""

    def __init__(self, doing: str, draw_best: Callable[[Any], None] | None = None) -> None:
        self._doing, self._draw_best = doing, draw_best
        self._started = monotonic()
        self._place: DeltaGenerator | None = None
        self._best_drawn: object = None

    def update(self, progress: Progress, is_queued: bool) -> None:
        """Streamlit stops an abandoned script at the next thing that the script asks of it."""
        if monotonic() - self._started < _SLOW:
            st.session_state.get("page")
            return
        if self._place is None:
            self._appear()
        words = "Waiting for another visitor's calculation" if is_queued else self._doing
        self._bar.progress(min(progress.done, 1.0), f"{words}…")
        if self._draw_best and progress.best not in (None, self._best_drawn):
            self._best_drawn = progress.best
            with self._best.container():
                self._draw_best(self._best_drawn)

    def _appear(self) -> None:
        waiting = _when_slow.get()
        while waiting:
            waiting.pop()()
        self._place, name = st.empty(), uuid4().hex
        with self._place.container():
            st.html(_STOPPED_STYLE.format(name=name))
            self._bar, self._best = st.empty(), st.empty()
            # A stopped script can draw nothing more, so a style swaps the bar for this.
            with st.container(horizontal=True, vertical_alignment="center", key=f"stopped_{name}"):
                st.text("Stopped before the answer was found.")
                button("Start again", f"again_{name}", lambda: None)

    def clear(self) -> None:
        if self._place is not None:
            self._place.empty()
