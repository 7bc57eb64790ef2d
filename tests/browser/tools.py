"""What to do when a program that a test needs is not installed."""

import os

import pytest


def missing(reason):
    """Skip, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
