"""Pasted rolls: the box, how they were read, and the other ways to read them."""

from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import chain

import streamlit as st

from dicelab import DiceError, PastedCounts, limits
from dicelab.paste.counts.reader import READINGS
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.pasted_table import show_table
from dicelab.ui.controls.typed import last_good
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.markup import literal, shortened, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.render.pasted_table import outside_table
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import some
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import DICE, SIDES, Changes
from dicelab.ui.views.fair.counts import no_rolls, read_pasted, written
from dicelab.ui.views.fair.other_dice import dice_that_fit
from dicelab.ui.views.fair.settings import COLUMNS, COUNTS, PASTED, READING, SOURCE, TYPED
from dicelab.ui.views.fair.wording import Words

_FEW_MISTYPED = 2  # up to this many impossible results, the page does not ask about the dice
_HINT = "Results: 3 1 4 1 5 6 2\nor counts: 5, 8, 9, 8, 10, 20\nor faces with counts: 1: 5, 2: 8"


def paste_box(page: Page, roll: Roll, words: Words) -> PastedCounts | None:
    """While there is text in the box, the page's counts are what it says, or zeros while
    there is a question about it."""
    for setting in (READING, COLUMNS):
        page.restart_with(setting, (page[PASTED], tuple(roll.chances.ways)))
    box, beside = st.columns([2, 3], gap="medium")
    with box, st.container(gap="xsmall"):
        options = {"placeholder": _HINT, "height": 96, "label_visibility": "collapsed"}
        widgets.text_area(page, PASTED, "Your rolls", **options)
        # Leaving the box is what sends its text, and a phone has no Ctrl+Enter.
        widgets.button(page, "use_pasted", "Test these rolls", {}, type="primary")
    with beside, st.container(gap="xsmall"):
        if pasted := _read(page, roll):
            counts = dict.fromkeys(pasted.counts, 0) if is_asking(page, pasted) else pasted.counts
            page.values |= {COUNTS: written(counts), SOURCE: "own"}
            page.last_seen[PASTED] = page[COUNTS]
            _offer_other_readings(page, pasted)
            if not is_asking(page, pasted):
                _tell_what_was_left_out(pasted, words)
    return pasted


def is_asking(page: Page, pasted: PastedCounts) -> bool:
    return bool(pasted.rivals) or _is_other_dice(page, pasted)


def ask(page: Page, pasted: PastedCounts, words: Words) -> None:
    """Asks how to read the text. The verdict depends on that, so the question takes its place."""
    if _is_other_dice(page, pasted):
        _ask_which_dice(page, pasted, words)
    else:
        _ask_which_reading(page, pasted)


def _is_other_dice(page: Page, pasted: PastedCounts) -> bool:
    """Whether over a tenth of the results are impossible, and no reading has been chosen."""
    left_out, kept = sum(pasted.impossible.values()), sum(pasted.counts.values())
    is_many = left_out > _FEW_MISTYPED and 9 * left_out > kept
    return is_many and page[READING] == READING.default


def _ask_which_dice(page: Page, pasted: PastedCounts, words: Words) -> None:
    left_out = sum(pasted.impossible.values())
    rolls = several(left_out + sum(pasted.counts.values()), "roll")
    show.answer(
        f"The {words.dice} chosen here cannot show {left_out:,} of {rolls}: ",
        f"{some(list(pasted.impossible))}. ",
        tag("span", "Which dice did you roll?", css="weight"),
    )
    with st.container(horizontal=True, gap="xsmall"):
        for dice, sides in dice_that_fit(pasted):
            label = f"A d{sides}" if dice == 1 else f"{dice} dice with {sides} sides, added up"
            changes: Changes = {DICE: dice, SIDES: sides, TYPED: ""}
            widgets.button(page, f"fit_{dice}d{sides}", label, changes, type="primary")
        keep = f"Keep the {words.dice}, and leave those out"
        widgets.button(page, "keep_dice", keep, _taking(pasted.reading, pasted.columns))


