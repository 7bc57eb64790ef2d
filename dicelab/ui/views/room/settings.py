"""The address of the phones' page holds only the room's code."""

from dicelab.ui.state.settings import PageSpec, Text

CODE = Text("code")

PAGE = PageSpec(
    "room", "room", "Join a room", "", group=None, order=200, settings=(CODE,), is_bare=True
)
