"""The sum of the dice at chosen ranks, for any mixture of dice: the general keep and drop.

Go through the faces from the best down, and decide how many dice show each. All that matters
later is the state: how many dice of each kind are undecided, how many are still to be skipped,
and how many to be kept. Each state holds a polynomial of the sum kept so far.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from itertools import pairwise
from math import gcd, log2, prod
from typing import Any, NamedTuple

from dicelab.budget import afford, hold, room_for, scratch, spend, steps_spent
from dicelab.exact.cost import (
    BITS_A_BYTE,
    Size,
    Ways,
    check_size,
    check_table,
    most_sums,
    most_totals,
    steps_for,
    table_bytes,
)
from dicelab.exact.tables import checked, from_counts, split_by_showing, throws

_STEPS_A_MOVE = 30
_STEPS_A_STATE = 45
_BYTES_A_STATE = 250
_BATCH = 20_000
_FEW_DICE = 40  # for more, caching the options would take too much memory
# A multiplication cannot be interrupted. One of this many steps lasts about 50 ms.
_LONGEST_PRODUCT = 1_000_000


class Selection(NamedTuple):
    """So many dice of each kind, of which the best `skip` are passed over and `keep` then kept."""

    undecided: tuple[int, ...]
    skip: int
    keep: int


# A Selection as a plain tuple, which is faster to make.
_State = tuple[tuple[int, ...], int, int]
_States = defaultdict[_State, Any]
# The state of the throws whose kept dice are all decided.
_DONE: _State = ((), 0, 0)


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


class _Polynomials:
    """Arithmetic on the states' polynomials, which charges for itself.

    Packed, a polynomial is one integer with a field of so many bytes for each power.
    """

    def __init__(self, size: Size, kinds: int) -> None:
        self._size, slots, bits = size, size.slots, size.bits
        self._is_packed = packed = (
            slots <= 8 * min(size.totals, most_totals(bits))
            and steps_for(1, slots * bits, bits / 2) <= _LONGEST_PRODUCT
        )
        self._field = int(bits) // 8 + 2
        self._width = 8 * self._field if packed else 1
        self.zero: Callable[[], Any] = int if packed else _Sparse
        self.one: Any = 1 if packed else _Sparse({0: 1})
        # A length is in bits if packed, and otherwise in terms.
        self._length: Callable[[Any], int] = int.bit_length if packed else len
        self._unit_bytes = 1 / BITS_A_BYTE if packed else table_bytes(1, bits)
        self._steps_to_copy = 1 / 2_000 if packed else 0
        self._state_bytes = _BYTES_A_STATE + 8 * kinds
        self._state_steps, self._move_steps = _STEPS_A_STATE + 3 * kinds, _STEPS_A_MOVE + kinds
        self._steps = self._bytes = 0.0

    def hold(self, states: _States) -> None:
        self._bytes = len(states) * self._state_bytes
        self._bytes += sum(map(self._length, states.values())) * self._unit_bytes
        self.pay()

    def spread(self, sums: Any, moves: Iterable[tuple[Any, int, int]], states: _States) -> None:
        """For each (state, weight, power), add weight · x^power · sums to that state's polynomial.

        This is the inner loop, so it adds up its steps and bytes, and pays them in batches.
        """
        length, width, to_copy = self._length, self._width, self._steps_to_copy
        size = length(sums)
        terms, bits = (1, size) if self._is_packed else (size, self._size.bits / 2)
        product = steps_for(terms, bits)
        per_bit = steps_for(terms, bits, 1) - product
        product += 0 if self._is_packed else 20 + 5 * terms
        steps, grown, known = float(self._state_steps), -size, len(states)
        for state, weight, power in moves:
            merged = states[state]
            grown -= length(merged)
            if weight == 1:
                merged += sums << power * width
            else:
                merged += sums * weight << power * width
                steps += product + per_bit * weight.bit_length()
            states[state] = merged
            grown += (size := length(merged))
            steps += self._move_steps + size * to_copy
            if steps > _BATCH:
                self._owe(steps, grown, len(states) - known, states)
                steps, grown, known = 0, 0, len(states)
        self._owe(steps, grown, len(states) - known, states)

    def _owe(self, steps: float, grown: int, new_states: int, states: _States) -> None:
        self._steps += steps
        self._bytes += grown * self._unit_bytes + new_states * self._state_bytes
        if self._steps > _BATCH:
            self.pay()
            if not self._is_packed:
                check_table(len(states.get(_DONE, ())), 0)

    def pay(self) -> None:
        spend(self._steps)
        hold(self._bytes)
        self._steps = self._bytes = 0

    def terms(self, sums: Any) -> Ways:
        if not self._is_packed:
            return dict(sums)
        slots, field = self._size.slots, self._field
        spend(steps_for(8 * slots, field))
        room_for(2 * table_bytes(slots, 8 * field))
        raw = sums.to_bytes(slots * field, "little")
        counts = [int.from_bytes(raw[i : i + field], "little") for i in range(0, len(raw), field)]
        return from_counts(0, 1, counts, 0)


class RankedSum:
    """The kept dice's summed scores.

    `selections` gives a weight for each throw of each possible selection.

    >>> d2, d3 = {1: 1, 2: 1}, {1: 1, 2: 1, 3: 1}
    >>> RankedSum([d2, d3], {Selection((1, 1), 0, 1): 1}, int).ways()
    {1: 1, 2: 3, 3: 2}
    """

    def __init__(
        self,
        kinds: Sequence[Ways],
        selections: Mapping[Selection, int],
        score: Callable[[int], int],
    ) -> None:
        spend(1_000 + 25 * sum(map(len, kinds)) + len(selections) * (80 + 5 * len(kinds)))
        hold(250 * sum(map(len, kinds)))
        self._kinds = kinds
        self._sides = [sum(kind.values()) for kind in kinds]
        starts = selections.items()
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

        size = self._bounds()
        check_size(size._replace(totals=1, bits=size.bits - log2(len(selections))))
        self._polynomials = _Polynomials(size, len(kinds))

    def _bounds(self) -> Size:
        ends = (self._base, max(n * self._worst for n in self._kept))
        low, high = sorted(self._sign * end for end in ends)
        most, scores = max(self._kept), len(set(self._powers.values()))
        totals = len(self._kept) * most_sums(most, scores)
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
        polynomials = self._polynomials
        states: _States = defaultdict(polynomials.zero)
        self._add_starts(states, keeping=True)
        for face, faces_left in zip(self._faces(), self._faces_left()):
            before = steps_spent()
            with scratch():
                polynomials.hold(states)
                states = self._after_face(states, *face)
                polynomials.pay()
            # Until a kind runs out of faces, states only gain in number and in length.
            alike = steps_spent() - before if len(self._kinds) == 1 else 0
            afford(faces_left * max(alike, (_STEPS_A_STATE + _STEPS_A_MOVE) * (len(states) - 1)))
        # Those that keep nothing come last, since a total of 0 would make every addition long.
        if 0 in self._kept:
            self._add_starts(states, keeping=False)
        terms = polynomials.terms(states[_DONE]).items()
        return checked({self._sign * (self._base + p * self._stride): n for p, n in terms})

    def _faces_left(self) -> Iterator[int]:
        """For each face, how many more come before the next that is the last of its kind."""
        lasts = sorted({kind: i for i, (_, kind) in enumerate(self._order)}.values())
        for previous, last in pairwise([-1, *lasts]):
            yield from range(last - previous - 2, -1, -1)
            yield 0

    def _add_starts(self, states: _States, keeping: bool) -> None:
        moves = (
            (
                start if keeping else _DONE,
                weight if keeping else weight * throws(self._sides, start.undecided),
                (start.keep * self._best - self._base) // self._stride,
            )
            for start, weight in self._starts.items()
            if bool(start.keep) == keeping
        )
        with scratch():
            self._polynomials.spread(self._polynomials.one, moves, states)
            self._polynomials.pay()

    def _after_face(
        self, states: _States, kind: int, power: int, ways: int, later: list[int]
    ) -> _States:
        """Decide how many dice of a kind show one face. States are emptied, to free their sums."""
        following: _States = defaultdict(self._polynomials.zero)
        if _DONE in states:
            following[_DONE] = states.pop(_DONE)
        known: dict[tuple[int, int], tuple[list[tuple[int, int]], int]] = {}
        while states:
            (undecided, skip, keep), sums = states.popitem()
            before, dice, after = undecided[:kind], undecided[kind], undecided[kind + 1 :]
            if not (found := known.get((dice, skip + keep))):
                found = _options(dice, ways, later[kind], skip + keep)
                if dice < _FEW_DICE:
                    known[dice, skip + keep] = found
            options, finishing = found
            moves = []
            for showing, weight in options:
                taken = showing - skip if showing > skip else 0
                state = (*before, dice - showing, *after), skip + taken - showing, keep - taken
                moves.append((state, weight, taken * power))
            if finishing:
                if before or after:
                    finishing *= prod(map(pow, later, (*before, 0, *after)))
                moves.append((_DONE, finishing, keep * power))
            self._polynomials.spread(sums, moves, following)
        return following


def _options(dice: int, ways: int, rest: int, enough: int) -> tuple[list[tuple[int, int]], int]:
    """Each number below `enough` that may show a face, with its weight, and the other throws."""
    if rest:
        weights, finishing = split_by_showing(dice, ways, rest, enough)
        return list(enumerate(weights)), finishing
    # Every undecided die must show the last face of its kind.
    every = throws([ways], [dice])
    return ([(dice, every)], 0) if dice < enough else ([], every)
