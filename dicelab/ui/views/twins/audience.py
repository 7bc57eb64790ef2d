"""What a class is asked: the guess, and real rolls in a room."""

from functools import partial

from dicelab import Gathered, limits
from dicelab.ui.classroom.presenter.presenter import ask_audience
from dicelab.ui.classroom.questions import Choice, RealRolls, piles_of_totals
from dicelab.ui.state.page import Page
from dicelab.ui.views.twins import wording
from dicelab.ui.views.twins.question import TWIN_COLOUR, TwinQuestion
from dicelab.ui.views.twins.settings import FIND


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
