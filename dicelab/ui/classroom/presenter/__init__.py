"""Ask the room: the presenter's side. The phones' side is views/room."""

from dicelab.ui.classroom.presenter.presenter import ask_audience, presented_room

__all__ = ["ask_audience", "presented_room"]
