"""Ask the room: the presenter's side. The phones' side is views/room."""
