"""Text to a tree, with errors that give a position and a mend."""
