"""How the class did: the screen that closes a lesson, and the room as a CSV file."""
