"""A lesson as plain data, and its file, which is stored data: see docs/lessons.md."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.ui.catalogue import PAGES
from dicelab.ui.state.settings import STEP, PageSpec

FORMAT = 1
FORMAT_KEY = "dicelab_lesson"
PAGES_BY_NAME = {spec.name: spec for spec in PAGES if not spec.is_bare}
_MEND = "Download the lesson again, or mend it in a text editor."
NOT_A_LESSON = "This is not a dicelab lesson. Choose a file that Lessons has downloaded."
TOO_LONG = (
    f"A lesson can have at most {limits.LESSON_LENGTH:,} bytes, and this is larger. "
    "Split it into two lessons."
)


class LessonStep(NamedTuple):
    name: str
    note: str  # the visitor's own line, which may be empty
    page: str
    settings: Mapping[str, str]  # keys and values as in the page's address, never compressed

    @property
    def spec(self) -> PageSpec:
        return PAGES_BY_NAME[self.page]

    def is_like(self, other: "LessonStep") -> bool:
        """Whether they show the same, whatever their words."""
        return (self.page, self.settings) == (other.page, other.settings)


class Lesson(NamedTuple):
    name: str
    steps: tuple[LessonStep, ...]


def as_data(lesson: Lesson) -> dict[str, object]:
    """What the file holds, for `json` or for the browser."""
    steps = [step._asdict() for step in lesson.steps]
    return {FORMAT_KEY: FORMAT, "name": lesson.name, "steps": steps}


def read_lesson(text: str) -> Lesson:
    """
    >>> read_lesson('{"dicelab_lesson": 1, "name": "Coins", "steps": [{"page": "odds"}]}')
    Lesson(name='Coins', steps=(LessonStep(name='', note='', page='odds', settings={}),))
    """
    match _parsed(text):
        case {"dicelab_lesson": int(version)} if version > FORMAT:
            raise DiceError(
                f"This lesson is from a newer dicelab, which writes format {version}. "
                f"This one reads format {FORMAT}. Open it where it was made, or update dicelab."
            )
        case {"dicelab_lesson": 1 | "1", "steps": list(steps), **rest}:
            if len(steps) > limits.LESSON_STEPS:
                raise DiceError(
                    f"This lesson has {len(steps):,} steps, and the most is "
                    f"{limits.LESSON_STEPS}. Split it into two lessons."
                )
            name = _words(rest.get("name", ""), "The lesson's name", limits.LESSON_NAME_LENGTH)
            return Lesson(name, tuple(_step(step, at) for at, step in enumerate(steps, 1)))
        case {"dicelab_lesson": 1 | "1"}:
            raise DiceError(f"This lesson has no list of “steps”. {_MEND}")
        case {"dicelab_lesson": _}:
            raise DiceError(f"This lesson's “{FORMAT_KEY}” is not a format's number. {_MEND}")
    raise DiceError(NOT_A_LESSON)


def _parsed(text: str) -> object:
    if len(text.encode(errors="replace")) > limits.LESSON_LENGTH:
        raise DiceError(TOO_LONG)
    try:
        return json.loads(text)
    except json.JSONDecodeError as fault:
        if FORMAT_KEY not in text:
            return None
        raise DiceError(
            f"This lesson is damaged or cut short, at line {fault.lineno:,}. {_MEND}"
        ) from None
    except (RecursionError, ValueError):  # brackets nested too deep, or an enormous number
        return None


def _step(data: object, number: int) -> LessonStep:
    named = data.get("page") if isinstance(data, dict) else None
    page = named.strip(" /").lower() if isinstance(named, str) else None
    if not (isinstance(data, dict) and page in PAGES_BY_NAME):
        raise DiceError(
            f"Step {number} does not lead to a page of dicelab. "
            f"Its “page” must be one of {', '.join(PAGES_BY_NAME)}. {_MEND}"
        )
    settings = data.get("settings", {})
    if not isinstance(settings, dict):
        raise DiceError(f"The settings of step {number} must be keys with values. {_MEND}")
    fields = PAGES_BY_NAME[page].fields | {str(STEP): STEP}
    # As in an address, a key that the page does not have is ignored.
    texts = {
        key: _words(value, f"“{key}” in step {number}", limits.LESSON_LENGTH)
        for key, value in settings.items()
        if key in fields
    }
    name = _words(data.get("name", ""), f"The name of step {number}", limits.LESSON_NAME_LENGTH)
    note = _words(data.get("note", ""), f"The note of step {number}", limits.LESSON_NOTE_LENGTH)
    return LessonStep(name, note, page, texts)


def _words(value: object, what: str, longest: int) -> str:
    """Whoever edits a file may leave the quotes off a number, or write true for 1."""
    text = str(int(value)) if isinstance(value, int) else value
    if not isinstance(text, str):
        raise DiceError(f"{what} must be text in quotes. {_MEND}")
    if len(text) > longest:
        raise DiceError(f"{what} is past the limit of {longest:,} characters. Shorten it.")
    return text.encode(errors="replace").decode()  # JSON can spell half of an emoji
