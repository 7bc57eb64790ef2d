"""A short visit in Firefox. Every other browser test uses Chromium."""

import os
import shutil

import pytest

from dicelab.ui.catalogue import PAGES
from dicelab.ui.controls.signposts import menu_name
from tests.browser.driver import SETTLED
from tests.browser.firefox import launched_firefox
from tests.browser.marks import missing

ARROW_RIGHT = "\ue014"  # WebDriver's code for the key


@pytest.fixture
def firefox(tmp_path):
    names = [os.environ.get("FIREFOX", ""), "firefox-esr", "firefox"]
    if not (path := next(filter(None, map(shutil.which, names)), None)):
        missing("No Firefox: install it, or set FIREFOX to its path.")
    with launched_firefox(path, tmp_path) as firefox:
        yield firefox
    assert firefox.errors == []


def shown(selector, words=""):
    """An expression that finds the element, in the page or in a component's shadow root."""
    roots = "[document, ...[...document.querySelectorAll('*')].flatMap(e => e.shadowRoot ?? [])]"
    return f"""{roots}.flatMap(root => [...root.querySelectorAll({selector!r})]).find(
      each => each.checkVisibility() && each.textContent.includes({words!r}))"""


def has(key, value):
    return f"new URLSearchParams(location.search).get({key!r}) === {value!r}"


def turn_to(firefox, spec):
    firefox.click(shown("[data-testid=stTopNavSection]", spec.group))
    firefox.click(shown("[data-testid=stTopNavDropdownLink]", menu_name(spec)))
    firefox.until(f"document.title.startsWith({spec.title!r}) && {SETTLED}")


def test_pages_open_a_slider_moves_the_address_roll_rolls_and_back_works(serve, firefox):
    firefox.open(f"{serve().address}/duel")
    firefox.until(f"{shown('.answer', '57.31%')} && {SETTLED}")
    firefox.press(shown(".stSlider [type=range]"), ARROW_RIGHT)
    firefox.until(f"{has('a_dice', '10')} && {SETTLED}")
    firefox.click(shown(".stage button", "Roll"))
    firefox.until(f"{shown('.stage .count', '1 roll')} && {has('rolled', '1')} && {SETTLED}")
    duel = firefox.value("location.href")

    others = [spec for spec in PAGES if spec.group and spec.name != "duel"]
    turn_to(firefox, others[0])
    firefox.back()
    firefox.until(f"{shown('[data-testid=stMain]', 'ten four-sided')} && {SETTLED}")
    assert firefox.value("location.href") == duel
    for spec in others:
        turn_to(firefox, spec)
        firefox.until(f"{shown('.answer')} && {shown('.cartesianlayer .subplot')}")
