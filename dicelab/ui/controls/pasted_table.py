"""A pasted table as it was read, with the columns in use marked. A tap chooses others."""

from collections.abc import Callable
from pathlib import Path

from dicelab import limits
from dicelab.paste.columns import TableInUse, Uses
from dicelab.paste.lists.by_columns import with_columns
from dicelab.ui.controls import show
from dicelab.ui.host.mounting import Component
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.pasted_table import after_tap, caption, drawing_of, table_in_list
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes, Text

_TABLE = Component("table", Path(__file__).with_name("web"), "pasted_table.js", "pasted_table.css")


def show_table(page: Page, sheet: TableInUse, changes: Callable[[Uses], Changes]) -> None:
    def take_tap(sent: object) -> None:
        match sent:
            case [str(use), int(number)] if uses := after_tap(sheet, use, number):
                page.change(changes(uses), what="the choice of columns")

    show.note(caption(sheet, limits.PASTED_ROWS_SHOWN))
    _TABLE.show(f"{page.spec.name}_columns", drawing_of(sheet, limits.PASTED_ROWS_SHOWN), take_tap)


def list_columns(page: Page, setting: Text) -> None:
    """For a list of rolls that has columns to choose among. A plain list shows nothing."""
    text = page[setting]
    if sheet := computed("Reading the table", table_in_list, text):
        show_table(page, sheet, lambda uses: {setting: with_columns(text, uses)})
