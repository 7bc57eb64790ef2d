"""All that one visitor has set, on every page, kept in step with the address."""

import secrets
from collections.abc import Mapping
from typing import NamedTuple
from urllib.parse import urlencode

import streamlit as st
from cachetools import LRUCache
from streamlit.runtime.scriptrunner import get_script_run_ctx

from dicelab import limits
from dicelab.ui.state.exchange import Exchange
from dicelab.ui.state.links import query_for
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import CARRIED, PageSpec

_SEEDS = 100_000  # short enough to read out
_ADDRESSES_REMEMBERED = 100


class Destination(NamedTuple):
    path: str
    query: dict[str, str]


class Visit:
    def __init__(self) -> None:
        self.seed = 2 + secrets.randbelow(_SEEDS - 2)
        self.exchange = Exchange()
        self.arrivals = 0  # by a link, the menu, Back or Forward
        self.has_arrived = False  # whether the browser has drawn this page, and has its path
        self.destination: Destination | None = None  # where the browser has been sent
        self._pages: dict[str, Page] = {}
        self._page: Page | None = None
        self._addresses: set[int] = set()  # those of this stay on the page, hashed
        self._pages_by_address: LRUCache[int, str] = LRUCache(_ADDRESSES_REMEMBERED)

    def open(self, spec: PageSpec) -> Page:
        """The page, once it has taken in what the visitor just did."""
        query, run = st.query_params.to_dict(), get_script_run_ctx()
        chosen = self.exchange.chosen(st.session_state)
        left = self._page
        page = self._pages.setdefault(spec.name, Page(spec, self.exchange, self.seed))
        # A browser can lag behind a quick hand, so an address that it was given is no news.
        is_news = _hashed(query) not in self._addresses or bool(run and run.is_history_navigation)
        # After Back, a late redraw of the page that was left can write its address over this one's.
        if self._pages_by_address.get(_hashed(query), spec.name) != spec.name:
            query, is_news = {}, False
        if left is page and not is_news:
            for changes in chosen:
                page.change(changes())
        else:
            self._arrive(page, query)
        page.begin_drawing()
        st.session_state["page"] = page
        return page

    def _arrive(self, page: Page, query: Mapping[str, str]) -> None:
        left, self._page = self._page, page
        if left is not page:
            self.exchange.forget_widgets()
        if query or left is page:
            page.follow(query)
        elif left:  # by the menu, which gives no settings
            page.change({str(setting): left.values[setting] for setting in CARRIED})
            self.has_arrived = False
        self._addresses = {_hashed(query)}
        self.arrivals += 1
        self.destination = None

    @property
    def stay(self) -> str:
        """Names this stay on a page, so that the browser acts on each arrival once."""
        return f"{self.seed} {self.arrivals}"

    def address(self, page: Page) -> tuple[dict[str, str], bool]:
        """The page's address, and whether it holds everything. A server refuses a long one."""
        query = query_for(page.spec, page.values)
        is_whole = len(urlencode(query)) <= limits.LINK_LENGTH
        while len(urlencode(query)) > limits.LINK_LENGTH:
            del query[max(query, key=lambda key: len(query[key]))]
        self._addresses.add(_hashed(query))
        self._pages_by_address[_hashed(query)] = page.spec.name
        return query, is_whole


def _hashed(query: Mapping[str, str]) -> int:
    return hash(frozenset(query.items()))


def this_visit() -> Visit:
    # After an update of the code, a session still holds a visit of the class that was replaced.
    if not isinstance(st.session_state.get("visit"), Visit):
        st.session_state["visit"] = Visit()
    visit: Visit = st.session_state["visit"]
    return visit
