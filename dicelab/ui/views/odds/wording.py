"""The page's words round its answer: what is asked, what is rolled, and what is left out."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

from dicelab import Result, limits
from dicelab.notation.english.read_back import listed
from dicelab.notation.tree.nodes import ROUNDS, Last, Repeat, Rule
from dicelab.questions.dice_sets import identical_groups
from dicelab.questions.odds.tails import gathered
from dicelab.ui.render.markup import Html, heading, joined, literal, small, tag
from dicelab.ui.render.numbers import decimal, percent
from dicelab.ui.render.sentences import in_sentences, some
from dicelab.ui.views.odds.counting import has
from dicelab.ui.views.odds.drawn import Drawn
from dicelab.ui.views.odds.gallery.examples import game_of
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.settings import PAGE

ASKING = {"exactly": "exactly", "at_least": "at least", "at_most": "at most"}
DIALECTS = {"dicelab": "dicelab", "roll20": "Roll20", "foundry": "Foundry"}

_HARDLY_EVER = Fraction(1, 1000)


def question(ask: str, total: int) -> str:
    return f"{ASKING[ask]} {total:,}"


class Counted(NamedTuple):
    """What a rule's numbers are."""

    noun: str  # such as damage
    at_least_one: str = ""  # as in `GalleryRule`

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


def presented_title(reading: Reading) -> str:
    """Present hides the box, so the title says the game or the question in it. It is Markdown."""
    if game := game_of(reading.text):
        return game.title
    typed = reading.text.strip()
    if reading.asked and "\n" not in typed and len(typed) <= limits.HEADING_LENGTH:
        return literal(f"{typed[0].upper()}{typed[1:].rstrip('.?')}?")
    return PAGE.question


def _counts_rounds(result: Result) -> bool:
    body = result.parsed.body if isinstance(result.parsed, Rule) else None
    return isinstance(body, Last) and body.number == ROUNDS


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


def read_backs(rolls: Sequence[Drawn]) -> list[str]:
    """A game that several lines read is told once."""
    readings, told = [], ""
    for roll in rolls:
        words = read_back(roll.result)
        game, ending, rest = words.rpartition("When the rounds are over")
        readings.append(f"The same game. {ending}{rest}" if game and game == told else words)
        told = game
    return readings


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
    for roll, words in zip(rolls, read_backs(rolls)):
        if words and not _fits_heading(roll, is_list, len(rolls)):
            lines.append((roll.badge, ", in plain words: ", words))
        if roll.result.notation and not _has_room_for_notation(roll):
            lines.append((roll.badge, ", in dice notation: ", tag("code", roll.result.notation)))
    return joined(*(tag("p", *line, css="reading") for line in lines))
