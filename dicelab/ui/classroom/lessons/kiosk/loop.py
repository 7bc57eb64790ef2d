"""The server's half of the kiosk: it opens the step that the browser asks for."""

from collections.abc import Callable

from dicelab.ui.state.page import Page


def show_kiosk(page: Page, steps: int, go_to: Callable[[int], None]) -> None:
    """Call it after the page's script. `go_to` opens a step of the lesson afresh."""
