"""Widgets that show a page's settings and change them."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from functools import partial
from typing import Any, TypeVar

import streamlit as st

from dicelab import limits
from dicelab.ui.controls import show
from dicelab.ui.host import actions
from dicelab.ui.render.charts.ticks import round_step
from dicelab.ui.render.tables import pages_of
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import ROWS, Changes, Setting, Switch, Text, Value, Whole

Shown = TypeVar("Shown")
Option = TypeVar("Option", int, str)

_SLIDER_WIDTH = 448  # at most. frame.css knows a slider by it
_BOX_WIDTH = 124  # Streamlit drops − and + from a narrower one
_PAGER_WIDTH = 256  # with no room for five numbers, Streamlit writes three pages as “1 … 3”
_DIGITS_IN_BOX, _DIGIT_WIDTH = 5, 9


def bound(
    page: Page,
    name: str,
    value: Shown,
    changes: Callable[[Shown], Changes],
    shape: Hashable = None,
    is_resumable: bool = True,
    what: str = "",
) -> str:
    """The key that makes a widget show a value, and turns its new value into changes.

    `shape` is whatever makes Streamlit reset the widget, such as its range. Give the widget the
    value too: the state reaches the browser just once, and that run may be cut short.
    `what` names a change for Undo.
    """

    def named(chosen: Shown) -> Changes:
        page.name_action(what)
        return changes(chosen)

    key = f"{page.spec.name}_{name}"
    page.exchange.show(st.session_state, key, value, named, shape, is_resumable)
    return key


def _key(page: Page, setting: Setting[Value], label: str, name: str = "") -> str:
    def changes(value: Value) -> Changes:
        return {setting: value}

    return bound(page, name or setting, page[setting], changes, what=_change_to(label))


def _change_to(label: str) -> str:
    return f"the change to “{label}”"


def slider(
    page: Page,
    setting: Whole,
    label: str,
    *,
    within: tuple[int, int] | None = None,
    everyday: Sequence[int] = (),
    disabled: bool = False,
    name: str = "",
) -> None:
    """A slider for a setting. `within` narrows its range to what the answer allows."""
    low, high = within or (setting.low, setting.high)
    stops = everyday or (range(low, high + 1) if within else setting.everyday)
    scale = Whole(name or setting, setting.default, low, high, stops)
    value_slider(page, scale, label, page[setting], lambda value: {setting: value}, disabled)


def value_slider(
    page: Page,
    scale: Whole,
    label: str,
    value: int,
    changes: Callable[[int], Changes],
    disabled: bool = False,
) -> None:
    """A slider of the everyday values, under a box with − and + for any value in the range.

    The scale names the widgets, and need not be one of the page's settings.
    """
    stops, ends = slider_stops(scale.everyday, value), (scale.low, scale.high)
    width = _BOX_WIDTH + _DIGIT_WIDTH * max(0, len(str(value)) - _DIGITS_IN_BOX)
    key = f"slider_{page.spec.name}_{scale}"
    row = st.container(key=key, width=_SLIDER_WIDTH, gap=None)
    what = f"{_change_to(label)}: back to {value:,}"
    if len(stops) > 1:
        # A plain slider becomes another widget when its range changes, and would drop a move.
        key = bound(page, scale, value, changes, stops, what=what)
        row.select_slider(label, stops, value, "{:,}".format, key, disabled=disabled)
    row.number_input(
        f"{label}, typed" if len(stops) > 1 else label,
        *ends,
        value,
        key=bound(page, f"{scale}_typed", value, changes, ends, what=what),
        disabled=disabled,
        label_visibility="collapsed" if len(stops) > 1 else "visible",
        width=width,
    )


def slider_stops(everyday: Sequence[int], value: int) -> tuple[int, ...]:
    """The everyday values, thinned to round ones if they are many, and the present value.

    >>> slider_stops(range(2, 7), 100), slider_stops(range(3, 61), 7)
    ((2, 3, 4, 5, 6, 100), (3, 5, 7, 10, 15, 20, 25, 30, 35, 40, 45, 50, 55, 60))
    """
    if len(everyday) > limits.SLIDER_STOPS:
        low, high = everyday[0], everyday[-1]
        step = round_step((high - low) / (limits.SLIDER_STOPS - 2))
        everyday = [low, *range(low + -low % step, high, step), high]
    return tuple(sorted({*everyday, value}))


def number(page: Page, setting: Whole, label: str, name: str = "", **options: Any) -> None:
    field = page.spec.fields[setting]
    assert isinstance(field, Whole)
    key = _key(page, setting, label, name)
    st.number_input(label, field.low, field.high, page[setting], key=key, **options)


def text_box(page: Page, setting: Text, label: str, **options: Any) -> None:
    """One line, unless a link has brought several, which a box of one line would join."""
    box = st.text_area if "\n" in page[setting] else st.text_input
    box(label, page[setting], key=_key(page, setting, label), **options)


def text_area(page: Page, setting: Text, label: str, **options: Any) -> None:
    st.text_area(label, page[setting], key=_key(page, setting, label), **options)


def apply_button(page: Page, setting: Text) -> None:
    """For a text area, which sends its text when it is left: a phone has no Ctrl+Enter."""
    button(page, f"use_{setting}", "Apply", {}, icon=":material/check:")


def switch(page: Page, setting: Switch, label: str, **options: Any) -> None:
    st.toggle(label, page[setting], key=_key(page, setting, label), **options)


def choice(
    page: Page,
    setting: Setting[Option],
    label: str,
    labels: Mapping[Option, str],
    name: str = "",
    **options: Any,
) -> None:
    """A button for each of a setting's few values."""
    value = page[setting]
    segments(page, name or setting, label, labels, value, lambda new: {setting: new}, **options)


