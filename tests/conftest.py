from hypothesis import settings

settings.register_profile(
    "seeded", derandomize=True, deadline=None, database=None, max_examples=120
)
settings.load_profile("seeded")

# Processes take a file at a time. With the long files first, they finish at about the same time.
FIRST = ["tests/ui/test_robustness.py", "tests/browser/", "tests/ui/", "tests/"]


def pytest_collection_modifyitems(items):
    def place(item):
        return next(
            (n for n, start in enumerate(FIRST) if item.nodeid.startswith(start)), len(FIRST)
        )

    items.sort(key=place)
