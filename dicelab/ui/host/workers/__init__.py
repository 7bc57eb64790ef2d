"""Runs the core for visitors."""
