"""Keeps the browser's stage, the page's `rolled` and `seed`, and the link in step.

The browser reports where it is, and a reel comes back.
"""

from collections.abc import Hashable
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from secrets import token_hex
from typing import Any

import streamlit as st

from dicelab.errors import DiceError
from dicelab.ui.controls import show
from dicelab.ui.host.mounting import Component
from dicelab.ui.host.workers.work import computed, forget
from dicelab.ui.stage.hands import Json
from dicelab.ui.stage.reel import (
    OPENING_STOPS,
    Rolled,
    Scene,
    Source,
    extent_of,
    next_seed,
    stops_between,
    stops_of,
)
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import ROLLED, SEED

_STAGE = Component("stage", Path(__file__).with_name("web"), "mount.js", "stage.css")


@dataclass
class _Showing:
    """One question on one visitor's stage. The browser starts afresh when it gets a new `id`."""

    question: tuple[Any, ...]
    dice: Hashable  # the part of the question whose change clears the pile
    seed: int
    rolled: int
    id: str | None  # None in a new session, so that a browser that has reconnected keeps its pile
    wanted: tuple[int, int] | None = None  # a reel that is yet to be sent
    before: "_Showing | None" = None  # the one that it replaced, whose last report may be late


def show_stage(page: Page, scene: Scene, hidden: bool = False, is_on_charts: bool = False) -> None:
    """With `hidden`, the exact answer is left out."""
    had_rolls = page[ROLLED] > 0
    dice = _what_is_rolled(scene.source), scene.question
    page.restart_with(ROLLED, dice)
    if had_rolls and not page[ROLLED]:  # or new dice would repeat the old dice's luck
        page.values[SEED] = next_seed(page[SEED])
    key = f"stage_{page.spec.name}"
    showing = _showing(page, scene, dice, key)
    with show.errors_as_messages():
        data: Json = {
            "key": key,
            "id": showing.id,
            "seed": showing.seed,
            "script": scene.script,
            "setup": scene.setup | ({} if hidden else {"exact": scene.exact}),
            "isHidden": hidden,
            "isOnCharts": is_on_charts,
            "hasSide": scene.has_side,
            "at": 0,
            "most": 0,
            "stops": [],
        }
        try:
            data |= _rolls(scene.source, showing) if scene.source else {}
        except DiceError as error:
            data["problem"] = error.message
        _STAGE.show(key, data, partial(_hear, page, scene, showing))
        showing.wanted = None


def _what_is_rolled(source: Source | None) -> Hashable:
    """The source without its bars, since to show the same rolls on another chart keeps them."""
    return source.experiment if isinstance(source, Rolled) else source


def _showing(page: Page, scene: Scene, dice: Hashable, key: str) -> _Showing:
    now = (scene.script, scene.source, scene.question), dice, page[SEED], page[ROLLED]
    last: _Showing | None = st.session_state.get(f"{key}:showing")
    if last is None or (last.question, last.dice, last.seed, last.rolled) != now:
        before = last and replace(last, before=None)
        last = _Showing(*now, token_hex(6) if last else None, before=before)
        st.session_state[f"{key}:showing"] = last
    return last


def _hear(page: Page, scene: Scene, showing: _Showing, report: object) -> None:
    """A position counts only for the question that it was reached on. A choice always counts."""
    match report:
        case {"id": meant, "seed": int(seed), "at": int(at), "goal": int(goal), **rest} if (
            showing.id in (None, meant) and SEED.low <= seed <= SEED.high
        ):
            rolled = showing.rolled if seed == showing.seed else 0
            if rest.get("resting") and scene.source:
                rolled = max(0, min(at, computed("Rolling", extent_of, scene.source, seed).rolls))
            if (seed, rolled) != (showing.seed, showing.rolled):
                page.change({SEED: seed, ROLLED: rolled})
            showing.seed, showing.rolled, showing.wanted = seed, rolled, (at, goal)
        case {"id": meant, "seed": int(seed), "at": int(at), "resting": True} if (
            showing.before and showing.before.id in (None, meant) and 0 <= at <= ROLLED.high
        ):
            page.history.amend_rolls(showing.before.dice, seed, at)
    match report:
        case {"choice": choice} if scene.on_choice:
            page.change(scene.on_choice(choice))


def _rolls(source: Source, showing: _Showing) -> Json:
    extent = computed("Rolling", extent_of, source, showing.seed)
    at = min(showing.rolled, extent.rolls)
    rolls = tuple(range(max(1, at), min(at + OPENING_STOPS, extent.rolls) + 1))
    if showing.wanted:
        rolls = tuple(sorted({*rolls[:1], *stops_between(*showing.wanted, extent)}))
    stops = computed("Rolling", stops_of, source, showing.seed, rolls)
    if showing.wanted:  # it starts wherever Play had got to, so nobody will ask for it again
        forget(stops_of, source, showing.seed, rolls)
    return {"at": at, "most": extent.rolls, "stops": stops, "asked": showing.rolled}
