"""One visitor's settings for one page.

They live here and not in the widgets, because one setting may have two widgets or none, and
because Streamlit's own binding leaves defaults out of the address, which links may not.
"""

from collections.abc import Hashable, Iterator, Mapping
from contextlib import contextmanager
from typing import TypeVar, cast

import streamlit as st

from dicelab.ui.state.exchange import Exchange
from dicelab.ui.state.history import History, Memory, Step
from dicelab.ui.state.links import defaults, fallback_notice, values_from
from dicelab.ui.state.settings import (
    GUESS,
    OF_THE_VISIT,
    OPEN,
    PRESENTING,
    ROLLED,
    ROWS,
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

_MODES = frozenset[str]((*OF_THE_VISIT, GUESS))  # how the page is shown. Undo and Reset leave these
_PLACES = frozenset[str]((OPEN, ROWS, ROLLED))  # how far the visitor has read or rolled


class Page:
    def __init__(self, spec: PageSpec, exchange: Exchange, own_seed: int) -> None:
        self.spec, self.exchange = spec, exchange
        self._own_seed: Values = {SEED: own_seed} if SEED in spec.fields else {}
        self.values = defaults(spec) | self._own_seed
        self.history = History()
        self.notices: list[str] = []
        self.question: str | None = None  # in place of the spec's: see `heading.ask`
        self.subject = ""  # what is on screen, in a few words, to name a step of a lesson
        self.wanted_file: str | None = None
        self.linked = frozenset[str]()  # the keys that the last link spelled out
        self.is_from_link = False  # until the link's page has been drawn in full
        self.has_typo = False
        self._memory = Memory.blank()
        self._stand_ins: Values = {}
        self._moved: set[str] = set()
        self._action: str | None = None  # its name, while the visitor's action is carried out
        self._has_own_work = False  # since the last link

    def __getitem__(self, setting: Setting[Held]) -> Held:
        return cast(Held, self._stand_ins.get(setting, self.values[setting]))

    @property
    def is_presenting(self) -> bool:
        return self[PRESENTING]

    @property
    def last_good(self) -> dict[str, str]:
        return self._memory.last_good

    @property
    def last_seen(self) -> dict[str, Hashable]:
        """What a page notes from run to run. Undo takes it back, and a link clears it."""
        return self._memory.last_seen

    @contextmanager
    def acting(self, what: str = "") -> Iterator[None]:
        """Each change made in here is the visitor's, and is a step that Undo takes back."""
        self._action = what
        try:
            yield
        finally:
            self._action = None

    def name_action(self, what: str) -> None:
        if self._action is not None:
            self._action = what

    def change(self, changes: Changes, what: str = "") -> None:
        """Before the page is drawn, as in a button's callback.

        `what` is Markdown that follows the word "Undo", such as "the new snake".
        """
        if self._action is not None:
            is_step = self._keep_step(changes, what or self._action)
            self._has_own_work |= is_step or bool(changes.get(ROLLED))
        self.values.update(changes)
        for key in changes:
            self._memory.set_aside.pop(key, None)
        self.notices, self.is_from_link = [], False

    def _keep_step(self, changes: Changes, what: str) -> bool:
        changed = frozenset(key for key, new in changes.items() if self.values.get(key) != new)
        changed = changed.intersection(self.values) - _MODES
        loses_rolls = ROLLED in changed and cast(int, changes[ROLLED]) < self[ROLLED]
        if not (changed - _PLACES or loses_rolls):
            return False
        what = what or ("“Start again”" if changed <= {SEED, ROLLED} else "your last change")
        self.history.add(Step(what, changed, dict(self.values), self._memory.copy()))
        return True

    def undo(self) -> None:
        """Back to before the last step, with whatever was put back or replaced because of it."""
        if self.history.latest is None:
            return
        step = self.history.take()
        kept = set(_MODES | (_PLACES - step.changed))
        # Rolls that were made since are kept only if they are rolls of the same dice.
        was_rolling = step.memory.last_seen.get(ROLLED), step.values.get(SEED)
        if was_rolling != (self._memory.last_seen.get(ROLLED), self.values.get(SEED)):
            kept.discard(ROLLED)
        self.values = step.values | {key: self.values[key] for key in kept & self.values.keys()}
        self._memory, self.notices, self.is_from_link = step.memory, [], False
        self._has_own_work = True

    def reset(self) -> None:
        """Back to the example that the page opens on."""
        self.change(self._opening())
        self._memory, self._moved = Memory.blank(), set()

    @property
    def is_changed(self) -> bool:
        """Whether Reset would do more than close a fold."""
        return bool(self.changed_keys - {OPEN})

    @property
    def changed_keys(self) -> set[str]:
        """Those that differ from the example that the page opens on."""
        return self.keys_unlike(self._opening())

    def keys_unlike(self, values: Values) -> set[str]:
        """Of these settings, those that the visitor has set otherwise. Modes do not count."""
        own = self.values | {key: value for key, (value, _) in self._memory.set_aside.items()}
        return {key for key, each in values.items() if key not in _MODES and own[key] != each}

    def _opening(self) -> Values:
        values = defaults(self.spec) | self._own_seed
        return {key: each for key, each in values.items() if key not in _MODES}

    def has_moved(self, setting: Setting[Value]) -> bool:
        """Whether it has left its default, so that its slider stays as it passes that again."""
        if self[setting] != setting.default:
            self._moved.add(setting)
        return setting in self._moved

    def follow(self, query: Mapping[str, str]) -> None:
        """Take every setting from an address. If that replaces the visitor's work, it is a step."""
        values, self.notices = values_from(self.spec, query)
        # A link that was shared, or that shows rolls, must roll the same for everybody.
        if not {"v", ROLLED, SEED} & query.keys():
            values |= self._own_seed
        if self._has_own_work and self._keep_step(values, "the link that replaced your settings"):
            self._has_own_work = False
        self.values, self.linked, self.is_from_link = values, frozenset(query), True
        self._memory, self._moved = Memory.blank(), set()
        # A whole address, as after a reload, holds somebody's work. A lesson's step does not.
        self._has_own_work |= "v" in query and self.is_changed

    def begin_drawing(self) -> None:
        self.has_typo, self._stand_ins, self.subject = False, {}, ""

    def fit(self, setting: Whole, low: int, high: int, otherwise: int | None = None) -> int:
        """A setting whose range depends on the answer, such as which twin is shown.

        A value that does not fit is set aside, and comes back when it fits again. The address
        holds its stand-in, except during a typo.
        """
        own = self._own(setting)
        fitting = own if low <= own <= high else low if otherwise is None else otherwise
        is_bad_link = fitting != own and self.is_from_link and own != setting.default
        if is_bad_link:
            notice = fallback_notice(setting, out_of_range(low, high))
            self.notices += [notice] * (notice not in self.notices)
        if self.has_typo:
            self._stand_ins[setting] = fitting
            return fitting
        self.values[setting] = fitting
        self._memory.set_aside.pop(setting, None)
        if fitting != own and not is_bad_link:
            self._memory.set_aside[setting] = own, fitting
        return fitting

    def hold(self, values: Values) -> None:
        """For settings that another one decides, as a typed question decides what is asked."""
        (self._stand_ins if self.has_typo else self.values).update(values)
        for key in () if self.has_typo else values:
            self._memory.set_aside.pop(key, None)

    def _own(self, setting: Whole) -> int:
        held = cast(int, self.values[setting])
        own, stand_in = self._memory.set_aside.get(setting, (held, held))
        return own if stand_in == held else held

    def restart_with(
        self, setting: Setting[Held], depends_on: Hashable, start: Held | None = None
    ) -> None:
        """Put a setting back to `start`, or its default, when what it depends on changes."""
        if self.has_typo:
            return
        if self._memory.last_seen.get(setting, depends_on) != depends_on:
            self.values[setting] = setting.default if start is None else start
            self._memory.set_aside.pop(setting, None)
        self._memory.last_seen[setting] = depends_on


def this_page() -> Page:
    page: Page = st.session_state["page"]
    return page
