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


def odds_answer(reading: Reading, rolls: Sequence[Drawn], ask: str, total: int) -> Html:
    """A sentence for each roll. Those of a rule's numbers share their opening."""
    what = counted_in(reading)
    games = [roll for roll in rolls if has(roll.result, Repeat)]
    others = [roll for roll in rolls if not has(roll.result, Repeat)]
    stress = big if len(rolls) <= limits.BIG_NUMBERS else _bold
    # A game's count has two figures, of which the chance is the first to be made smaller.
    lesser = big if len(rolls) + len(with_totals(games)) <= limits.BIG_NUMBERS else _bold
    sentences = [
        tag("span", roll.badge, *_of_game(roll, ask, total, what, stress, lesser), ". ")
        for roll in sorted(games, key=lambda roll: not roll.words)
    ]
    numbered = with_totals(others) if what else []
    opening = f"The {what.chance(ask, total)}: " if what and numbered else ""
    if all(roll.words and has(roll.result, BestRerolls) for roll in rolls):
        opening = "With the best choices: "
    sentences += [tag("span", opening)] if opening else []
    for roll in [*numbered, *(each for each in others if each.words or not what)]:
        cases = reading.cases.get(roll.name)
        words, chance = _event(roll, ask, total, cases, is_listed=not what)
        proviso = "" if opening and not numbered else _proviso(roll, cases)
        if numbered and len(rolls) == 1 and not proviso:  # there is no other to tell it from
            counting = words.removeprefix(" on ").removesuffix(": ")
            sentences = [
                tag("span", opening, f"{counting}, or " * bool(cases), stress(chance), ".")
            ]
            break
        sentences.append(tag("span", roll.badge, proviso, words, stress(chance), ". "))
    return tag("p", tag("span", *sentences, css="sentences"), css="answer", role="status")


def _bold(text: str) -> Html:
    return tag("strong", text)


def _proviso(roll: Drawn, cases: Cases | None = None) -> str:
    """What the chance takes for granted, unless its count says so."""
    if has(roll.result, BestRerolls):
        return f", with the best choices{'' if roll.words else ' for its average'},"
    if has(roll.result, Given) and not cases:
        return f", in the {'games' if has(roll.result, Repeat) else 'throws'} that are left,"
    return (
        ", when it gives a result," if roll.result.missing and not roll.result.is_cut_short else ""
    )


def _of_game(
    roll: Drawn, ask: str, total: int, what: Counted | None, stress: _Stress, lesser: _Stress
) -> list[str]:
    opening = _proviso(roll).removesuffix(",") + ": "
    if roll.result.is_yes_or_no:
        return [opening, "a chance of ", stress(percent(roll.chances.chance(1), 1))]
    if roll.words:
        words, chance = _likeliest(roll)
        return [opening, words, stress(chance)]
    chance = roll.chance_in_words(ask, total)
    asked = f"{question(ask, total)} with a chance of "
    if what and what.at_least_one and (ask, total) == ("at_least", 1):
        asked = f"the {what.chance(ask, total)} is "
    if (mean := roll.result.mean) is None:
        return [opening, asked, stress(chance)]
    return [opening, stress(decimal(mean, 2)), " on average, and ", asked, lesser(chance)]


def _likeliest(roll: Drawn, cases: Cases | None = None) -> tuple[str, str]:
    """The likeliest words as far as their chance, and that chance."""
    modes = roll.chances.modes
    exact, each = roll.chances.chance(modes[0]), "each " * (len(modes) > 1)
    words = some([f"“{roll.words[mode]}”" for mode in modes], last="or")
    return f"{words}, {each}{_how_often(exact, cases)}", percent(exact, 1)


def _how_often(exact: Fraction, cases: Cases | None) -> str:
    return f"on {cases.share(int(exact * cases.number))}: " if cases else "with a chance of "


def _event(
    roll: Drawn, ask: str, total: int, cases: Cases | None, is_listed: bool
) -> tuple[str, str]:
    """The words between a roll's name and its chance, and that chance."""
    if roll.result.labels:
        words, chance = _likeliest(roll, None if cases and cases.thing == "roll" else cases)
        often = " most often" * (len(roll.chances.modes) < len(roll.chances.ways))
        return f"{often} gives {words}", chance
    if roll.result.is_yes_or_no:
        # A question in English is often its own name, and no verb fits after a whole sentence.
        says = "– yes" if roll.result.notation else "says yes"
        event, exact = says if is_listed else "happens", roll.chances.chance(1)
    else:
        event = f"{_verb(roll)} {question(ask, total)}"
        exact = chance_asked(roll.chances, ask, total)
    chance = percent(exact, 2 if is_listed and not cases else 1)
    if is_listed or roll.words:
        return f" {event} {_how_often(exact, cases)}", chance
    return f" {_how_often(exact, cases)}" if cases else " ", chance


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
            sentences.append(
                f"{roll.name} can go on past {top:,}, where the bars stop, "
                f"with a chance of {percent(roll.chances.at_least(top + 1))}."
            )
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
