"""One visitor's settings for one page.

They live here and not in the widgets, because one setting may have two widgets or none, and
because Streamlit's own binding leaves defaults out of the address, which links may not.
"""

from collections.abc import Hashable, Mapping
from typing import TypeVar, cast

import streamlit as st

from dicelab.ui.state.exchange import Exchange
from dicelab.ui.state.links import defaults, fallback_notice, values_from
from dicelab.ui.state.settings import (
    CARRIED,
    GUESS,
    OPEN,
    PRESENTING,
    ROLLED,
    SEED,
    Changes,
    PageSpec,
    Setting,
    Value,
    Values,
    Whole,
    out_of_range,
)

Held = TypeVar("Held", bound=Value)


class Page:
    def __init__(self, spec: PageSpec, exchange: Exchange, own_seed: int) -> None:
        self.spec, self.exchange = spec, exchange
        self._own_seed: Values = {SEED: own_seed} if SEED in spec.fields else {}
        self.values = defaults(spec) | self._own_seed
        self.notices: list[str] = []
        self.last_good: dict[str, str] = {}  # what each text was when it last gave an answer
        self.wanted_file: str | None = None
        self.is_from_link = False  # until the link's page has been drawn in full
        self.has_typo = False
        self._stand_ins: Values = {}
        self._moved: set[str] = set()
        self._last_seen: dict[str, Hashable] = {}

    def __getitem__(self, setting: Setting[Held]) -> Held:
        return cast(Held, self._stand_ins.get(setting, self.values[setting]))

    @property
    def is_presenting(self) -> bool:
        return self[PRESENTING]

    def change(self, changes: Changes) -> None:
        """Before the page is drawn, as in a button's callback."""
        self.values.update(changes)
        self.notices, self.is_from_link = [], False

    def reset(self) -> None:
        """Back to the example that the page opens on."""
        self.change(self._opening())
        self.last_good, self._last_seen, self._moved = {}, {}, set()

    @property
    def is_changed(self) -> bool:
        """Whether Reset would do more than close a fold."""
        return any(self.values[key] != each for key, each in self._opening().items() if key != OPEN)

    def has_moved(self, setting: Setting[Value]) -> bool:
        """Whether it has left its default, so that its slider stays as it passes that again."""
        if self[setting] != setting.default:
            self._moved.add(setting)
        return setting in self._moved

    def _opening(self) -> Values:
        values = defaults(self.spec) | self._own_seed
        return {key: each for key, each in values.items() if key not in (*CARRIED, GUESS)}

    def follow(self, query: Mapping[str, str]) -> None:
        """Take every setting from an address."""
        self.values, self.notices = values_from(self.spec, query)
        # A link that was shared, or that shows rolls, must roll the same for everybody.
        if not {"v", ROLLED, SEED} & query.keys():
            self.values |= self._own_seed
        self.last_good, self._last_seen, self.is_from_link = {}, {}, True

    def begin_drawing(self) -> None:
        self.has_typo, self._stand_ins = False, {}

    def fit(self, setting: Whole, low: int, high: int, otherwise: int | None = None) -> int:
        """A setting whose range depends on the answer, such as which twin is shown.

        While there is a typo on the page, the visitor's own value is kept for afterwards.
        """
        if not low <= self[setting] <= high:
            if self.is_from_link and self[setting] != setting.default:
                notice = fallback_notice(setting, out_of_range(low, high))
                self.notices += [notice] * (notice not in self.notices)
            values = self._stand_ins if self.has_typo else self.values
            values[setting] = low if otherwise is None else otherwise
        return self[setting]

    def restart_with(
        self, setting: Setting[Held], depends_on: Hashable, start: Held | None = None
    ) -> None:
        """Put a setting back to `start`, or its default, when what it depends on changes."""
        if self.has_typo:
            return
        if self._last_seen.get(setting, depends_on) != depends_on:
            self.values[setting] = setting.default if start is None else start
        self._last_seen[setting] = depends_on


def this_page() -> Page:
    page: Page = st.session_state["page"]
    return page
