"""Dice that roll just like a target, under the visitor's constraints."""

from functools import partial

import streamlit as st

from dicelab import DiceError, Gathered, gather_twins
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.host.workers.work import computed, searched
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Values
from dicelab.ui.views.workshop import asking, result, wording
from dicelab.ui.views.workshop.constraints import Term, ways_out
from dicelab.ui.views.workshop.order import Order, with_sides
from dicelab.ui.views.workshop.settings import DISTINCT, DRAG, HIGH, JOB, KEEP, LOW, OWN, SET


def design(page: Page) -> None:
    with layout.controls():
        order = asking.order_for(page, asking.typed_target(page), asking.owned_dice(page))
        widgets.more_options(page, partial(_options, order=order))
    if order:
        _answer(page, order._replace(distinct=page[DISTINCT]))


def _options(page: Page, order: Order | None) -> None:
    widgets.switch(page, DISTINCT, "No face twice")
    asking.face_options(page, order)


def matching_sets(page: Page, order: Order) -> tuple[Gathered, list[DiceSet], int]:
    """The search's result, its sets in the page's order, and the number of the chosen one."""
    target, owned, distinct = order.target, order.owned, order.distinct
    high = order.high if order.is_capped else None
    search = (target.text, order.sides, order.low)
    found = searched(
        "Searching",
        None,
        gather_twins,
        *search,
        highest_face=high,
        distinct=distinct,
        given=owned,
    )
    # The target's own dice are the answer that nobody came for, so they go last.
    sets = found.by_largest_face + [target.ordinary or ()] * found.has_ordinary
    page.restart_with(SET, (*search, high, distinct, owned))
    return found, sets, page.fit(SET, 1, max(1, len(sets)))


def _answer(page: Page, order: Order) -> None:
    found, sets, number = matching_sets(page, order)
    owned = order.owned
    ways = wording.sets_found(order, len(sets), not found.cut_short)
    new = result.not_owned(sets[number - 1], owned) if sets and owned else ()
    with st.container(horizontal=True, vertical_alignment="center", key="workshop_verdict"):
        show.answer(wording.to_add(new, ways))
        widgets.stepper(page, SET, number, len(sets), lambda chosen: {SET: chosen})
    if not sets:
        _none(page, order, found)
        return
    which = f"Way {number:,} of {len(sets):,}" if len(sets) > 1 else ""
    if number > len(found.by_largest_face):
        which = f"{which or 'The only way'}: {wording.targets_own(order)}"
    result.show_result(page, order, sets[number - 1], which)
    if found.cut_short:
        show.note(f"The search stopped at {found.cut_short}. A lower highest face narrows it.")


def _none(page: Page, order: Order, found: Gathered) -> None:
    try:
        offers = computed("Looking for a way round", ways_out, order) if found.reason else []
    except DiceError:  # too large to try
        offers = []
    if offers:
        show.html(wording.in_the_way(order, offers))
    with st.container(horizontal=True, gap="xsmall"):
        for place, (terms, lifted) in enumerate(offers):
            label, changes = wording.lifting(order.owned, lifted, terms), _changes(lifted, terms)
            kind = "secondary" if place else "primary"
            widgets.button(page, f"allow_{'_'.join(terms)}", label, changes, type=kind)
        closest: Values = {JOB: "closest", DRAG: False, KEEP: bool(order.owned)}
        closest |= with_sides(order.sides)
        kind = "secondary" if offers else "primary"
        widgets.button(page, "closest", "Find the closest dice", closest, type=kind)
    show.note(found.reason or f"It stopped at {found.cut_short}. Try fewer dice or sides.")
    result.target_alone(order.target)


def _changes(lifted: Order, terms: tuple[Term, ...]) -> Values:
    lifts: dict[Term, Values] = {
        "each": with_sides(lifted.each),
        "owned": {OWN: ""},
        "low": {LOW: lifted.low},
        "high": {HIGH: lifted.high},
        "distinct": {DISTINCT: False},
    }
    return {setting: value for term in terms for setting, value in lifts[term].items()}
