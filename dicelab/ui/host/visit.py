"""One visitor's session: the page that they are on, and all that they have set on every page."""

import secrets
from collections.abc import Mapping, Sequence
from urllib.parse import parse_qsl, urlencode

import streamlit as st
from cachetools import LRUCache

from dicelab import limits
from dicelab.ui.host.channel import Channel, Place
from dicelab.ui.state.exchange import Exchange
from dicelab.ui.state.links import query_for
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import CARRIED, PageSpec

_SEEDS = 100_000  # short enough to read out
_BOOKMARK = "visit:bookmark"


class Visit:
    def __init__(self, done: int = 0, place: Place | None = None) -> None:
        self.id = secrets.token_hex(6)
        self.seed = 2 + secrets.randbelow(_SEEDS - 2)
        self.channel, self.exchange = Channel(done), Exchange()
        self.page: Page | None = None
        self.moves, self.entry = 0, ""  # as in `Place`
        self.runs = 0
        self.parts: list[str] = []  # the keys of the components that this run has drawn
        self._bookmark = place
        self._asked: PageSpec | None = None
        self._pages: dict[str, Page] = {}
        # The last settings of each history entry. Its URL is stale if it was left before our reply.
        self._entries_left: LRUCache[str, dict[str, str]] = LRUCache(limits.HISTORY_ENTRIES)

    @property
    def run(self) -> tuple[str, int]:
        """Names the present run, among those of every session."""
        return self.id, self.runs

    def take_in(self, place: Place | None, pages: Sequence[PageSpec]) -> None:
        """Apply what the visitor has done since the last run: widgets, actions, then a move."""
        if self.page is None and (resumed := self._bookmark or place):
            self._follow(resumed, pages).is_from_link = False
            self.exchange.is_resuming = True
        elif self.page and not self.exchange.is_resuming:
            self.take_widgets(self.page)
            if all(action.moves == self.moves for action in self.channel.waiting[:1]):
                self.channel.handle_next()
        if place and place.moves != self.moves:
            for action in self.channel.waiting:
                if action.moves != place.moves:  # it was meant for the page that is being left
                    self.channel.acknowledge(action)
            self._follow(place, pages)

    def page_to_draw(self, asked: PageSpec, is_told: bool) -> Page:
        """Streamlit has `asked` for a page. That counts only until the channel has told the place,
        since a late reply for the page just left can mislead Streamlit."""
        page, was_asked, self._asked = self.page, self._asked, asked
        if page is None or (not is_told and asked not in (was_asked, page.spec)):
            page = self.open(asked, st.query_params.to_dict(), self.entry)
        page.begin_drawing()
        st.session_state["page"] = page
        return page

    def take_widgets(self, page: Page) -> bool:
        """Gives whether the visitor has changed any of Streamlit's own widgets."""
        chosen = self.exchange.chosen(st.session_state)
        for changes in chosen:
            self.channel.forget_handlers()
            with page.acting():
                page.change(changes())
        return bool(chosen)

    def _follow(self, place: Place, pages: Sequence[PageSpec]) -> Page:
        spec = next((each for each in pages if each.path == place.path), pages[0])
        query = dict(parse_qsl(place.query, keep_blank_values=True))
        if self.page and place.entry == self.entry:  # Back and Forward, both since the last run
            query = self.address(self.page)[0]
        self.moves = place.moves
        return self.open(spec, self._entries_left.get(place.entry, query), place.entry)

    def open(self, spec: PageSpec, query: Mapping[str, str], entry: str) -> Page:
        """Go to a page. Without a query, as from the menu, it is as the visitor left it."""
        left = self.page
        page = self._pages.setdefault(spec.name, Page(spec, self.exchange, self.seed))
        if left:
            self._entries_left[self.entry] = self.address(left)[0]
        self._entries_left.pop(entry, None)
        if query or left is page:
            page.follow(query)
        elif left:
            page.change({str(setting): left.values[setting] for setting in CARRIED})
        if left is not page:
            self.exchange.forget_widgets()
        self.channel.forget_handlers()
        self.page, self.entry, self.exchange.is_resuming = page, entry, False
        return page

    def address(self, page: Page) -> tuple[dict[str, str], bool]:
        """The page's address, and whether it holds everything. A server refuses a long one."""
        query = query_for(page.spec, page.values)
        is_whole = len(urlencode(query)) <= limits.LINK_LENGTH
        while len(urlencode(query)) > limits.LINK_LENGTH:
            del query[max(query, key=lambda key: len(query[key]))]
        return query, is_whole

    def bookmark(self, place: Place) -> None:
        """Keep plain values, which outlast an update of the code, to resume from."""
        st.session_state[_BOOKMARK] = self.channel.done, *place


def this_visit() -> Visit:
    visit = st.session_state.get("visit")
    # After an update of the code, a session still holds a visit of the class that was replaced.
    if not isinstance(visit, Visit):
        done, *place = st.session_state.get(_BOOKMARK, (0,))
        visit = st.session_state["visit"] = Visit(done, Place(*place) if place else None)
    return visit
