"""Is it fair? Real rolls, held against what fair dice give."""

import streamlit as st

from dicelab import DiceError, Distribution, Fairness, Notice, rolls_to_notice
from dicelab.questions.fairness.pearson import judged
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.classroom.worksheets import worksheet_section
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.controls.folds import fold, section, why
from dicelab.ui.controls.single_roll import single_roll, typing_button
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.markup import heading, small, tag
from dicelab.ui.render.numbers import several
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage.loaded_die import CALL, show_loaded_die
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import OPEN, ROLLED
from dicelab.ui.views.fair import audience, charts, sections, wording
from dicelab.ui.views.fair.counts import Counts, counts_in
from dicelab.ui.views.fair.examples import EXAMPLES, example_held
from dicelab.ui.views.fair.pad import show_pad
from dicelab.ui.views.fair.pasting import ask, is_asking, paste_box
from dicelab.ui.views.fair.settings import COUNTS, ENTRY, ROLL, SOURCE
from dicelab.ui.views.fair.why import hundred_fair_dice
from dicelab.ui.views.fair.wording import Words


def notice_for(chances: Distribution) -> Notice:
    """Refuses a roll that cannot be tested."""
    return computed("Working out how many rolls it takes", rolls_to_notice, chances)


def controls(page: Page) -> Roll | None:
    widgets.examples(page, {name: each.changes for name, each in EXAMPLES.items()})
    labels = ["Dice, added up", "Sides", "The dice you rolled"]
    roll = single_roll(page, ROLL, labels, "These dice", charts.SEEN_COLOUR, notice_for)
    with st.container(horizontal=True, gap="xsmall"):
        if page[ENTRY] == "tap":
            label, entry, icon = "Paste rolls", "paste", ":material/content_paste:"
        else:
            label, entry, icon = "Tap rolls", "tap", ":material/touch_app:"
        widgets.button(page, "entry", label, {ENTRY: entry}, icon=icon)
        typing_button(page, "Other dice", ROLL)
    return roll


def counts_for(page: Page, roll: Roll) -> Counts:
    """The page's counts if they are for this roll, or else zeros, after saying why."""
    try:
        held = counts_in(page[COUNTS])
    except DiceError as error:
        show.problem(error.message)
        held = {}
    # Over an empty box, an example's verdict would pass for that of the pasted rolls.
    is_put_away = page[ENTRY] == "paste" and example_held(page)
    if held.keys() == roll.chances.ways.keys() and not is_put_away:
        return held
    if any(held.values()) and not example_held(page):
        show.note(wording.set_aside(list(held), sum(held.values())))
    return dict.fromkeys(roll.chances.ways, 0)


def whose_rolls(page: Page, room: Room | None, words: Words) -> str:
    if page[SOURCE] != "class":
        return f"Your {words.dice}"
    return "An earlier class" if room and not audience.holds_rolls_of(page, room) else "The class"


def comparison(page: Page, result: Fairness, words: Words, whose: str) -> None:
    example = example_held(page) if result.rolls else None
    names = [f"{example.whose if example else whose}: {several(result.rolls, 'roll')}", words.fair]
    headings = [
        heading(names[0], charts.SEEN_COLOUR, small(example.credit if example else "")),
        heading(names[1], charts.FAIR_COLOUR, wording.band_key()),
    ]
    side_by_side(charts.seen_and_fair(result, names, words), "counts", headings)


def folds(page: Page, roll: Roll, result: Fairness, notice: Notice, words: Words) -> None:
    why(
        page,
        section("hundred", "Try 100 fair dice", hundred_fair_dice, page, roll, result, words),
        section("why", "The working", sections.working, result, words),
        section("enough", "How many rolls are enough?", sections.enough, result, notice, words),
    )
    if page.is_from_link and (page[ROLLED] or page[CALL]):  # a link to a game under way
        page.values[OPEN] = tuple(sorted({*page[OPEN], "roll"}))
    game = section("roll", "The game", show_loaded_die, page)
    fold(page, "A game: can you spot the loaded die?", game)
    table = section("table", "The counts", sections.counts, page, roll, result, words)
    fold(page, "Download the counts, or print a worksheet", table, worksheet_section(page))


def main(page: Page) -> None:
    with layout.controls():
        roll = controls(page)
    if not roll:
        return
    words, notice = wording.words_for(roll), notice_for(roll.chances)
    room = audience.ask(page, roll, words, wording.class_aim(notice))
    # The pad is drawn before the sums are done: taps are heard at once, and it outlives a refusal.
    picture = st.container(gap="xsmall")
    with picture:
        sentence = st.container(gap="xsmall")
        pasted = paste_box(page, roll, words) if page[ENTRY] == "paste" else None
    with layout.controls():  # where a note that comes and goes cannot move the pad
        counts = counts_for(page, roll)
    if room:
        audience.arrange(page, room, has_rolls=any(counts.values()))
    elif page[ENTRY] == "tap":
        show_pad(page, roll, counts, words)
    with picture, show.errors_as_messages():
        result = computed("Counting the ways", judged, tuple(counts.items()), roll.chances)
        if pasted and is_asking(page, pasted):
            with sentence:
                ask(page, pasted, words)
        elif result.rolls or not room or page.is_presenting:  # a room has empty bars of its own
            with sentence:
                show.html(tag("div", wording.answer(result, notice, words), css="steady"))
            comparison(page, result, words, whose_rolls(page, room, words))
        if not room:  # there, the aim above the room says as much
            with layout.controls():
                show.html(wording.caution(notice, words))
        folds(page, roll, result, notice, words)


main(this_page())
