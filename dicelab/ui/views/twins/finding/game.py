"""The game: the board, what it says, the hints, and the prize."""

from typing import Literal

import streamlit as st

from dicelab import Attempt, DiceError, Gathered, check_attempt, twin_hints
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.controls.charts import chart
from dicelab.ui.controls.folds import fold, section
from dicelab.ui.controls.printing import printable
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import markup
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.markup import tag
from dicelab.ui.render.numbers import several
from dicelab.ui.render.sentences import die_or_dice, read_back, some_totals
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import OPEN, Changes, Text
from dicelab.ui.views.twins import wording
from dicelab.ui.views.twins.answer import roll_against_target
from dicelab.ui.views.twins.finding import own_dice
from dicelab.ui.views.twins.finding.board import bars_of, show_board
from dicelab.ui.views.twins.question import OWN_COLOUR, TwinQuestion
from dicelab.ui.views.twins.settings import FACES, FIND, HINTS, TRIES
from dicelab.ui.why.explain import hand_from_faces

Standing = Literal["trying", "ordinary", "misfit", "won"]

_REACH = 200  # how far past the target's highest total a face may be tapped


def play(page: Page, question: TwinQuestion, found: Gathered | None, twin: DiceSet | None) -> None:
    """The game in place of the answer. `found` is None while the answer is still to be guessed."""
    dice, is_won = _board(page, question, found)
    _help(page, question, twin, is_won)
    if is_won:
        with layout.more():
            _prize(dice)
    name = f"Your {die_or_dice(dice)}"
    rolling = section("roll", "Roll", _roll, page, question, name, dice)
    fold(page, f"Roll {name.lower()}", rolling)


def try_out(page: Page, question: TwinQuestion, found: Gathered, twin: DiceSet) -> None:
    """The board alone, for a link that brings dice to compare with the twin."""
    dice, is_won = _board(page, question, found)
    _help(page, question, twin, is_won)
    if is_won:
        _prize(dice)


def _roll(page: Page, question: TwinQuestion, name: str, dice: DiceSet) -> None:
    roll_against_target(page, question, hand_from_faces(name, OWN_COLOUR, dice))


def _prize(dice: DiceSet) -> None:
    st.header(f"Print your {die_or_dice(dice)}, and roll for real", anchor=False)
    with show.errors_as_messages():
        printable(own_dice.in_order(dice), "my-")


def _board(page: Page, question: TwinQuestion, found: Gathered | None) -> tuple[DiceSet, bool]:
    """Gives the visitor's dice, and whether they are a twin."""
    puzzle = question.puzzle
    with st.container():  # always there, so that a message does not move the board
        dice = _dice(page, question)
    attempt = computed("Adding up", check_attempt, dice, puzzle.target)
    standing, bars = _standing(question, dice, attempt), bars_of(attempt, puzzle.target)
    headline, advice = _words(page, question, found, attempt, standing)
    show_board(
        page,
        question.asked,
        dice,
        lowest=puzzle.lowest_face,
        highest=puzzle.target.maximum - min(0, puzzle.lowest_face) * len(dice) + _REACH,
        colour=OWN_COLOUR,
        target={"name": question.target.name, "colour": question.target.colour},
        standing=standing,
        headline=headline,
        advice=advice,
        bars=bars,
    )
    with st.container():
        if bars is None:
            _wide_chart(question, attempt)
        if question.is_typed:
            show.note("Target: ", read_back(question.target))
    return dice, standing == "won"


def _dice(page: Page, question: TwinQuestion) -> DiceSet:
    """Those tapped so far, or else a link's typed dice, or else the ones to start from."""
    is_edited = any(page[each] != each.default for each in TRIES)
    dice: DiceSet = ()
    setting: Text = FACES
    try:
        if page[FACES]:
            dice = own_dice.from_text(page[FACES])
        elif is_edited or "try" in page[OPEN]:
            for setting in TRIES:
                dice += computed("Reading the dice", own_dice.from_roll, page[setting])
        if dice:
            computed("Adding up", check_attempt, dice, question.puzzle.target)
    except DiceError as error:
        show.problem(markup.fault(f"The link's “{setting}”", page[setting], error))
        dice = ()
    if dice and (page[FACES] or is_edited or own_dice.fits(dice, question.puzzle)):
        return dice
    return own_dice.starting_dice(question.puzzle)


