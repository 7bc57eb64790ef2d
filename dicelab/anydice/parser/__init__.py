"""The text of an AnyDice program to a tree."""
