"""The box for the text, and under it what is wrong or doubtful, each with its one-click mend."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import TypeVar

import streamlit as st

from dicelab import DiceError, Offer, limits
from dicelab.notation.english.read_back import listed
from dicelab.ui.controls import show, typed, widgets
from dicelab.ui.controls.folds import anchor
from dicelab.ui.controls.roll_input import show_tips
from dicelab.ui.host import actions, browser
from dicelab.ui.host.navigation import link_button
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup
from dicelab.ui.render.numbers import several
from dicelab.ui.render.rolls import Tip
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import GUESS, OPEN, Text
from dicelab.ui.views.odds import wording
from dicelab.ui.views.odds.drawn import Drawn
from dicelab.ui.views.odds.gallery.examples import SEQUELS, game_of
from dicelab.ui.views.odds.reading import LineFault, Note, Reading, reading_of
from dicelab.ui.views.odds.settings import DIALECT, EDIT, HORSES, ROLLS

Answer = TypeVar("Answer")

_HINT = "Such as: at least one six in four throws"
_SHORT_LINE = 44
_APPLIED = "odds:applied"


def _is_box_shown(page: Page) -> bool:
    return page[EDIT] or not game_of(page[ROLLS])


def needs_width(page: Page) -> bool:
    return _is_box_shown(page) and any(len(line) > _SHORT_LINE for line in page[ROLLS].splitlines())


def text_box(page: Page) -> None:
    """A game from the gallery is told in words, until its rule is opened."""
    game = game_of(page[ROLLS])
    if game and not page[EDIT]:
        show.html(markup.tag("p", game.story, css="story"))
    else:
        with anchor("box"):
            label = "Your rolls or question, in words or notation"
            widgets.text_area(page, ROLLS, label, height="content", placeholder=_HINT)
            # Leaving the box sends its text, so the press only asks to see the answer.
            pressed = partial(st.session_state.update, {_APPLIED: True})
            actions.button("Apply", "odds_apply", pressed, icon=":material/check:")
    if game:
        with st.container(horizontal=True, vertical_alignment="center", gap="xsmall", key="rule"):
            widgets.switch(page, EDIT, "Open the rule")
            if not (page[GUESS] or page[HORSES]):
                # A `link_button`, so that the page scrolls to the fold that it opens.
                sweep = page.values | {OPEN: ("sweep",)}
                link_button("Try every value", "odds", sweep, "odds_to_sweep")
        if sequels := SEQUELS.get(game):
            with st.container(horizontal=True, gap="xsmall", key="sequels"):
                for place, (label, sequel) in enumerate(sequels.items()):
                    settings = sequel.settings_after(page[ROLLS])
                    link_button(label, "odds", settings, f"odds_sequel_{place}", width="stretch")


def in_plain_words(page: Page, reading: Reading, rolls: Sequence[Drawn]) -> None:
    if _is_box_shown(page) and (readings := wording.long_readings(rolls, reading.is_list)):
        show.html(readings)


def checked(page: Page) -> tuple[Reading, Reading]:
    """What is typed, and what to answer, after saying what is wrong.

    A slip in one line keeps the last good answer. Any other text gives its sound lines.
    """
    now, earlier = read_text(page, page[ROLLS]), page.last_good.get(ROLLS)
    answered = now
    if not now.faults:
        page.last_good[ROLLS] = now.text
    elif earlier is not None and (not now.results or typed.differ_in_one_line(now.text, earlier)):
        before = read_text(page, earlier)
        answered = now if before.faults else before  # as after a change of dialect
    page.has_typo = bool(now.faults)
    if any(fault.offers for fault in now.faults):
        st.session_state[_APPLIED] = True  # to choose a meaning is to ask for its answer
    elif st.session_state.pop(_APPLIED, False) and not now.faults:
        browser.scroll_to("top")  # on a phone the answer is above the box, off the screen
    _faults(page, now, is_answer_old=answered is not now)
    return now, answered


def remarks(page: Page, reading: Reading) -> None:
    """What was set aside, assumed or may have been meant otherwise."""
    faulty = {fault.line for fault in reading.faults[: limits.FAULTS_SHOWN]}
    notes = [note for note in reading.notes if not (note.line in faulty and note.offers)]
    show_tips(page, ROLLS, reading.left_out)
    if notes or reading.stand_ins:
        with st.container(key="remarks", gap="xxsmall"):
            show_notes(page, ROLLS, notes)
            for name, value in reading.stand_ins.items():
                show.note(
                    f"{name} has no value yet, so it counts as {value:,}. Its slider gives it one."
                )


def last_good_in_fold(
    page: Page, setting: Text, where: str, read: Callable[[str], Answer]
) -> Answer | None:
    """For a fold's own box, whose typo must not dim the page's answer."""
    try:
        answer = read(page[setting])
    except DiceError as error:
        earlier = page.last_good.get(setting)
        kept = "" if earlier is None else " The last good answer is shown."
        show.problem(markup.fault(where, page[setting], error), kept)
        return None if earlier is None else read(earlier)
    page.last_good[setting] = page[setting]
    return answer


def read_text(page: Page, text: str) -> Reading:
    dialect = None if page[DIALECT] == DIALECT.default else page[DIALECT]
    return computed("Working out the chances", reading_of, text, dialect)


def _faults(page: Page, reading: Reading, is_answer_old: bool) -> None:
    shown, rest = reading.faults[: limits.FAULTS_SHOWN], reading.faults[limits.FAULTS_SHOWN :]
    if shown and not _is_box_shown(page):  # it is the sliders that are at fault, and not a line
        typed.typo(markup.joined(shown[0].message), is_answer_old, False)
        return
    for place, fault in enumerate(shown, 1):
        asks = markup.is_a_question(DiceError(fault.message, None, fault.mend, offers=fault.offers))
        words = _pointed_out(reading.text, fault, asks)
        typed.typo(words, is_answer_old and place == len(shown), asks)
        # A note knows the whole list, so its offers are better guesses than the notation's.
        offers = [each for n in reading.notes if n.line == fault.line for each in n.offers]
        for number, (label, text) in enumerate(offers, 1):
            name, icon = f"offer_{place}_{number}", ":material/build:"
            widgets.button(page, name, markup.literal(label), {ROLLS: text}, icon=icon)
        if not offers:
            typed.offer_mends(page, ROLLS, fault.mend, fault.offers, f"{ROLLS}_{place}")
    if rest:
        show.note(f"There is a fault in {several(len(rest), 'more line')}.")


def _pointed_out(text: str, fault: LineFault, is_a_question: bool) -> markup.Html:
    if fault.line is None or fault.column is None:
        return markup.joined(fault.message)
    if is_a_question:
        return markup.joined(
            f"Line {fault.line:,}: " if "\n" in text.strip() else "", fault.message
        )
    line = [*text.splitlines(), ""][fault.line - 1]
    where = f"Line {fault.line:,}, character {fault.column:,}"
    return markup.fault(where, line, DiceError(fault.message, fault.column - 1))


def show_notes(page: Page, setting: Text, notes: Iterable[Note]) -> None:
    """Lines with the same note and nothing to press share one sentence."""
    lines: dict[tuple[str, tuple[Offer, ...]], list[str]] = {}
    for line, words, offers in notes:
        lines.setdefault((words, offers), []).append(str(line))
    has_lines = len(page[setting].strip().splitlines()) > 1
    tips = [
        Tip(f"Line{'s' * (len(numbers) > 1)} {listed(numbers)}: " * has_lines + words, offers)
        for (words, offers), numbers in lines.items()
    ]
    show_tips(page, setting, tips)
