"""The dice's sides and faces belong to one target, and follow when another is typed."""

from dataclasses import dataclass, field

import streamlit as st

from dicelab import DiceError
from dicelab.ui.host.workers.work import computed
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Values
from dicelab.ui.views.workshop.fitting import suited
from dicelab.ui.views.workshop.order import Target, with_sides
from dicelab.ui.views.workshop.settings import DISTINCT, EACH, HIGH, JOB, KEEP, LOW, OWN, is_example

_FOLLOWERS = (EACH, LOW, HIGH, OWN, KEEP, DISTINCT)
_REMEMBERED = 30


@dataclass
class _Targets:
    latest: int | None = None
    terms: dict[int, Values] = field(default_factory=dict)  # what each was last drawn with


def follow(page: Page, target: Target) -> None:
    """A target that comes back, retyped or by Undo, brings back what was chosen for it.

    A link and an example say all that they mean, and so are left alone.
    """
    seen: _Targets = st.session_state.setdefault("workshop:targets", _Targets())
    key = hash((target.chances, target.ordinary))
    if seen.latest is not None and seen.latest != key and not is_example(page.values):
        before, own = seen.terms[seen.latest], seen.terms.get(key) or _suited(page, target)
        # Whatever has changed along with the target was chosen for it.
        page.values.update(
            {each: own[each] for each in before if page.values[each] == before[each]}
        )
    seen.terms.pop(key, None)
    seen.latest, seen.terms[key] = key, {each: page.values[each] for each in _FOLLOWERS}
    if len(seen.terms) > _REMEMBERED:
        del seen.terms[next(iter(seen.terms))]


def forget_on_arrival(page: Page) -> None:
    if page.is_from_link and (seen := st.session_state.get("workshop:targets")):
        seen.latest = None


def _suited(page: Page, target: Target) -> Values:
    try:
        order = computed("Choosing dice", suited, target, page[JOB] == "exact")
    except DiceError:  # too large to try, as the search for the answer will go on to say
        order = suited(target, is_exact=False)
    free: Values = {HIGH: order.high, OWN: "", KEEP: False, DISTINCT: False}
    return free | with_sides(order.each) | {LOW: order.low}
