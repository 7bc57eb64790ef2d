"""The board question, from its controls to its folds."""

from contextlib import suppress

import streamlit as st

from dicelab import Board, Distribution, LimitError
from dicelab.ui.controls import show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.controls.folds import anchor, fold, section
from dicelab.ui.controls.typed import answer_area
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage.boards import board_game
from dicelab.ui.stage.player import show_stage
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes
from dicelab.ui.views.race.board import calculations, charts, sections, wording
from dicelab.ui.views.race.board.entries import Entry
from dicelab.ui.views.race.board.jumps import Jumps, editing_buttons, jumps_of
from dicelab.ui.views.race.settings import A_THROW, B_THROW, GOAL, OVERSHOOT, THROWS, VERSUS
from dicelab.ui.views.race.throws import dice_sliders, throw_of

_FOLLOWING = "Following every game"
_RULES = {"pass": "Wins", "stay": "Stays put", "bounce": "Bounces"}


def how_long(page: Page) -> None:
    _rules(page)
    throw = throw_of(page, A_THROW)
    other = throw_of(page, B_THROW, "The other throw") if page[VERSUS] == "dice" else throw
    answer = answer_area()
    with st.container(horizontal=True, vertical_alignment="bottom", key="race_editing"):
        widgets.slider(page, THROWS, "After this many throws")
        editing_buttons(page)
    jumps = jumps_of(page)
    if throw is None or other is None or jumps is None:
        return
    with answer:
        entries = _entries(page, throw, other, jumps)
        show.answer(wording.answer(entries))
        if page[VERSUS] != "none" and len(entries) == 1:
            show.note(wording.NO_COMPARISON)
        if not all(each.position for each in entries):
            show.note(wording.NO_POSITION)
        with show.errors_as_messages():
            _charts(entries, page[THROWS])
    with anchor("roll"):
        _stage(page, entries, jumps)
    _folds(page, entries)


def _rules(page: Page) -> None:
    rule, versus = page[OVERSHOOT], page[VERSUS]

    def ruled(new: str) -> Changes:
        """Choosing the rule that is being compared with swaps the two."""
        return {OVERSHOOT: new, VERSUS: rule if new == versus else versus}

    others = {
        key: f"The rule “{name}”"
        for key, name in wording.RULE_NAMES.items()
        if key != rule or key == versus
    }
    with widgets.slider_row(3):
        widgets.slider(page, GOAL, "The goal is square")
        st.segmented_control(
            "A throw past the goal",
            list(_RULES),
            default=rule,
            required=True,
            format_func=_RULES.__getitem__,
            width="stretch",
            key=widgets.bound(page, OVERSHOOT, rule, ruled),
        )
        rivals = {"none": "Nothing"} | others | {"dice": "Other dice"}
        widgets.drop_down(page, VERSUS, "Compare with", rivals)
        if versus == "dice":
            dice_sliders(page, B_THROW, "Other dice", "Their sides")


def _entries(page: Page, throw: Roll, other: Roll, jumps: Jumps) -> list[Entry]:
    rule, versus = page[OVERSHOOT], page[VERSUS]
    if versus == "none":
        sides = [(throw, "How long a game takes", rule)]
    elif versus == "dice":
        sides = [(each, wording.dice_name(each), rule) for each in (throw, other)]
    else:
        sides = [(throw, wording.RULE_NAMES[each], each) for each in (rule, versus)]
    # The stage's tokens are blue and orange, and must not be taken for the two that are compared.
    colours = COLOURS[2:] if len(sides) > 1 else COLOURS
    entries: list[Entry] = []
    for (roll, name, its), colour in zip(sides, colours):
        named, board = roll._replace(name=name, colour=colour), Board(page[GOAL], jumps.on, its)
        try:
            entries.append(_entry(named, board, page[THROWS]))
        except LimitError:
            if not entries:
                raise
    return entries


def _entry(throw: Roll, board: Board, throws: int) -> Entry:
    """Only the length is essential. A limit on another figure leaves the rest to be shown."""
    length = computed(_FOLLOWING, calculations.length_of, throw.chances, board)
    players = position = None
    with suppress(LimitError):
        finish = length.finish_chance
        players = computed(_FOLLOWING, calculations.players_on, throw.chances, board, finish)
    with suppress(LimitError):
        position = computed(_FOLLOWING, calculations.position_after, throw.chances, board, throws)
    return Entry(throw, board, length, players, position)


def _charts(entries: list[Entry], throws: int) -> None:
    games = [
        calculations.Charted(roll.name, roll.colour, roll.chances, board, length.finish_chance)
        for roll, board, length, *_ in entries
    ]
    lengths = charts.shaded(computed(_FOLLOWING, calculations.length_charts, games), throws)
    if len(entries) > 1:
        side_by_side(lengths, "lengths", [wording.compared_heading(each) for each in entries])
        return
    left, right = st.columns(2, gap="medium")
    with left:
        heading = wording.length_heading(entries[0], lengths.note)
        side_by_side(lengths._replace(note=""), "lengths", [heading])
    if at := entries[0].position:
        with right:
            side_by_side(charts.squares(entries, [at]), "squares", [wording.where_heading(at)])


def _stage(page: Page, entries: list[Entry], jumps: Jumps) -> None:
    throw, board, length, _, position = entries[0]
    where = Distribution(position.unfinished) if position and position.unfinished else None
    show_stage(page, board_game(throw, board, jumps.replaced, where))
    empty = None
    if board.jumps and length.expected_throws is not None:
        empty = computed(_FOLLOWING, calculations.empty_length, throw.chances, board)
    show.html(wording.under_the_board(entries, empty, len(jumps.off)))


def _folds(page: Page, entries: list[Entry]) -> None:
    fold(page, "Where is the token?", section("where", "Where", sections.where, page, entries))
    fold(page, "Does going first matter?", section("first", "First", sections.first, entries))
    fold(
        page,
        "Which snake or ladder matters most?",
        section("jumps", "Snakes and ladders", sections.jumps, entries),
    )
    fold(page, "The exact fractions", section("exact", "Fractions", sections.fractions, entries))
