"""The stopping question's sentences."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab import limits
from dicelab.notation.english.read_back import listed
from dicelab.notation.writing import simple_parts
from dicelab.ui.render.markup import Html, big, heading, joined, small, tag
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back
from dicelab.ui.views.race.amounts import amount
from dicelab.ui.views.race.stopping.plans import Plan, Stakes

_BUSTS_NAMED = 6


def best_stops(stakes: Stakes) -> str:
    first, last = stakes.best[0], stakes.best[-1]
    if first == last:
        return f"{first:,}"
    return f"{first:,} {'or' if last == first + 1 else 'to'} {last:,}"


def opening(throw: Roll, busts: Sequence[int], plans: Sequence[Plan], stakes: Stakes) -> Html:
    return joined(
        tag("p", rules(throw, busts), css="note rules"),
        tag("p", answer(plans, stakes), css="answer", role="status"),
    )


def answer(plans: Sequence[Plan], stakes: Stakes) -> Html:
    yours = plans[0]
    if not stakes.has_choice:
        return joined(_no_best(stakes.risk))
    if len(plans) == 1:
        return _without_best_plan(yours, stakes)
    mine, most = _told_apart(yours.mean, plans[-1].mean)
    unit = "point" if plans[-1].mean == 1 else "points"
    best = joined(
        "Stop at ", big(best_stops(stakes)), " to average ", big(most), f" {unit} a turn."
    )
    if yours.stop_at in stakes.best:
        return joined(best, " That is your choice, and no number does better.")
    fault = _fault(yours, stakes)
    return joined(
        best, f" Stopping at {yours.stop_at:,} is too {fault}: it averages ", big(mine), "."
    )


def _fault(yours: Plan, stakes: Stakes) -> str:
    return "cautious" if yours.stop_at < stakes.best[0] else "greedy"


def _without_best_plan(yours: Plan, stakes: Stakes) -> Html:
    mean = amount(yours.mean, "point", big)
    mine = joined(f"Stopping at {yours.stop_at:,} averages ", mean, " a turn.")
    if not stakes.best:
        return joined(mine, " The best number is too large to find. Let more throws bust.")
    return joined(
        *(mine, f" That is too {_fault(yours, stakes)}: the best number is "),
        *(big(best_stops(stakes)), ", but its average is too much to work out here."),
    )


def _no_best(risk: Fraction) -> str:
    if not risk:
        return (
            "No throw busts, so the longer you go on, the more you score. Choose a throw to bust."
        )
    return "No throw scores, so every turn ends with 0. Let fewer throws bust."


def _told_apart(one: Fraction, other: Fraction) -> tuple[str, str]:
    """With as many decimal places as it takes to show that they differ."""
    telling = (n for n in range(2, limits.SCORE_PLACES) if round(one, n) != round(other, n))
    places = 2 if one == other else next(telling, limits.SCORE_PLACES)
    return decimal(one, places), decimal(other, places)


def plan_heading(plan: Plan) -> Html:
    facts = small(f"{percent(plan.bust, 1)} of turns bust")
    return heading(f"{plan.name}: stop at {plan.stop_at:,}", plan.colour, facts)


def rules(throw: Roll, busts: Sequence[int]) -> str:
    parts = simple_parts(throw.text)  # plain dice are in the picture, and need no words
    dice = "" if parts and not parts[2] else f" Each throw: {read_back(throw)}"
    if not busts:
        return f"Throw as often as you dare, and add up the points.{dice}"
    named = listed([f"{total:,}" for total in busts], "or")
    if len(busts) > _BUSTS_NAMED:
        named = f"any of {len(busts):,} totals"
    return (
        f"Throw as often as you dare, and add up the points. But if you throw {named}, "
        f"you bust: the turn scores nothing.{dice}"
    )
