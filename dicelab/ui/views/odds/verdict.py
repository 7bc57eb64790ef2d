"""The answer in a sentence for each roll, with three big numbers at most."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction

from dicelab import limits
from dicelab.notation.tree.nodes import BestRerolls, Given, Repeat
from dicelab.ui.render.markup import Html, big, tag
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.render.sentences import some
from dicelab.ui.views.odds.counting import Cases, has
from dicelab.ui.views.odds.drawn import Drawn, chance_asked, with_totals
from dicelab.ui.views.odds.wording import Counted, question

_Stress = Callable[[str], Html]


def odds_answer(rolls: Sequence[Drawn], ask: str, total: int, what: Counted | None) -> Html:
    """A sentence for each roll. Those of a rule's numbers, which are `what`, share an opening."""
    games = [roll for roll in rolls if has(roll.result, Repeat)]
    others = [roll for roll in rolls if not has(roll.result, Repeat)]
    stress = big if len(rolls) <= limits.BIG_NUMBERS else _bold
    # A game that counts has an average and a chance. If that is too many, only the average is big.
    lesser = big if len(rolls) + len(with_totals(games)) <= limits.BIG_NUMBERS else _bold
    sentences = [
        tag("span", roll.badge, *_of_game(roll, ask, total, what, stress, lesser), ". ")
        for roll in sorted(games, key=lambda roll: not roll.words)
    ]
    if what and (numbered := with_totals(others)):
        sentences += _of_numbers(numbered, ask, total, what, stress, is_alone=len(rolls) == 1)
    is_all_best = all(roll.words and has(roll.result, BestRerolls) for roll in rolls)
    sentences += [tag("span", "With the best choices: ")] * is_all_best
    for roll in (each for each in others if each.words or not what):
        words, chance = _event(roll, ask, total, is_listed=not what)
        granted = "" if is_all_best else proviso(roll)
        sentences.append(tag("span", roll.badge, granted, words, stress(chance), ". "))
    return tag("p", tag("span", *sentences, css="sentences"), css="answer", role="status")


def _bold(text: str) -> Html:
    return tag("strong", text)


def proviso(roll: Drawn) -> str:
    """What the chance takes for granted, unless its count says so."""
    result = roll.result
    if has(result, BestRerolls):
        return f", with the best choices{'' if roll.words else ' for its average'},"
    if has(result, Given) and not roll.cases:
        return f", in the {'games' if has(result, Repeat) else 'throws'} that are left,"
    return ", when it gives a result," if result.missing and not result.is_cut_short else ""


def _of_numbers(
    rolls: Sequence[Drawn], ask: str, total: int, what: Counted, stress: _Stress, is_alone: bool
) -> list[Html]:
    opening = f"The {what.chance(ask, total)}: "
    sentences = [tag("span", opening)]
    for roll in rolls:
        exact, granted = chance_asked(roll.chances, ask, total), proviso(roll)
        count, chance = roll.cases.share(exact) if roll.cases else "", stress(percent(exact, 1))
        if is_alone and not granted:  # there is no other to tell it from
            return [tag("span", opening, count and f"{count}, or ", chance, ".")]
        between = f", {count}: " if count else f"{granted} "
        sentences.append(tag("span", roll.badge, between, chance, ". "))
    return sentences


def _of_game(
    roll: Drawn, ask: str, total: int, what: Counted | None, stress: _Stress, lesser: _Stress
) -> list[str]:
    opening = proviso(roll).removesuffix(",") + ": "
    if roll.result.is_yes_or_no:
        return [opening, "a chance of ", stress(percent(roll.chances.chance(1), 1))]
    if roll.words:
        words, exact = _leading(roll)
        return [opening, words, "a chance of ", stress(percent(exact, 1))]
    chance = roll.chance_in_words(ask, total)
    asked = f"{question(ask, total)} with a chance of "
    if what and what.at_least_one and (ask, total) == ("at_least", 1):
        asked = f"the {what.chance(ask, total)} is "
    if (mean := roll.result.mean) is None:
        return [opening, asked, stress(chance)]
    return [opening, stress(decimal(mean, 2)), " on average, and ", asked, lesser(chance)]


def _leading(roll: Drawn) -> tuple[str, Fraction]:
    """The leading words, and the chance of each."""
    totals = roll.leading
    words = some([f"“{roll.words[total]}”" for total in totals], last="or")
    return f"{words}, {'each ' * (len(totals) > 1)}", roll.chances.chance(totals[0])


def _how_often(exact: Fraction, cases: Cases | None) -> str:
    return f"on {cases.share(exact)}: " if cases else "with a chance of "


def _event(roll: Drawn, ask: str, total: int, is_listed: bool) -> tuple[str, str]:
    """The words between a roll's name and its chance, and that chance."""
    if roll.result.labels:
        words, exact = _leading(roll)
        often = " most often" * (len(roll.chances.modes) < len(roll.chances.ways))
        return f"{often} gives {words}{_how_often(exact, roll.cases)}", percent(exact, 1)
    if roll.result.is_yes_or_no:
        # A question in English is often its own name, and no verb fits after a whole sentence.
        says = "– yes" if roll.result.notation else "says yes"
        event, exact = says if is_listed else "happens", roll.chances.chance(1)
    else:
        event = f"{verb_for(roll)} {question(ask, total)}"
        exact = chance_asked(roll.chances, ask, total)
    places = 2 if is_listed and not roll.cases else 1
    return f" {event} {_how_often(exact, roll.cases)}", percent(exact, places)


def verb_for(roll: Drawn) -> str:
    """A roll in English may be its own name: "two dice make", "the number of sixes is"."""
    is_own = roll.name == " ".join(roll.result.text.split())
    name = roll.name.lower() if is_own or roll.name.startswith("the number of ") else ""
    if re.match(
        r"(?:the )?(?:number|sum|total|difference|product|\w+(?:er|est|dle)) (?:of|between)", name
    ):
        return "is"
    return "make" if re.fullmatch(r"[\w -]+ (?:dice|coins|throws|tosses)", name) else "makes"
