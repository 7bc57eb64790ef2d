"""Present's rail of step buttons, and where a press or a key leads. See host/web/steps.js."""

from functools import partial

import streamlit as st

from dicelab.ui.classroom.lessons import playing
from dicelab.ui.host.actions import on_action
from dicelab.ui.render.markup import Html, tag
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import GUESS, OPEN, STEP, TOUR
from dicelab.ui.state.steps import ASKING, DICE, PICTURE, WHY, Steps, these_steps

_NEXT, _BACK = "next", "back"


def show_steps(page: Page) -> None:
    steps = these_steps()
    # After a reload, a room comes back a run later, and should find its step waiting.
    if page[STEP] != ASKING or steps.is_asking:
        page.values[STEP] = steps.shown
    if steps.give_away:
        is_next_safe = steps.shown == ASKING and not (page[TOUR] or steps.has_room)
        steps.guarded = (WHY,) if is_next_safe else (WHY, _NEXT)
    on_action("step", partial(_hear, page, steps))
    looks = {
        ASKING: ("Room", "groups") if steps.has_room else ("Guess", "help"),
        PICTURE: ("Picture", "bar_chart"),
        WHY: ("Why?", "lightbulb"),
    }
    buttons = [
        _button(*looks[step], data_to=step, aria_current="step" * (step == _lit(steps)))
        for step in _offered(steps)
    ]
    drawer = _button("Controls", "tune", css="drawer")
    warning = tag("p", "The answer is still hidden. Press again to show it.", role="status")
    st.html(tag("nav", *buttons, drawer, warning, css="rail", aria_label="Steps"))


def _lit(steps: Steps) -> str:
    return PICTURE if steps.shown == DICE else steps.shown


def _button(label: str, icon: str, **attributes: str) -> Html:
    return tag("button", label, type="button", data_icon=icon, **attributes)


def _offered(steps: Steps) -> list[str]:
    asking = steps.has_question or steps.has_room
    why = bool(steps.why or steps.section or steps.give_away)  # a hidden answer draws no folds
    return [ASKING] * asking + [PICTURE] + [WHY] * why


def _hear(page: Page, steps: Steps, press: object) -> None:
    match press:
        case {"to": str(to), "isSure": is_sure}:
            if to in steps.guarded:
                if is_sure is True:
                    _give_away(page, steps, to)
            elif to in (_NEXT, _BACK):
                _move(page, steps, 1 if to == _NEXT else -1)
            elif to in _offered(steps):
                _go(page, steps, to)


def _give_away(page: Page, steps: Steps, to: str) -> None:
    assert steps.give_away
    steps.give_away()
    if to == WHY:
        page.change({STEP: WHY})
    elif steps.shown == DICE:
        page.change({STEP: PICTURE})
    elif not steps.has_room:  # a room stays, to show its guesses
        steps.give_away = None
        playing.move(page, 1, from_guess=True)


def _move(page: Page, steps: Steps, way: int) -> None:
    """Through a lesson, if one is playing. Otherwise through the guess, picture and why."""
    if page[TOUR]:
        playing.move(page, way, from_guess=playing.is_at_guess(page))
        return
    sections = steps.why if steps.section in ("", *steps.why) else [steps.section]
    places = [(step, "") for step in _offered(steps) if step != WHY]
    places += [(WHY, name) for name in sections]
    place = places.index((_lit(steps), steps.section if steps.shown == WHY else "")) + way
    if 0 <= place < len(places):
        _go(page, steps, *places[place])


def _go(page: Page, steps: Steps, step: str, section: str = "") -> None:
    page.change({STEP: DICE if step == PICTURE and steps.give_away else step})
    if step == ASKING and not steps.is_asking:
        page.change({GUESS: True})
    elif step == WHY:
        page.change({OPEN: (section or (steps.why or [steps.section])[0],)})
