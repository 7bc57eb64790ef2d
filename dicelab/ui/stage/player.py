"""Keeps the browser's stage, the page's `rolled` and `seed`, and the link in step.

The browser reports where it is, and a reel comes back. That reruns the stage alone, unless the
stage has come to rest somewhere new, which the link must follow.
"""

from dataclasses import dataclass, field
from secrets import token_hex
from typing import Any

import streamlit as st

from dicelab.errors import DiceError
from dicelab.ui.controls import show
from dicelab.ui.host.mounting import WEB, boxed, browser_part
from dicelab.ui.host.workers.work import computed
from dicelab.ui.stage.hands import Json
from dicelab.ui.stage.reel import OPENING_STOPS, Extent, Scene, Source, next_seed, stops_between
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import ROLLED, SEED


@dataclass
class _Showing:
    """One question on one visitor's stage. The browser starts afresh when the `id` changes."""

    question: tuple[Any, ...]
    seed: int
    rolled: int
    id: str = field(default_factory=lambda: token_hex(6))
    deal: int = 0  # how often the visitor has started again
    heard: Any = None  # the last report's turn
    wanted: tuple[int, int] | None = None  # a reel that is yet to be sent


def show_stage(page: Page, scene: Scene, hidden: bool = False) -> None:
    """With `hidden`, the exact answer is left out."""
    page.restart_with(ROLLED, (scene.source, scene.question))
    _on_its_own(page, scene, hidden)


@st.fragment
def _on_its_own(page: Page, scene: Scene, hidden: bool) -> None:
    with show.errors_as_messages():
        _stage(page, scene, hidden)


def _stage(page: Page, scene: Scene, hidden: bool) -> None:
    key = f"stage_{page.spec.name}"
    showing = _showing(page, scene, key)
    report = st.session_state.get(key, {}).get("report")
    if _is_news(report, showing) and (changes := _hear(report, showing, scene, page)):
        page.change(changes)
        st.rerun()
    data = {
        "key": key,
        "id": showing.id,
        "deal": showing.deal,
        "heard": showing.heard,
        "script": scene.script,
        "setup": scene.setup | ({} if hidden else {"exact": scene.exact}),
        "at": 0,
        "most": 0,
        "stops": [],
    }
    try:
        data |= _rolls(scene.source, showing) if scene.source else {}
    except DiceError as error:
        data["problem"] = error.message
    mount = browser_part("stage", WEB, "mount.js", "stage.css")
    mount(key=key, data=boxed(data), on_report_change=lambda: None)
    showing.wanted = None


def _showing(page: Page, scene: Scene, key: str) -> _Showing:
    now = (scene.script, scene.source, scene.question), page[SEED], page[ROLLED]
    last: _Showing | None = st.session_state.get(f"{key}:showing")
    if last is None or (last.question, last.seed, last.rolled) != now:
        last = st.session_state[f"{key}:showing"] = _Showing(*now)
    return last


def _is_news(report: Any, showing: _Showing) -> bool:
    return (
        isinstance(report, dict)
        and report.get("id") == showing.id
        and report.get("turn") != showing.heard
        and all(type(report.get(name)) is int for name in ("at", "goal", "deal"))
    )


def _hear(report: Json, showing: _Showing, scene: Scene, page: Page) -> Json:
    """Takes the report in, and returns the settings that it changes."""
    showing.heard = report["turn"]
    if report["deal"] > showing.deal:
        showing.deal, showing.seed, showing.rolled = report["deal"], next_seed(showing.seed), 0
    showing.wanted = report["at"], report["goal"]
    if report.get("resting") and scene.source:
        showing.rolled = max(0, min(report["at"], _extent(scene.source, showing).rolls))
    changes: Json = {SEED: showing.seed, ROLLED: showing.rolled}
    if scene.on_choice and "choice" in report:
        changes |= scene.on_choice(report["choice"])
    return {name: value for name, value in changes.items() if page.values[name] != value}


def _extent(source: Source, showing: _Showing) -> Extent:
    return computed("Rolling", _extent_of, source, showing.seed)


def _extent_of(source: Source, seed: int) -> Extent:
    return source.extent(seed)


def _stops_of(source: Source, seed: int, rolls: tuple[int, ...]) -> list[Json]:
    return source.stops(seed, rolls)


def _rolls(source: Source, showing: _Showing) -> Json:
    extent = _extent(source, showing)
    at = min(showing.rolled, extent.rolls)
    rolls = tuple(range(max(1, at), min(at + OPENING_STOPS, extent.rolls) + 1))
    if showing.wanted:
        rolls = tuple(sorted({*rolls[:1], *stops_between(*showing.wanted, extent)}))
    stops = computed("Rolling", _stops_of, source, showing.seed, rolls)
    return {"at": at, "most": extent.rolls, "stops": stops, "asked": showing.rolled}
