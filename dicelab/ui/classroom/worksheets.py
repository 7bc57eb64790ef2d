"""From a page's settings to its worksheet, for the page's own download and for a lesson's.

Each page has a views/<name>/printout.py, whose `worksheet(page)` reads the settings and draws
nothing. It raises a DiceError where the page would show a typo or a refusal.
"""

import re
from html import unescape
from importlib import import_module

from dicelab.export.worksheet import Worksheet, worksheet_html
from dicelab.ui.controls import show
from dicelab.ui.controls.folds import Section, section
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.markup import Html
from dicelab.ui.render.rolls import Roll, read_one
from dicelab.ui.state.page import Page


def worksheet_for(page: Page) -> Worksheet:
    """The module is found by its name, since the pages import from here."""
    sheet: Worksheet = import_module(f"dicelab.ui.views.{page.spec.name}.printout").worksheet(page)
    return sheet


def worksheet_section(page: Page) -> Section:
    return section("worksheet", "Worksheet", _offer, page)


def _offer(page: Page) -> None:
    show.say("One page for each pupil, and one of answers. Open the file, and print it.")
    file_name = f"{page.spec.name}-worksheet.html"
    show.download("Download the worksheet", lambda: worksheet_html(worksheet_for(page)), file_name)


def named_roll(text: str, name: str, is_target: bool = False) -> Roll:
    roll, _ = computed("Working out the chances", read_one, text, is_target)
    return roll._replace(name=name)


def plain_text(words: Html) -> str:
    """A page's own sentences, without their markup.

    >>> plain_text(Html("<p>It is <strong>&lt;1%</strong>.</p><p>Proved.</p>"))
    'It is <1%. Proved.'
    """
    return " ".join(unescape(re.sub("<[^>]*>", "", words.replace("</p>", " "))).split())
