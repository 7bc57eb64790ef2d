"""The dice that come closest to a roll, or to bars that the visitor drags."""

import streamlit as st

from dicelab import Closest, closest_dice, limits
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.typed import answer_area
from dicelab.ui.host.workers.work import searched
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.markup import tag
from dicelab.ui.render.numbers import percent
from dicelab.ui.state.page import Page
from dicelab.ui.views.workshop import dragging, result, wording
from dicelab.ui.views.workshop.order import (
    NEW_COLOUR,
    Order,
    lowest_box,
    mixed_sides,
    order_for,
    owned_box,
    owned_dice,
    target_box,
    typed_target,
)
from dicelab.ui.views.workshop.settings import DISTINCT, DRAG, KEEP


def options(page: Page) -> None:
    mixed_sides(page)
    widgets.switch(page, KEEP, "Use a die that I own")
    if page[DRAG]:
        dragging.range_boxes(page)


def design(page: Page) -> None:
    with st.container(horizontal=True, vertical_alignment="bottom", key="workshop_boxes"):
        if not page[DRAG]:
            target_box(page)
        if page[KEEP]:
            owned_box(page)
        lowest_box(page)
        widgets.switch(page, DRAG, "Drag bars instead of typing")
    target = dragging.dragged_target(page) if page[DRAG] else typed_target(page)
    order = order_for(page, target, owned_dice(page) if page[KEEP] else ())
    beside = st.container(key="workshop_dragging" if page[DRAG] else None)
    if page[DRAG]:
        bars, beside = beside.columns([3, 7], gap="medium")
        with bars:
            dragging.draw_bars(page)
    if order:
        with beside, answer_area():
            found = _answer(order)
            if page[DISTINCT]:
                show.note("“No face twice” is for exact matches only. These may repeat a face.")
        result.take_away(page, order.target, found.dice)


def _answer(order: Order) -> Closest:
    # Every limit past the useful faces asks the same question, and so shares one search.
    high = min(order.high, order.useful_high)
    search = (order.target.chances, order.sides, order.low, high)
    with st.container(gap=None):
        with st.container():
            found = searched(
                "Searching for closer dice",
                _best_so_far,
                closest_dice,
                *search,
                seconds=limits.SEARCH_SECONDS,
                other_than=order.own_dice,
                given=order.owned,
            )
        sentence = tag("p", wording.how_close(order, found), css="answer", role="status")
        show.html(sentence, wording.closeness_proof(order, found))
    result.beside_target(order.target, found.dice, result.heading(found.dice, order.owned))
    return found


def _best_so_far(best: Closest) -> None:
    words = f"Best so far: off by {percent(best.distance, 1)}"
    show.html(markup.heading(words, NEW_COLOUR, pictures.dice(best.dice, NEW_COLOUR)))
