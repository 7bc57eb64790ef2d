"""The kinds of setting that a page keeps in its address, and those that pages share.

Links are stored data. Keys and options may be added to, and ranges widened, but nothing may be
renamed, narrowed or given a new meaning. A new key's default must act as its absence did.
"""

import re
from collections.abc import Mapping, Sequence
from typing import Generic, Literal, NamedTuple, Self, TypeVar

from dicelab import limits

Value = int | str | tuple[str, ...]
Values = dict[str, Value]
Changes = Mapping[str, Value]
Held = TypeVar("Held", bound=Value, covariant=True)


class Setting(str, Generic[Held]):
    """A key of the address that knows what it holds, so that `page[SIDES]` is an int."""

    def __new__(cls, key: str, *_: object, **__: object) -> Self:
        return super().__new__(cls, key)

    def __init__(self, key: str, default: Held) -> None:
        self.default = default

    def read(self, text: str) -> Held:
        """The value in a link. A ValueError says what is wrong with it."""
        raise NotImplementedError


class Whole(Setting[int]):
    """Any of `low` to `high` can be typed or linked. A slider has the `everyday` values."""

    def __init__(
        self, key: str, default: int, low: int, high: int, everyday: Sequence[int] = ()
    ) -> None:
        super().__init__(key, default)
        self.low, self.high = low, high
        self.everyday = everyday or range(low, high + 1)

    def read(self, text: str) -> int:
        if not re.fullmatch(r"-?[0-9]+", text):
            raise ValueError("is not a whole number")
        if len(text) > 21 or not self.low <= int(text) <= self.high:
            raise ValueError(out_of_range(self.low, self.high))
        return int(text)

    def like(self, key: str, default: int | None = None) -> "Whole":
        """The same range under another key."""
        default = self.default if default is None else default
        return Whole(key, default, self.low, self.high, self.everyday)


class Switch(Setting[bool]):
    def __init__(self, key: str, default: bool = False) -> None:
        super().__init__(key, default)

    def read(self, text: str) -> bool:
        if text not in ("0", "1"):
            raise ValueError("is not 0 or 1")
        return text == "1"


class Choice(Setting[str]):
    def __init__(self, key: str, default: str, options: Sequence[str]) -> None:
        super().__init__(key, default)
        self.options = options

    def read(self, text: str) -> str:
        if text not in self.options:
            raise ValueError(f"is not one of {', '.join(self.options)}")
        return text


class Several(Setting[tuple[str, ...]]):
    def __init__(self, key: str, options: Sequence[str]) -> None:
        super().__init__(key, ())
        self.options = options

    def read(self, text: str) -> tuple[str, ...]:
        chosen = set(text.split(",")) - {""}
        if not chosen <= set(self.options):
            raise ValueError(f"is not a list from {', '.join(self.options)}")
        return tuple(sorted(chosen))


class Text(Setting[str]):
    def __init__(self, key: str, default: str = "", longest: int = limits.TEXT_LENGTH) -> None:
        super().__init__(key, default)
        self.longest = longest

    def read(self, text: str) -> str:
        if len(text) > self.longest:
            raise ValueError(f"is past the limit of {self.longest:,} characters")
        return text


def out_of_range(low: int, high: int) -> str:
    return f"is not from {low:,} to {high:,}"


def any_number(key: str, default: int) -> Whole:
    return Whole(key, default, -limits.NUMBER, limits.NUMBER)


_SOME_TRIALS = (1, 10, 100, 300, 1000, 3000, 10_000, 30_000, 100_000, 300_000, limits.PAGE_TRIALS)

DICE = Whole("dice", 1, 1, 100, everyday=range(1, 13))
SIDES = Whole("sides", 6, 2, 100, everyday=range(2, 21))
BONUS = Whole("bonus", 0, -50, 50, everyday=range(-5, 11))
TRIALS = Whole("trials", 100_000, 1, limits.PAGE_TRIALS, everyday=_SOME_TRIALS)
ROLLED = Whole("rolled", 0, 0, limits.PAGE_TRIALS)
SEED = Whole("seed", 1, 0, 2**32 - 1)
ROWS = Whole("rows", 1, 1, limits.TOTALS)
GUESS = Switch("guess")
OPEN = Several("open", ())  # each page has its own options: see `PageSpec.sections`

PRESENTING = Switch("present")
TOUR = Whole("tour", 0, 0, limits.LESSON_STEPS + 1)  # the step of a lesson, or its closing screen
# A lesson's id, or in a link that shares it, its whole file. With `tour`, no id means the tour.
LESSON = Text("lesson", longest=limits.LESSON_LENGTH)
LOOP = Switch("loop")  # the lesson plays by itself, as a kiosk
# These belong to the visit. They follow it from page to page, and are in an address only when set.
CARRIED: tuple[Setting[Value], ...] = (PRESENTING, TOUR, LESSON, LOOP)
# Present's step belongs to the visit too, but stays with its page.
STEP = Choice("step", "", ("guess", "dice", "picture", "why"))
OF_THE_VISIT = (*CARRIED, STEP)


class RollSettings(NamedTuple):
    """A roll that is made with sliders, unless one is typed."""

    typed: Text
    dice: Whole
    sides: Whole
    bonus: Whole | None = None


class PageSpec(NamedTuple):
    """What the router needs to know of a page. It is `PAGE` in views/<name>/settings.py."""

    name: str
    path: str
    title: str
    question: str  # formatted with the settings. A page without one draws its own heading
    group: Literal["Puzzles", "Tools"] | None  # None keeps it out of the menu
    order: int
    settings: Sequence[Setting[Value]]
    sections: Sequence[str] = ()  # what `open` may name
    is_bare: bool = False  # its script is all there is: no frame, style, settings or budget

    @property
    def fields(self) -> dict[str, Setting[Value]]:
        """Every setting of the page, by its key."""
        folds = [Several(OPEN, self.sections)] if self.sections else []
        return {str(setting): setting for setting in (*self.settings, *folds)}
