"""The bar at the foot of the screen: the tour's words, and the steps of Present."""

from dicelab.ui.classroom.tour import show_tour
from dicelab.ui.state.page import Page


def show_bar(page: Page) -> None:
    """Call it after the page's script."""
    show_tour(page)
