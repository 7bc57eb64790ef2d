"""What leads a class through a page: the steps of Present, and the tour's bar."""

from dicelab.ui.classroom import tour
from dicelab.ui.classroom.stepping import show_steps
from dicelab.ui.controls import layout, share
from dicelab.ui.state.page import Page


def show_bar(page: Page) -> None:
    """Call it after the page's script."""
    if layout.is_embedded():
        share.way_out(page)
    tour.show_tour(page)
    if page.is_presenting:
        show_steps(page)
