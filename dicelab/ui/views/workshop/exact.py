"""Dice that roll just like a target, under the visitor's constraints."""

from collections import Counter

import streamlit as st

from dicelab import DiceError, Gathered, gather_twins, limits, twin_puzzle
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.typed import answer_area, last_good
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup, pictures
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.workshop import result, wording
from dicelab.ui.views.workshop.order import (
    NEW_COLOUR,
    OWN_COLOUR,
    Order,
    lowest_box,
    order_for,
    target_box,
    typed_target,
    with_sides,
)
from dicelab.ui.views.workshop.settings import DISTINCT, DRAG, HIGH, JOB, LOW, OWN, SET


def design(page: Page) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom", key="workshop_boxes"):
        target_box(page)
        widgets.text_box(page, OWN, "A die that I own", placeholder="none")
        lowest_box(page)
        widgets.switch(page, DISTINCT, "No face twice")
    target = typed_target(page)
    owned = last_good(page, OWN, "A die that I own", page[OWN], _owned)
    if (order := order_for(page, target)) and owned is not None:
        with answer_area():
            _answer(page, order._replace(sides=sides_with(order.sides, owned)), owned)


def _owned(text: str) -> DiceSet:
    if not text.strip():
        return ()
    puzzle = computed("Reading your die", twin_puzzle, text, (1,))
    if not puzzle.shown or puzzle.shown != puzzle.ordinary:
        raise DiceError("Name the die, as in d6, or list its faces, as in 1, 2, 2, 3.")
    if max(map(len, puzzle.shown)) > limits.PAGE_SIDES:
        raise DiceError(f"This page has a limit of {limits.PAGE_SIDES} sides. Try a smaller die.")
    return puzzle.shown


def sides_with(sides: tuple[int, ...], owned: DiceSet) -> tuple[int, ...]:
    """An owned die takes the place of one of its size, or else of the first.

    >>> sides_with((6, 4), ((1, 2, 3, 4),)), sides_with((6, 6), ((1, 2),))
    ((4, 6), (2, 6))
    """
    own = [len(die) for die in owned]
    others = list((Counter(sides) - Counter(own)).elements())
    return (*own, *others[len(others) - max(0, len(sides) - len(own)) :])


def _answer(page: Page, order: Order, owned: DiceSet) -> None:
    target, distinct = order.target, page[DISTINCT]
    high = order.high if order.is_capped else None
    search = (target.text, order.sides, order.low, high, distinct, owned)
    found = computed("Searching", _gathered, *search)
    # The target's own dice are the answer that nobody came for, so they go last.
    ordinary = [target.ordinary or ()] * found.has_ordinary
    sets = found.by_largest_face + ordinary
    page.restart_with(SET, search)
    number = page.fit(SET, 1, max(1, len(sets)))
    with st.container(horizontal=True, vertical_alignment="center", key="workshop_verdict"):
        ways = wording.sets_found(order, len(sets), not found.cut_short, len(owned), distinct)
        new = _not_owned(sets[number - 1], owned) if sets and owned else ()
        show.answer(wording.to_add(new, ways))
        widgets.stepper(page, SET, number, len(sets), lambda chosen: {SET: chosen})
    if not sets:
        _none(page, order, owned, found)
        return
    dice = sets[number - 1]
    which = f"Way {number:,} of {len(sets):,}" if len(sets) > 1 else ""
    if number > len(found.by_largest_face):
        which = f"{which or 'The only way'}: the target's own dice"
    result.beside_target(target, dice, _heading(dice, owned, which))
    if found.cut_short:
        show.note(f"The search stopped at {found.cut_short}. A lower highest face narrows it.")
    result.take_away(page, target, dice)


def _gathered(
    target: str, sides: tuple[int, ...], low: int, high: int | None, distinct: bool, owned: DiceSet
) -> Gathered:
    return gather_twins(target, sides, low, highest_face=high, distinct=distinct, given=owned)


def _not_owned(dice: DiceSet, owned: DiceSet) -> DiceSet:
    return tuple((Counter(dice) - Counter(owned)).elements())


def _heading(dice: DiceSet, owned: DiceSet, which: str) -> markup.Html:
    new = _not_owned(dice, owned)
    if not owned or not new:
        drawn = pictures.dice(dice, NEW_COLOUR)
        return markup.heading(result.NEW_NAME, NEW_COLOUR, markup.small(which), drawn)
    yours = markup.heading("Your own", OWN_COLOUR, pictures.dice(owned, OWN_COLOUR))
    title = "The die to add" if len(new) == 1 else "The dice to add"
    added = markup.heading(title, NEW_COLOUR, markup.small(which), pictures.dice(new, NEW_COLOUR))
    return markup.tag("div", yours, added, css="pair")


def _none(page: Page, order: Order, owned: DiceSet, found: Gathered) -> None:
    closest: Changes = {JOB: "closest", DRAG: False, **with_sides(order.sides)}
    ways_on, chart = st.columns(2, gap="large")
    with ways_on:
        show.say(found.reason or f"It stopped at {found.cut_short}. Try fewer dice or sides.")
        with st.container(horizontal=True):
            widgets.button(page, "closest", "Find the closest dice", closest, type="primary")
            for name, (label, changes) in _loosenings(page, order, owned).items():
                widgets.button(page, f"allow_{name}", label, changes)
    with chart:
        result.target_alone(order.target)


def _loosenings(page: Page, order: Order, owned: DiceSet) -> dict[str, tuple[str, Changes]]:
    """A way out of each constraint that is in force."""
    offers: dict[str, tuple[str, Changes]] = {}
    lowest, free = [*map(min, owned)], len(order.sides) - len(owned)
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
    if owned:
        offers["any"] = "Do without my die", {OWN: ""}
    return offers
