"""Design a die that beats the one picked."""

from itertools import count

import streamlit as st

from dicelab import limits, rival_die
from dicelab.ui.controls import show, widgets
from dicelab.ui.host.navigation import link_button
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.numbers import percent, several
from dicelab.ui.render.palette import colours_for
from dicelab.ui.render.sentences import name_of
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes, Whole
from dicelab.ui.views.tournament.contest import Contest, faces
from dicelab.ui.views.tournament.settings import HIGH, LOW, OWN_RANGE, ROLLS


def design(page: Page, contest: Contest) -> None:
    roll = contest.rolls[contest.picked]
    if not (die := faces(roll)):
        show.say(f"Dice are designed with up to {limits.PAGE_SIDES} sides. Pick a smaller die.")
        return
    show.say(
        "Can a die with no more spots beat ",
        name_of(roll),
        f"? It must have {several(len(die), 'face that adds', 'faces that add')} up to ",
        f"{sum(die):,}, and is rolled once.",
    )
    low, high = _range_of_faces(page, contest)
    rival = computed("Designing", rival_die, roll.chances, low, high)
    within = f"with faces from {low:,} to {high:,}"
    if rival.faces is None or rival.duel is None:
        none = f" Every such die {within} loses at least as often as it wins."
        show.answer(markup.big("None can."), none)
        if max(-low, high) < limits.NUMBER:
            widgets.button(page, "wider", "Allow a wider range", _ranged(low - 1, high + 1))
        return
    wins, losses = (markup.big(percent(p, 1)) for p in (rival.duel.win, rival.duel.loss))
    lead = f"Of all such dice {within}, this has the greatest lead. It wins "
    show.answer(lead, wins, " and loses ", losses, " of the time.")
    _offer(page, contest, rival.faces)


def _ranged(low: int, high: int) -> Changes:
    return {LOW: low, HIGH: high, OWN_RANGE: True}


def _range_of_faces(page: Page, contest: Contest) -> tuple[int, int]:
    least = min(roll.chances.minimum for roll in contest.rolls)
    most = max(roll.chances.maximum for roll in contest.rolls)
    low, high = page[LOW], page[HIGH]
    if not page[OWN_RANGE] and (low, high) == (LOW.default, HIGH.default):
        low, high = least, most

    def scale(setting: Whole, near: int) -> Whole:
        stops = range(max(setting.low, near - 5), min(setting.high, near + 5) + 1)
        return Whole(setting, near, setting.low, setting.high, stops)

    with st.container(horizontal=True, gap="medium"):
        widgets.value_slider(
            page, scale(LOW, least), "Lowest face", low, lambda n: _ranged(n, high)
        )
        widgets.value_slider(
            page, scale(HIGH, most), "Highest face", high, lambda n: _ranged(low, n)
        )
    return low, high


def _offer(page: Page, contest: Contest, rival: tuple[int, ...]) -> None:
    names = (f"Rival {n}" if n > 1 else "Rival" for n in count(1))
    name = next(each for each in names if each not in contest.names)
    colour = colours_for([*contest.names[: limits.ROLLS - 1], name])[-1]
    show.html(pictures.dice([rival], colour))
    if len(contest.rolls) < limits.ROLLS:
        longer = f"{page[ROLLS].rstrip()}\n{name}: d{{{','.join(map(str, rival))}}}"
        widgets.button(page, "add_rival", "Add it to the set", {ROLLS: longer})
    link_button("Design a whole circle in the Workshop", "workshop", {"job": "circle"})
