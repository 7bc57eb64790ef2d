"""Says where and when a browser test runs."""

import os

import pytest

# Runs a test again in Community Cloud's frame, with its forced options and a delayed line.
also_on_cloud = pytest.mark.parametrize(
    "hosting",
    [
        pytest.param({}, id="local"),
        pytest.param({"cloud": True, "round_trip": 200}, id="cloud", marks=pytest.mark.slow),
    ],
)


def missing(reason):
    """Skip where a program is not installed, but never in CI."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)
