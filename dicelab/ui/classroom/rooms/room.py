"""One room: its phones, its questions, and what the presenter and the phones may do."""

from collections import deque
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import count
from threading import RLock
from typing import NamedTuple

from dicelab import limits
from dicelab.errors import DiceError
from dicelab.ui.classroom.questions import Poll
from dicelab.ui.classroom.rooms.round import Round

# A second tab on the same phone sends its last message again when it wakes, however much later.
_TAPS_REMEMBERED = 2_000
_EMPTY_ROUNDS_KEPT = 10


class Allowance:
    """So many at once, and then so many a second."""

    def __init__(self, burst: int, a_second: float, now: float) -> None:
        self._burst, self._a_second = burst, a_second
        self._left, self._counted_at = float(burst), now

    def has_one(self, now: float) -> bool:
        self._left = min(self._burst, self._left + (now - self._counted_at) * self._a_second)
        self._counted_at = now
        return self._left >= 1

    def take(self, now: float) -> bool:
        if allowed := self.has_one(now):
            self._left -= 1
        return allowed


class Tap(NamedTuple):
    id: int
    round: str
    kind: str  # "guess", "roll" or "undo"
    value: int = 0
    pile: int = 0


class _Phone:
    def __init__(self, number: int, now: float) -> None:
        self.number = number
        self.handled: deque[int] = deque(maxlen=_TAPS_REMEMBERED)
        self.allowance = Allowance(limits.ACTIONS_AT_ONCE, limits.ROOM_TAPS_A_SECOND, now)


class Room:
    """Hold `lock` to read its rounds. Its methods take the lock themselves."""

    def __init__(self, code: str, poll: Poll, clock: Callable[[], float]) -> None:
        self.code, self.lock, self._clock = code, RLock(), clock
        self.is_locked = self.has_ended = False
        self.used_at = clock()
        self.directions = 0  # counts the presenter's changes
        self.taps = 0
        self._phones: dict[str, _Phone] = {}
        self._rounds: dict[Poll, Round] = {}
        self._numbers = count(1)
        self.round = self._round_for(poll)

    @contextmanager
    def _directing(self) -> Iterator[None]:
        with self.lock:
            yield
            self.directions += 1
            self.used_at = self._clock()

    def ask(self, poll: Poll) -> None:
        """Move on to a question. One that was asked before still has its entries."""
        if poll != self.round.poll:
            with self._directing():
                self.round = self._round_for(poll)

    def _round_for(self, poll: Poll) -> Round:
        found = self._rounds.pop(poll, None) or Round(poll, str(next(self._numbers)))
        self._rounds[poll] = found
        # The last few stay, for taps that were on their way when the question changed.
        empty = [each.poll for each in self._rounds.values() if each.is_empty]
        for old in empty[:-_EMPTY_ROUNDS_KEPT]:
            del self._rounds[old]
        return found

    def reveal(self) -> None:
        with self._directing():
            self.round.is_revealed = True

    def reveal_all(self) -> None:
        if any(each.poll.question and not each.is_revealed for each in self.rounds):
            with self._directing():
                for each in self.rounds:
                    each.is_revealed = True

    def collect_rolls(self, is_rolling: bool) -> None:
        with self._directing():
            self.round.is_rolling = is_rolling

    def set_locked(self, is_locked: bool) -> None:
        with self._directing():
            self.is_locked = is_locked

    def clear(self) -> None:
        """Forget every entry. The phones stay."""
        with self._directing():
            was, self._rounds = self.round, {}
            self.round = self._round_for(was.poll)
            self.round.is_rolling = was.is_rolling

    def remove_entries(self, phone: int) -> None:
        with self._directing():
            for each in self._rounds.values():
                each.forget(phone)

    def end(self) -> None:
        with self._directing():
            self.has_ended = True

    @property
    def rounds(self) -> list[Round]:
        """In the order in which they were first asked. Some may be empty."""
        with self.lock:
            return sorted(self._rounds.values(), key=lambda each: int(each.key))

    @property
    def phones(self) -> int:
        return len(self._phones)

    def knows(self, token: str) -> bool:
        return token in self._phones

    def join(self, token: str) -> int:
        """The phone's number. A phone that has been here before always gets back in."""
        with self.lock:
            if token not in self._phones:
                if self.is_locked:
                    raise DiceError("This room is locked. Ask the presenter to unlock it.")
                if self.phones >= limits.ROOM_PHONES:
                    raise DiceError(
                        f"This room has its limit of {limits.ROOM_PHONES} phones. "
                        "Share a neighbour's."
                    )
                self.used_at = self._clock()
                self._phones[token] = _Phone(self.phones + 1, self.used_at)
            return self._phones[token].number

    def receive(self, token: str, tap: Tap) -> str | None:
        """Count a tap once, even if two tabs send it. Gives the reason why it does not count,
        or "", or None if the phone is tapping so fast that it must send this one again."""
        with self.lock:
            phone, now = self._phones[token], self._clock()
            if tap.id in phone.handled:
                return ""
            if not phone.allowance.take(now):
                return None
            phone.handled.append(tap.id)
            self.used_at = now
            return self._enter(phone.number, tap)

    def _enter(self, phone: int, tap: Tap) -> str:
        """Gives the reason, if the tap does not count."""
        rounds = self._rounds.values()
        asked = next((each for each in rounds if each.key == tap.round), None)
        if asked is None:
            return "That question has been cleared, so your tap was not counted."
        if self.is_locked:
            return "The room is locked, so your tap was not counted."
        if asked.is_empty and sum(not each.is_empty for each in rounds) >= limits.ROOM_QUESTIONS:
            return _full(f"{limits.ROOM_QUESTIONS} questions")
        if tap.kind == "guess":
            if asked.is_revealed:
                return "The answer is out, so guesses are closed."
            asked.guess(phone, tap.value)
        elif tap.kind == "undo":
            asked.undo(phone)
        elif sum(each.pile.total() for each in rounds) >= limits.ROOM_ENTRIES:
            return _full(f"{limits.ROOM_ENTRIES:,} rolls")
        else:
            asked.roll(phone, (tap.pile, tap.value))
        self.taps += 1
        return ""

    def entries_by_phone(self) -> dict[int, int]:
        with self.lock:
            entries = {phone.number: 0 for phone in self._phones.values()}
            for each in self._rounds.values():
                for phone in entries:
                    entries[phone] += (phone in each.guesses) + len(each.rolls.get(phone, ()))
            return {phone: total for phone, total in entries.items() if total}

    def rows(self) -> list[tuple[str, str, int, str, str, int]]:
        with self.lock:
            return [row for each in self._rounds.values() for row in each.rows()]


def _full(limit: str) -> str:
    return f"This room has its limit of {limit}. Ask the presenter to download and clear it."
