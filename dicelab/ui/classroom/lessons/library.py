"""The server's half of the lesson editor. The browser keeps and edits the lessons (see web/).

It sends a lesson's text here only to play, check, link or print it.
"""

import json
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from secrets import token_hex

import streamlit as st

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.ui.catalogue import PAGES
from dicelab.ui.classroom.lessons import playing, printout
from dicelab.ui.classroom.lessons.lesson import (
    FORMAT,
    NOT_A_LESSON,
    PAGES_BY_NAME,
    TOO_LONG,
    Lesson,
    LessonStep,
    as_data,
    read_lesson,
)
from dicelab.ui.classroom.lessons.playing import SHIPPED, Held
from dicelab.ui.classroom.presenter.keeper import led_room
from dicelab.ui.controls import share
from dicelab.ui.host import browser
from dicelab.ui.host.actions import on_action
from dicelab.ui.host.mounting import Component
from dicelab.ui.render import markup
from dicelab.ui.render.qr import qr_picture
from dicelab.ui.state import links
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import GUESS, LESSON, OPEN, STEP, TOUR
from dicelab.ui.state.steps import PICTURE, WHY, these_steps

ADDING, LISTING = "add", "list"  # what the editor opens on, unless that is a lesson's id
_LIBRARY = Component("lessons", Path(__file__).with_name("web"), "lessons.js", "editor.css")
_EDITOR = "lessons:editor"
_PRINTOUTS = {"worksheets": printout.worksheets_html, "answers": printout.answers_html}
_NOT_KEPT = (
    "This browser has no room for the lesson, or keeps nothing for this site. "
    "It will play, but after a reload you will need its link again."
)


@dataclass
class _Editor:
    """The editor while it is open."""

    view: str
    id: str = field(default_factory=lambda: token_hex(4))
    request: object = None  # the last one from the browser, until it is answered
    answer: dict[str, object] | None = None


def open_editor(view: str) -> None:
    st.session_state[_EDITOR] = _Editor(view)


def show_library(page: Page) -> None:
    """Call it after the page's script. It is drawn only for the editor, or a visitor's lesson."""
    editor: _Editor | None = st.session_state.get(_EDITOR)
    data: dict[str, object] = {}
    if playing.is_on(page) and playing.lesson_id(page) not in SHIPPED:
        copy = playing.held(page)
        arrived = as_data(copy.lesson) if copy and copy.lesson and copy.is_from_link else None
        data["playing"] = {"id": page[LESSON], "isHeld": bool(copy), "arrived": arrived}
    if editor:
        on_action("lessons", partial(_hear, page))  # first, so that Close can end a slow printout
        _answer(editor)
        data["editor"] = _editor_data(page, editor)
    if data:
        _LIBRARY.show("lessons", data | {"format": FORMAT}, partial(_hear, page))


def _editor_data(page: Page, editor: _Editor) -> dict[str, object]:
    return {
        "id": editor.id,
        "view": editor.view,
        "answer": editor.answer,
        "onScreen": None if playing.is_closing(page) else step_on_screen(page)._asdict(),
        "step": page[TOUR],
        "shipped": {name: as_data(lesson) for name, lesson in SHIPPED.items()},
        "titles": {name: spec.title for name, spec in PAGES_BY_NAME.items()},
        "guessable": [name for name, spec in PAGES_BY_NAME.items() if GUESS in spec.fields],
        "tooLong": TOO_LONG,
        "notALesson": NOT_A_LESSON,
        "limits": {
            "steps": limits.LESSON_STEPS,
            "length": limits.LESSON_LENGTH,
            "name": limits.LESSON_NAME_LENGTH,
            "note": limits.LESSON_NOTE_LENGTH,
        },
    }


def step_on_screen(page: Page) -> LessonStep:
    """Every setting is spelled out, as in a link, so that the step never depends on a default."""
    values, steps = {key: page.values[key] for key in page.spec.fields}, these_steps()
    if page.is_presenting:  # so that it opens on the same thing outside Present too
        shown = {OPEN: (steps.section,) if steps.shown == WHY else ()}
        hidden = {GUESS: False} if steps.shown in (PICTURE, WHY) else {}
        values |= {key: each for key, each in (shown | hidden).items() if key in values}
        values[STEP] = steps.shown
    name = page.subject or page.question or page.spec.question.format(**page.values)
    settings = {str(key): links.written(value) for key, value in values.items()}
    return LessonStep(name[: limits.LESSON_NAME_LENGTH], "", page.spec.name, settings)


