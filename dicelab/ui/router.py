"""Chooses the page, draws the frame around it, and stands between its errors and the visitor."""

from functools import cache, partial
from pathlib import Path
from types import CodeType

import streamlit as st
from streamlit.navigation.page import Page as View

from dicelab.ui.catalogue import PAGES, VIEWS
from dicelab.ui.classroom.tour import show_tour
from dicelab.ui.controls import heading, show
from dicelab.ui.host import browser
from dicelab.ui.host.visit import this_visit
from dicelab.ui.host.workers.scheduler import the_scheduler
from dicelab.ui.host.workers.work import drawing_page
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import PageSpec

_HERE = Path(__file__).parent


def _style(*files: Path) -> str:
    """On one line, since Streamlit goes over every line of it in every run."""
    return " ".join("".join(file.read_text("utf-8") for file in files if file.exists()).split())


_SHARED_STYLE = _style(_HERE / "style.css", _HERE / "frame.css")
_OWN_STYLES = {spec.name: _style(VIEWS / spec.name / "style.css") for spec in PAGES}
_MARK = (_HERE / "mark.svg").read_text("utf-8")
_PRESENTING_STYLE = _style(_HERE / "presenting.css")


def show_dashboard() -> None:
    menu: dict[str, list[View]] = {}
    # A phone runs at every tap and has no menu, so it is spared all but its own page and the first.
    bare = st.session_state.get("bare_page")
    for spec in (each for each in PAGES if bare in (None, each.name) or not each.path):
        view = st.Page(
            partial(_show, spec),
            title=spec.title,
            url_path=spec.path or spec.name,
            default=not spec.path,
            visibility="visible" if spec.group else "hidden",
        )
        menu.setdefault(spec.group or "Tools", []).append(view)
    st.navigation(menu, position="top").run()


def _show(spec: PageSpec) -> None:
    st.session_state["bare_page"] = spec.name if spec.is_bare else None
    if spec.is_bare:
        _run_script(spec)
        return
    st.set_page_config(f"{spec.title} · dicelab", _MARK, layout="wide")
    with the_scheduler().turn_to_draw(), show.errors_as_messages():
        _show_in_frame(spec)
    the_scheduler().tidy()


def _show_in_frame(spec: PageSpec) -> None:
    visit = this_visit()
    page = visit.open(spec)
    _apply_style(page)
    st.logo(_MARK, size="large")
    top = heading.begin(page)
    with heading.slot():
        catch_up = partial(browser.catch_up, browser.begin(visit, page), visit, page)
    with drawing_page(when_slow=catch_up), show.errors_as_messages():
        _run_script(spec)
    show_tour(page)
    # These come last, since a page may correct a value that no longer fits.
    is_linkable = browser.write_address(visit, page)
    heading.finish(top, page, is_linkable)
    browser.finish(visit, page)


def _run_script(spec: PageSpec) -> None:
    exec(_compiled(spec.name), {"__name__": "__main__", "__file__": str(_script_of(spec.name))})


def _script_of(name: str) -> Path:
    return VIEWS / name / "script.py"


@cache
def _compiled(name: str) -> CodeType:
    """Kept here and not by Streamlit, so that scripts and modules are renewed together."""
    return compile(_script_of(name).read_bytes(), _script_of(name), "exec")


def _apply_style(page: Page) -> None:
    presenting = _PRESENTING_STYLE if page.is_presenting else ""
    st.html(f"<style>{_SHARED_STYLE}{presenting}{_OWN_STYLES[page.spec.name]}</style>")
