"""What the Twin dice page has been asked, once its sliders and options are put together."""

from typing import NamedTuple

from dicelab import Gathered, TwinPuzzle, gather_twins
from dicelab.paste.lists.sides import sides_from
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls.roll_input import one_roll
from dicelab.ui.controls.single_roll import roll_text
from dicelab.ui.controls.typed import last_good
from dicelab.ui.host.workers.work import computed, searched
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.rolls import Roll
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import RollSettings
from dicelab.ui.views.twins.calculations import puzzle_to_draw, within_reach
from dicelab.ui.views.twins.settings import (
    DICE,
    EACH,
    FACES,
    HINTS,
    LOWEST,
    ORDER,
    SHEET,
    SIDES,
    TARGET,
    TRIES,
    TWIN,
)

TARGET_COLOUR, TWIN_COLOUR, OWN_COLOUR = COLOURS[:3]
TARGET_ROLL = RollSettings(TARGET, DICE, SIDES)


class TwinQuestion(NamedTuple):
    target: Roll
    puzzle: TwinPuzzle
    is_typed: bool

    @property
    def asked(self) -> tuple[str, tuple[int, ...], int]:
        """All that tells this question from another."""
        return self.target.text, self.puzzle.sides, self.puzzle.lowest_face

    def twins(self) -> Gathered:
        return searched("Searching", None, gather_twins, *self.asked)


def twin_question(page: Page) -> TwinQuestion | None:
    """The question, or the last good one after showing what is wrong, or else None."""
    text = roll_text(page, TARGET_ROLL)
    target = one_roll(page, TARGET, "", TARGET_COLOUR, text, is_target=True)
    sides = last_good(page, EACH, "Sides of each die", page[EACH], sides_in)
    return None if target is None or sides is None else question_about(page, target, sides)


def question_about(page: Page, target: Roll, sides: tuple[int, ...]) -> TwinQuestion:
    is_typed = bool(page[TARGET].strip())
    target = target._replace(name="Target" if is_typed else "Ordinary dice")
    sliders = (page[SIDES],) * page[DICE]
    puzzle = computed(
        "Working out the chances", puzzle_to_draw, target.text, sides, page[LOWEST], sliders
    )
    return TwinQuestion(target, puzzle, is_typed)


def overrules_sliders(page: Page, question: TwinQuestion | None) -> bool:
    """Whether the options settle both the target and the sides."""
    if not question or not question.is_typed or page.has_typo:
        return False
    return bool(page[EACH].strip()) or len(question.puzzle.ordinary or ()) > 1


def sides_in(text: str) -> tuple[int, ...]:
    return within_reach(sides_from(text)) if text.strip() else ()


def chosen_twin(page: Page, question: TwinQuestion, found: Gathered) -> DiceSet | None:
    for setting in (TWIN, SHEET, FACES, HINTS, *TRIES):
        page.restart_with(setting, question.asked)
    sets = found.in_order(page[ORDER])
    number = page.fit(TWIN, 1, max(1, len(sets)))
    return sets[number - 1] if sets else None
