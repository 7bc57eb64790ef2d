"""Our language: text to a tree, the tree in plain words, and its exact chances."""
