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
)
from dicelab.ui.render.numbers import percent
from dicelab.ui.state.page import Page
from dicelab.ui.views.odds import wording
from dicelab.ui.views.odds.drawn import Drawn, chance_asked, columns_of, like_the_first, with_totals
from dicelab.ui.views.odds.gallery.examples import game_of
from dicelab.ui.views.odds.settings import ASK, ROLLS, TOTAL
from dicelab.ui.views.odds.verdict import proviso, verb_for


def ask(page: Page, rolls: Sequence[Drawn], what: wording.Counted | None) -> bool:
    """Whether the answer may be shown."""
    question = guess(rolls, page[ASK], page[TOTAL], what)
    return ask_audience(page, _what_is_rolled(page, rolls), question, partial(_real_rolls, rolls))


def _what_is_rolled(page: Page, rolls: Sequence[Drawn]) -> str:
    """A gallery rule's story is plainer than its reading. During a typo, the rolls may be old."""
    text = page.last_good.get(ROLLS, "")
    if (game := game_of(text)) and all(roll.result.text in text for roll in rolls):
        return game.told(text)
    return wording.about(rolls)


def guess(rolls: Sequence[Drawn], ask: str, total: int, what: wording.Counted | None) -> Question:
    """About the first roll, and any others that answer the same question."""
    first, about = rolls[0], tuple(roll.hand.tree for roll in rolls)
    if first.result.labels:
        return _likeliest_word(first, about)
    rivals = like_the_first(rolls)
    asked = ("exactly", 1) if first.words else (ask, total)
    chances = [chance_asked(roll.chances, *asked) for roll in rivals]
    target = wording.question(ask, total)
    if len(rivals) > 1:
        words = f"Which is {'likelier' if len(rivals) == 2 else 'likeliest'}"
        if first.words:
            words += "?"
        elif what:
            words = f"Which has the best {what.chance(ask, total)}?"
        else:
            words += f" to make {target}?"
        answer = " ".join(f"{roll.name}: {roll.chance_in_words(*asked)}." for roll in rivals)
        options = (*(roll.name for roll in rivals), "No difference")
        return Choice(words, options, _best(chances), answer, about)
    name = first.name + proviso(first).removesuffix(",")
    if first.words:
        words = f"{name}: what is the chance of that?"
    elif what and len(rolls) == 1 and not proviso(first):
        words = f"What is the {what.chance(ask, total)}?"
    elif what:
        words = f"{name}: what is the {what.chance(ask, total)}?"
    else:
        words = f"What is the chance that {first.name}{proviso(first)} {verb_for(first)} {target}?"
    answer = f"The chance is {first.chance_in_words(*asked)}."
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
    numbered = with_totals(rolls)
    totals = columns_of(numbered, limits.PHONE_BUTTONS) if numbered else {}
    piles = tuple(
        pile_of(
            roll.name,
            roll.colour,
            totals.get(roll.name) or roll.commonest_words(limits.PHONE_BUTTONS),
        )
        for roll in rolls
    )
    return RealRolls("Try it for real, and tap what you get.", piles)
