"""The chances of the pools of a tree: with modifiers, combined, and asked about."""
