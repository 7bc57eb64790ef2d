"""Dice that roll just like a target, under the visitor's constraints."""

import streamlit as st

from dicelab import Gathered, gather_twins
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.typed import answer_area
from dicelab.ui.host.workers.work import searched
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.workshop import result, wording
from dicelab.ui.views.workshop.order import (
    Order,
    lowest_box,
    order_for,
    owned_box,
    owned_dice,
    target_box,
    typed_target,
    with_sides,
)
from dicelab.ui.views.workshop.settings import DISTINCT, DRAG, HIGH, JOB, KEEP, LOW, OWN, SET


def design(page: Page) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom", key="workshop_boxes"):
        target_box(page)
        owned_box(page)
        lowest_box(page)
        widgets.switch(page, DISTINCT, "No face twice")
    if order := order_for(page, typed_target(page), owned_dice(page)):
        with answer_area():
            _answer(page, order)


def _answer(page: Page, order: Order) -> None:
    target, owned, distinct = order.target, order.owned, page[DISTINCT]
    high = order.high if order.is_capped else None
    search = (target.text, order.sides, order.low)
    found = searched(
        "Searching", None, gather_twins, *search, highest_face=high, distinct=distinct, given=owned
    )
    # The target's own dice are the answer that nobody came for, so they go last.
    ordinary = [target.ordinary or ()] * found.has_ordinary
    sets = found.by_largest_face + ordinary
    page.restart_with(SET, (*search, high, distinct, owned))
    number = page.fit(SET, 1, max(1, len(sets)))
    with st.container(horizontal=True, vertical_alignment="center", key="workshop_verdict"):
        ways = wording.sets_found(order, len(sets), not found.cut_short, distinct)
        new = result.not_owned(sets[number - 1], owned) if sets and owned else ()
        show.answer(wording.to_add(new, ways))
        widgets.stepper(page, SET, number, len(sets), lambda chosen: {SET: chosen})
    if not sets:
        _none(page, order, found)
        return
    dice = sets[number - 1]
    which = f"Way {number:,} of {len(sets):,}" if len(sets) > 1 else ""
    if number > len(found.by_largest_face):
        which = f"{which or 'The only way'}: the target's own dice"
    result.beside_target(target, dice, result.heading(dice, owned, which))
    if found.cut_short:
        show.note(f"The search stopped at {found.cut_short}. A lower highest face narrows it.")
    result.take_away(page, target, dice)


def _none(page: Page, order: Order, found: Gathered) -> None:
    closest: Changes = {
        JOB: "closest",
        DRAG: False,
        KEEP: bool(order.owned),
        **with_sides(order.sides),
    }
    ways_on, chart = st.columns(2, gap="large")
    with ways_on:
        show.say(found.reason or f"It stopped at {found.cut_short}. Try fewer dice or sides.")
        with st.container(horizontal=True):
            widgets.button(page, "closest", "Find the closest dice", closest, type="primary")
            for name, (label, changes) in _loosenings(page, order).items():
                widgets.button(page, f"allow_{name}", label, changes)
    with chart:
        result.target_alone(order.target)


def _loosenings(page: Page, order: Order) -> dict[str, tuple[str, Changes]]:
    """A way out of each constraint that is in force."""
    offers: dict[str, tuple[str, Changes]] = {}
    lowest, free = [*map(min, order.owned)], len(order.sides) - len(order.owned)
    needed = min([(order.target.chances.minimum - sum(lowest)) // max(1, free), *lowest])
    if LOW.low <= needed < order.low:
        offers["low"] = f"Allow faces from {needed:,}", {LOW: needed}
    if order.is_capped:
        offers["high"] = (
            "Allow higher faces",
            {HIGH: min(HIGH.high, max(HIGH.default, order.useful_high))},
        )
    if page[DISTINCT]:
        offers["repeats"] = "Allow repeated faces", {DISTINCT: False}
    if order.owned:
        offers["any"] = "Do without my die", {OWN: ""}
    return offers
