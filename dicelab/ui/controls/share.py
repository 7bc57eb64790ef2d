"""The Share button: a QR code for the room, a link to copy, and the HTML that embeds the page."""

from collections.abc import Mapping
from urllib.parse import urlsplit

import streamlit as st

from dicelab.ui.catalogue import PAGES
from dicelab.ui.controls import show, widgets
from dicelab.ui.host.visit import this_visit
from dicelab.ui.render import markup
from dicelab.ui.render.qr import qr_picture
from dicelab.ui.state.links import defaults, link_to, query_for
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import OF_THE_VISIT, OPEN, PageSpec


def share_button(page: Page, is_linkable: bool) -> None:
    widgets.menu(
        page, "share", "Share", _share, icon=":material/qr_code:", disabled=not is_linkable
    )


def link(spec: PageSpec, query: Mapping[str, str]) -> str:
    """The whole address of a page, as the visitor's browser reaches it."""
    here = st.context.url or "http://localhost:8501"
    return link_to(spec, query, here, [each.path for each in PAGES])


def _query(page: Page) -> dict[str, str]:
    """Whoever follows the link is not presenting, nor in a lesson."""
    return {k: v for k, v in query_for(page.spec, page.values).items() if k not in OF_THE_VISIT}


def _share(page: Page) -> None:
    spec, query = page.spec, _query(page)
    usual = query_for(spec, defaults(spec))
    # A code is scanned at once, so it can lean on today's defaults, which makes it far coarser.
    brief = {key: text for key, text in query.items() if key == "v" or usual.get(key) != text}
    with st.container(width=320, gap="xxsmall", key="sharing"):
        warn_if_local(link(spec, query))
        qr_code(link(spec, brief))
        show.note("The link:")
        show.code(link(spec, query), wrap_lines=False)
        show.note("To embed it in a web page:")
        show.code(_snippet(page, query), wrap_lines=False)


def _snippet(page: Page, query: Mapping[str, str]) -> str:
    shown = {key: text for key, text in query.items() if key != OPEN}
    address = link(page.spec, shown | {"embed": "true"})
    title = f"dicelab: {page.spec.title}"
    return markup.tag("iframe", src=address, width="760", height="500", title=title)


def way_out(page: Page) -> None:
    """From an embedded page to the whole one, which has the controls."""
    address = link(page.spec, this_visit().address(page)[0])
    st.html(markup.tag("a", "Open in dicelab ↗", href=address, target="_blank", css="way-out"))


def qr_code(address: str) -> None:
    """A code that fills the screen at a click."""
    picture = qr_picture(address)
    if picture is None:
        show.note("This link is too long for a QR code that phones can read. Copy it instead.")
        return
    image = markup.tag("img", src=picture.source, alt="QR code of the link to this page")
    words = markup.tag("span", "Fill the screen")
    show.html(markup.tag("button", image, words, css="qr", type="button"))
    if picture.is_fine:
        show.note("This code is a fine one. Fill the screen with it, and scan from close by.")


def is_local(address: str) -> bool:
    return urlsplit(address).hostname in ("localhost", "127.0.0.1", "::1")


def warn_if_local(address: str) -> None:
    if is_local(address):
        show.note(
            "This link only works on this computer. For phones, open the dashboard at "
            "its network or public address, and share from there."
        )
