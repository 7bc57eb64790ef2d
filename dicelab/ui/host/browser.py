"""The hidden elements that begin and end every run: the browser's message, and our reply."""

from base64 import b64encode
from collections.abc import Callable, Mapping
from mimetypes import guess_type
from pathlib import Path
from secrets import token_hex
from threading import Lock
from time import monotonic, sleep
from urllib.parse import urlencode
from zlib import crc32

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from dicelab import limits
from dicelab.ui.host import batching
from dicelab.ui.host.channel import Place
from dicelab.ui.host.mounting import UI, Component
from dicelab.ui.host.updates import CODE_IN_USE
from dicelab.ui.host.visit import Visit, this_visit
from dicelab.ui.state.exchange import EARLY_RECEIPT, RECEIPT
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import OPEN
from dicelab.ui.state.steps import these_steps

_LOOK_EVERY, _QUIET_LOOK_EVERY, _QUIET_AFTER = 0.25, 0.8, 5  # seconds
_SCROLL = "browser:scroll_to"
_HOST = Component("host", Path(__file__).with_name("web"), "host.js")
# A browser whose scripts have been updated on the server reloads, and resumes where it was.
_SCRIPTS = crc32(b"".join(path.read_bytes() for path in sorted(UI.glob("**/web/*.js"))))


def session_lock() -> Lock:
    """One run at a time: Community Cloud starts a visitor's next before the last has stopped."""
    lock: Lock = st.session_state.setdefault("lock", Lock())
    return lock


def wait_for(has_news: Callable[[], bool]) -> None:
    """End a run by sleeping until there is news, and then start another."""
    batching.send_at_once()
    since, lock = monotonic(), session_lock()
    # Without fastReruns a new message is noticed only when this loop wakes, so it wakes often.
    often_until = since if st.get_option("runner.fastReruns") else since + _QUIET_AFTER
    lock.release()
    try:
        while not (has_news() or CODE_IN_USE.is_outdated):
            sleep(_LOOK_EVERY if monotonic() < often_until else _QUIET_LOOK_EVERY)
            st.session_state.get("lock")  # here Streamlit stops a run that is no longer wanted
    finally:
        lock.acquire()
    st.rerun()


def receive(visit: Visit, paths: list[str]) -> Place | None:
    """Call it outside any page, so that the element and its message outlast a change of page."""
    data = {"paths": paths, "atOnce": limits.ACTIONS_AT_ONCE, "scripts": _SCRIPTS}
    state = _HOST.mount("channel", data, on_message_change=lambda: None)
    visit.runs, visit.parts = visit.runs + 1, []
    return visit.channel.receive(state.get("message"))


def reply_early(slot: DeltaGenerator, visit: Visit, page: Page) -> None:
    """For a run that turns out slow. It may be stopped, reloaded or clicked on before its end."""
    with slot.container(key="early"):
        _receipt(EARLY_RECEIPT, visit)
        if not visit.exchange.is_resuming:
            reply(visit, page.spec.path, visit.address(page)[0], key="early_reply")


def finish(visit: Visit, page: Page) -> None:
    """End a page that has been drawn in full, or start it again if there is more to take in."""
    if visit.exchange.is_resuming:
        visit.exchange.is_resuming = False
        if visit.take_widgets(page) or visit.channel.waiting:
            st.rerun()
    if waiting := visit.channel.waiting:
        visit.channel.acknowledge(waiting[0])  # its button or component has gone from the page
        st.rerun()
    _receipt(RECEIPT, visit)
    is_linked = page.is_from_link and not st.context.is_embedded
    linked = page[OPEN] if page.spec.sections and is_linked else ()
    sections = st.session_state.pop(_SCROLL, linked)
    reply(visit, page.spec.path, visit.address(page)[0], sections, screen=_screen(page))
    page.is_from_link = False


def scroll_to(name: str) -> None:
    """Bring `folds.anchor(name)`, or the "top", into view, once the page has been drawn."""
    st.session_state[_SCROLL] = (name,)


def _screen(page: Page) -> dict[str, object]:
    """What web/screen.js needs to arrange the page."""
    steps = these_steps()
    return {
        "step": steps.shown if page.is_presenting else None,
        "isEmbedded": st.context.is_embedded,
        "isAsking": steps.is_asking,
        "guarded": steps.guarded,
        "hasTypo": page.has_typo,
    }


def reply(
    visit: Visit,
    path: str,
    query: Mapping[str, str],
    sections: tuple[str, ...] = (),
    key: str = "reply",
    screen: Mapping[str, object] | None = None,
) -> None:
    """Acknowledge the actions that are done, and give the address that they have led to."""
    place = Place(visit.moves, visit.entry, path, urlencode(query))
    visit.bookmark(place)
    data = {
        "run": visit.run,
        "isWhole": key == "reply",
        "heard": visit.channel.heard,
        "done": visit.channel.done,
        "place": place._asdict(),
        "parts": visit.parts,
        "sections": sections,
        "screen": screen,
        "file": visit.channel.file,
    }
    _HOST.mount(key, data)


def _receipt(key: str, visit: Visit) -> None:
    st.session_state[key] = visit.exchange.latest
    st.number_input("Receipt", value=visit.exchange.latest, key=key)


def save(file_name: str, contents: bytes) -> None:
    """The file goes with every reply until the browser says that it has heard one."""
    kind = guess_type(file_name)[0] or ""
    file = {"name": file_name, "type": kind, "base64": b64encode(contents).decode()}
    this_visit().channel.file = file | {"id": token_hex(6)}
