"""The Workshop's answers, in sentences."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab import Circle, Closest, limits
from dicelab.notation.english.read_back import listed
from dicelab.search.twins.find import DiceSet
from dicelab.ui.render.markup import Html, big, joined, tag
from dicelab.ui.render.numbers import percent, roughly, several
from dicelab.ui.render.sentences import dice_in_words, die_or_dice
from dicelab.ui.views.workshop.constraints import Term
from dicelab.ui.views.workshop.order import Order


def targets_own(order: Order) -> str:
    return f"the target's own {die_or_dice(order.target.ordinary or ())}"


def _capital(words: str) -> str:
    return words[0].upper() + words[1:]


def ordered(order: Order) -> str:
    end = f"to {order.high:,}" if order.is_capped else "up"
    terms = [f"your own {die_or_dice(order.owned)}"] * bool(order.owned)
    terms += ["no face twice"] * order.distinct
    dice = f"{dice_in_words(order.sides)} from {order.low:,} {end}"
    return f"{dice}, with {listed(terms)}," if terms else dice


def sets_found(order: Order, count: int, is_all: bool) -> Html:
    dice = ordered(order)
    if not count and not is_all:
        return joined(big("Not known."), " The search ended before it found any.")
    if not count:
        return joined(big("None exist."), f" No way to number {dice} matches the target.")
    ways = ("" if is_all else "At least ") + several(count, "way")
    verb = "matches" if count == 1 else "match"
    return joined(big(ways), f" to number {dice} {verb} the target exactly.")


def in_the_way(order: Order, offers: Sequence[tuple[Sequence[Term], Order]]) -> Html:
    """Lifting all the terms of any one group lets a set exist."""
    suited = next((lifted.each for terms, lifted in offers if "each" in terms), ())
    names: dict[Term, str] = {
        "owned": f"your own {die_or_dice(order.owned)}",
        "distinct": "“no face twice”",
        "low": f"the lowest face of {order.low:,}",
        "high": f"the highest face of {order.high:,}",
        "each": "the number of sides" if len(order.each) == len(suited) else "the number of dice",
    }
    each = [listed([names[term] for term in group]) for group, _ in offers]
    return obstacle(", or else ".join(each))


def obstacle(words: str) -> Html:
    return tag("p", "In the way: ", tag("strong", words), ".", css="obstacle")


def lifting(owned: DiceSet, lifted: Order, terms: Sequence[Term]) -> str:
    words: dict[Term, str] = {
        "owned": f"do without my {die_or_dice(owned)}",
        "distinct": "allow repeated faces",
        "low": f"allow faces from {lifted.low:,}",
        "high": "allow higher faces",
        "each": f"use {dice_in_words(lifted.sides)}",
    }
    return _capital(listed([words[term] for term in terms]))


def to_add(new: DiceSet, ways: Html) -> Html:
    """One small die, added to those owned, is said first. The count of the ways then follows."""
    if len(new) != 1 or len(new[0]) > limits.HAND_FACES:
        return ways
    faces = big(", ".join(map(str, new[0])))
    said = joined("Add a die marked ", faces, " to your own, and they roll like the target. ")
    return joined(said, tag("span", ways, css="note ways"))


def how_close(order: Order, found: Closest) -> Html:
    if not found.distance:
        return joined(big("An exact match."), " Every total has just the chance that it should.")
    off = percent(found.distance, 1)
    nearest = "nearest is" if len(order.sides) == 1 else "nearest are"
    start = f"{_capital(targets_own(order))} aside, the {nearest} " if order.own_dice else ""
    return joined(
        start,
        big(f"{'off' if start else 'Off'} by {off}:"),
        f" {_rolls_in(found.distance)} would have to land on another total.",
    )


def _rolls_in(share: Fraction) -> str:
    """
    >>> _rolls_in(Fraction(1, 49)), _rolls_in(Fraction(5, 66)), _rolls_in(Fraction(301, 997))
    ('1 roll in 49', '5 rolls in 66', 'about 30 rolls in 100')
    """
    if share == 1:
        return "every roll"
    if share.denominator <= 150:
        return f"{several(share.numerator, 'roll')} in {share.denominator}"
    if share < 0.1:
        return f"about 1 roll in {roughly(round(1 / share))}"
    return f"about {min(99, round(100 * share))} rolls in 100"


def closeness_proof(order: Order, found: Closest) -> Html:
    if not found.distance:
        return tag("p", f"Found by numbering {ordered(order).removesuffix(',')}.", css="note")
    other = "other " if order.own_dice else ""
    rivals = f"{other}way to number {ordered(order)}"
    return _proof(found.proved, f"no {rivals} comes closer", "a closer way")


def circle_verdict(found: Circle, dice: int, sides: int, low: int, high: int) -> Html:
    wanted = f"{dice_in_words((sides,) * dice)} from {low:,} to {high:,}"
    proof = joined()
    if found.dice:
        wins = f"{int(found.weakest * sides**2):,} of {sides**2:,} rolls"
        words = joined(
            "Each die beats the next at least ",
            big(percent(found.weakest, 1)),
            f" of the time ({wins}), and the last beats the first.",
        )
        proof = _proof(found.proved, f"no circle of {wanted} is stronger", "a stronger circle")
    elif found.proved:
        words = joined(
            big("None exist."),
            f" However you number {wanted}, one fails to beat the next more than half the time.",
        )
    else:
        words = joined(big("Not known."), " Time ran out before a circle was found or ruled out.")
    return joined(tag("p", words, css="answer", role="status"), proof)


def _proof(is_proved: bool, claim: str, better: str) -> Html:
    if is_proved:
        return tag("p", tag("strong", "✓ Proved best:"), f" {claim}.", css="note")
    return tag(
        "p",
        tag("strong", "Best found, not proved:"),
        f" the search stopped after {several(limits.SEARCH_SECONDS, 'second')},"
        f" so there may be {better}. Fewer sides or faces are proved sooner.",
        css="note",
    )
