"""A question in English, such as "two dice make 7", as a roll and what is asked of its total."""

from typing import NamedTuple

from dicelab.errors import DiceError
from dicelab.notation.advice.kinds import Advice
from dicelab.notation.parser.parse import parse
from dicelab.notation.parser.rules import Read
from dicelab.notation.tree.nodes import Comparison, Node, Number
from dicelab.notation.tree.walk import has_dice, is_yes_or_no
from dicelab.paste.lists.reader import with_roll
from dicelab.questions.odds.results import advice_about
from dicelab.questions.odds.texts import read_text

# Each test as one of the three questions, and what that does to its number.
_ASKS = {
    "=": ("exactly", 0),
    ">=": ("at_least", 0),
    ">": ("at_least", 1),
    "<=": ("at_most", 0),
    "<": ("at_most", -1),
}


class TotalQuestion(NamedTuple):
    rolls: str  # the list, with each question's roll in place of the question
    ask: str
    total: int
    advice: tuple[tuple[int, Advice], ...] = ()  # on the text as typed, with each one's line


def asked_in(text: str, dialect: str | None) -> TotalQuestion | None:
    """For a list whose questions all ask the same of a total.

    >>> asked_in("at least one six in four throws", None)[:3]
    ('the number of sixes in four throws', 'at_least', 1)
    """
    drawn, _ = read_text(text, None, dialect)
    asks, rolls = set(), text
    for place, each in enumerate(drawn):
        match each.read:
            case Read(is_english=True, tree=Comparison(test, roll, Number(total, name=""))):
                is_a_total = has_dice(roll) and not is_yes_or_no(roll)
                if not (test in _ASKS and is_a_total and _says(each.read.subject, roll, dialect)):
                    return None
                asks.add((_ASKS[test][0], total + _ASKS[test][1]))
                rolls = with_roll(rolls, place, each.read.subject)
    if len(asks) != 1:
        return None
    advice = ((each.line, one) for each in drawn for one in advice_about(text, each, dialect))
    return TotalQuestion(rolls, *asks.pop(), tuple(advice))


def _says(words: str, roll: Node, dialect: str | None) -> bool:
    """Whether the visitor's own words for the roll can stand alone."""
    try:
        return parse(words, None, dialect) == roll
    except DiceError:
        return False
