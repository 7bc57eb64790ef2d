"""The sum of the dice at chosen ranks, for any mixture of dice: the general keep and drop.

Go through the faces from the best down, and decide how many dice show each. All that matters
later is the state: how many dice of each kind are undecided, how many are still to be skipped,
and how many to be kept. Each state holds a polynomial of the sum kept so far.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import comb, gcd, log2, prod
from typing import Any, NamedTuple

from dicelab.budget import afford, hold, room_for, scratch, spend, steps_spent
from dicelab.exact.cost import (
    Size,
    Ways,
    bits_of,
    check_ends,
    check_table,
    most_totals,
    steps_for,
    table_bytes,
)
from dicelab.exact.tables import ascending, from_counts

_STEPS_A_MOVE = 34
_STEPS_A_STATE = 85
_BYTES_A_STATE = 250
_BATCH = 20_000
# One multiplication holds the interpreter. At this many steps that lasts about 50 ms.
_LONGEST_PRODUCT = 1_000_000


class Hand(NamedTuple):
    """So many dice of each kind, of which the best `skip` are passed over and `keep` then kept."""

    undecided: tuple[int, ...]
    skip: int
    keep: int


# A Hand as a plain tuple, which is faster to make.
_State = tuple[tuple[int, ...], int, int]


class _Sparse(dict[int, int]):
    """A polynomial that shifts, scales and adds as a packed integer does, but has no gaps."""

    def __lshift__(self, by: int) -> _Sparse:
        return _Sparse({power + by: ways for power, ways in self.items()})

    def __mul__(self, by: int) -> _Sparse:
        return _Sparse({power: ways * by for power, ways in self.items()})

    def __iadd__(self, other: _Sparse) -> _Sparse:
        for power, ways in other.items():
            self[power] = self.get(power, 0) + ways
        return self


class RankedSum:
    """The kept dice's summed scores.

    `hands` gives, for each hand that is possible, a weight for each of its throws.

    >>> d2, d3 = {1: 1, 2: 1}, {1: 1, 2: 1, 3: 1}
    >>> RankedSum([d2, d3], {Hand((1, 1), 0, 1): 1}, int).ways()
    {1: 1, 2: 3, 3: 2}
    """

    def __init__(
        self, kinds: Sequence[Ways], hands: Mapping[Hand, int], score: Callable[[int], int]
    ) -> None:
        spend(1_000 + 25 * sum(map(len, kinds)) + len(hands) * (80 + 5 * len(kinds)))
        hold(250 * sum(map(len, kinds)))
        self._kinds = kinds
        self._sides = [sum(kind.values()) for kind in kinds]
        starts = hands.items()
        # Start from the nearer end, so that the last kept die comes soon.
        from_top = sum(2 * s.skip + s.keep - sum(s.undecided) for s, _ in starts) <= 0
        self._sign = -1 if from_top else 1
        self._starts = {
            s if from_top else s._replace(skip=sum(s.undecided) - s.skip - s.keep): ways
            for s, ways in starts
        }
        shown = [(face, k) for k, kind in enumerate(kinds) for face in kind]
        self._order = sorted(shown, reverse=from_top)

        # Powers of x measure the distance from the best score, which keeps polynomials short.
        scores = {face: self._sign * score(face) for face, _ in shown}
        self._best, self._worst = min(scores.values()), max(scores.values())
        self._kept = {s.keep for s in self._starts}
        self._base = min(n * self._best for n in self._kept)
        gaps = [s - self._best for s in scores.values()]
        self._stride = gcd(*gaps, *[n * self._best - self._base for n in self._kept]) or 1
        self._powers = {face: gap // self._stride for face, gap in zip(scores, gaps)}

        self._size = self._bounds()
        check_ends(self._size.low, self._size.high)
        check_table(1, self._size.bits - log2(len(hands)))
        slots, bits = self._size.slots, self._size.bits
        self._is_packed = (
            slots <= 8 * min(self._size.totals, most_totals(bits))
            and steps_for(1, slots * bits, bits / 2) <= _LONGEST_PRODUCT
        )
        # Packed, a polynomial is one integer with a field of so many bytes for each power.
        self._field = int(bits) // 8 + 2
        self._width = 8 * self._field if self._is_packed else 1
        self._zero: Callable[[], Any] = int if self._is_packed else _Sparse
        self._done: Any = self._zero()
        # Its length is in bits if packed, and otherwise in terms.
        self._length: Callable[[Any], int] = int.bit_length if self._is_packed else len
        self._unit_bytes = 1 / 7.5 if self._is_packed else table_bytes(1, bits)
        self._steps_to_copy = 1 / 2_000 if self._is_packed else 0
        self._state_bytes = _BYTES_A_STATE + 8 * len(kinds)

    def _bounds(self) -> Size:
        ends = (self._base, max(n * self._worst for n in self._kept))
        low, high = sorted(self._sign * end for end in ends)
        most, scores = max(self._kept), len(set(self._powers.values()))
        choices = min(most, scores - 1)
        totals = len(self._kept) * comb(most + scores - 1, choices) if choices <= 20 else 10**30
        logs = [log2(sides) for sides in self._sides]
        bits = log2(len(self._starts)) + max(
            log2(ways) + sum(n * each for n, each in zip(state.undecided, logs))
            for state, ways in self._starts.items()
        )
        return Size.within(low, high, self._stride, totals, bits)

    def _faces(self) -> Iterator[tuple[int, int, int, list[int]]]:
        """Each face's kind, power and ways, with every kind's ways to show a later face."""
        later = list(self._sides)
        for face, kind in self._order:
            ways = self._kinds[kind][face]
            later[kind] -= ways
            yield kind, self._powers[face], ways, later

    def ways(self) -> Ways:
        states = self._first_states()
        for (kind, power, ways, later), faces_left in zip(self._faces(), self._faces_left()):
            before = steps_spent()
            with scratch():
                states = self._after_face(states, kind, power, ways, later)
            # Until a kind runs out of faces, states only gain in number and in length.
            alike = steps_spent() - before if len(self._kinds) == 1 else 0
            afford(faces_left * max(alike, (_STEPS_A_STATE + _STEPS_A_MOVE) * len(states)))
        self._add_empty_hands()
        done = self._done
        if self._is_packed:
            slots, field = self._size.slots, self._field
            spend(steps_for(8 * slots, field))
            room_for(2 * table_bytes(slots, 8 * field))
            raw = done.to_bytes(slots * field, "little")
            fields = (raw[i : i + field] for i in range(0, len(raw), field))
            done = from_counts(0, 1, (int.from_bytes(each, "little") for each in fields))
        check_table(len(done), bits_of(done))
        spend(5 * len(done))
        return ascending({self._sign * (self._base + p * self._stride): n for p, n in done.items()})

    def _faces_left(self) -> Iterator[int]:
        """For each face, how many more come before the next that is the last of its kind."""
        lasts = sorted({kind: i for i, (_, kind) in enumerate(self._order)}.values())
        for previous, last in pairwise([-1, *lasts]):
            yield from range(last - previous - 2, -1, -1)
            yield 0

    def _first_states(self) -> dict[_State, Any]:
        states: dict[_State, Any] = {}
        with scratch():
            for hand, weight in self._starts.items():
                if hand.keep:
                    states[hand] = start = self._start(hand, weight)
                    self._pay(self._length(start) * self._steps_to_copy, self._length(start), 1)
        return states

    def _add_empty_hands(self) -> None:
        """Last, since their total of 0 would make the sums long, and every addition slow."""
        half = self._size.bits / 2
        for hand, weight in self._starts.items():
            if not hand.keep:
                spend(steps_for(1, half, half) + self._length(self._done) * self._steps_to_copy)
                throws = prod(map(pow, self._sides, hand.undecided))
                self._done += self._start(hand, weight * throws)

    def _start(self, hand: Hand, ways: int) -> Any:
        shift = (hand.keep * self._best - self._base) // self._stride * self._width
        return (ways if self._is_packed else _Sparse({0: ways})) << shift

    def _after_face(
        self, states: dict[_State, Any], kind: int, power: int, ways: int, later: list[int]
    ) -> dict[_State, Any]:
        """Decide how many dice of a kind show one face. States are emptied, to free their sums.

        This is the inner loop, so it adds up its steps and bytes, and pays them in batches.
        """
        following: defaultdict[_State, Any] = defaultdict(self._zero)
        rest, unit, length = later[kind], power * self._width, self._length
        held = sum(map(length, states.values())) + 2 * length(self._done)
        hold(held * self._unit_bytes + len(states) * self._state_bytes)
        face_bits, to_copy = log2(ways + rest), self._steps_to_copy
        steps, grown, paid_for = 0.0, 0, 0
        while states:
            (undecided, skip, keep), sums = states.popitem()
            before, dice, after = undecided[:kind], undecided[kind], undecided[kind + 1 :]
            plain, per_bit = self._product_steps(sums)
            bits = dice * face_bits
            dividing = bits * face_bits / 25_000 if dice > 1 else 0
            move = _STEPS_A_MOVE + len(later) + bits / 250 + dividing
            steps += _STEPS_A_STATE + 3 * len(later) + bits * bits / 200_000
            # The ways for so many dice to show the face, alone and with the rest on later faces.
            weight, throws = (1, rest**dice) if rest else (ways**dice,) * 2
            finishing = (ways + rest) ** dice
            for showing in range(0 if rest else dice, min(dice + 1, skip + keep)):
                taken = showing - skip if showing > skip else 0
                state = (*before, dice - showing, *after), skip + taken - showing, keep - taken
                merged = following[state]
                grown -= length(merged)
                merged += (sums if weight == 1 else sums * weight) << taken * unit
                following[state] = merged
                grown += (size := length(merged))
                product = 0 if weight == 1 else plain + per_bit * weight.bit_length()
                steps += move + product + size * to_copy
                finishing -= throws
                if rest:
                    more = ways * (dice - showing)
                    weight = weight * more // (showing + 1)
                    is_last = showing + 1 >= dice  # which spares a long division
                    throws = weight if is_last else throws * more // (rest * (showing + 1))
                if steps > _BATCH:
                    self._pay(steps, grown, len(following) - paid_for)
                    steps, grown, paid_for = 0, 0, len(following)
            grown -= length(sums)
            if finishing:
                if before or after:
                    finishing *= prod(map(pow, later, (*before, 0, *after)))
                steps += plain + per_bit * finishing.bit_length() + length(self._done) * to_copy
                self._done += sums * finishing << keep * unit
            if steps > _BATCH or not states:
                self._pay(steps, grown, len(following) - paid_for)
                steps, grown, paid_for = 0, 0, len(following)
        return following

    def _pay(self, steps: float, grown: int, states: int) -> None:
        spend(steps)
        hold(grown * self._unit_bytes + states * self._state_bytes)
        if not self._is_packed:
            check_table(len(self._done), 0)

    def _product_steps(self, sums: Any) -> tuple[float, float]:
        """The steps to multiply and add these sums, and the more for each bit of the factor."""
        terms, bits = (
            (1, sums.bit_length()) if self._is_packed else (len(sums), self._size.bits / 2)
        )
        plain = steps_for(terms, bits)
        return plain + (0 if self._is_packed else 20 + 5 * terms), steps_for(terms, bits, 1) - plain
