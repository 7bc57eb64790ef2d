"""A rule that is told in words. It is only a text, whose notes label and bound its sliders.

Links hold that text, and are told by the entry that it matches. So a released rule may change only
in the values of its sliders.
"""

import re
from textwrap import dedent
from typing import NamedTuple

from dicelab.ui.state.settings import Values
from dicelab.ui.views.odds.settings import ASK, EDIT, SWEPT, asking

_VALUE = re.compile(r"(?<== )-?[0-9]+(?=  #)")


class Game(NamedTuple):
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
        return _VALUE.sub("", text) == _VALUE.sub("", self.text)
