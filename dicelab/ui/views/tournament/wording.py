"""The page's answers, in sentences."""

from collections.abc import Collection, Sequence
from math import comb

from dicelab import Duel
from dicelab.notation.english.read_back import listed
from dicelab.questions.duel.outcome import lead
from dicelab.ui.render.markup import Html, big, joined, tag
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.sentences import name_of
from dicelab.ui.views.tournament.contest import Contest, pairs_beaten


def answer(contest: Contest) -> Html:
    if contest.friend is None:
        first, second = _against_one(contest), circle_sentence(contest.names, contest.result.circle)
    else:
        first, second = _against_two(contest), _pairs_sentence(contest)
    lines = tag("p", first, css="answer"), " ", tag("p", second, css="story")
    return tag("div", *lines, css="ruling", role="status")


def _against_one(contest: Contest) -> Html:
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


def _against_two(contest: Contest) -> Html:
    house = name_of(contest.rolls[contest.reply])
    yours, friends = (name_of(contest.rolls[die]) for die in contest.visitors)
    duels = [contest.house_against(die) for die in contest.visitors]
    first, second = (_record(duel) for duel in duels)
    results = (" wins ", first, " against ", yours, ", and ", second, " against ", friends, ".")
    if all(lead(duel) > 0 for duel in duels):
        return joined(big("It beats both."), " The house’s ", house, *results)
    return joined(big("No die beats both."), " The house’s best try, ", house, ",", *results)


def _record(duel: Duel) -> Html:
    """With ties, the wins alone do not tell who is ahead."""
    losses = f" (losing {percent(duel.loss, 1)})" if duel.tie else ""
    return joined(big(percent(duel.win, 1)), losses)


def _pairs_sentence(contest: Contest) -> str:
    beaten, pairs = pairs_beaten(contest.result), comb(len(contest.rolls), 2)
    if beaten == pairs:
        return f"Pick any two: for all {pairs} pairs, one die beats both."
    return f"The house has a die that beats both for {beaten or 'none'} of the {pairs} pairs here."


def long_run(contest: Contest) -> str:
    """What a match may have hidden. A tie scores no point."""
    duel = contest.house_against(contest.picked)
    if not lead(duel):
        return "Neither die is better than the other."
    if lead(duel) > 0:
        whose, wins = f"the house’s {contest.names[contest.reply]}", duel.win
    else:
        whose, wins = f"your {contest.names[contest.picked]}", duel.loss
    return f"In the long run, {whose} wins {percent(wins / (1 - duel.tie), 1)} of the points."


def circle_sentence(names: Sequence[str], circle: Sequence[int]) -> str:
    if not circle:
        return "This set has no circle: following the arrows never leads back to the start."
    return " beats ".join(names[place] for place in [*circle, circle[0]]) + "."


def reversals(names: Sequence[str], turned: Collection[tuple[int, int]], each: int) -> str:
    if each == 1:
        return ""
    start = f"With {each} dice each,"
    if not turned:
        return f"{start} no arrow turns round."
    if len(turned) > 5:
        return f"{start} the {len(turned)} dotted arrows have turned round."
    now = listed([f"{names[winner]} beats {names[loser]}" for winner, loser in sorted(turned)])
    arrows = "arrow has" if len(turned) == 1 else "arrows have"
    return f"{start} the dotted {arrows} turned round: now {now}."