def _ask_which_reading(page: Page, pasted: PastedCounts) -> None:
    weight = tag("span", "The verdict depends on it. Which did you mean?", css="weight")
    show.answer("These numbers can be read in more than one way. ", weight)
    named = set()
    for place, each in enumerate((pasted, *pasted.rivals), 1):
        name = f"read_{each.reading}" + f"_{place}" * (each.reading in named)
        named.add(each.reading)
        label = literal(each.summary[0].upper() + each.summary[1:])
        widgets.button(page, name, label, _taking(each.reading, each.columns))


def _offer_other_readings(page: Page, pasted: PastedCounts) -> None:
    # After a typo the table is the last good text's, and a tap would not fit the text in the box.
    if pasted.table and not page.has_typo:
        show_table(page, pasted.table, lambda uses: _taking(pasted.reading, chain(*uses.values())))
    asked = [each.reading for each in pasted.rivals]
    with st.container(horizontal=True, gap="xsmall"):
        for key in pasted.others:
            if key not in asked:
                widgets.button(page, f"read_{key}", f"Read as {READINGS[key]}", _taking(key))


def _taking(reading: str, columns: Iterable[int] = ()) -> Changes:
    return {READING: reading, COLUMNS: ",".join(map(str, columns))}


def _read(page: Page, roll: Roll) -> PastedCounts | None:
    if not page[PASTED].strip():
        _drop_deleted_rolls(page)
        show.say("Paste or type your rolls, as a row or a column. A heading does no harm.")
        return None
    reading = None if page[READING] == READING.default else page[READING]

    def read(text: str) -> PastedCounts:
        return computed(
            "Reading your rolls", read_pasted, text, roll.chances, reading, page[COLUMNS]
        )

    pasted = last_good(page, PASTED, "Your rolls", page[PASTED], read)
    if pasted and page.is_from_link and COUNTS in page.linked and not (reading or page[COLUMNS]):
        pasted = _as_linked(page, roll, pasted)
    if pasted:
        rolls = several(sum(pasted.counts.values()), "roll")
        ignored = [f"“{shortened(text, limits.IGNORED_LENGTH)}”" for text in outside_table(pasted)]
        passed = f" Passed over: {some(ignored)}." if ignored else ""
        show.say("Read as ", tag("strong", pasted.description), f": {rolls}.", passed)
    elif reading or page[COLUMNS]:
        widgets.button(page, "read_best", "Take the best reading", _taking(READING.default))
    return pasted


def _drop_deleted_rolls(page: Page) -> None:
    """Emptying the box takes its rolls away. Counts that were tapped in stay."""
    page.last_good.pop(PASTED, None)
    if page.last_seen.pop(PASTED, None) == page[COUNTS] and page[SOURCE] == "own":
        page.values[COUNTS] = no_rolls(page[COUNTS])


def _as_linked(page: Page, roll: Roll, pasted: PastedCounts) -> PastedCounts:
    """The reading that gives the link's counts. Its sender chose it, so nothing is asked again."""
    readings = [pasted, *pasted.rivals]
    if pasted.reading == "pairs" and len(pasted.columns) > 2:  # older links took the first counts
        first = "{},{}".format(*pasted.columns)
        with suppress(DiceError):
            readings.append(
                computed(
                    "Reading your rolls", read_pasted, page[PASTED], roll.chances, "pairs", first
                )
            )
    held = [each for each in readings if written(each.counts) == page[COUNTS]]
    if not (held and any(held[0].counts.values())):
        return pasted
    if held[0] is not pasted or is_asking(page, pasted):
        page.values |= _taking(held[0].reading, () if held[0] is pasted else held[0].columns)
    return replace(held[0], rivals=(), doubt=None) if held[0].rivals else held[0]


def _tell_what_was_left_out(pasted: PastedCounts, words: Words) -> None:
    if pasted.impossible:
        named = [
            f"{result} ({'once' if times == 1 else several(times, 'time')})"
            for result, times in pasted.impossible.items()
        ]
        rest = pasted.doubt or "The rest are kept."
        them = "it" if len(named) == 1 else "them"
        show.problem(
            f"Left out, because the {words.dice} cannot show {them}: {some(named)}. {rest}"
        )
    elif pasted.doubt:
        show.problem(pasted.doubt)
