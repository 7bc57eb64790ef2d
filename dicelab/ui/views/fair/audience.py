"""A room whose phones tap in real rolls, and the test of the whole class's counts.

The room holds the class's rolls. A test copies their counts to the page, where they replace
whatever it held, and they stay there only while the room still has those rolls.
"""

from functools import partial
from pathlib import Path
from typing import NamedTuple

import streamlit as st

from dicelab.ui.classroom.presenter.keeper import led_room
from dicelab.ui.classroom.presenter.presenter import ask_audience, presented_room
from dicelab.ui.classroom.presenter.refreshing import refresh_every
from dicelab.ui.classroom.questions import RealRolls, pile_of
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.controls import layout, show
from dicelab.ui.host import browser
from dicelab.ui.host.actions import button
from dicelab.ui.render.rolls import Roll
from dicelab.ui.render.sentences import read_back
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import STEP, TOUR
from dicelab.ui.state.steps import PICTURE, these_steps
from dicelab.ui.views.fair.counts import Counts, counts_if_sound, no_rolls, written
from dicelab.ui.views.fair.examples import example_held
from dicelab.ui.views.fair.settings import COUNTS, ENTRY, SOURCE
from dicelab.ui.views.fair.wording import Words

_WATCH_SECONDS = 1
_TAKEN_BACK = "Some of the tested rolls have been taken back, so test again."
# Keys of `page.last_seen`.
_TESTED, _BEFORE_ROOM, _LAST_ENTERED = "tested in a room", "before the room", "last entered"
_ROOM_SECOND = f"<style>{Path(__file__).with_name('room_second.css').read_text('utf-8')}</style>"


class _RoomState(NamedTuple):
    """All that the page draws from the room. The room's own panel redraws itself."""

    has_rolls: bool
    has_tested_rolls: bool


def ask(page: Page, roll: Roll, words: Words, aim: str) -> Room | None:
    """Gives the room, if it is on the screen. `aim` says how many rolls to make."""

    def real_rolls() -> RealRolls:
        # Never ranges of totals: the test needs a count for each.
        chances = {str(total): roll.chances.chance(total) for total in roll.chances.ways}
        instructions = f"Roll, and tap the {words.result} that came up."
        return RealRolls(instructions, (pile_of("Real rolls", roll.colour, chances),))

    with layout.audience():
        above = st.container(horizontal=True, vertical_alignment="center")
    ask_audience(page, read_back(roll), None, real_rolls)
    if led := led_room():  # it can be cleared while it is hidden, too
        _drop_removed_rolls(page, led)
    room = presented_room()
    if not room:
        page.last_seen.pop(_BEFORE_ROOM, None)
        return None
    _put_example_away(page)
    state = _state(page, room)
    with above:
        test = partial(_test_class, page)
        button(
            "Test the class's rolls",
            "fair_test_class",
            test,
            type="primary",
            disabled=not state.has_rolls,
        )
        was_dropped = page[SOURCE] == "class" and page[COUNTS] == no_rolls(page[COUNTS])
        show.say(_TAKEN_BACK if was_dropped and state.has_rolls else aim)
        refresh_every(_WATCH_SECONDS, "tested rolls", partial(_watch, page, room, state))
    return room


def _class_counts(room: Room) -> Counts:
    with room.lock:
        poll, counts = room.round.poll, room.round.counts()
    if poll.question:  # another tab has moved the room to a puzzle
        return {}
    return dict(zip(map(int, poll.rolls.piles[0].outcomes), counts[0]))


def _test_class(page: Page) -> None:
    """Takes the counts as they stand at the click, which is later than the page was drawn."""
    room = presented_room()
    if room and any((counts := _class_counts(room)).values()):
        page.change({COUNTS: written(counts), SOURCE: "class", ENTRY: "tap", STEP: PICTURE})


def holds_rolls_of(page: Page, room: Room) -> bool:
    """Whether the page's counts are a test of rolls that the room still has."""
    tested, counts = counts_if_sound(page[COUNTS]), _class_counts(room)
    return (
        page[SOURCE] == "class"
        and any(tested.values())
        and tested.keys() == counts.keys()
        and all(times <= counts[total] for total, times in tested.items())
    )


def _drop_removed_rolls(page: Page, room: Room) -> None:
    """After Clear, Remove or a phone's Undo. Another class's counts, as from a link, stay."""
    test = room.code, room.round.poll, page[SOURCE], page[COUNTS]
    if holds_rolls_of(page, room):
        page.last_seen[_TESTED] = test
    elif page.last_seen.get(_TESTED) == test:
        page.values[COUNTS] = no_rolls(page[COUNTS])


def _state(page: Page, room: Room) -> _RoomState:
    return _RoomState(any(_class_counts(room).values()), holds_rolls_of(page, room))


def _watch(page: Page, room: Room, drawn: _RoomState) -> None:
    if _state(page, room) != drawn:
        st.rerun()


def _put_example_away(page: Page) -> None:
    """When the room comes out, or the example's verdict would pass for the class's.

    One that a link or a lesson's step names is there on purpose, and stays.
    """
    is_linked = COUNTS in page.linked and (page.is_from_link or page[TOUR])
    if _BEFORE_ROOM not in page.last_seen and example_held(page) and not is_linked:
        page.values |= {COUNTS: no_rolls(page[COUNTS]), SOURCE: "own"}
        st.rerun()  # the list of examples has been drawn with this one chosen


def arrange(page: Page, room: Room, has_rolls: bool) -> None:
    """The room stands first, until rolls are tested, pasted, chosen or linked to."""
    entered = page[ENTRY], page[SOURCE], page[COUNTS]
    before = page.last_seen.setdefault(_BEFORE_ROOM, None if page.is_from_link else entered)
    has_changed = page.last_seen.get(_LAST_ENTERED, entered) != entered
    page.last_seen[_LAST_ENTERED] = entered
    if (has_rolls or page[ENTRY] == "paste") and (entered != before or holds_rolls_of(page, room)):
        st.html(_ROOM_SECOND)
        if has_changed:
            browser.scroll_to("top")
        if has_changed and page.is_presenting:
            page.values[STEP] = these_steps().wanted = PICTURE
