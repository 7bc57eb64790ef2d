"""One pass through the faces, for any questions about any pools.

The ordered throws are never listed. At each face, every source in turn decides how many of its
dice show it, and then the questions take a step. All that matters later is each source's place
and each question's state, so throws that agree in those are counted together.

Places and states are numbered as they are met, and a key holds those numbers as fields of one
integer. A move is then one addition to the key and one multiplication of its ways. From the low
end, the fields are the questions' state, each pool's dice that show this face, each pool's dice
that are still to come (if a question needs them), and each source's place.
"""

from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from typing import Any

from dicelab.budget import afford, paced, room_for, spend
from dicelab.exact.cost import check_table, steps_for, table_bytes
from dicelab.exact.pools.combined import Asked, Passing, most_dice
from dicelab.exact.pools.packing import Packing
from dicelab.exact.pools.questions import Running, Tally, WholeHand
from dicelab.exact.pools.sources import Dealer, Source, Table, Turn
from dicelab.exact.tables import FEW, paired

Answers = dict[tuple[Any, ...], int]
_Keys = dict[int, int]
_States = tuple[Hashable, ...]

_FIELD = 24  # bits for the number of a place or state: more than fit in memory
_MASK = (1 << _FIELD) - 1


class _Numbering(dict[Any, int]):
    """Gives each new value the next number."""

    def __init__(self) -> None:
        self.listed: list[Any] = []

    def __missing__(self, value: Hashable) -> int:
        self[value] = number = len(self.listed)
        self.listed.append(value)
        return number


class _Seat:
    """A source in the pass, with its fields in the keys."""

    def __init__(self, dealer: Dealer, at: int, shown: int, to_come: int) -> None:
        self.dealer, self.at = dealer, at
        self._one_die, self._to_come = shown - to_come, to_come
        self.places = _Numbering()
        self.places[None]  # is number 0

    def starts(self) -> _Keys:
        dice, places = self.dealer.dice, self.places
        return {
            (places[place] << self.at) + (dice(place) * self._to_come if place else 0): ways
            for place, ways in self.dealer.starts.items()
        }

    def moves(self, turn: Turn, number: int) -> list[tuple[int, int]]:
        """What each move from a place adds to a key, and its ways."""
        if not number:
            return [(0, 1)]
        moves, places, at, one_die = (
            turn(self.places.listed[number]),
            self.places,
            self.at,
            self._one_die,
        )
        spend(20 + 16 * len(moves))
        return [((places[to] - number << at) + dice * one_die, ways) for to, dice, ways in moves]

    def throws(self, key: int) -> int:
        number = key >> self.at & _MASK
        return self.dealer.throws(self.places.listed[number]) if number else 1


class _Steps(dict[int, tuple[int, int, int]]):
    """For the low fields of a key: what the questions' step adds to it, and its two shifts."""

    def __init__(self, asked: Sequence[Asked], packing: Packing, pools: int, width: int) -> None:
        self._asked, self._packing = asked, packing
        self._fields = [_FIELD + width * pool for pool in range(2 * pools)]
        self._pools, self._most = pools, (1 << width) - 1
        self._shown = (1 << _FIELD + width * pools) - 1
        self._steps = [each.question.step for each in asked]
        self._settled = [each.question.is_settled for each in asked]
        self._seen: dict[int, list[tuple[Any, int]]] = {}
        self._cost = 30 + 10 * len(asked)
        # If no step reads the face, those that are worked out for one face serve for all.
        self._lasts = all(
            each.question.ignores_face and not any(isinstance(p, Passing) for p in each.pieces())
            for each in asked
        )
        self.states = _Numbering()
        self.states[tuple(each.question.start for each in asked)]  # is number 0
        self.settled: set[int] = set()
        self._face, self._before = 0, self.states.listed
        self.longest = 0  # the most dice that a state lists

    def turn_to(self, face: int) -> None:
        self._face = face
        if not self._lasts:
            self.clear()
            self._seen.clear()
            self._before, self.states, self.settled = self.states.listed, _Numbering(), set()

    def __missing__(self, low: int) -> tuple[int, int, int]:
        spend(self._cost + self.longest / 4)
        face = self._face
        seen = self._seen.get(low >> _FIELD) or self._see(low)
        parts = zip(self._steps, self._before[low & _MASK], seen)
        after = [step(state, face, count, lower) for step, state, (count, lower) in parts]
        right, left = self._packing.take_gains(after)
        number = self.states[tuple(after)]
        for is_settled, state in zip(self._settled, after):
            if not is_settled(state):
                break
        else:
            self.settled.add(number)
        self[low] = found = number - (low & self._shown), right, left
        return found

    def _see(self, low: int) -> list[tuple[Any, int]]:
        spend(20 + 15 * len(self._asked) + 3 * len(self._fields))
        fields = [low >> at & self._most for at in self._fields]
        showing, lower, face = fields[: self._pools], fields[self._pools :], self._face
        self._seen[low >> _FIELD] = seen = [
            (
                each.seen(face, showing),
                0 if each.question.ignores_lower else most_dice(each.part, lower),
            )
            for each in self._asked
        ]
        return seen

    def bytes(self) -> float:
        each = 150 + 70 * len(self._asked) + 8 * self.longest
        return 200 * len(self) + each * (len(self.states) + len(self._before))


