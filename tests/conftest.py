import pytest
from hypothesis import settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=120
)
settings.load_profile("seeded")

# Processes take a file at a time. With the long files first, they finish at about the same time.
FIRST = ["tests/ui/test_robustness.py", "tests/browser/", "tests/ui/", "tests/"]


# The browser tests that the README's command runs. The others are marked as slow.
QUICK_BROWSER_TESTS = ("test_cutoff_page.py", "test_duel_page.py", "test_long_work.py")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.path.parent.name == "browser" and item.path.name not in QUICK_BROWSER_TESTS:
            item.add_marker(pytest.mark.slow)

    def place(item):
        return next(
            (n for n, start in enumerate(FIRST) if item.nodeid.startswith(start)), len(FIRST)
        )

    items.sort(key=place)