def segments(
    page: Page,
    name: str,
    label: str,
    labels: Mapping[Option, str],
    value: Option | None,
    changes: Callable[[Option], Changes],
    as_pills: bool = False,
    **options: Any,
) -> None:
    """A button for each option, joined in a row or apart as pills. The labels are Markdown."""
    (st.pills if as_pills else st.segmented_control)(
        label,
        list(labels),
        default=value,
        required=True,
        format_func=labels.__getitem__,
        wrap=True,
        key=_option_key(page, name, label, labels, value, changes),
        **options,
    )


def drop_down(
    page: Page,
    name: str,
    label: str,
    labels: Mapping[str, str],
    value: str | None,
    changes: Callable[[str], Changes],
    **options: Any,
) -> None:
    st.selectbox(
        label,
        list(labels),
        None if value is None else list(labels).index(value),
        labels.__getitem__,
        _option_key(page, name, label, labels, value, changes),
        filter_mode=None,  # or a phone would raise its keyboard
        **options,
    )


def _option_key(
    page: Page,
    name: str,
    label: str,
    labels: Mapping[Option, str],
    value: Option | None,
    changes: Callable[[Option], Changes],
) -> str:
    def if_offered(chosen: Option | None) -> Changes:
        """A lagging browser can send an option that is gone, which comes as its bare label."""
        return changes(chosen) if chosen is not None and chosen in labels else {}

    return bound(page, name, value, if_offered, tuple(labels.items()), what=_change_to(label))


def stepper(page: Page, name: str, now: int, count: int, changes: Callable[[int], Changes]) -> None:
    if count > 1:
        key = bound(page, name, now, changes, count, what="turning the page")
        width = _PAGER_WIDTH + 2 * _DIGIT_WIDTH * max(0, len(str(count)) - 2)
        st.pagination(count, default=now, max_visible_pages=5, width=width, key=key)


def table_page(page: Page, rows: int, setting: Whole = ROWS) -> int:
    """Buttons for the pages of a long table. Gives the page to show."""
    number = page.fit(setting, 1, pages_of(rows))
    stepper(page, setting, number, pages_of(rows), lambda chosen: {setting: chosen})
    return number


def examples(page: Page, named: Mapping[str, Changes]) -> None:
    """A drop-down of examples, which shows the one that the page now matches."""
    lit = next((name for name, each in named.items() if each.items() <= page.values.items()), None)

    def changes(name: str) -> Changes:
        page.name_action(f"the example “{name}”")
        return named[name]

    labels, icon = {name: name for name in named}, ":material/lightbulb:"
    drop_down(page, "example", "Examples", labels, lit, changes, placeholder="Try one", icon=icon)


def button(page: Page, name: str, label: str, changes: Changes, **options: Any) -> None:
    actions.button(label, f"{page.spec.name}_{name}", partial(page.change, changes), **options)


def in_force(
    page: Page, notes: Mapping[Setting[Value], str], label: str = "Back to the sliders"
) -> None:
    """Says which of these hidden settings are not at their defaults, with a button to undo them."""
    active = [each for each in notes if str(page[each]).strip() != str(each.default)]
    if active:
        name = f"undo_{next(iter(notes))}"
        with st.container(horizontal=True, vertical_alignment="center", key=f"in_force_{name}"):
            show.note("In force: ", "; ".join(notes[each] for each in active), ".")
            button(page, name, label, {each: each.default for each in active}, size="small")


def menu(page: Page, name: str, label: str, draw: Callable[[Page], None], **options: Any) -> None:
    """A popover, drawn only when open. A widget in a closed one would miss changes to its value."""
    if st.session_state.pop(f"{page.spec.name}_{name}:closing", False):
        st.session_state[f"{page.spec.name}_{name}"] = False
    is_open = st.session_state.get(f"{page.spec.name}_{name}", False)
    key = bound(page, name, is_open, lambda _: {})
    popover = st.popover(label, key=key, on_change="rerun", **options)
    if popover.open:
        with popover:
            draw(page)


def close_menu(page: Page, name: str) -> None:
    """When it is next drawn. A press may be handled inside it, too late to change its state."""
    st.session_state[f"{page.spec.name}_{name}:closing"] = True


def more_options(page: Page, draw: Callable[[Page], None], label: str = "More options") -> None:
    """The menu under a page's sliders."""
    menu(page, "options", label, draw, width="stretch")
