"""The page's answers, in sentences."""

from fractions import Fraction

from dicelab import Duel, Margin, Ties
from dicelab.ui.render.markup import Html, big, joined
from dicelab.ui.render.numbers import decimal, of_all, percent
from dicelab.ui.render.sentences import name_of
from dicelab.ui.views.duel.match import Match

TIE_CHOICES = {"draw": "A draw", "first": "A wins", "second": "B wins", "again": "Roll again"}
TIE_RULES = {
    Ties.DRAW: "A tie is a draw.",
    Ties.FIRST: "A tie is a win for A.",
    Ties.SECOND: "A tie is a win for B.",
    Ties.AGAIN: "A tie is rolled again.",
}
_ALWAYS_TIE = ("These two rolls ", "always tie", ", so nobody ever wins.")


def duel_answer(match: Match) -> Html:
    first, second, ties, duel = match
    if duel.tie == 1:
        return joined(_ALWAYS_TIE[0], big(_ALWAYS_TIE[1]), _ALWAYS_TIE[2])
    end = "." if ties is Ties.DRAW else f". {TIE_RULES[ties]}"
    if duel.tie:
        end = joined(", and ", big(percent(duel.tie)), " are ties.")
    won = percent(duel.win)
    wins = (name_of(first), " wins ", big(won), of_all(won, "duels, "))
    return joined(*wins, name_of(second), " wins ", big(percent(duel.loss)), end)


def plain_answer(match: Match) -> str:
    duel = match.duel
    if duel.tie == 1:
        return "".join(_ALWAYS_TIE)
    ties = f" The other {percent(duel.tie)} are ties." if duel.tie else ""
    won = percent(duel.win)
    return f"A wins {won}{of_all(won, 'duels')}, and B wins {percent(duel.loss)}.{ties}"


def outcomes(duel: Duel) -> dict[str, Fraction]:
    return {"A wins": duel.win, "Tie": duel.tie, "B wins": duel.loss}


def margin_answer(match: Match, margin: Margin) -> Html:
    mean = margin.distribution.mean
    lead = joined(big("neither"), " player is ahead")
    if mean:
        ahead = name_of(match.first if mean > 0 else match.second)
        lead = joined(ahead, " is ahead by ", big(decimal(abs(mean), 2)))
    return joined("On average ", lead, ".")


def margin_note(ties: Ties) -> str:
    level = {
        Ties.DRAW: "A margin of 0 is a draw.",
        Ties.FIRST: "A margin of 0 is a win for A.",
        Ties.SECOND: "A margin of 0 is a win for B.",
        Ties.AGAIN: "A tie is rolled again, so this is the margin of the roll that decides.",
    }
    return f"The margin is A's total less B's. {level[ties]}"
