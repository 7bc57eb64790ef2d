"""Chooses the page, draws the frame around it, and stands between its errors and the visitor."""

from functools import cache, partial
from pathlib import Path
from types import CodeType

import streamlit as st
from streamlit.navigation.page import Page as View

from dicelab.ui.catalogue import PAGES, VIEWS
from dicelab.ui.classroom.bar import show_bar, show_closing
from dicelab.ui.classroom.lessons import playing
from dicelab.ui.classroom.menu import class_menu
from dicelab.ui.classroom.presenter import presenter
from dicelab.ui.controls import heading, layout, show, signposts
from dicelab.ui.host import batching, browser, fragments
from dicelab.ui.host.mounting import UI
from dicelab.ui.host.visit import Visit, this_visit
from dicelab.ui.host.workers.work import drawing_page
from dicelab.ui.state.page import Page, this_page
from dicelab.ui.state.settings import PageSpec


def _style(*files: Path) -> str:
    """On one line, since Streamlit goes over every line of it in every run."""
    return " ".join("".join(file.read_text("utf-8") for file in files if file.exists()).split())


_SHARED_STYLE = _style(UI / "style.css", UI / "frame.css", UI / "layout.css", UI / "picture.css")
_OWN_STYLES = {spec.name: _style(VIEWS / spec.name / "style.css") for spec in PAGES}
_MARK = (UI / "mark.svg").read_text("utf-8")


def show_dashboard() -> None:
    batching.install()
    fragments.install()
    with browser.session_lock():
        visit = this_visit()
        place = browser.receive(visit, [spec.path for spec in PAGES])
        with show.errors_as_messages():
            visit.take_in(place, PAGES)
        # A phone runs at every tap and has no menu, so it is spared the making of one.
        is_bare = place and visit.page and visit.page.spec.is_bare
        specs = [spec for spec in PAGES if not is_bare or spec.is_bare or not spec.path]
        views = {spec.name: _view(spec) for spec in specs}
        menu: dict[str, list[View]] = {}
        for spec in specs:
            menu.setdefault(spec.group or "Tools", []).append(views[spec.name])
        asked = st.navigation(menu, position="top")
        spec = next(spec for spec in specs if views[spec.name] is asked)
        page = visit.page_to_draw(spec, is_told=place is not None)
        if playing.start_if_asked(page):
            page = visit.page_to_draw(spec, is_told=True)
        if page.spec is not spec:
            st.switch_page(views[page.spec.name], query_params=visit.address(page)[0])
        asked.run()


def _view(spec: PageSpec) -> View:
    return st.Page(
        partial(_show, spec),
        title=signposts.menu_name(spec),
        url_path=spec.path or spec.name,
        default=not spec.path,
        visibility="visible" if spec.group else "hidden",
    )


def _show(spec: PageSpec) -> None:
    if spec.is_bare:
        _run_script(spec)
        return
    st.set_page_config(f"{spec.title} · dicelab", _MARK, layout="wide")
    with show.errors_as_messages():
        _show_in_frame(this_visit(), this_page())


def _show_in_frame(visit: Visit, page: Page) -> None:
    _apply_style(page)
    st.logo(_MARK, size="large")
    top = heading.begin(page, is_linkable=visit.address(page)[1])
    reply_early = partial(browser.reply_early, heading.slot().empty(), visit, page)
    signposts.listen()
    layout.begin()
    presenter.before_page(page)
    with layout.answer(), drawing_page(when_slow=reply_early), show.errors_as_messages():
        if playing.is_closing(page):
            show_closing(page)
        else:
            _run_script(page.spec)
    presenter.after_page(page)
    with heading.slot():
        class_menu(page)
    show_bar(page)
    if not (page.is_presenting or st.context.is_embedded or playing.is_closing(page)):
        signposts.cards(page.spec)
    # These come last, since a page may correct a value that no longer fits.
    heading.finish(top, page, is_linkable=visit.address(page)[1])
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
    st.html(f"<style>{_SHARED_STYLE}{_OWN_STYLES[page.spec.name]}{layout.style(page)}</style>")
