"""The question that is put to rolls of numbers, such as “at least 10”.

A total that the visitor chose for this text is kept, if it is within the rolls' range. A default,
or a total left over from another text, is replaced if it makes the answer nearly 0% or 100%, and
comes back when it suits again. A question typed in the box sets both what is asked and the total.
"""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple, cast

from dicelab import Distribution, limits
from dicelab.questions.odds.tails import gathered
from dicelab.ui.controls import widgets
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Value, Values, Whole
from dicelab.ui.views.odds import wording
from dicelab.ui.views.odds.counting import is_a_game
from dicelab.ui.views.odds.drawn import chance_asked
from dicelab.ui.views.odds.overview import has_many
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.settings import ASK, FINISH, HORSES, ROLLS, TOTAL

_RACE = "race"
_DOUBT = Fraction(1, 100)  # with less than this, a question is all but certain


class _Origin(NamedTuple):
    """Where the total came from."""

    text: str  # in the box when it came
    is_chosen: bool
    settled: Value  # its value after the last run. If that has changed, the visitor moved it


def settle_total(page: Page, reading: Reading) -> None:
    if not (rolls := _numbered(reading)):
        return
    if reading.asked:
        page.hold({ASK: reading.asked.ask, TOTAL: reading.asked.total})
        page.last_seen[TOTAL] = _Origin(reading.rolls, True, reading.asked.total)
        return
    from_link = _Origin(reading.text, TOTAL in page.linked, page.values[TOTAL])
    origin = cast(_Origin, page.last_seen.get(TOTAL, from_link))
    if origin.settled != page.values[TOTAL]:
        origin = origin._replace(text=reading.text, is_chosen=True)
    _fit_total(page, reading, rolls, origin)
    page.last_seen[TOTAL] = origin._replace(settled=page.values[TOTAL])


def _fit_total(page: Page, reading: Reading, rolls: list[Distribution], origin: _Origin) -> None:
    ask = page[ASK]
    total = page.fit(TOTAL, TOTAL.low, TOTAL.high)  # brings back one that was set aside
    is_same_text = origin.text == reading.text
    if is_same_text and origin.is_chosen:
        low, high = ends(rolls)
        if not low <= total <= high:
            page.fit(TOTAL, low, high, suitable(rolls, ask, total, Fraction()))
        return
    # A link without a total keeps the answer that it has always had, unless that is a certainty.
    if is_same_text and any(0 < chance_asked(roll, ask, total) < 1 for roll in rolls):
        return
    if has_many(reading):  # they are a series, of which few can be in doubt at any one total
        spanning = [roll for roll in rolls if roll.minimum < total < roll.maximum] or rolls
        rolls = [spanning[len(spanning) // 2]]
    best = suitable(rolls, ask, total, _DOUBT)
    page.fit(TOTAL, best, best)


def suitable(rolls: Sequence[Distribution], ask: str, total: int, doubt: Fraction) -> int:
    """This total if it suits, and otherwise the nearest that does to the first roll's middle.

    It must suit the first roll that varies, and it suits each of the others if it can.

    >>> from dicelab import odds
    >>> [suitable([odds(roll)], "at_least", 10, _DOUBT) for roll in ("2d6", "8d6", "3d6cs=6")]
    [10, 28, 1]
    """
    varied = [roll for roll in rolls if roll.minimum < roll.maximum]
    if not varied:
        return rolls[0].minimum
    first = varied[0]
    if ask == "exactly":
        return total if total in first.ways else first.quantile(0.5)
    low, high = first.minimum, first.maximum
    for roll in varied:
        own_low, own_high = _in_doubt(roll, ask, doubt)
        if max(low, own_low) <= min(high, own_high):
            low, high = max(low, own_low), min(high, own_high)
    return total if low <= total <= high else min(max(first.quantile(0.5), low), high)


def _in_doubt(roll: Distribution, ask: str, doubt: Fraction) -> tuple[int, int]:
    if ask == "at_least":
        return min(roll.quantile(doubt) + 1, roll.maximum), roll.maximum
    return roll.minimum, max(roll.quantile(1 - doubt) - 1, roll.minimum)


def question_controls(page: Page, reading: Reading) -> None:
    """Words and yes-or-no rolls carry their own question, so they have no total to set."""
    rolls = _numbered(reading)
    # A question in the box would contradict the controls once they move, so only its roll stays.
    unasked: Values = {ROLLS: reading.rolls} if reading.asked and not page.has_typo else {}
    _which_question(page, bool(rolls), unasked)
    if page[HORSES]:
        widgets.slider(page, FINISH, "Steps to the finish")
    elif rolls:
        what = wording.counted_in(reading)
        label = f"This {what.noun if what and is_a_game(reading.results) else 'total'}"
        scale = Whole(TOTAL, TOTAL.default, *ends(rolls), _usual(rolls))
        widgets.value_slider(
            page, scale, label, page[TOTAL], lambda total: unasked | {TOTAL: total}
        )


def _which_question(page: Page, has_totals: bool, unasked: Values) -> None:
    def changes(chosen: str) -> Values:
        return {HORSES: True} if chosen == _RACE else unasked | {ASK: chosen, HORSES: False}

    labels = {ask: f"The chance of {words}…" for ask, words in wording.ASKING.items()}
    labels = labels if has_totals else {page[ASK]: "The chance of each result"}
    labels[_RACE] = "Race the results as horses"
    now = _RACE if page[HORSES] else page[ASK]
    widgets.drop_down(page, ASK, "The question", labels, now, changes, label_visibility="collapsed")


def _numbered(reading: Reading) -> list[Distribution]:
    numbered = (each for each in reading.results if not (each.labels or each.is_yes_or_no))
    return [found.chances for found in map(gathered, numbered) if found]


def ends(rolls: Sequence[Distribution]) -> tuple[int, int]:
    return min(roll.minimum for roll in rolls), max(roll.maximum for roll in rolls)


def _usual(rolls: Sequence[Distribution]) -> range:
    """A long range is mostly totals that hardly ever come, which would crowd out the rest."""
    low, high = ends(rolls)
    if high - low >= limits.SLIDER_STOPS and len(rolls) <= limits.SLIDER_STOPS:
        low = min(roll.quantile(0.005) for roll in rolls)
        high = max(roll.quantile(0.995) for roll in rolls)
    return range(low, high + 1)
