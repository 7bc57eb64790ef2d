"""Small numbers and lists, as a sentence says them."""

_SMALL = "zero one two three four five six seven eight nine ten eleven twelve"
_NUMBERS = {**dict(enumerate(_SMALL.split())), 20: "twenty"}


def spelled(number: int) -> str:
    return _NUMBERS.get(number, f"{number:,}")


def listed(items: list[str], word: str = "and") -> str:
    """
    >>> listed(["1", "2", "3"], "or")
    '1, 2 or 3'
    """
    return f"{', '.join(items[:-1])} {word} {items[-1]}" if len(items) > 1 else "".join(items)


def times(number: int) -> str:
    """
    >>> times(2), times(3)
    ('twice', 'three times')
    """
    return {1: "once", 2: "twice"}.get(number, f"{spelled(number)} times")
