"""Why the bell: add up enough of any die, however lopsided, and the bars take one shape."""

from fractions import Fraction

import streamlit as st

from dicelab import Bell, bell, limits
from dicelab.exact.distribution import faces_of
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import chart
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import pictures
from dicelab.ui.render.markup import Html, big, joined, tag
from dicelab.ui.render.numbers import several, whole_percent
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.state.page import Page
from dicelab.ui.views.odds import settings
from dicelab.ui.views.odds.box import last_good_in_fold
from dicelab.ui.views.odds.charts import bell_chart
from dicelab.ui.views.odds.settings import BELL_DICE, BELL_DIE

_WHY = (
    "A very high or very low total needs nearly every die to agree. A middling one can be made "
    "in a great many ways, as high faces make up for low ones. So the bars become a bell."
)


def why_the_bell(page: Page) -> None:
    _dice_to_pick(page)
    dice = page[BELL_DICE]

    def read(faces: str) -> tuple[Bell, Bell]:
        return computed("Adding up", bell, faces, 1), computed("Adding up", bell, faces, dice)

    with st.container(horizontal=True, gap="medium", vertical_alignment="bottom"):
        widgets.slider(page, BELL_DICE, "How many dice are added up")
        widgets.text_box(page, BELL_DIE, "Its faces, or any of your own")
    if found := last_good_in_fold(page, BELL_DIE, "The die", read):
        one, added = found
        sentence = tag("p", _likeness(added, dice), css="answer", role="status")
        show.html(tag("div", _picture(one), sentence, css="bell"))
        figure, note = bell_chart(added)
        chart(figure, "bell", f"The total of {several(dice, 'die', 'dice')}, and the bell")
        show.note(f"{_WHY * bool(added.deviation)} {note}")


def _dice_to_pick(page: Page) -> None:
    dice = settings.BELL_EXAMPLES
    lit = next((name for name, faces in dice.items() if faces == page[BELL_DIE]), None)
    widgets.segments(
        page,
        "bell_pick",
        "Pick a die",
        {name: name for name in dice},
        lit,
        lambda name: {BELL_DIE: dice[name]},
        as_pills=True,
        label_visibility="collapsed",
    )


def _picture(one: Bell) -> Html:
    is_small = one.distribution.out_of <= limits.DIE_FACES_DRAWN
    return pictures.dice([faces_of(one.distribution)], COLOURS[0]) if is_small else joined()


def _likeness(added: Bell, dice: int) -> Html:
    if not added.deviation:
        return joined("This die always shows the same number, so it never makes a bell.")
    overlap = big(whole_percent(1 - Fraction(added.distance)))
    more = " Now add more dice." * (dice == 1)
    return joined(
        f"With {several(dice, 'die', 'dice')}, the bars and the bell overlap by ",
        overlap,
        ".",
        more,
    )
