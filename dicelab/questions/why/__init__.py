"""The reasons for a roll's chances, as things that can be counted."""
