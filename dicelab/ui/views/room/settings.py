"""The address of the phones' page holds the room's code, and from a QR code also its id."""

from dicelab.ui.state.settings import PageSpec, Text

CODE = Text("code")
ID = Text("id")

PAGE = PageSpec(
    "room", "room", "Join a room", "", group=None, order=200, settings=(CODE, ID), is_bare=True
)
