"""The page's answers, in sentences."""

import re
from collections.abc import Callable, Sequence
from fractions import Fraction
from typing import NamedTuple

from dicelab import Result, limits
from dicelab.notation.english.read_back import listed
from dicelab.notation.tree.nodes import ROUNDS, BestRerolls, Given, Last, Repeat, Rule
from dicelab.questions.dice_sets import identical_groups
from dicelab.questions.odds.tails import gathered
from dicelab.ui.render.markup import Html, big, heading, joined, small, tag
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.render.sentences import in_sentences, some
from dicelab.ui.views.odds.counting import Cases, has
from dicelab.ui.views.odds.drawn import Drawn, chance_asked, with_totals
from dicelab.ui.views.odds.gallery.examples import game_of
from dicelab.ui.views.odds.reading import Reading

ASKING = {"exactly": "exactly", "at_least": "at least", "at_most": "at most"}
DIALECTS = {"dicelab": "dicelab", "roll20": "Roll20", "foundry": "Foundry"}

_HARDLY_EVER = Fraction(1, 1000)
_Stress = Callable[[str], Html]


def question(ask: str, total: int) -> str:
    return f"{ASKING[ask]} {total:,}"


class Counted(NamedTuple):
    """What a rule's numbers are."""

    noun: str  # such as damage
    at_least_one: str = ""  # as in `Game`

    def chance(self, ask: str, total: int) -> str:
        """
        >>> [Counted("damage", "to hit").chance("at_least", total) for total in (1, 8)]
        ['chance to hit', 'chance that the damage is at least 8']
        """
        if self.at_least_one and (ask, total) == ("at_least", 1):
            return f"chance {self.at_least_one}"
        return f"chance that the {self.noun} is {question(ask, total)}"


def counted_in(reading: Reading) -> Counted | None:
    """None for a list of rolls."""
    if game := game_of(reading.text):
        return Counted(game.counted, game.at_least_one)
    lines = [each for each in reading.results if not (each.labels or each.is_yes_or_no)]
    if lines and all(map(_counts_rounds, lines)):
        return Counted("number of throws" if reading.is_list else "number of rounds")
    return None if reading.is_list else Counted("total")


def _counts_rounds(result: Result) -> bool:
    body = result.parsed.body if isinstance(result.parsed, Rule) else None
    return isinstance(body, Last) and body.number == ROUNDS


def odds_answer(rolls: Sequence[Drawn], ask: str, total: int, what: Counted | None) -> Html:
    """A sentence for each roll. Those of a rule's numbers, which are `what`, share an opening."""
    games = [roll for roll in rolls if has(roll.result, Repeat)]
    others = [roll for roll in rolls if not has(roll.result, Repeat)]
    stress = big if len(rolls) <= limits.BIG_NUMBERS else _bold
    # A game's count has two figures, of which the chance is the first to be made smaller.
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
        words, chance = _leading(roll, None)
        return [opening, words, stress(chance)]
    chance = roll.chance_in_words(ask, total)
    asked = f"{question(ask, total)} with a chance of "
    if what and what.at_least_one and (ask, total) == ("at_least", 1):
        asked = f"the {what.chance(ask, total)} is "
    if (mean := roll.result.mean) is None:
        return [opening, asked, stress(chance)]
    return [opening, stress(decimal(mean, 2)), " on average, and ", asked, lesser(chance)]


def _leading(roll: Drawn, cases: Cases | None) -> tuple[str, str]:
    """The leading words as far as their chance, and that chance."""
    totals = roll.leading
    exact, each = roll.chances.chance(totals[0]), "each " * (len(totals) > 1)
    words = some([f"“{roll.words[total]}”" for total in totals], last="or")
    return f"{words}, {each}{_how_often(exact, cases)}", percent(exact, 1)


def _how_often(exact: Fraction, cases: Cases | None) -> str:
    return f"on {cases.share(exact)}: " if cases else "with a chance of "


def _event(roll: Drawn, ask: str, total: int, is_listed: bool) -> tuple[str, str]:
    """The words between a roll's name and its chance, and that chance."""
    if roll.result.labels:
        words, chance = _leading(roll, None if is_listed else roll.cases)
        often = " most often" * (len(roll.chances.modes) < len(roll.chances.ways))
        return f"{often} gives {words}", chance
    if roll.result.is_yes_or_no:
        # A question in English is often its own name, and no verb fits after a whole sentence.
        says = "– yes" if roll.result.notation else "says yes"
        event, exact = says if is_listed else "happens", roll.chances.chance(1)
    else:
        event = f"{_verb(roll)} {question(ask, total)}"
        exact = chance_asked(roll.chances, ask, total)
    places = 2 if is_listed and not roll.cases else 1
    return f" {event} {_how_often(exact, roll.cases)}", percent(exact, places)


