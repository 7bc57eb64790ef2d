"""Ask the room: the presenter's side. The phones' side is views/room."""

from dicelab.ui.classroom.presenter.polls import RealRolls, pile_of, piles_of_totals
from dicelab.ui.classroom.presenter.presenter import ask_audience, presented_room

__all__ = ["RealRolls", "ask_audience", "pile_of", "piles_of_totals", "presented_room"]
