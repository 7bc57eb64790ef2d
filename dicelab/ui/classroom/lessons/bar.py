"""The bar at the foot of the screen that plays a lesson: what to ask, and what to press."""

from functools import partial
from pathlib import Path

import streamlit as st

from dicelab.ui.classroom.lessons import library, playing
from dicelab.ui.classroom.lessons.kiosk.loop import show_kiosk
from dicelab.ui.classroom.lessons.lesson import Lesson
from dicelab.ui.controls import show
from dicelab.ui.host.actions import button, on_action
from dicelab.ui.render.markup import tag
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import LOOP, TOUR
from dicelab.ui.state.steps import these_steps

_STYLE = f"<style>{Path(__file__).with_name('bar.css').read_text('utf-8')}</style>"


def show_lesson(page: Page) -> None:
    lesson = playing.playing(page)
    if lesson and page[TOUR]:
        # A number past the end ends the lesson, with a notice if a link gave it.
        page.values |= {} if page.fit(TOUR, 0, len(lesson.steps) + 1) else playing.NO_LESSON
    if not playing.is_on(page):
        return
    st.html(_STYLE)
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="tour_bar"):
        if lesson and lesson.steps:
            _step(page, lesson)
        else:
            _say(*_why_no_step(page, lesson))
            on_action("tour_back", lambda _: playing.move(page, -1))
            on_action("tour_next", lambda _: playing.move(page, 1))
            _end_button(page)


def _step(page: Page, lesson: Lesson) -> None:
    number, count = page[TOUR], len(lesson.steps)
    if number > count:
        _say("How did the class do?", lesson.name)
    else:
        step = lesson.steps[number - 1]
        # The notes of a shipped lesson speak to a teacher, and a kiosk has none.
        is_quiet = page[LOOP] and playing.lesson_id(page) in playing.SHIPPED
        _say(step.name or step.spec.title, "" if is_quiet else step.note)
    if page[LOOP]:  # a passer-by is not offered the editor
        show_kiosk(page, count, partial(playing.go_to, page, replaces=True))
    else:
        edit = partial(library.open_editor, playing.lesson_id(page))
        button(f"{min(number, count)} of {count}", "tour_steps", edit, icon=":material/list:")
    button("Back", "tour_back", partial(playing.move, page, -1), disabled=number == 1)
    steps = these_steps()
    is_at_guess = playing.is_at_guess(page)
    if number >= count and not (is_at_guess or page[LOOP]):
        button("Close" if number > count else "Finish", "tour_end", partial(playing.finish, page))
        return
    if steps.has_room and steps.give_away:  # or the class would never see its guesses
        button("Reveal", "tour_next", steps.give_away)
    else:
        button("Next", "tour_next", partial(playing.move, page, 1, is_at_guess))
    _end_button(page)


def _why_no_step(page: Page, lesson: Lesson | None) -> tuple[str, str]:
    if lesson:
        return "This lesson has no steps.", "Choose “Add to my lesson”, under Class."
    if playing.held(page):
        return (
            "This browser does not have that lesson.",
            "Open it from its file or its own link, which are under Class, in Lessons, "
            "in the browser that made it.",
        )
    return "Opening your lesson…", ""


def _say(name: str, note: str) -> None:
    show.html(tag("p", tag("b", name), " ", tag("span", note), role="status"))


def _end_button(page: Page) -> None:
    if page[LOOP] and page[TOUR] and playing.playing(page):  # the kiosk sends it: no button
        on_action("tour_end", lambda _: page.change(playing.NO_LESSON))
    else:
        button("End", "tour_end", partial(page.change, playing.NO_LESSON))
