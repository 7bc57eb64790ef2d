"""Counts the bytes that a running program keeps alive.

A program can keep values in variables, in unfinished calls and in remembered answers, and drop
them in any order. So each large value carries a lease, which gives its bytes back when the value
itself goes.
"""

from dicelab.budget import ledger, room_for


class Lease:
    __slots__ = ("_ledger", "_size")

    def __init__(self, size: float) -> None:
        self._ledger, self._size = ledger(), size
        self._ledger.live += size
        if size > 1_000:
            room_for(0)

    def __del__(self) -> None:
        self._ledger.live -= self._size
