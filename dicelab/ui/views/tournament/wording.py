"""The page's answers, in sentences."""

from collections.abc import Collection, Sequence

from dicelab.notation.english.read_back import listed
from dicelab.questions.duel.outcome import lead
from dicelab.ui.render.markup import Html, big, joined
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.sentences import name_of
from dicelab.ui.views.tournament.contest import Contest


def counter_answer(contest: Contest) -> Html:
    picked, counter = contest.rolls[contest.picked], contest.rolls[contest.reply]
    duel = contest.result.table[contest.reply][contest.picked]
    results = (" wins ", big(percent(duel.win, 1)), " and loses ", big(percent(duel.loss, 1)))
    if contest.is_house_first:
        choices = ("The house picks ", name_of(counter), " first. Against your ", name_of(picked))
        return joined(*choices, " it", *results, " of the time.")
    unbeaten = [contest.rolls[place] for place in contest.result.unbeaten]
    verdict = big("Not always." if unbeaten else "Yes.")
    if lead(duel) <= 0:
        return joined(verdict, " You picked ", name_of(picked), ", and nothing here beats it.")
    but = (
        f" But nothing beats {listed([roll.name for roll in unbeaten], 'or')}." if unbeaten else ""
    )
    choices = (" You pick ", name_of(picked), ", so the house picks ", name_of(counter))
    return joined(verdict, *choices, ": it", *results, f" of the time.{but}")


def circle_sentence(names: Sequence[str], circle: Sequence[int]) -> str:
    if not circle:
        return "This set has no circle: following the arrows never leads back to the start."
    return " beats ".join(names[place] for place in [*circle, circle[0]]) + "."


def reversals(names: Sequence[str], turned: Collection[tuple[int, int]], each: int) -> str:
    if each == 1:
        return ""
    if not turned:
        return f" With {each} of each, no arrow reverses."
    if len(turned) > 5:
        return f" With {each} of each, the {len(turned)} dotted arrows have reversed."
    now = listed([f"{names[winner]} → {names[loser]}" for winner, loser in sorted(turned)])
    return f" Reversed with {each} of each (dotted): {now}."