def _verb(roll: Drawn) -> str:
    """A roll in English may be its own name: "two dice make", "the number of sixes is"."""
    name = roll.name.lower() if roll.name == " ".join(roll.result.text.split()) else ""
    if re.match(
        r"(?:the )?(?:number|sum|total|difference|product|\w+(?:er|est|dle)) (?:of|between)", name
    ):
        return "is"
    return "make" if re.fullmatch(r"[\w -]+ (?:dice|coins|throws|tosses)", name) else "makes"


def alike(rolls: Sequence[Drawn]) -> Html:
    rolls = [roll for roll in rolls if not roll.result.is_cut_short]  # these are not known in full
    groups = identical_groups([roll.chances for roll in rolls])
    names = (listed([rolls[place].name for place in group]) for group in groups)
    return joined(*(tag("p", each, " have identical chances.") for each in names))


def missing(results: Sequence[Result]) -> Html:
    """A program's function may end without a result, or be cut off for going too deep."""
    results = [each for each in results if not each.is_cut_short]
    never = [each.name for each in results if each.distribution is None]
    partly = [each for each in results if each.missing and each.distribution]
    sentences = [f"There is never a result for {some(never)}."] if never else []
    if partly:
        lost = some([f"{percent(each.missing)} of the time for {each.name}" for each in partly])
        sentences.append(f"There is no result {lost}. The figures leave those rolls out.")
    if not sentences:
        return joined()
    why = " That happens when a function ends without a result, or calls itself too many times."
    return tag("p", " ".join(sentences), why, css="remark")


def unfollowed(results: Sequence[Result]) -> Html:
    """The games that were too long to follow, where the chances could not take them in."""
    sentences = []
    for result in results:
        found = gathered(result)
        if result.is_cut_short and not found:
            mean = "" if result.mean is None else f" Its average is {decimal(result.mean, 2)}."
            sentences.append(
                f"{result.name} has no bars, as the games last too long to follow.{mean}"
            )
        elif result.is_cut_short and found and found.tail is None:
            sentences.append(
                f"The chances for {result.name} leave out the longest games, "
                f"which have a chance of {percent(result.missing)}."
            )
    return tag("p", " ".join(sentences), css="remark") if sentences else joined()


def beyond_the_bars(rolls: Sequence[Drawn], last: int) -> str:
    """For the counts that have no greatest value, whose bars stop at `last`."""
    sentences = []
    for roll in rolls:
        if roll.tail is not None:
            top = min(last, roll.tail - 1)
            whose = f" for {roll.name}" * (len(rolls) > 1)
            chance = percent(roll.chances.at_least(top + 1))
            sentences.append(f"Not drawn{whose}: over {top:,}, a chance of {chance}.")
            if roll.result.missing > _HARDLY_EVER:
                sentences.append("Such games take too long to follow, but count in the average.")
    return " ".join(sentences)


def read_back(result: Result) -> str:
    return in_sentences(result.reading, result.caps)


def about(rolls: Sequence[Drawn]) -> str:
    """What is rolled, for the phones in a room. A long rule is known by its name."""
    told = ((roll.name, read_back(roll.result)) for roll in rolls)
    return " ".join(
        f"{name}: {words}" if 0 < len(words) <= 2 * limits.HEADING_LENGTH else f"{name}."
        for name, words in told
    )


def _fits_heading(roll: Drawn, is_list: bool, rolls: int) -> bool:
    """Three headings in a row have room for one short line each."""
    most = limits.HEADING_LENGTH // (1 if rolls <= 2 else 3)
    return is_list and len(read_back(roll.result)) <= most


def roll_heading(roll: Drawn, is_list: bool, rolls: int, hidden: bool) -> Html:
    more = (
        [tag("code", roll.result.notation, css="notation")] if _has_room_for_notation(roll) else []
    )
    if _fits_heading(roll, is_list, rolls):
        more.append(small(read_back(roll.result)))
    elif not (roll.words or hidden or has(roll.result, Repeat)):  # a game's is in its sentence
        more.append(small(f"average {decimal(roll.chances.mean, 2)}"))
    return heading(roll.name, roll.colour, *more)


def _has_room_for_notation(roll: Drawn) -> bool:
    return 0 < len(roll.result.notation) <= limits.HEADING_LENGTH // 3


def long_readings(rolls: Sequence[Drawn], is_list: bool) -> Html:
    """Those that no heading had room for."""
    lines = []
    for roll in rolls:
        if roll.result.reading and not _fits_heading(roll, is_list, len(rolls)):
            lines.append((roll.badge, ", in plain words: ", read_back(roll.result)))
        if roll.result.notation and not _has_room_for_notation(roll):
            lines.append((roll.badge, ", in dice notation: ", tag("code", roll.result.notation)))
    return joined(*(tag("p", *line, css="reading") for line in lines))
