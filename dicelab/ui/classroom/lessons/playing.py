"""Which lesson a visitor is playing, and the moves from step to step."""

from pathlib import Path
from secrets import token_hex
from typing import NamedTuple

import streamlit as st

from dicelab.errors import DiceError
from dicelab.ui.classroom.guess import forget_guess
from dicelab.ui.classroom.lessons.lesson import Lesson, LessonStep, read_lesson
from dicelab.ui.classroom.presenter.results.screen import has_results
from dicelab.ui.controls import layout
from dicelab.ui.host import navigation
from dicelab.ui.state.history import History
from dicelab.ui.state.links import values_from
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import (
    GUESS,
    LESSON,
    LOOP,
    OPEN,
    PRESENTING,
    ROLLED,
    SEED,
    STEP,
    TOUR,
    Values,
)
from dicelab.ui.state.steps import ASKING, DICE, PICTURE, these_steps

THE_TOUR = "tour"
SHIPPED = {
    path.stem: read_lesson(path.read_text("utf-8"))
    for path in sorted(Path(__file__).with_name("shipped").glob("*.json"))
}
NO_LESSON: Values = {TOUR: 0, LESSON: "", LOOP: False}
_HELD, _EARLY_MOVE = "lessons:held", "lessons:early_move"


class Held(NamedTuple):
    """The session's copy of one of the visitor's own lessons."""

    id: str
    lesson: Lesson | None  # None if the browser does not have it
    is_from_link: bool = False  # and the browser is still to keep it


def lesson_id(page: Page) -> str:
    return page[LESSON] or THE_TOUR


def is_on(page: Page) -> bool:
    return any(page.values[key] != value for key, value in NO_LESSON.items())


def held(page: Page) -> Held | None:
    """None until the browser has sent the lesson that the address names."""
    copy = st.session_state.get(_HELD)
    # After an update of the code, a session holds one of the class that was replaced.
    return copy if isinstance(copy, Held) and copy.id == page[LESSON] else None


def hold(copy: Held) -> None:
    st.session_state[_HELD] = copy


def playing(page: Page) -> Lesson | None:
    if not is_on(page):
        return None
    copy = held(page)
    return copy.lesson if copy else SHIPPED.get(lesson_id(page))


def is_closing(page: Page) -> bool:
    """Whether the last step has given way to the screen of how the class did."""
    lesson = playing(page)
    return lesson is not None and page[TOUR] == len(lesson.steps) + 1


def is_at_guess(page: Page) -> bool:
    """Whether Present is showing a question, and has still to show the picture that answers it."""
    return (
        page.is_presenting and GUESS in page.spec.fields and these_steps().shown in (ASKING, DICE)
    )


def start_if_asked(page: Page) -> bool:
    """An address with a lesson but no step leads to its first. Gives whether it has."""
    if layout.is_embedded():
        return False
    if page[LESSON].lstrip().startswith("{"):
        _take_from_link(page)
    lesson = playing(page)
    if page[TOUR] or not (lesson and lesson.steps):
        return False
    page.values[PRESENTING] = page.is_presenting or page[LOOP]
    go_to(page, 1, replaces=True)
    return True


def _take_from_link(page: Page) -> None:
    try:
        hold(copy := Held(token_hex(4), read_lesson(page[LESSON]), is_from_link=True))
        page.values |= {LESSON: copy.id, TOUR: 0}
    except DiceError as error:
        page.values |= NO_LESSON
        page.notices.append(error.message)


def play(name: str, lesson: Lesson, number: int = 1, loops: bool = False) -> None:
    """Begin a lesson, whose id is `name`, at one of its steps."""
    if name not in SHIPPED:
        hold(Held(name, lesson))
    named = "" if name == THE_TOUR else name
    shown: Values = {PRESENTING: True} if loops else {}
    _open(lesson.steps[number - 1], {TOUR: number, LESSON: named, LOOP: loops, **shown})


def go_to(page: Page, number: int, replaces: bool = False) -> None:
    """Open a step afresh. If it `replaces` the page, neither Back nor Undo returns to that."""
    lesson = playing(page)
    if lesson and 1 <= number <= len(lesson.steps):
        opened = _open(lesson.steps[number - 1], {TOUR: number}, replaces)
        if replaces:
            opened.history = History()


def _open(step: LessonStep, more: Values, replaces: bool = False) -> Page:
    opened = navigation.go_to(step.page, {**step.settings, **more}, replaces)
    forget_guess(opened)
    return opened


def move(page: Page, way: int, from_guess: bool = False) -> None:
    """To the step after, or before. Present leaves no guess before its picture has been shown."""
    lesson, number = playing(page), page[TOUR] + way
    if lesson is None:
        st.session_state[_EARLY_MOVE] = page[LESSON], way, from_guess
        return
    if not 1 <= number <= len(lesson.steps) + 1:
        return
    if page[LOOP] and number > len(lesson.steps):
        number = 1
    step = lesson.steps[number - 1] if number <= len(lesson.steps) else None
    has_same_dice = step is not None and _has_same_dice(page, step)
    if way > 0 and from_guess and not has_same_dice:
        _show_picture(page)
    elif step:
        is_unrolled = step.settings.get(ROLLED, "0") == "0"
        keeps_rolls = has_same_dice and is_unrolled and page.values.get(ROLLED)
        rolls: Values = {ROLLED: page[ROLLED], SEED: page[SEED]} if keeps_rolls else {}
        _open(step, {TOUR: number, **rolls})
    elif has_results():
        page.change({TOUR: number, STEP: STEP.default})


def _show_picture(page: Page) -> None:
    """Of a question that nobody has guessed at: first the dice alone, and then the answer."""
    steps = these_steps()
    if steps.give_away and steps.shown == DICE:
        steps.give_away()
    page.change({STEP: DICE if steps.give_away and steps.shown != DICE else PICTURE})


def make_early_move(page: Page) -> None:
    """For a press that came before the browser had sent the lesson, as during a restart."""
    name, way, from_guess = st.session_state.pop(_EARLY_MOVE, (None, 0, False))
    if name == page[LESSON] and playing(page):
        move(page, way, from_guess)


def _has_same_dice(page: Page, step: LessonStep) -> bool:
    if step.page != page.spec.name:
        return False
    values, _ = values_from(step.spec, step.settings)
    return page.keys_unlike(values) <= {OPEN, ROLLED, SEED}


def finish(page: Page) -> None:
    """From the last step: to how the class did, if a room has taken part, and else to the end."""
    if has_results() and not is_closing(page):
        move(page, 1)
    else:
        page.change(NO_LESSON)
