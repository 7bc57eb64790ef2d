"""The worksheet for Twin dice: roll the twin beside the ordinary dice, or else look for one."""

from dicelab import Gathered, doubles
from dicelab.export.worksheet import Faces, Tally, Worksheet, blank_dice, columns_by_total
from dicelab.search.twins.find import DiceSet
from dicelab.ui.classroom.worksheets import named_roll
from dicelab.ui.controls.single_roll import roll_text
from dicelab.ui.render.numbers import counted
from dicelab.ui.render.sentences import die_or_dice, read_back, some_totals
from dicelab.ui.state.page import Page
from dicelab.ui.views.twins import wording
from dicelab.ui.views.twins.question import (
    TARGET_ROLL,
    TwinQuestion,
    chosen_twin,
    question_about,
    sides_in,
)
from dicelab.ui.views.twins.settings import EACH, FIND

_ROLLS = 36


def worksheet(page: Page) -> Worksheet:
    target = named_roll(roll_text(page, TARGET_ROLL), "", is_target=True)
    question = question_about(page, target, sides_in(page[EACH]))
    found = question.twins()
    twin = chosen_twin(page, question, found)
    sheet = _target_alone(page, question, found)
    if page[FIND]:
        return _finding(sheet, question, twin)
    return _with_twin(sheet, question, twin) if twin else sheet


def _target_alone(page: Page, question: TwinQuestion, found: Gathered) -> Worksheet:
    target, chances = question.target, question.target.chances
    faces = None if question.is_typed else question.puzzle.shown
    likeliest = counted(chances.ways[chances.modes[0]], chances.out_of)
    return Worksheet(
        question=page.spec.question,
        dice={target.name: faces or read_back(target)},
        guess=wording.asked(question),
        instructions=_rolling("the dice"),
        tally=Tally("Total", columns_by_total({target.name: chances}), _ROLLS),
        answer=wording.plain_answer(question, found),
        think=[("Which total is the likeliest?", f"{some_totals(chances.modes)}: {likeliest}.")],
    )


def _rolling(what: str) -> str:
    return f"Roll {what} {_ROLLS} times. Make a tally mark beside each total that you get."


def _with_twin(sheet: Worksheet, question: TwinQuestion, twin: DiceSet) -> Worksheet:
    target, own = question.target, question.puzzle.shown
    strange, usual = f"strange {die_or_dice(twin)}", wording.target_in_words(question)
    dice: dict[str, str | Faces] = {**sheet.dice, strange.capitalize(): twin}
    think = list(sheet.think)
    if own and len(twin) == len(own) == 2:
        first, second = (counted(*doubles(each)) for each in (own, twin))
        told = f"{target.name}: {first}. Strange dice: {second}."
        think.append(("How likely are doubles with each pair?", told))
    return sheet._replace(
        dice=dice,
        guess=f"Will the {strange} roll any total more often than {usual}? Which?",
        instructions=_rolling("each set"),
        tally=Tally("Total", columns_by_total(dict.fromkeys(dice, target.chances)), _ROLLS),
        answer=f"No. With the {strange}, every total has just the same chance as with {usual}.",
        think=think,
    )


def _finding(sheet: Worksheet, question: TwinQuestion, twin: DiceSet | None) -> Worksheet:
    """The page is hiding the twin, so only the answers show it."""
    return sheet._replace(
        dice={**sheet.dice, "Your numbers": blank_dice(question.puzzle.sides)},
        instructions="Count the ways to make each total. Then look for other numbers "
        "that make each total in just as many ways. Begin with the lowest total.",
        tally=None,
        solution={"A twin": twin} if twin else {},
    )
