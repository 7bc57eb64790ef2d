"""The list of all the twins. A twin keeps its number, however the list is sorted or paged."""

from functools import partial

import streamlit as st

from dicelab import Gathered, table_csv
from dicelab.export.results import set_row
from dicelab.search.twins.find import DiceSet
from dicelab.search.twins.gather import distinct_faces, largest_face
from dicelab.ui.controls import show, widgets
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.numbers import several
from dicelab.ui.state.page import Page
from dicelab.ui.views.twins.question import TWIN_COLOUR, TwinQuestion
from dicelab.ui.views.twins.settings import ORDER, REVERSE, SHEET, SORT, TWIN
from dicelab.ui.views.twins.wording import made_of

_ROWS_A_SHEET = 10
_SORTS = {"largest": "Largest face", "distinct": "Different numbers"}


def all_twins(page: Page, question: TwinQuestion, found: Gathered) -> None:
    rows = _numbered(page, found)
    sheets = -(-len(rows) // _ROWS_A_SHEET)
    chosen_place = [number for number, _ in rows].index(page[TWIN])
    sheet = page.fit(SHEET, 0, sheets) or chosen_place // _ROWS_A_SHEET + 1
    with st.container(horizontal=True, vertical_alignment="bottom"):
        if len(rows) > 1:
            _sorting(page)
        label, name = (
            ("those found so far", "some-twins.csv") if found.cut_short else ("all", "twins.csv")
        )
        show.download(f"Download {label} (CSV)", partial(_csv, page, question), name)
    with st.container(gap="xsmall", key="twins_list"):
        for number, dice in rows[(sheet - 1) * _ROWS_A_SHEET : sheet * _ROWS_A_SHEET]:
            _row(page, question, number, dice)
    widgets.stepper(page, "sheet", sheet, sheets, lambda turned_to: {SHEET: turned_to})


def _sort(page: Page) -> str:
    return page[ORDER] if page[SORT] == SORT.default else page[SORT]


def _numbered(page: Page, found: Gathered) -> list[tuple[int, DiceSet]]:
    # By identity, since both orders hold the same sets, and hashing them all would be slow.
    numbers = {id(dice): n for n, dice in enumerate(found.in_order(page[ORDER]), 1)}
    rows = [(numbers[id(dice)], dice) for dice in found.in_order(_sort(page))]
    return rows[::-1] if page[REVERSE] else rows


def _sorting(page: Page) -> None:
    widgets.segments(page, SORT, "Sort by", _SORTS, _sort(page), lambda by: {SORT: by, SHEET: 1})
    key = widgets.bound(page, REVERSE, page[REVERSE], lambda is_on: {REVERSE: is_on, SHEET: 1})
    st.toggle("Highest first", page[REVERSE], key=key)


def _row(page: Page, question: TwinQuestion, number: int, dice: DiceSet) -> None:
    is_chosen = number == page[TWIN]
    numbers = several(distinct_faces(dice), "different number")
    facts = [
        f"{numbers}, up to {largest_face(dice):,}.",
        made_of(question, dice),
        "Shown above." * is_chosen,
    ]
    with st.container(horizontal=True, vertical_alignment="center"):
        icon = ":material/check:" if is_chosen else None
        widgets.button(page, f"row_{number}", f"Twin {number:,}", {TWIN: number}, icon=icon)
        show.html(pictures.dice(dice, TWIN_COLOUR), markup.small(" ".join(filter(None, facts))))


def _csv(page: Page, question: TwinQuestion) -> bytes:
    rows = [set_row(number, dice) for number, dice in _numbered(page, question.twins())]
    return table_csv(rows[0], (row.values() for row in rows))
