"""Why stop there: what one more throw can win, against what it can lose."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab.ui.controls import show
from dicelab.ui.render.markup import Html, big, joined, tag
from dicelab.ui.render.numbers import decimal, percent, several
from dicelab.ui.render.rolls import Roll
from dicelab.ui.views.race import pictures
from dicelab.ui.views.race.amounts import amount
from dicelab.ui.views.race.pictures import BAD, GOOD, PLAIN, Piece, Strip
from dicelab.ui.views.race.stopping.plans import Stakes

_PIECES = 40  # more are drawn as one
_CAVEAT = (
    "This gives the most points a turn. Near the end of a game, when you are far behind or "
    "need just a few points, another number can win more often."
)


def one_more_throw(throw: Roll, busts: Sequence[int], stakes: Stakes, held: int) -> None:
    """Every way that the throw can fall is counted once, unless the ways are too many to count."""
    opening = f"Say you hold {several(held, 'point')}, and throw once more."
    parts = [tag("p", opening, css="answer")]
    if pictures.has_cards(throw):
        outcomes = [_outcome(total, total in busts, held) for total in throw.chances.ways]
        parts.append(pictures.cards(throw, outcomes))
    if stakes.has_choice:
        parts += (
            pictures.strips([_wins(throw, busts, stakes), *_losses(throw, stakes, held)]),
            tag("p", _balance(throw, stakes), css="answer"),
            tag("p", _best_numbers(stakes), _CAVEAT, css="note"),
        )
    else:
        parts.append(tag("p", "There is a choice only when some throws bust and others score."))
    show.html(tag("div", *parts, css="counting"))


def _outcome(total: int, is_bust: bool, held: int) -> tuple[int, str, str]:
    if is_bust:
        return total, f"Lose {held:,}", BAD
    return (total, f"Win {total:,}", GOOD) if total else (total, "Nothing", PLAIN)


def _scale(throw: Roll) -> int:
    return throw.chances.out_of if pictures.is_countable(throw) else 1


def _ways(count: int, to: str, verb: str) -> str:
    return f"the one way to {to} {verb}s" if count == 1 else f"the {count:,} ways to {to} {verb}"


def _wins(throw: Roll, busts: Sequence[int], stakes: Stakes) -> Strip:
    won = stakes.gain * _scale(throw)
    pieces, words = [Piece(won, GOOD)], "On average, the throws that score win"
    if pictures.is_countable(throw):
        lost = set(busts)
        scoring = {n: ways for n, ways in throw.chances.ways.items() if n and n not in lost}
        count = sum(scoring.values())
        words = _ways(count, "score", "win").capitalize()
        if count <= _PIECES:
            pieces = [Piece(n, GOOD, f"{n:,}") for n, ways in scoring.items() for _ in range(ways)]
    return Strip(words, pieces, decimal(won, 2))


def _losses(throw: Roll, stakes: Stakes, held: int) -> list[Strip]:
    """For the visitor's number, for the balance, and for a number on the balance's other side."""
    balance, count = stakes.gain / stakes.risk, stakes.risk * _scale(throw)
    below, above = Fraction(balance // 2), Fraction(balance * 3 // 2 + (balance < 2))
    holdings = held if held < balance else below, balance, held if held > balance else above
    which = "on average the busts lose"
    if pictures.is_countable(throw):
        which = _ways(int(count), "bust", "lose")
    rows = []
    for points, verdict in zip(holdings, ("throw again", "even", "stop")):
        pieces = [Piece(points * count, BAD)]
        if pictures.is_countable(throw) and count <= _PIECES:
            pieces = [Piece(points, BAD, decimal(points, 2))] * int(count)
        words = f"Holding {decimal(points, 2)}, {which}"
        rows.append(Strip(words, pieces, f"{decimal(points * count, 2)}: {verdict}"))
    return rows


def _balance(throw: Roll, stakes: Stakes) -> Html:
    won, count = stakes.gain * _scale(throw), stakes.risk * _scale(throw)
    divisor = f"{int(count):,}" if pictures.is_countable(throw) else percent(stakes.risk)
    return joined(
        "The two balance when you hold ",
        f"{decimal(won, 2)} ÷ {divisor} = " * (count != 1),
        amount(won / count, "point", big),
        ". Below that, throw again. Above it, stop.",
    )


def _best_numbers(stakes: Stakes) -> str:
    if len(stakes.best) < 2:
        return ""
    balance, first = stakes.gain / stakes.risk, stakes.best[0]
    if len(stakes.best) == 2 and balance == first:
        return f"At {first:,} it makes no difference, so {first:,} and {first + 1:,} tie. "
    return "Several numbers tie, since a turn cannot land on every total. "