class Pass:
    """Each pool is the dice of several sources."""

    def __init__(
        self, pools: Sequence[Sequence[Source]], asked: Sequence[Asked], is_upward: bool = False
    ) -> None:
        sources = [source for pool in pools for source in pool]
        self._bits = sum(source.bits() for source in sources)
        check_table(1, self._bits)
        self._faces = sorted({f for each in sources for f in each.faces()}, reverse=not is_upward)
        dealers = [[source.dealer(is_upward) for source in pool] for pool in pools]
        sizes = [sum(map(_most_kept, pool)) for pool in dealers]
        width = max(sizes).bit_length()
        counts_lower = not all(each.question.ignores_lower for each in asked)
        self._low_bits = _FIELD + width * len(pools) * (1 + counts_lower)
        self._seats: list[_Seat] = []
        for index, pool in enumerate(dealers):
            shown = 1 << _FIELD + width * index
            to_come = counts_lower * shown << width * len(pools)
            for dealer in pool:
                at = self._low_bits + _FIELD * len(self._seats)
                self._seats.append(_Seat(dealer, at, shown, to_come))
        questions = [each.question for each in asked]
        lists_dice = any(isinstance(question, WholeHand) for question in questions)
        spans = {} if lists_dice else _spans(asked, self._faces, sizes)
        self._packing = Packing(questions, spans, self._bits)
        self._steps = _Steps(asked, self._packing, len(pools), width)
        self._steps.longest = sum(sizes) * lists_dice
        self._done: defaultdict[_States, int] = defaultdict(int)
        is_one_kind = all(isinstance(s, Table) and len(s.kinds) == 1 for s in sources)
        self._keeps_its_places = (
            len(sources) == 1
            and is_one_kind
            and any(type(question).is_settled is Tally.is_settled for question in questions)
        )

    def answers(self) -> Answers:
        keys = {0: self._packing.start}
        for seat in self._seats:
            keys = paired(keys, seat.starts(), int.__add__, 3, size=1)
        for dealt, face in enumerate(self._faces, 1):
            if not (keys := self._unfinished(keys)):
                break
            spend(100)
            self._steps.turn_to(face)
            turns = [(seat, turn) for seat in self._seats for turn in seat.dealer.turns(face)]
            for place, (seat, turn) in enumerate(turns, 1):
                keys = self._moved(keys, seat, turn, place == len(turns), len(self._faces) - dealt)
        self._unfinished(keys)
        found: Answers = defaultdict(int)
        for states, packed in paced(self._done.items(), 10 + 5 * len(self._seats)):
            for answers, ways in self._packing.answers(states, packed):
                found[answers] += ways
            if len(found) > FEW:
                room_for(table_bytes(len(found), self._bits + 800))
        return dict(found)

    def _unfinished(self, keys: _Keys) -> _Keys:
        """Set aside the keys whose answers are known. Their other dice may show any later face."""
        spend(3 * len(keys))
        low_bits, settled, states = self._low_bits, self._steps.settled, self._steps.states.listed
        finished = [key for key in keys if not key >> low_bits or key & _MASK in settled]
        throws: dict[int, int] = {}
        spend(len(finished) * (10 + steps_for(2, self._packing.bits / 2, self._bits / 4)))
        for key in finished:
            if (places := key >> low_bits) not in throws:
                throws[places] = 1
                for seat in self._seats:
                    throws[places] *= seat.throws(key)
            self._done[states[key & _MASK]] += keys.pop(key) * throws[places]
        return keys

    def _moved(self, keys: _Keys, seat: _Seat, turn: Turn, is_last: bool, faces_left: int) -> _Keys:
        """The keys after one source's turn. After a face's last turn the questions take a step."""
        at, steps, low = seat.at, self._steps, (1 << self._low_bits) - 1
        spend(60 + 6 * len(keys))
        sharing = Counter([key >> at & _MASK for key in keys])
        moves, listed = {}, 0
        for number in sharing:
            moves[number] = seat.moves(turn, number)
            if (listed := listed + len(moves[number])) > FEW:
                room_for(table_bytes(listed, 400 + self._bits / 4))
        if self._keeps_its_places:
            # No die need show a face, so every place lasts until the last face.
            afford(listed * 20 * (faces_left - 1))
        length = sum(map(int.bit_length, keys.values())) / len(keys)
        weight = max(
            ways.bit_length() for _, ways in moves[max(moves, key=lambda n: len(moves[n]))]
        )
        each = 4 + steps_for(2, length) + length * weight / 150_000
        spend(each * sum(len(moves[number]) * count for number, count in sharing.items()))
        key_bytes = table_bytes(1, 200 + min(self._packing.bits, 2 * length + weight))
        held = (len(keys) + len(self._done)) * key_bytes + 150 * len(seat.places)
        following: _Keys = defaultdict(int)
        measured = FEW
        for key, ways in paced(keys.items()):
            if is_last:
                for change, weight in moves[key >> at & _MASK]:
                    moved = key + change
                    step, right, left = steps[moved & low]
                    following[moved + step] += (ways >> right) * weight << left
            else:
                for change, weight in moves[key >> at & _MASK]:
                    following[key + change] += ways * weight
            if len(following) > measured:
                room_for(held + len(following) * key_bytes + steps.bytes())
                measured = len(following) + FEW
        return following


def _most_kept(dealer: Dealer) -> int:
    return max(dealer.dice(place) if place else 0 for place in dealer.starts)


def _spans(asked: Sequence[Asked], faces: list[int], sizes: list[int]) -> dict[int, range]:
    spend(10 * len(asked) * len(faces))
    spans = {}
    for place, (question, part, other) in enumerate(asked):
        dice = min(most_dice(each, sizes) for each in (part, other or part))
        if isinstance(question, Running) and (span := question.span(faces, dice)):
            spans[place] = span
    return spans
