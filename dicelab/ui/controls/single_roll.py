"""One roll whose total matters: made with sliders, or typed in their place."""

from collections.abc import Callable, Sequence

import streamlit as st

from dicelab import Distribution
from dicelab.notation.writing import simple_roll
from dicelab.ui.controls import widgets
from dicelab.ui.controls.roll_input import show_tips
from dicelab.ui.controls.typed import last_good
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.rolls import Roll, Tip, read_one
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes, RollSettings, Text, Whole

_HINT = "Such as 4d6 drop the lowest, or a rule on several lines"


def is_typed(page: Page, roll: RollSettings) -> bool:
    return bool(page[roll.typed].strip())


def roll_text(page: Page, roll: RollSettings) -> str:
    return page[roll.typed] if is_typed(page, roll) else _slid(page, roll)


def typing_button(page: Page, label: str, *rolls: RollSettings) -> None:
    """Swaps the sliders for boxes, which start with what the sliders said. For an options menu."""
    changes: Changes = {each.typed: _slid(page, each) for each in rolls if not is_typed(page, each)}
    widgets.button(page, "type", label, changes, icon=":material/edit:", disabled=not changes)


def bonus_slider(page: Page, roll: RollSettings, label: str) -> None:
    """For an options menu, where the page's `single_roll` has `hides_no_bonus`."""
    assert roll.bonus
    name = f"{roll.bonus}_option"
    widgets.slider(page, roll.bonus, label, disabled=is_typed(page, roll), name=name)


def single_roll(
    page: Page,
    roll: RollSettings,
    labels: Sequence[str],
    name: str,
    colour: str,
    check: Callable[[Distribution], object] = lambda _: None,
    hides_no_bonus: bool = False,
) -> Roll | None:
    """The roll, or the last good one during a typo, or None if there has been none.

    `labels` names each slider and then the box. What `check` refuses counts as a typo.
    With `hides_no_bonus`, the bonus slider is out of view until the bonus has been other than 0.
    """

    def read(text: str) -> tuple[Roll, list[Tip]]:
        found, tips = computed("Working out the chances", read_one, text)
        check(found.chances)
        return found._replace(name=name, colour=colour), tips

    if is_typed(page, roll):
        return _typed(page, roll.typed, labels[-1], read)
    for setting, label in zip(_sliders(roll), labels):
        if not (hides_no_bonus and setting is roll.bonus) or page.has_moved(setting):
            widgets.slider(page, setting, label)
    slid = last_good(page, roll.typed, name, _slid(page, roll), read)
    return slid[0] if slid else None


def _typed(
    page: Page, typed: Text, label: str, read: Callable[[str], tuple[Roll, list[Tip]]]
) -> Roll | None:
    widgets.text_area(page, typed, label, placeholder=_HINT, height="content")
    found, tips = last_good(page, typed, label, page[typed], read) or (None, [])
    if found and found.text == page[typed]:
        show_tips(page, typed, tips)
    with st.container(horizontal=True, gap="xsmall"):
        widgets.apply_button(page, typed)
        widgets.button(page, f"undo_{typed}", "Back to the sliders", {typed: ""})
    return found


def _sliders(roll: RollSettings) -> list[Whole]:
    return [setting for setting in (roll.dice, roll.sides, roll.bonus) if setting]


def _slid(page: Page, roll: RollSettings) -> str:
    return simple_roll(*(page[setting] for setting in _sliders(roll)))
