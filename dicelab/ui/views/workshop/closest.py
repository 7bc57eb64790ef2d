"""The dice that come closest to a roll, or to bars that the visitor drags."""

from collections.abc import Callable
from functools import partial

import streamlit as st

from dicelab import Closest, closest_dice, limits
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.host.workers.work import searched
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.markup import tag
from dicelab.ui.render.numbers import percent
from dicelab.ui.state.page import Page
from dicelab.ui.views.workshop import asking, dragging, result, wording
from dicelab.ui.views.workshop.order import NEW_COLOUR, Order
from dicelab.ui.views.workshop.settings import DISTINCT, DRAG, KEEP


def design(page: Page) -> None:
    with layout.controls():
        target = dragging.dragged_target(page) if page[DRAG] else asking.typed_target(page)
        order = asking.order_for(page, target, asking.owned_dice(page) if page[KEEP] else ())
        widgets.more_options(page, partial(_options, order=order))
    if order:
        result.show_result(page, order, _answer(order).dice)
        if page[DISTINCT]:
            show.note("“No face twice” is for exact matches only. Here a die may repeat a face.")


def _options(page: Page, order: Order | None) -> None:
    widgets.switch(page, DRAG, "Drag bars instead of typing")
    widgets.switch(page, KEEP, "Use a die that I own")
    asking.face_options(page, order)
    if page[DRAG]:
        dragging.range_boxes(page)


def closest_to(order: Order, draw_best: Callable[[Closest], None]) -> Closest:
    # Every limit past the useful faces asks the same question, and so shares one search.
    high = min(order.high, order.useful_high)
    search = (order.target.chances, order.sides, order.low, high)
    return searched(
        "Searching for closer dice",
        draw_best,
        closest_dice,
        *search,
        seconds=limits.SEARCH_SECONDS,
        other_than=order.own_dice,
        given=order.owned,
    )


def _answer(order: Order) -> Closest:
    with st.container(gap=None):
        with st.container():
            found = closest_to(order, _best_so_far)
        sentence = tag("p", wording.how_close(order, found), css="answer", role="status")
        show.html(sentence, wording.closeness_proof(order, found))
    return found


def _best_so_far(best: Closest) -> None:
    words = f"Best so far: off by {percent(best.distance, 1)}"
    show.html(markup.heading(words, NEW_COLOUR, pictures.dice(best.dice, NEW_COLOUR)))
