"""What a page keeps folded away. A fold holds sections, and a link's `open` names sections."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple, ParamSpec

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.render.markup import tag
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import OPEN, Changes
from dicelab.ui.state.steps import ROLL, WHY, these_steps

Arguments = ParamSpec("Arguments")


class Section(NamedTuple):
    name: str
    title: str
    draw: Callable[[], None]


def section(
    name: str,
    title: str,
    draw: Callable[Arguments, None],
    /,
    *arguments: Arguments.args,
    **options: Arguments.kwargs,
) -> Section:
    """Something that is worked out only while it is open, and that fails on its own."""
    return Section(name, title, partial(draw, *arguments, **options))


def anchor(name: str) -> DeltaGenerator:
    """A container that a link with this name in `open` scrolls to."""
    return st.container(key=f"section_{name}")


def fold(page: Page, label: str, *sections: Section) -> None:
    """Opens on its first section, with buttons for the others."""
    _fold(page, layout.more(), label, sections)


def why(page: Page, *sections: Section) -> None:
    """The reason for the answer: the first fold, and the last step of Present."""
    these_steps().why = [each.name for each in sections]
    _fold(page, layout.why(), "Why?", sections)


def _fold(page: Page, place: DeltaGenerator, label: str, sections: Sequence[Section]) -> None:
    if not sections or layout.is_embedded():
        return
    if page.is_presenting:
        with layout.why():
            _as_a_step(page, label, sections)
        return
    names = [each.name for each in sections]
    shown = [each for each in sections if each.name in page[OPEN]]
    # The callbacks hold names alone. A section would keep its answer for as long as the session.
    key = widgets.bound(
        page,
        f"open_{names[0]}",
        bool(shown),
        lambda is_open: _opened(page, names, names[:1] if is_open else []),
        is_resumable=False,
    )
    # `expanded` is part of an expander's identity, so giving it would lose the keyboard's place.
    with place, st.expander(label, key=key, on_change="rerun"):
        if shown and len(sections) > 1:
            lit = shown[0].name if len(shown) == 1 else None
            _chooser(page, label, sections, lit)
        for each in shown:
            with anchor(each.name), show.errors_as_messages():
                if len(shown) > 1:
                    st.header(each.title, anchor=False)
                each.draw()


def _as_a_step(page: Page, label: str, sections: Sequence[Section]) -> None:
    """Present shows one section: the first that is open, or else the first of the why."""
    steps = these_steps()
    wanted = steps.opened or steps.why[:1]
    shown = next((each for each in sections if each.name in wanted), None)
    if shown is None or steps.section:
        return
    if steps.wanted != WHY and not (steps.wants_roll and shown.name == ROLL):
        return
    steps.section = shown.name
    with st.container(horizontal=True, vertical_alignment="center", key="step_title"):
        show.html(tag("h2", label))
        if len(sections) > 1:
            _chooser(page, label, sections, shown.name)
    with anchor(shown.name), show.errors_as_messages():
        shown.draw()


def _chooser(page: Page, label: str, sections: Sequence[Section], lit: str | None) -> None:
    titles = {each.name: each.title for each in sections}
    widgets.segments(
        page,
        f"part_{sections[0].name}",
        label,
        titles,
        lit,
        lambda name: _opened(page, list(titles), [name]),
        as_pills=True,
        label_visibility="collapsed",
    )


def _opened(page: Page, names: Sequence[str], wanted: Sequence[str]) -> Changes:
    return {OPEN: tuple(sorted(set(page[OPEN]) - set(names) | set(wanted)))}