def _standing(question: TwinQuestion, dice: DiceSet, attempt: Attempt) -> Standing:
    if not own_dice.fits(dice, question.puzzle):
        return "misfit"
    if not attempt.is_match:
        return "trying"
    is_ordinary = own_dice.in_order(dice) == own_dice.in_order(question.puzzle.ordinary or ())
    return "ordinary" if is_ordinary else "won"


def _words(
    page: Page, question: TwinQuestion, found: Gathered | None, attempt: Attempt, standing: Standing
) -> tuple[str, str]:
    right = len(attempt.matching)
    verb = "matches" if 1 in (right, attempt.totals) else "match"
    count = f"{right:,} of {several(attempt.totals, 'total')} {verb}"
    if standing == "won":
        twins = wording.how_many(found) if found and found.by_largest_face else ""
        rarity = {"": "", "at least 1": "", "1": " It is the only one."}.get(
            twins, f" It is one of {twins}."
        )
        return "You found a twin!", f"Every total matches.{rarity} Print it, just below."
    if standing == "ordinary" and found and not found.by_largest_face:
        return count, "Tap the faces up and down, and see how near other numbers can come."
    if standing == "ordinary":
        whose = "the target's own" if question.is_typed else "the ordinary"
        return (
            "Can you find the twin?" if page[FIND] else "Try other numbers",
            f"These are {whose} numbers. Tap the faces to find different ones with the same bars.",
        )
    if standing == "misfit":
        wanted = wording.dice_wanted(question)
        verdict = "A match, but the" if attempt.is_match else "Not yet. The"
        return count, f"{verdict} puzzle asks for {wanted}: press “Put the faces back” for those."
    return count, (
        f"Not yet. Too often (▲): {some_totals(attempt.too_often, 4)}. "
        f"Too seldom (▼): {some_totals(attempt.too_seldom, 4)}."
    )


def _wide_chart(question: TwinQuestion, attempt: Attempt) -> None:
    target = question.target
    series = [
        Series.of("Your dice", OWN_COLOUR, attempt.distribution),
        Series.of(target.name, target.colour, target.chances),
    ]
    comparison = compared(series, overlaid=True)
    chart(comparison.figures[0], "attempt", f"Your dice against {target.name}")
    if comparison.note:
        show.note(comparison.note)


def _help(page: Page, question: TwinQuestion, twin: DiceSet | None, is_won: bool) -> None:
    puzzle = question.puzzle
    hints = []
    if twin and not is_won:
        hints = computed("Thinking", twin_hints, puzzle.target, twin, puzzle.lowest_face)
    given = hints[: page[HINTS]]
    with st.container(horizontal=True, gap="xsmall", key="twins_help"):
        if hints:
            label = "Another hint" if given else "Give me a hint"
            is_last = len(given) == len(hints)
            more: Changes = {HINTS: len(given) + 1}
            kind = "primary" if page[FIND] and "roll" not in page[OPEN] else "secondary"
            icon = ":material/lightbulb:"
            widgets.button(page, "hint", label, more, icon=icon, type=kind, disabled=is_last)
        start = own_dice.as_text(own_dice.starting_dice(puzzle))
        widgets.button(page, "over", "Put the faces back", {FACES: start})
        if page[FIND]:
            label = "Back to the answer" if is_won else "Show me the answer"
            leave: Changes = {FIND: False, OPEN: ()}
            widgets.button(page, "find", label, leave, icon=":material/visibility:")
        lines = [
            tag("p", tag("strong", f"Hint {n} of {len(hints)}. "), hint.text)
            for n, hint in enumerate(given, 1)
        ]
        show.html(tag("div", *reversed(lines), css="hints", role="status"))
