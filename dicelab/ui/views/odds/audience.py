"""The rolls as a class meets them: a guess, and real rolls to tap in."""

from collections.abc import Sequence
from fractions import Fraction
from functools import partial

from dicelab import limits
from dicelab.ui.classroom.presenter.presenter import ask_audience
from dicelab.ui.classroom.questions import (
    Amount,
    Choice,
    Question,
    RealRolls,
    pile_of,
    piles_of_totals,
)
from dicelab.ui.render.numbers import percent
from dicelab.ui.state.page import Page
from dicelab.ui.views.odds import wording
from dicelab.ui.views.odds.drawn import Drawn, chance_asked, like_the_first, with_totals
from dicelab.ui.views.odds.settings import ASK, TOTAL


def ask(page: Page, rolls: Sequence[Drawn], what: str | None) -> bool:
    """Whether the answer may be shown. `what` is as in `wording.odds_answer`."""
    question = guess(rolls, page[ASK], page[TOTAL], what)
    return ask_audience(page, wording.about(rolls), question, partial(_real_rolls, rolls))


def guess(rolls: Sequence[Drawn], ask: str, total: int, what: str | None) -> Question:
    """About the first roll, and any others that answer the same question."""
    first, about = rolls[0], tuple(roll.hand.tree for roll in rolls)
    if first.result.labels:
        return _likeliest_word(first, about)
    rivals = like_the_first(rolls)
    asked = ("exactly", 1) if first.words else (ask, total)
    chances = [chance_asked(roll.chances, *asked) for roll in rivals]
    answer = " ".join(f"{roll.name}: {percent(p, 1)}." for roll, p in zip(rivals, chances))
    target = wording.question(ask, total)
    if len(rivals) > 1:
        words = f"Which is {'likelier' if len(rivals) == 2 else 'likeliest'}"
        if first.words:
            words += "?"
        elif what:
            words = f"Which has the best chance that the {what} is {target}?"
        else:
            words += f" to make {target}?"
        options = (*(roll.name for roll in rivals), "No difference")
        return Choice(words, options, _best(chances), answer, about)
    if first.words:
        words = f"{first.name}: what is the chance of that?"
    elif what:
        words = f"{first.name}: what is the chance that the {what} is {target}?"
    else:
        words = f"What is the chance that {first.name} makes {target}?"
    return Amount(words, 0, 100, 100 * chances[0], answer, "%", about)


def _best(chances: Sequence[Fraction]) -> tuple[int, ...]:
    """The places of the largest or, if all are equal, the place after the last."""
    best = tuple(place for place, chance in enumerate(chances) if chance == max(chances))
    return (len(chances),) if len(best) == len(chances) > 1 else best


def _likeliest_word(roll: Drawn, about: tuple[object, ...]) -> Question:
    chances = roll.chances_by_word
    word = max(chances, key=chances.__getitem__)
    answer = f"“{word}” has a chance of {percent(chances[word], 1)}."
    if len(chances) > limits.GUESS_TOTALS:
        words = f"What is the chance that {roll.name} gives “{word}”?"
        return Amount(words, 0, 100, 100 * chances[word], answer, "%", about)
    right = _best(list(chances.values()))
    if right == (len(chances),):
        answer = f"Each has a chance of {percent(chances[word], 1)}."
    words = f"{roll.name}: which result is likeliest?"
    return Choice(words, (*chances, "No difference"), right, answer, about)


def _real_rolls(rolls: Sequence[Drawn]) -> RealRolls:
    numbered = [(roll.name, roll.colour, roll.chances) for roll in with_totals(rolls)]
    totals = iter(piles_of_totals(*numbered) if numbered else ())
    piles = tuple(
        pile_of(roll.name, roll.colour, roll.commonest_words(limits.PHONE_BUTTONS))
        if roll.words
        else next(totals)
        for roll in rolls
    )
    return RealRolls("Try it for real, and tap what you get.", piles)
