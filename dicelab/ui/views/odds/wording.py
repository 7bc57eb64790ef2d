"""The page's answers, in sentences."""

import re
from collections.abc import Sequence

from dicelab import Result, limits
from dicelab.notation.english.read_back import listed
from dicelab.questions.dice_sets import identical_groups
from dicelab.ui.render.markup import Html, big, heading, joined, small, tag
from dicelab.ui.render.numbers import counted, decimal, percent
from dicelab.ui.render.sentences import in_sentences, some
from dicelab.ui.views.odds.drawn import Drawn, chance_asked, with_totals
from dicelab.ui.views.odds.gallery.examples import game_of
from dicelab.ui.views.odds.reading import Reading

ASKING = {"exactly": "exactly", "at_least": "at least", "at_most": "at most"}
DIALECTS = {"dicelab": "dicelab", "roll20": "Roll20", "foundry": "Foundry"}


def question(ask: str, total: int) -> str:
    return f"{ASKING[ask]} {total:,}"


def counted_in(reading: Reading) -> str | None:
    """What a rule's numbers are, such as damage. None for a list of rolls."""
    game = game_of(reading.text)
    return None if reading.is_list else game.counted if game else "total"


def odds_answer(rolls: Sequence[Drawn], ask: str, total: int, what: str | None) -> Html:
    """`what` is what a rule's numbers are. Without it the rolls are a list's, and are counted.

    A rule's rolls cannot be, since it throws different dice from one time to the next.
    """
    numbered = with_totals(rolls) if what else []
    opening = f"The chance that the {what} is {question(ask, total)}: "
    sentences = [tag("span", opening)] if numbered else []
    for roll in [*numbered, *(each for each in rolls if each.words or not what)]:
        words, chance = _event(roll, ask, total, is_counted=not what)
        stressed = big(chance) if len(rolls) <= limits.BIG_NUMBERS else tag("strong", chance)
        given = ", when it gives a result," if roll.result.missing else ""
        if numbered and len(rolls) == 1 and not given:  # there is no other to tell it from
            sentences[0] = tag("span", opening, stressed, ".")
            break
        sentences.append(tag("span", roll.badge, given, words, stressed, ". "))
    return tag("p", tag("span", *sentences, css="sentences"), css="answer", role="status")


def _event(roll: Drawn, ask: str, total: int, is_counted: bool) -> tuple[str, str]:
    if roll.result.labels:
        likeliest = [roll.words[mode] for mode in roll.chances.modes]
        each = "each " * (len(likeliest) > 1)
        chance = percent(roll.chances.chance(roll.chances.modes[0]), 1)
        words = some([f"“{word}”" for word in likeliest], last="or")
        often = " most often" * (len(likeliest) < len(roll.chances.ways))
        return f"{often} gives {words}, {each}with a chance of ", chance
    if roll.result.is_yes_or_no:
        # A question in English is often its own name, and no verb fits after a whole sentence.
        says = "– yes" if roll.result.notation else "says yes"
        event, exact = says if is_counted else "happens", roll.chances.chance(1)
    else:
        event, exact = (
            f"{_verb(roll)} {question(ask, total)}",
            chance_asked(roll.chances, ask, total),
        )
    if not is_counted:
        return f" {event} with a chance of " if roll.words else " ", percent(exact, 1)
    out_of = roll.chances.out_of
    counting, _, chance = counted(int(exact * out_of), out_of).rpartition(", ")
    return f" {event} on {counting}: " if counting else f" {event} with a chance of ", chance


def _verb(roll: Drawn) -> str:
    """A roll in English may be its own name: "two dice make", "the number of sixes is"."""
    name = roll.name.lower() if roll.name == " ".join(roll.result.text.split()) else ""
    if re.match(
        r"(?:the )?(?:number|sum|total|difference|product|\w+(?:er|est|dle)) (?:of|between)", name
    ):
        return "is"
    return "make" if re.fullmatch(r"[\w -]+ (?:dice|coins|throws|tosses)", name) else "makes"


def alike(rolls: Sequence[Drawn]) -> Html:
    groups = identical_groups([roll.chances for roll in rolls])
    names = (listed([rolls[place].name for place in group]) for group in groups)
    return joined(*(tag("p", each, " have identical chances.") for each in names))


def missing(results: Sequence[Result]) -> Html:
    """A program's function may end without a result, or be cut off for going too deep."""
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
    elif not (roll.words or hidden):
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
