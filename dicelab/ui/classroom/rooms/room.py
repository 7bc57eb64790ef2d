"""One room: its rounds and phones, and what the presenter may do. For the phones, see entering."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from threading import RLock

from dicelab.ui.classroom.questions import Poll
from dicelab.ui.classroom.rooms.identity import room_code, room_id, signature
from dicelab.ui.classroom.rooms.phone import KEY_LENGTH, Phone, Record
from dicelab.ui.classroom.rooms.round import Round
from dicelab.ui.classroom.rooms.stored_poll import write_poll

EMPTY_ROUNDS_KEPT = 10


class Room:
    """Hold `lock` to read its rounds. Its methods take the lock themselves."""

    round: Round  # the one that was asked last

    def __init__(self, secret: str, clock: Callable[[], float]) -> None:
        self.secret, self.id, self.code = secret, room_id(secret), room_code(secret)
        self.lock, self._clock = RLock(), clock
        self.rounds_by_key: dict[str, Round] = {}
        self.phones_by_key: dict[str, Phone] = {}
        self.next_number = 1
        self.locked_at = self.cleared_at = 0  # 0 if it is not locked, or was never cleared
        self.is_asking = False  # otherwise the phones are told to look at the screen
        self.is_hidden = False  # on the presenter's page
        self.tab = ""  # names the presenter's tab that the room follows
        self.tab_seen_at = 0  # when that tab was last connected
        self.step = ""  # names the step of a lesson that this tab is at
        self.has_ended = self.is_on_server = False
        self.restarts = 0  # times that it has been restored
        self.version = 0  # counts every change
        self.directions = 0  # counts the presenter's changes
        self.opened_at = self.used_at = self.seen_at = self.now()

    def now(self) -> int:
        return int(1000 * self._clock())

    def keep_alive(self) -> None:
        """The presenter or a phone is still connected."""
        self.seen_at = self.now()

    def note_change(self, *phones: Phone) -> None:
        self.version += 1
        self.used_at = self.seen_at = self.now()
        for phone in phones:
            phone.changed_in = self.version

    @contextmanager
    def _directing(self) -> Iterator[None]:
        with self.lock:
            self.note_change()
            yield
            self.directions += 1

    @property
    def rounds(self) -> list[Round]:
        """In the order in which they were first asked. Some may be empty."""
        with self.lock:
            return list(self.rounds_by_key.values())

    @property
    def phones(self) -> int:
        return len(self.phones_by_key)

    @property
    def is_locked(self) -> bool:
        return bool(self.locked_at)

    def round_of(self, poll: Poll) -> Round | None:
        return next((each for each in self.rounds if each.poll == poll), None)

    def ask(self, poll: Poll) -> None:
        """Put a question on the phones. One that was asked before still has its entries."""
        with self.lock:
            if not (self.is_asking and poll == self.round.poll):
                with self._directing():
                    self._turn_to(poll)
                    self.is_asking = True

    def _turn_to(self, poll: Poll) -> None:
        self.round = self.round_of(poll) or self._new_round(poll)
        self.round.asked_in = self.version
        # The last few stay, for taps that were on their way when the question changed.
        empty = sorted((r for r in self.rounds if r.is_empty), key=lambda each: each.asked_in)
        for old in empty[:-EMPTY_ROUNDS_KEPT]:
            del self.rounds_by_key[old.key]

    def _new_round(self, poll: Poll) -> Round:
        # The key is the same after a restart, so receipts fit a round that the backup lacks.
        key = signature(self.secret, write_poll(poll), self.cleared_at)[:KEY_LENGTH]
        made = self.rounds_by_key[key] = Round(poll, key, self.version)
        for phone in self.phones_by_key.values():
            if entry := phone.unplaced.pop(key, None):
                made.enter(phone.number, entry)
        return made

    def stop_asking(self) -> None:
        if self.is_asking:
            with self._directing():
                self.is_asking = False

    def reveal(self) -> None:
        self.close([self.round])

    def reveal_all(self) -> None:
        """But for the rounds without entries, which the next class may still be asked."""
        self.close([each for each in self.rounds if not each.is_empty])

    def close(self, rounds: list[Round]) -> None:
        if any(each.takes_guesses for each in rounds):
            with self._directing():
                for each in rounds:
                    each.revealed_at = each.revealed_at or self.now()

    def collect_rolls(self, is_rolling: bool) -> None:
        """Rolls pile up over the exact bars, which give the answer away, so guesses close."""
        with self._directing():
            self.round.revealed_at = self.round.revealed_at or self.now()
            self.round.is_rolling = is_rolling or self.round.poll.question is None

    def set_hidden(self, is_hidden: bool) -> None:
        """A hidden room lets the page show its answer, which closes the guesses. When it comes
        back, the questions that nobody had answered are open again."""
        with self._directing():
            for each in self.rounds:
                if self.is_hidden and not is_hidden and each.is_empty and not each.is_rolling:
                    each.revealed_at = 0
            self.is_hidden = is_hidden

    def follow(self, tab: str) -> None:
        with self._directing():
            self.tab = tab

    def set_locked(self, is_locked: bool) -> None:
        with self._directing():
            self.locked_at = (self.locked_at or self.now()) if is_locked else 0
            for phone in self.phones_by_key.values():
                phone.late_taps = 0

    def clear(self) -> None:
        """Forget every entry, and ask the question afresh. The phones stay."""
        with self._directing():
            self.note_change(*self.phones_by_key.values())
            self.cleared_at = max(self.now(), self.cleared_at + 1)
            self.rounds_by_key = {}
            for phone in self.phones_by_key.values():
                phone.unplaced = {}
            self._turn_to(self.round.poll)

    def remove_entries(self, number: int) -> None:
        with self._directing():
            self._forget(number)
            for phone in self.phones_by_key.values():
                if phone.number == number:
                    phone.removed_at, phone.unplaced = max(self.now(), phone.removed_at + 1), {}
                    self.note_change(phone)

    def _forget(self, number: int) -> None:
        for each in self.rounds:
            each.forget(number)

    def end(self) -> None:
        with self._directing():
            self.has_ended, self.is_on_server = True, False

    def record_of(self, phone: Phone) -> Record:
        with self.lock:
            entries = {r.key: entry for r in self.rounds if (entry := r.entry(phone.number))}
            times = phone.last_tap, phone.removed_at, self.cleared_at
            return Record(phone.number, *times, phone.unplaced | entries)

    def take_record(self, phone: Phone, record: Record) -> None:
        """In place of what the room has. One from before Remove or Clear brings nothing back."""
        with self.lock:
            self.note_change(phone)
            phone.last_tap = record.last_tap
            if record.removed_at < phone.removed_at or record.cleared_at < self.cleared_at:
                return
            self._forget(phone.number)
            phone.removed_at, phone.unplaced = record.removed_at, {}
            for key, entry in record.entries.items():
                if key in self.rounds_by_key:
                    self.rounds_by_key[key].enter(phone.number, entry)
                else:
                    phone.unplaced[key] = entry

    def entries_by_phone(self) -> dict[int, int]:
        with self.lock:
            entries = dict.fromkeys(sorted(p.number for p in self.phones_by_key.values()), 0)
            for each in self.rounds:
                for phone in entries:
                    entries[phone] += (phone in each.guesses) + len(each.rolls.get(phone, ()))
            return {phone: total for phone, total in entries.items() if total}
