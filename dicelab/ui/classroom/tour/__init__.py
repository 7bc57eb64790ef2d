"""A ten-minute tour: a bar that leads from page to page, saying what to ask and what to press."""

from dicelab.ui.classroom.tour.bar import show_tour

__all__ = ["show_tour"]
