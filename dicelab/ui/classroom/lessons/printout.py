"""A whole lesson on paper: one file of worksheets, and one of answers."""

from collections.abc import Iterator, Sequence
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
from dicelab.ui.why.panel import in_runs


class _Printed(NamedTuple):
    number: int
    step: LessonStep
    sheet: Worksheet | str  # or why there is none
    notices: Sequence[str] = ()  # of settings that the page could not take

    @property
    def asks(self) -> Worksheet | str:
        """The sheet without its answer, which may depend on a slider that the pupil never sees."""
        sheet = self.sheet
        return sheet if isinstance(sheet, str) else sheet._replace(answer="", remark="")


def worksheets_html(lesson: Lesson) -> str:
    return lesson_worksheets_html(lesson.name or "Lesson", _parts(lesson))


def answers_html(lesson: Lesson) -> str:
    return lesson_answers_html(lesson.name or "Lesson", _parts(lesson))


def _parts(lesson: Lesson) -> list[Part]:
    """Steps that would give the pupil the same page share it, in the place of the first."""
    if not lesson.steps:
        raise DiceError("This lesson has no steps yet. Press “Add to my lesson” on any page.")
    groups: list[list[_Printed]] = []
    for printed in _printed_steps(lesson):
        if group := next((each for each in groups if each[0].asks == printed.asks), None):
            group.append(printed)
        else:
            groups.append([printed])
    return [_part(group) for group in groups]


def _printed_steps(lesson: Lesson) -> Iterator[_Printed]:
    """The whole is bounded by time, since a search takes its seconds whatever it has counted."""
    deadline = monotonic() + limits.PRINTOUT_SECONDS
    too_slow = (
        f"The steps before took more than {limits.PRINTOUT_SECONDS} seconds to work out. "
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
    """The sheet bears only the first step's name, since a later one may give the answer away."""
    first, numbers = group[0], [each.number for each in group]
    steps = f"Step{'s' * (len(numbers) > 1)} {listed(in_runs(numbers, {}))}"
    notes = filter(None, (_note(each, first.sheet) for each in group))
    return Part(steps, first.step.name, first.sheet, list(notes))


def _note(printed: _Printed, shared: Worksheet | str) -> str:
    """All that the teacher is told of one step."""
    number, step, sheet, notices = printed
    lines = [step.name, step.note, *notices]
    if isinstance(sheet, Worksheet) and isinstance(shared, Worksheet):
        lines += [sheet.answer if sheet.answer != shared.answer else "", sheet.remark]
    words = " · ".join(filter(None, lines))
    return f"Step {number}: {words}" if words else ""
