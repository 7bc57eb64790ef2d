"""The stopping question's sentences."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab import limits
from dicelab.ui.render.markup import Html, big, heading, joined, small, tag
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back
from dicelab.ui.views.race.stopping.plans import Plan, Stakes


def best_stops(stakes: Stakes) -> str:
    first, last = stakes.best[0], stakes.best[-1]
    if first == last:
        return f"{first:,}"
    return f"{first:,} {'or' if last == first + 1 else 'to'} {last:,}"


def answer(plans: Sequence[Plan], stakes: Stakes) -> Html:
    yours = plans[0]
    if not stakes.has_choice:
        return joined(_no_best(stakes.risk))
    if len(plans) == 1:
        return _without_best_plan(yours, stakes)
    mine, most = _told_apart(yours.mean, plans[-1].mean)
    best = joined("Stop at ", big(best_stops(stakes)), " to average ", big(most), " points a turn.")
    if yours.stop_at in stakes.best:
        return joined(best, " That is your choice, and no number does better.")
    fault = _fault(yours, stakes)
    return joined(
        best, f" Stopping at {yours.stop_at:,} is too {fault}: it averages ", big(mine), "."
    )


def _fault(yours: Plan, stakes: Stakes) -> str:
    return "cautious" if yours.stop_at < stakes.best[0] else "greedy"


def _without_best_plan(yours: Plan, stakes: Stakes) -> Html:
    mean = big(decimal(yours.mean, 2))
    mine = joined(f"Stopping at {yours.stop_at:,} averages ", mean, " points a turn.")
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
    facts = tag("div", small(f"Turns that bust: {percent(plan.bust, 1)}"))
    return heading(f"{plan.name}: stop at {plan.stop_at:,}", plan.colour, facts)


def each_throw(throw: Roll) -> str:
    return f"Each throw: {read_back(throw)}"


def one_more_throw(stakes: Stakes) -> Html:
    return joined(
        f"One more throw adds {decimal(stakes.gain, 2)} on average, whatever you hold. "
        f"But it has a chance of {percent(stakes.risk)} of losing all that you hold. "
        "The two balance when you hold ",
        big(decimal(stakes.gain / stakes.risk, 2)),
        ". Below that, throw again. Above it, stop.",
    )
