"""The server's half of the kiosk: what comes next, when the browser's clock asks for it."""

from collections.abc import Callable
from functools import partial
from itertools import takewhile
from pathlib import Path

import streamlit as st

from dicelab.ui.classroom.lessons.lesson import LessonStep
from dicelab.ui.classroom.lessons.playing import playing
from dicelab.ui.classroom.presenter.keeper import own_room
from dicelab.ui.host.mounting import Component
from dicelab.ui.host.visit import this_visit
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import GUESS, OPEN, PRESENTING, ROLLED, SEED, STEP, TOUR
from dicelab.ui.state.steps import PICTURE, ROLL, WHY, these_steps

_KIOSK = Component("kiosk", Path(__file__).with_name("web"), "mount.js", "sign.css")
_STYLE = f"<style>{Path(__file__).with_name('place.css').read_text('utf-8')}</style>"
_LAPS = "kiosk:laps"
# Each lap rolls differently, but the seeds come round again, or their rolls would fill the cache.
_SEEDS = 3


def show_kiosk(page: Page, steps: int, go_to: Callable[[int], None]) -> None:
    """Call it after the page's script. `go_to` opens a step of the lesson afresh."""
    view = these_steps().shown if page.is_presenting else None
    place = f"{page[TOUR]} {view}"
    has_room = own_room() is not None
    later = _same_question(page, 1)

    def hear(asked: object) -> None:
        """A request that was made for another place is late, and a room is never steered."""
        if has_room:
            return
        if asked == "start":
            _open(go_to, 1)
        elif asked == place:
            _move_on(page, steps, partial(_open, go_to))

    data = {
        "place": place,
        "view": view,
        "mayRoll": not any(map(_opens_on_rolling, later)),  # or the same would be shown twice
        "hasRoom": has_room,
    }
    st.html(_STYLE)
    _KIOSK.show("kiosk", data, hear)


def _move_on(page: Page, steps: int, open_step: Callable[[int], None]) -> None:
    """From the question to its answer, then to the why, and then to the next step."""
    found = these_steps()
    if not page.is_presenting:
        open_step(min(page[TOUR], steps))
    elif found.give_away:
        page.change({GUESS: False, STEP: PICTURE})
    elif found.shown != WHY and found.why and _owes_why(page):
        page.change({STEP: WHY, OPEN: (found.why[0],)})
    elif page[TOUR] < steps:
        open_step(page[TOUR] + 1)
    else:
        st.session_state[_LAPS] = st.session_state.get(_LAPS, 0) + 1
        open_step(1)


def _open(go_to: Callable[[int], None], number: int) -> None:
    go_to(number)
    visit = this_visit()
    page = visit.page
    assert page
    page.values[PRESENTING] = True  # it fits the screen, where nobody is there to scroll
    if SEED in page.spec.fields and not page.values.get(ROLLED):
        page.values[SEED] = visit.seed + st.session_state.get(_LAPS, 0) % _SEEDS


def _owes_why(page: Page) -> bool:
    """A question's why is shown after its last step, unless one of its steps is a why."""
    return not _same_question(page, 1) and not any(map(_opens_on_why, _same_question(page, -1)))


def _same_question(page: Page, way: int) -> list[LessonStep]:
    """The steps that follow this one, or lead up to it, and differ only in what they show."""
    lesson, index = playing(page), page[TOUR] - 1
    steps = lesson.steps if lesson else ()
    others = steps[index + 1 :] if way > 0 else steps[:index][::-1]
    return list(takewhile(lambda step: _question(step) == _question(steps[index]), others))


def _question(step: LessonStep) -> object:
    showing = (GUESS, OPEN, STEP, ROLLED, SEED)
    return step.page, {key: text for key, text in step.settings.items() if key not in showing}


def _opens_on_why(step: LessonStep) -> bool:
    if STEP in step.settings:
        return step.settings[STEP] == WHY
    return step.settings.get(OPEN, "") not in ("", ROLL)


def _opens_on_rolling(step: LessonStep) -> bool:
    return step.settings.get(GUESS) != "1" and not _opens_on_why(step)
