"""A whole lesson on paper: one file of worksheets, and one of answers."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from time import monotonic
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import DiceError
from dicelab.export.worksheet import Part, Worksheet, lesson_answers_html, lesson_worksheets_html
from dicelab.notation.english.read_back import listed
from dicelab.ui.classroom.lessons.lesson import Lesson, LessonStep
from dicelab.ui.classroom.worksheets import worksheet_for
from dicelab.ui.state.exchange import Exchange
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import SEED

PRINTOUT_SECONDS = 60


class _Printed(NamedTuple):
    number: int
    step: LessonStep
    sheet: Worksheet | str  # or why there is none
    notices: Sequence[str] = ()  # of settings that the page could not take


def worksheets_html(lesson: Lesson) -> str:
    return lesson_worksheets_html(lesson.name or "Lesson", _parts(lesson))


def answers_html(lesson: Lesson) -> str:
    return lesson_answers_html(lesson.name or "Lesson", _parts(lesson))


def _parts(lesson: Lesson) -> list[Part]:
    """Steps whose worksheets would be the same share one, in the place of the first."""
    if not lesson.steps:
        raise DiceError("This lesson has no steps yet. Press “Add to my lesson” on any page.")
    groups: list[list[_Printed]] = []
    for printed in _printed_steps(lesson):
        if group := next((each for each in groups if each[0].sheet == printed.sheet), None):
            group.append(printed)
        else:
            groups.append([printed])
    return [_part(group) for group in groups]


def _printed_steps(lesson: Lesson) -> Iterator[_Printed]:
    """The whole is bounded by time, since a search takes its seconds whatever it has counted."""
    deadline = monotonic() + PRINTOUT_SECONDS
    too_slow = (
        f"The steps before took more than {PRINTOUT_SECONDS} seconds to work out. "
        "Download it again, to go on from here, or split the lesson in two."
    )
    for number, step in enumerate(lesson.steps, 1):
        yield _printed(number, step) if monotonic() < deadline else _Printed(number, step, too_slow)


def _printed(number: int, step: LessonStep) -> _Printed:
    """Each step has a page of its own, not the visitor's, and the budget of one drawing."""
    page = Page(step.spec, Exchange(), SEED.default)
    page.follow(step.settings)
    try:
        with budgeted(limits.PAGE_ANSWERS):
            return _Printed(number, step, worksheet_for(page), page.notices)
    except DiceError as error:
        return _Printed(number, step, error.message)


def _part(group: Sequence[_Printed]) -> Part:
    _, first, sheet, _ = group[0]
    if isinstance(sheet, Worksheet) and first.name.strip():
        sheet = sheet._replace(question=first.name)
    notes = [
        f"Step {number}: {words}"
        for number, step, _, notices in group
        if (words := " – ".join(filter(None, (step.name, step.note, *notices))))
    ]
    return Part(_steps_named([each.number for each in group]), sheet, notes)


def _steps_named(numbers: Sequence[int]) -> str:
    """
    >>> _steps_named([4]), _steps_named([4, 5]), _steps_named([1, 2, 3, 12])
    ('Step 4', 'Steps 4 and 5', 'Steps 1 to 3 and 12')
    """
    names: list[str] = []
    # Along a run of consecutive numbers, each is the same distance from its index.
    for _, pairs in groupby(enumerate(numbers), lambda pair: pair[1] - pair[0]):
        run = [str(number) for _, number in pairs]
        names += [f"{run[0]} to {run[-1]}"] if len(run) > 2 else run
    return f"Step{'s' * (len(numbers) > 1)} {listed(names)}"
