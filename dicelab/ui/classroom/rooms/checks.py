"""Checks the parts of JSON that a browser has stored. Each raises ValueError for a bad one."""

from typing import Any

from dicelab import limits


def whole(value: object, low: int = 0, high: int = limits.NUMBER) -> int:
    if type(value) is not int or not low <= value <= high:
        raise ValueError(f"not a whole number from {low} to {high}")
    return value


def flag(value: object) -> bool:
    if not isinstance(value, bool):
        raise ValueError("not true or false")
    return value


def text(value: object, longest: int = limits.ROOM_BACKUP_LENGTH) -> str:
    if not isinstance(value, str) or len(value) > longest:
        raise ValueError(f"not a text of up to {longest} characters")
    value.encode()  # JSON can hold half of a surrogate pair, which no page could show
    return value


def items(value: object, most: int, fewest: int = 0) -> list[Any]:
    if not isinstance(value, list) or not fewest <= len(value) <= most:
        raise ValueError(f"not a list of {fewest} to {most} items")
    return value


def row(value: object, length: int) -> list[Any]:
    return items(value, length, length)


def table(value: object, most: int) -> dict[str, Any]:
    if not isinstance(value, dict) or len(value) > most:
        raise ValueError(f"not an object of up to {most} keys")
    return value


def fields(value: object, *names: str) -> list[Any]:
    if not isinstance(value, dict) or not value.keys() >= set(names):
        raise ValueError(f"not an object with {', '.join(names)}")
    return [value[name] for name in names]
