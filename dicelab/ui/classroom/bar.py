"""What leads a class through a page: the steps of Present, and a lesson's bar."""

from dicelab.ui.classroom.lessons.bar import show_lesson
from dicelab.ui.classroom.lessons.library import show_library
from dicelab.ui.classroom.presenter.results.screen import show_results
from dicelab.ui.classroom.stepping import show_steps
from dicelab.ui.controls import heading, layout, share, show
from dicelab.ui.state.page import Page


def show_bar(page: Page) -> None:
    """Call it after the page's script."""
    if layout.is_embedded():
        share.way_out(page)
    show_lesson(page)
    if page.is_presenting:
        show_steps(page)
    with show.errors_as_messages():
        show_library(page)


def show_closing(page: Page) -> None:
    """In place of the page's script, after a lesson's last step."""
    heading.ask(page, "How did the class do?")
    page.question = None  # or it would still head the page afterwards
    show_results(page)
