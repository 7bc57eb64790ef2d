"""Rooms, in which a class answers the presenter's question from its phones. All in memory."""
