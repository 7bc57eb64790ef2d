"""What the frame tells the browser unseen: the address, where to scroll, and files to save."""

from base64 import b64encode
from mimetypes import guess_type
from pathlib import Path
from urllib.parse import urlencode
from uuid import uuid4

import streamlit as st
from streamlit.delta_generator import DeltaGenerator

from dicelab.ui.controls import charts
from dicelab.ui.host.mounting import boxed
from dicelab.ui.host.visit import Visit
from dicelab.ui.state.exchange import EARLY_RECEIPT, RECEIPT, Exchange
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import OPEN

_SCRIPT = Path(__file__).with_suffix(".js").read_text("utf-8")


def _tell(key: str, **data: object) -> None:
    # Registered on every run, since a registration lasts only as long as Streamlit's runtime.
    st.components.v2.component("dicelab_frame", js=_SCRIPT)(key=key, data=boxed(data))


def begin(visit: Visit, page: Page) -> DeltaGenerator:
    """Gives the place for `catch_up`."""
    if to := visit.destination:
        address = f"{to.path}?{urlencode(to.query)}".rstrip("?")
        _tell("frame", stay=visit.stay, here=page.spec.path, go=address)
    else:
        _tell("frame")
    st.session_state["file_place"] = st.empty()
    return st.empty()


def catch_up(place: DeltaGenerator, visit: Visit, page: Page) -> None:
    """For a run that turns out slow. It may be stopped, reloaded or clicked on before its end."""
    write_address(visit, page)
    with place:
        _receipt(EARLY_RECEIPT, visit.exchange)


def write_address(visit: Visit, page: Page) -> bool:
    """Gives whether the address holds every setting."""
    query, is_whole = visit.address(page)
    # Sooner, it would add a step to the history, or be written over the page that was left.
    if visit.has_arrived and not visit.destination:
        st.query_params.from_dict(query)
    return is_whole


def finish(visit: Visit, page: Page) -> None:
    _receipt(RECEIPT, visit.exchange)
    charts.offer_saving()
    if not visit.has_arrived or page.is_from_link:
        _tell(
            "arrival",
            arrival=visit.stay,
            here=page.spec.path,
            address=None if visit.has_arrived else urlencode(visit.address(page)[0]),
            sections=page[OPEN] if page.spec.sections and page.is_from_link else (),
        )
    visit.has_arrived, page.is_from_link = True, False


def _receipt(key: str, exchange: Exchange) -> None:
    st.session_state[key] = exchange.latest
    st.number_input("Receipt", value=exchange.latest, key=key)


def save(file_name: str, contents: bytes) -> None:
    with st.session_state["file_place"]:
        file = {"name": file_name, "type": guess_type(file_name)[0] or ""}
        _tell("file", id=str(uuid4()), base64=b64encode(contents).decode(), **file)
