"""The Workshop: design dice that roll like this, come close, or beat each other in a circle."""

import streamlit as st

from dicelab.ui.controls import widgets
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import Changes, Values
from dicelab.ui.views.workshop import circles, closest, exact, order
from dicelab.ui.views.workshop.settings import EXAMPLES, JOB, KEEP, OWN

JOBS = {"exact": "roll like this", "closest": "come close", "circle": "beat each other"}
DESIGNS = {"exact": exact.design, "closest": closest.design, "circle": circles.design}
OPTIONS = {"exact": order.mixed_sides, "closest": closest.options, "circle": circles.options}


def turning_to(page: Page, job: str) -> Changes:
    """A job opens on its example, unless the visitor has a question of their own to bring."""
    targets = [example for each in ("exact", "closest") for example in EXAMPLES[each].values()]
    changes: Values = {JOB: job}
    if job == "circle":
        return changes
    if any(example.items() <= page.values.items() for example in targets):
        return changes | next(iter(EXAMPLES[job].values()))
    if page[JOB] == "exact":
        return changes | {KEEP: bool(page[OWN].strip())}
    # A die that was typed in stays. The example's own would be a surprise.
    is_leftover = page[JOB] == "closest" and page[OWN] == OWN.default and not page[KEEP]
    return changes | {OWN: ""} if is_leftover else changes


def main(page: Page) -> None:
    job = page[JOB]
    with st.container(horizontal=True, vertical_alignment="center", key="workshop_jobs"):
        st.segmented_control(
            "Design dice that",
            list(JOBS),
            default=job,
            required=True,
            format_func=JOBS.__getitem__,
            label_visibility="collapsed",
            key=widgets.bound(page, JOB, job, lambda chosen: turning_to(page, chosen)),
        )
        widgets.examples(page, EXAMPLES[job])
        widgets.menu(page, "options", "More", OPTIONS[job])
    DESIGNS[job](page)


main(this_page())
