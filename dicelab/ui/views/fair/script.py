"""Is it fair? Real rolls, held against what fair dice give."""

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from dicelab import DiceError, Distribution, Fairness, Notice, rolls_to_notice
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.controls.folds import anchor, fold, section
from dicelab.ui.controls.single_roll import single_roll, typing_button
from dicelab.ui.controls.typed import answer_area
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.markup import heading, small, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage.loaded_die import loaded
from dicelab.ui.stage.player import show_stage
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.views.fair import audience, charts, sections, wording
from dicelab.ui.views.fair.counts import Counts, counts_in, judged
from dicelab.ui.views.fair.examples import EXAMPLES, example_held
from dicelab.ui.views.fair.pad import show_pad
from dicelab.ui.views.fair.pasting import paste_box
from dicelab.ui.views.fair.settings import COUNTS, ENTRY, ROLL, SOURCE
from dicelab.ui.views.fair.wording import Words


def top_row(page: Page) -> None:
    with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="top_row"):
        widgets.examples(page, {name: each.changes for name, each in EXAMPLES.items()})
        if page[ENTRY] == "tap":
            label, entry, icon = "Paste rolls", "paste", ":material/content_paste:"
        else:
            label, entry, icon = "Tap rolls", "tap", ":material/touch_app:"
        widgets.button(page, "entry", label, {ENTRY: entry}, icon=icon)
        typing_button(page, "Other dice", ROLL)


def notice_for(chances: Distribution) -> Notice:
    """Refuses a roll that cannot be tested."""
    return computed("Working out how many rolls it takes", rolls_to_notice, chances)


def chosen_roll(page: Page) -> Roll | None:
    labels = ["Dice, added up", "Sides", "The dice you rolled"]
    with st.container(gap="xsmall"):
        return single_roll(page, ROLL, labels, "These dice", charts.SEEN_COLOUR, notice_for)


def counts_for(page: Page, roll: Roll) -> Counts:
    """The page's counts if they are for this roll, or else zeros, after saying why."""
    try:
        held = counts_in(page[COUNTS])
    except DiceError as error:
        show.problem(error.message)
        held = {}
    if held.keys() == roll.chances.ways.keys():
        return held
    if any(held.values()) and not example_held(page):
        show.note(wording.set_aside(list(held), sum(held.values())))
    return dict.fromkeys(roll.chances.ways, 0)


def entered_counts(page: Page, roll: Roll, words: Words, has_room: bool) -> Counts:
    with st.container(gap="xsmall"):
        # The pad comes before any note, which would move it from under a finger as it went.
        entry = st.container()
        if page[ENTRY] == "paste":
            with entry:
                paste_box(page, roll, words)
        counts = counts_for(page, roll)
        if page[ENTRY] == "tap" and not has_room:
            with entry:
                show_pad(page, roll, counts, words)
    # Under a room's pile, an example's answer would pass for the class's.
    return dict.fromkeys(counts, 0) if has_room and example_held(page) else counts


def answer(
    page: Page, result: Fairness, notice: Notice, words: Words, by_room: DeltaGenerator | None
) -> None:
    if by_room is None:
        show.html(wording.answer(result, notice, words))
    else:
        with by_room:
            show.html(wording.class_answer(result, notice, words, page[SOURCE] == "class"))
    if result.rolls or by_room is None:
        comparison(page, result, words)
    show.html(wording.cautions(notice, words))


def comparison(page: Page, result: Fairness, words: Words) -> None:
    example = example_held(page) if result.rolls else None
    whose = "The class" if page[SOURCE] == "class" else f"Your {words.dice}"
    names = [f"{example.whose if example else whose}: {several(result.rolls, 'roll')}", words.fair]
    headings = [
        heading(names[0], charts.SEEN_COLOUR, small(example.credit if example else "")),
        heading(names[1], charts.FAIR_COLOUR, wording.band_key()),
    ]
    side_by_side(charts.seen_and_fair(result, names, words), "counts", headings)


def game(page: Page) -> None:
    with anchor("roll"):
        show.html(tag("h2", "A game: can you spot the loaded die?", css="game"))
        show_stage(page, loaded(page))


def folds(page: Page, roll: Roll, result: Fairness, notice: Notice, words: Words) -> None:
    why = section("why", "The working", sections.why, result, words)
    fold(page, "Where does the answer come from?", why)
    enough = section("enough", "Enough rolls", sections.enough, result, notice, words)
    fold(page, "How many rolls are enough?", enough)
    table = section("table", "The counts", sections.counts, page, roll, result, words)
    fold(page, "Download the counts, or see them in a table", table)


def main(page: Page) -> None:
    top_row(page)
    if not (roll := chosen_roll(page)):
        return
    words = wording.words_for(roll)
    by_room = audience.ask(page, roll, words)
    counts = entered_counts(page, roll, words, has_room=by_room is not None)
    with answer_area():
        notice = notice_for(roll.chances)
        result = computed("Counting the ways", judged, tuple(counts.items()), roll.chances)
        answer(page, result, notice, words, by_room)
    game(page)
    folds(page, roll, result, notice, words)


main(this_page())
