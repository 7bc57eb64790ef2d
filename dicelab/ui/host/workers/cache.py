"""Answers shared between visitors, within a fixed number of bytes.

Streamlit's own cache would unpickle a large answer anew on every slider move.
"""

import gc
import pickle
import sys
from collections.abc import Hashable
from dataclasses import fields, is_dataclass
from hashlib import sha256
from threading import Lock
from types import FunctionType, ModuleType, SimpleNamespace
from typing import Generic, TypeVar

from cachetools import LRUCache

from dicelab.exact.distribution import Distribution, ways_of

Kept = TypeVar("Kept")

_ENTRY_BYTES = 300


class Cache(Generic[Kept]):
    """The least recently used answers go first."""

    def __init__(self, most_bytes: int) -> None:
        self._entries: LRUCache[Hashable, tuple[Kept, int]] = LRUCache(most_bytes, lambda e: e[1])
        self._lock = Lock()

    @property
    def bytes(self) -> float:
        return self._entries.currsize

    def get(self, key: Hashable) -> Kept | None:
        with self._lock:
            return self._entries.get(key, (None, 0))[0]

    def put(self, key: Hashable, value: Kept, value_bytes: int) -> None:
        size = _ENTRY_BYTES + bytes_held(key) + value_bytes
        if size <= self._entries.maxsize:
            with self._lock:
                self._entries[key] = (value, size)

    def forget(self, key: Hashable) -> None:
        with self._lock:
            self._entries.pop(key, None)

    def clear(self) -> None:
        with self._lock:
            self._entries.clear()


def exact_key(value: object) -> Hashable:
    """Equal only for values that no function could tell apart.

    `==` says less. It holds between distributions with the same chances but other counts,
    between 1 and True, and between named tuples of different kinds.

    >>> once, twice = Distribution({1: 1, 2: 1}), Distribution({1: 2, 2: 2})
    >>> (once,) == (twice,), exact_key((once,)) == exact_key((twice,))
    (True, False)
    """
    kind = type(value)
    if kind is int or kind is str:
        return value
    if isinstance(value, Distribution):
        return digest(value)
    if isinstance(value, tuple | list):
        return kind, *map(exact_key, value)
    if isinstance(value, dict):
        return kind, *map(exact_key, value.items())
    if is_dataclass(value):
        return kind, *(exact_key(getattr(value, field.name)) for field in fields(value))
    return kind, value


def digest(distribution: Distribution) -> bytes:
    """Stands for a table in a key. It is kept with the table, and comes with it from a worker."""
    known = vars(distribution)
    if "digest" not in known:
        ways, hashed = ways_of(distribution), sha256()
        pickle.dump([list(ways), list(ways.values())], SimpleNamespace(write=hashed.update))
        known["digest"] = hashed.digest()
    return bytes(known["digest"])


def bytes_held(value: object) -> int:
    """The size of a value and of all that it refers to, each object counted once."""
    seen = {id(value): value}
    waiting, size = [value], sys.getsizeof(value)
    while waiting:
        some, waiting[-200:] = waiting[-200:], []
        size += sum(_bytes_in(each) for each in some if isinstance(each, Distribution))
        some = [each for each in some if not isinstance(each, Distribution)]
        found = {id(each): each for each in gc.get_referents(*some) if id(each) not in seen}
        seen |= found
        size += sum(map(sys.getsizeof, found.values()))
        leaves = (int, type, FunctionType, ModuleType)
        waiting += [each for each in found.values() if not isinstance(each, leaves)]
    return size


def _bytes_in(distribution: Distribution) -> int:
    """Quick, since most of what is cached is these. Mirrored counts are held once."""
    ways = ways_of(distribution)
    counts = list(ways.values())
    held = 32 * len(counts) + sum(map(int.bit_length, counts)) * 4 // 30
    return sys.getsizeof(ways) + 32 * len(ways) + (held // 2 if counts == counts[::-1] else held)