def _hear(page: Page, request: object) -> None:
    editor: _Editor | None = st.session_state.get(_EDITOR)
    try:
        match request:
            case {"do": "close"}:
                st.session_state.pop(_EDITOR, None)
            case {"do": "hold", "id": str(name), "text": str() | None as text, **rest}:
                _tell_of_arrival(page, is_kept=rest.get("isKept") is not False)
                _hold(page, name, read_lesson(text) if text else None)
            case {"do": "play", "id": str(name), "text": str(text), "step": int(step), **rest}:
                _play(page, name, read_lesson(text), step, rest.get("loops") is True)
            case _ if editor:  # it may be slow, and so waits until the page has been drawn
                editor.request = request
    except DiceError as error:
        if editor:
            editor.answer = {"id": token_hex(4), "problem": error.message}
        else:
            page.change(playing.NO_LESSON)
            page.notices.append(error.message)


def _play(page: Page, name: str, lesson: Lesson, number: int, loops: bool) -> None:
    if 1 <= number <= len(lesson.steps):
        st.session_state.pop(_EDITOR, None)
        playing.play(name, lesson, number, loops)


def _tell_of_arrival(page: Page, is_kept: bool) -> None:
    copy = playing.held(page)
    if not is_kept:
        page.notices.append(_NOT_KEPT)
    elif copy and copy.lesson and copy.is_from_link:
        name = markup.literal(copy.lesson.name or "This lesson")
        st.toast(f"{name} is now kept in this browser, under Class, in Lessons.", duration="long")


def _hold(page: Page, name: str, lesson: Lesson | None) -> None:
    """The browser's copy of the lesson that is playing, which may just have been edited."""
    if not playing.is_on(page):
        return
    was, number = playing.playing(page), page[TOUR]
    playing.hold(Held(name, lesson))
    page.values[LESSON] = name  # a link's lesson may have been kept before, under another id
    playing.make_early_move(page)
    if was is None or was == lesson:
        return
    if lesson is None or not lesson.steps:
        page.change(playing.NO_LESSON)
        return
    # The bar stays with the step on screen, wherever that has been moved to.
    shown = was.steps[number - 1 : number]
    places = [at for at, step in enumerate(lesson.steps, 1) if (step,) == shown] or [
        at for at, step in enumerate(lesson.steps, 1) if shown and step.is_like(shown[0])
    ]
    if places:
        page.values[TOUR] = min(places, key=lambda at: abs(at - number))
    else:
        playing.go_to(page, min(number, len(lesson.steps)))
        if room := led_room():
            room.step = ""  # it is another step under the same number, and may take a guess


def _answer(editor: _Editor) -> None:
    answer: dict[str, object] = {}
    try:
        match editor.request:
            case {"do": "open", "text": str(text)}:
                answer = {"opened": as_data(read_lesson(text))}
            case {"do": "link", "text": str(text)}:
                answer = _shared(read_lesson(text))
            case {"do": str(kind), "text": str(text), "file": str(name)} if kind in _PRINTOUTS:
                browser.save(name, _PRINTOUTS[kind](read_lesson(text)).encode())
                answer = {"saved": name}
    except DiceError as error:
        answer = {"problem": error.message}
    if answer:
        editor.request, editor.answer = None, {"id": token_hex(4), **answer}


def _shared(lesson: Lesson) -> dict[str, object]:
    text = json.dumps(as_data(lesson), ensure_ascii=False, separators=(",", ":"))
    query = {"v": links.FORMAT, LESSON + links.PACKED: links.packed(text)}
    link = share.link(PAGES[0], query)
    if len(link) > limits.LINK_LENGTH:
        raise DiceError(
            f"This lesson needs a link of {len(link):,} characters, and the most is "
            f"{limits.LINK_LENGTH:,}. Download its file, and send that instead."
        )
    code = qr_picture(link)
    return {"link": link, "qr": code and code.source, "isLocal": share.is_local(link)}
