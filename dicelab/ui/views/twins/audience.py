"""What a class is asked: the guess, real rolls in a room, and the worksheet."""

from functools import partial

from dicelab import Gathered, doubles, limits
from dicelab.export.worksheet import Worksheet, columns_by_total, worksheet_html
from dicelab.search.twins.find import DiceSet
from dicelab.ui.classroom.presenter.presenter import ask_audience
from dicelab.ui.classroom.questions import Choice, RealRolls, piles_of_totals
from dicelab.ui.controls import show
from dicelab.ui.render.numbers import counted
from dicelab.ui.render.sentences import read_back, some_totals
from dicelab.ui.state.page import Page
from dicelab.ui.views.twins import wording
from dicelab.ui.views.twins.question import TWIN_COLOUR, TwinQuestion
from dicelab.ui.views.twins.settings import FIND

_WORKSHEET_ROLLS = 36


def may_see_answer(page: Page, question: TwinQuestion, found: Gathered) -> bool:
    rolls = partial(_real_rolls, question, bool(found.by_largest_face))
    guess = _guess(question, found, may_list_faces=not page[FIND])
    return ask_audience(page, wording.setting_out(question), guess, rolls)


def _guess(question: TwinQuestion, found: Gathered, may_list_faces: bool) -> Choice | None:
    count = len(found.by_largest_face)
    options: tuple[str, ...] = ("Not at all", "In just one way", "In several ways")
    if found.cut_short and count < 2:  # only what is known may be asked
        if not count:
            return None
        options = ("No", "Yes")
    answer = wording.plain_answer(question, found)
    twin = found.by_largest_face[0] if count and may_list_faces else ()
    if 0 < sum(map(len, twin)) <= limits.SET_FACES:
        dice = " with ".join(", ".join(map(str, die)) for die in twin)
        answer = f"{'For example, ' if count > 1 else ''}{dice} rolls just the same."
    return Choice(wording.asked(question), options, (min(count, 2),), answer, question.asked)


def _real_rolls(question: TwinQuestion, has_twin: bool) -> RealRolls:
    target = question.target
    hands = [(target.name, target.colour, target.chances)]
    if not has_twin:
        return RealRolls("Roll the dice, and tap the total.", piles_of_totals(*hands))
    hands.append(("Twin dice", TWIN_COLOUR, target.chances))
    words = f"Roll {wording.target_in_words(question)} or your printed twins, and tap the total."
    return RealRolls(words, piles_of_totals(*hands))


def worksheet(question: TwinQuestion, found: Gathered, twin: DiceSet | None) -> None:
    show.say(
        "One page for each pupil, with these dice, a guess and a tally grid, and a second page "
        "with the answers. Open the file in your browser, and print it."
    )
    sheet = _worksheet(question, found, twin)
    show.download("Worksheet and answers", partial(worksheet_html, sheet), "twin-dice.html")


def _worksheet(question: TwinQuestion, found: Gathered, twin: DiceSet | None) -> Worksheet:
    target, puzzle = question.target, question.puzzle
    own = read_back(target) if question.is_typed else puzzle.shown
    dice: dict[str, str | DiceSet] = {target.name: own or read_back(target)}
    guess, answer = wording.asked(question), wording.plain_answer(question, found)
    chances = target.chances
    likeliest = counted(chances.ways[chances.modes[0]], chances.out_of)
    think = [("Which total is the likeliest?", f"{some_totals(chances.modes)}: {likeliest}.")]
    if twin:
        dice[f"Strange {wording.die_or_dice(twin)}"] = twin
        usual = wording.target_in_words(question)
        strange = f"strange {wording.die_or_dice(twin)}"
        guess = f"Will the {strange} roll any total more often than {usual}? Which?"
        answer = f"No. With the {strange}, every total has just the same chance as with {usual}."
    if twin and puzzle.shown and len(twin) == len(puzzle.shown) == 2:
        usual, strange = (counted(*doubles(each)) for each in (puzzle.shown, twin))
        told = f"{target.name}: {usual}. Strange dice: {strange}."
        think.append(("How likely are doubles with each pair?", told))
    return Worksheet(
        question="Can different dice roll the same totals?",
        dice=dice,
        guess=guess,
        instructions=f"Roll {'each set' if twin else 'the dice'} {_WORKSHEET_ROLLS} times. "
        "Make a tally mark beside each total that you get.",
        rolls=_WORKSHEET_ROLLS,
        row_title="Total",
        columns=columns_by_total(dict.fromkeys(dice, chances)),
        answer=answer,
        think=think,
    )
