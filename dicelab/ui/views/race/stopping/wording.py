"""The stopping question's sentences."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab import StoppingScores, limits
from dicelab.ui.render.markup import Html, big, heading, joined, small, tag
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back
from dicelab.ui.views.race.stopping.plans import Plan


def best_stops(scores: StoppingScores) -> str:
    first, last = scores.best[0], scores.best[-1]
    if first == last:
        return f"{first:,}"
    return f"{first:,} {'or' if last == first + 1 else 'to'} {last:,}"


def answer(plans: Sequence[Plan], scores: StoppingScores) -> Html:
    yours = plans[0].turn
    if not scores.best:
        return joined(_no_best(scores.risk))
    mine, most = _told_apart(yours.final.mean, plans[-1].turn.final.mean)
    best = joined("Stop at ", big(best_stops(scores)), " to average ", big(most), " points a turn.")
    if yours.stop_at in scores.best:
        return joined(best, " That is your choice, and no number does better.")
    fault = "cautious" if yours.stop_at < scores.best[0] else "greedy"
    return joined(
        best, f" Stopping at {yours.stop_at:,} is too {fault}: it averages ", big(mine), "."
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
    facts = tag("div", small(f"Turns that bust: {percent(plan.turn.bust, 1)}"))
    return heading(f"{plan.name}: stop at {plan.turn.stop_at:,}", plan.colour, facts)


def each_throw(throw: Roll) -> str:
    return f"Each throw: {read_back(throw)}"


def one_more_throw(scores: StoppingScores) -> Html:
    return joined(
        f"One more throw adds {decimal(scores.gain, 2)} on average, whatever you hold. "
        f"But it has a chance of {percent(scores.risk)} of losing all that you hold. "
        "The two balance when you hold ",
        big(decimal(scores.gain / scores.risk, 2)),
        ". Below that, throw again. Above it, stop.",
    )
