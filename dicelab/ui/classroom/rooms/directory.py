"""All the rooms on a server. A code finds one to join; only its secret finds it to control."""

import secrets
from collections.abc import Callable, Hashable
from threading import RLock
from time import time

from cachetools import LRUCache

from dicelab import limits
from dicelab.errors import LimitError
from dicelab.ui.classroom.questions import Poll
from dicelab.ui.classroom.rooms import backup
from dicelab.ui.classroom.rooms.identity import room_id
from dicelab.ui.classroom.rooms.room import Room
from dicelab.ui.classroom.rooms.throttling import CodeQueue

_REMEMBERED = 10_000  # network addresses, and rooms that have ended
_IDLE = 3_600_000 * limits.ROOM_IDLE_HOURS
_LEFT = 1000 * limits.ROOM_LEFT_SECONDS


class Directory:
    def __init__(self, clock: Callable[[], float] = time) -> None:
        self._clock, self._lock = clock, RLock()
        self._rooms: dict[str, Room] = {}  # by id
        self._ended: LRUCache[str, bool] = LRUCache(_REMEMBERED)
        self._queues: LRUCache[str, CodeQueue] = LRUCache(_REMEMBERED)

    def _now(self) -> int:
        return int(1000 * self._clock())

    def _live(self) -> list[Room]:
        oldest = self._now() - _IDLE
        for room in list(self._rooms.values()):
            if room.has_ended or room.seen_at < oldest:
                self._drop(room)
        return list(self._rooms.values())

    def _drop(self, room: Room) -> None:
        del self._rooms[room.id]
        room.is_on_server = False
        if room.has_ended:
            self._ended[room.id] = True

    def _add(self, room: Room) -> None:
        """A room that makes way for it can come back from its backup."""
        if len(live := self._live()) >= limits.ROOMS:
            now = self._now()
            unused = [r for r in live if r.seen_at < now - _LEFT or r.used_at < now - _IDLE]
            if not unused:
                raise LimitError(
                    f"This server has its limit of {limits.ROOMS} rooms in use. "
                    "Try again later, or run a dicelab of your own.",
                    limit="ROOMS",
                )
            self._drop(min(unused, key=lambda each: (each.phones > 0, each.used_at)))
        self._rooms[room.id], room.is_on_server = room, True

    def open(self, poll: Poll) -> str:
        """Gives the new room's secret."""
        while True:
            room = Room(secrets.token_urlsafe(32), self._clock)
            room.ask(poll)
            with self._lock:
                if not self.with_code(room.code):
                    self._add(room)
                    return room.secret

    def restore(self, secret: str, stored: str) -> None:
        """Unless the room is still here, or has ended. Its code need not be free, or somebody who
        had found another secret for that code could keep the presenter out."""
        if self.presented(secret) or self.has_ended(room_id(secret)):
            return
        room = Room(secret, self._clock)
        backup.restore(room, stored)
        with self._lock:
            if not (self.presented(secret) or self.has_ended(room.id)):
                self._add(room)

    def presented(self, secret: str) -> Room | None:
        return self.with_id(room_id(secret))

    def with_id(self, wanted: str) -> Room | None:
        with self._lock:
            room = self._rooms.get(wanted)
            return room if room and room.is_on_server else None

    def has_ended(self, wanted: str) -> bool:
        with self._lock:
            room = self._rooms.get(wanted)
            return room.has_ended if room else wanted in self._ended

    def with_code(self, code: str) -> list[Room]:
        """Tell a phone about them only if it `may_try` the code."""
        with self._lock:
            return [room for room in self._live() if room.code == code]

    def may_try(self, code: str, address: str, connection: Hashable) -> bool:
        with self._lock:
            now, right = self._now(), {room.code for room in self._live()}
            queue = self._queues.setdefault(address, CodeQueue(now))
            return queue.is_checked(connection, code, right, now)


# Not in Streamlit's cache, where rooms would outlive an update and raise the old code's errors.
_ROOMS = Directory()


def server_rooms() -> Directory:
    return _ROOMS
