"""Runs AnyDice programs: tree to closures to exact outputs."""
