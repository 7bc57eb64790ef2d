"""The page's sentences. None calls a die fair, or gives the chance that it is."""

from typing import NamedTuple

from dicelab import Fairness, Notice
from dicelab.questions.fairness.pearson import STRICT_LEVEL
from dicelab.ui.render.fairness import hedge, how_often
from dicelab.ui.render.markup import Html, big, joined, small, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import some_totals


class Words(NamedTuple):
    dice: str
    fair: str
    result: str


ONE_DIE = Words("die", "A fair die", "face")
SEVERAL_DICE = Words("dice", "Fair dice", "total")


def words_for(roll: Roll) -> Words:
    """Totals that are equally likely are as good as one die's faces."""
    return ONE_DIE if len(set(roll.chances.ways.values())) == 1 else SEVERAL_DICE


def answer(result: Fairness, notice: Notice, words: Words) -> Html:
    if not result.rolls:
        sentence = joined("No rolls yet. Aim for about ", big(several(notice.rolls, "roll")), ".")
        return tag("p", sentence, css="answer", role="status")
    often = big(how_often(result.p_value, result.exact))
    return tag(
        "p",
        f"{words.fair} would look at least this uneven {hedge(result)}",
        often,
        "." if result.exact else " (an estimate).",
        " ",
        tag("span", _weight(result, notice), css="weight"),
        css="answer",
        role="status",
    )


def class_aim(notice: Notice) -> str:
    aim = several(notice.rolls, "roll")
    return f"Aim for about {aim} between you, and test once, when all are in."


def _weight(result: Fairness, notice: Notice) -> str:
    if result.p_value <= STRICT_LEVEL:
        return "Luck is a very poor explanation."
    if result.p_value <= notice.level:
        return "Suspicious: test again with fresh rolls."
    if result.rolls < notice.rolls:
        few = "this is only one roll" if result.rolls == 1 else "these are few rolls"
        return f"Luck can do that, but {few}."
    return "Luck can do that. A slight bias may hide."


def rolls_needed(notice: Notice, words: Words) -> Html:
    which = "a face that comes" if words == ONE_DIE else f"that a total of {notice.total:,} comes"
    rolls = tag("strong", f"about {several(notice.rolls, 'roll')}")
    return joined("It takes ", rolls, f" to notice {which} up 50% more often than it should.")


def caution(notice: Notice, words: Words) -> Html:
    return tag(
        "p",
        tag("strong", "Decide how many rolls first:"),
        " stopping when it looks odd finds false alarms. ",
        rolls_needed(notice, words),
        css="caution",
    )


def band_key() -> Html:
    return small(tag("i", css="band"), "where its counts usually fall")


def estimate_range(result: Fairness) -> str:
    low, high = result.p_range
    start = "Exact counting would take too long here, so this is estimated by simulation."
    if not low:
        return f"{start} It is at most {how_often(high, False)}."
    ends = f"{how_often(low, False)} and {how_often(high, False)}"
    return f"{start} The true figure is very likely between {ends} (a 95% range)."


def set_aside(totals: list[int], rolls: int) -> str:
    return (
        f"The count of {several(rolls, 'roll')} is for other dice, which show "
        f"{some_totals(totals)}. Go back to those dice to see it. New rolls replace it, "
        "and Undo brings it back."
    )
