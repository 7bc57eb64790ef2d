"""The dice's sides and faces belong to one target, and follow when another is typed."""

import streamlit as st

from dicelab import DiceError
from dicelab.ui.host.workers.work import computed
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Setting, Value, Values
from dicelab.ui.views.workshop.constraints import suited
from dicelab.ui.views.workshop.order import Target, with_sides
from dicelab.ui.views.workshop.settings import DISTINCT, EACH, HIGH, JOB, KEEP, LOW, OWN, is_example

_FOLLOWERS: tuple[Setting[Value], ...] = (EACH, LOW, HIGH, OWN, KEEP, DISTINCT)
_REMEMBERED = 30


def follow(page: Page, target: Target) -> None:
    """Resets the constraints to suit a new target, but for any that changed along with it.

    A target that is typed again brings back what was chosen for it. An example is left alone, as
    `restart_with` leaves a link and Undo.
    """
    seen: dict[int, Values] = st.session_state.setdefault("workshop:targets", {})  # latest last
    key, now = hash((target.chances, target.ordinary)), _terms(page)
    latest = next(reversed(seen), key)
    if latest != key and not (page.is_from_link or is_example(page.values)):
        own = seen.get(key) or _suited(page, target)
        now |= {each: own[each] for each in now if now[each] == seen[latest][each]}
    for setting in _FOLLOWERS:
        page.restart_with(setting, key, now[setting])
    seen.pop(key, None)
    seen[key] = _terms(page)
    if len(seen) > _REMEMBERED:
        del seen[next(iter(seen))]


def _terms(page: Page) -> Values:
    return {each: page[each] for each in _FOLLOWERS}


def _suited(page: Page, target: Target) -> Values:
    try:
        order = computed("Choosing dice", suited, target, page[JOB] == "exact")
    except DiceError:  # too large to try, as the search for the answer will go on to say
        order = suited(target, is_exact=False)
    free: Values = {HIGH: order.high, OWN: "", KEEP: False, DISTINCT: False}
    return free | with_sides(order.each) | {LOW: order.low}
