"""A rule that is told in words. It is only a text, whose notes label and bound its sliders.

A link holds that text, and gets its title and story from the entry whose text matches. So a
released rule may change only in the values of its sliders.
"""

import re
from textwrap import dedent
from typing import NamedTuple

from dicelab.ui.state.settings import Values
from dicelab.ui.views.odds.settings import ASK, EDIT, ROLLS, SWEPT, asking

_SLIDER = re.compile(r"\b(\w++) = (-?[0-9]++)(?=  #)")
_LABELLED = re.compile(r"= (-?[0-9]++)  # ([^,\n]+)")


class GalleryRule(NamedTuple):
    title: str
    known_from: str
    story: str
    rule: str
    total: int = 1
    ask: str = "at_least"
    swept: str = ""
    counted: str = "total"  # what its numbers are
    at_least_one: str = ""  # what a total of 1 or more means, as in the chance "to hit"

    @property
    def text(self) -> str:
        return dedent(self.rule).strip()

    @property
    def settings(self) -> Values:
        return asking(self.text, self.total) | {ASK: self.ask, EDIT: False, SWEPT: self.swept}

    def matches(self, text: str) -> bool:
        """Whether the text is this rule, wherever its sliders stand."""
        return _SLIDER.sub(r"\1 = ", text) == _SLIDER.sub(r"\1 = ", self.text)

    @property
    def sliders(self) -> list[str]:
        """The constants with a note. Any other, such as a score that starts at 0, stays."""
        return [name for name, _ in _SLIDER.findall(self.text)]

    def told(self, text: str) -> str:
        """Its story, and where its sliders stand in this text."""
        values = (f"{label}: {value}." for value, label in _LABELLED.findall(text))
        return " ".join([self.story, *values])

    def settings_after(self, text: str) -> Values:
        """The sliders that it shares with another rule stand as they do in that rule's text."""
        values = dict(_SLIDER.findall(text))
        own = _SLIDER.sub(lambda old: f"{old[1]} = {values.get(old[1], old[2])}", self.text)
        return self.settings | {ROLLS: own}
