"""The Workshop: design dice that roll like this, come close, or beat each other in a circle."""

from functools import partial

from dicelab.ui.controls import layout, widgets
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import Changes, Values
from dicelab.ui.views.workshop import circles, closest, exact
from dicelab.ui.views.workshop.settings import EXAMPLES, JOB, KEEP, OWN, is_example

JOBS = {
    "exact": "roll exactly like a target",
    "closest": "come close to a target",
    "circle": "beat each other in a circle",
}
DESIGNS = {"exact": exact.design, "closest": closest.design, "circle": circles.design}


def turning_to(page: Page, job: str) -> Changes:
    """A job opens on its example, unless the visitor has a question of their own to bring."""
    changes: Values = {JOB: job}
    if job == "circle":
        return changes
    if is_example(page.values):
        return changes | next(iter(EXAMPLES[job].values()))
    if page[JOB] == "exact":
        return changes | {KEEP: bool(page[OWN].strip())}
    # A die that was typed in stays. The example's own would be a surprise.
    is_leftover = page[JOB] == "closest" and page[OWN] == OWN.default and not page[KEEP]
    return changes | {OWN: ""} if is_leftover else changes


def main(page: Page) -> None:
    job = page[JOB]
    with layout.controls():
        widgets.drop_down(page, JOB, "Design dice that", JOBS, job, partial(turning_to, page))
        widgets.examples(page, EXAMPLES[job])
    DESIGNS[job](page)


main(this_page())
