"""Branch and bound: tries every set of dice, except those that provably cannot be the closest.

A set is its dice's shapes and its lowest total, however the dice share that. The shapes of all
dice but the last are listed. The last die's faces are then placed in ascending order, on numpy
batches. A face gains no more by being placed later, which bounds what the rest can add.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations_with_replacement, islice
from typing import NamedTuple

import numpy as np

from dicelab.search.closest.overlap import Overlap
from dicelab.search.depth_first import depth_first
from dicelab.search.twins.find import DiceSet, Faces
from dicelab.search.twins.pieces import Floats, Integers

_BATCH = 2048
_BYTES_HELD = 20_000_000
_CELLS_AT_ONCE = 2_000_000


class _Tries(NamedTuple):
    """Sets whose last die is partly made. Each array has a column for each."""

    others: Integers  # which of the listed shapes the other dice have
    starts: Integers  # the lowest total
    faces: Integers  # the last die's highest face, then its others so far, ascending
    room: Floats  # what the target still wants of each total, from the lowest
    overlap: Floats


def exhaust(goal: Overlap) -> Iterator[None]:
    """Offers the goal every set that could beat its best. It yields after each small step."""
    *sides, last = goal.sides
    for spans in _spans(sides, goal.faces - 1, goal.faces - 1):
        # Of two dice with equal sides, the later is no wider.
        widest = 0 if last == 1 else spans[-1] if sides[-1:] == [last] else goal.faces - 1
        totals = sum(spans) + widest + len(goal.given_ways)
        held, cells = 32 * last * (totals + last), totals * (widest + 1)
        batch = max(1, min(_BATCH, _BYTES_HELD // held, _CELLS_AT_ONCE // cells))
        listed = _shapes(sides, spans)
        yield
        while goal.promising_starts(totals - 1) and (others := list(islice(listed, batch))):
            last_die = _LastDie(goal, others, batch)
            for span in range(widest, -1, -1):
                yield from last_die.tries(span)


def _spans(sides: Sequence[int], widest: int, most: int) -> Iterator[tuple[int, ...]]:
    """How far each die's highest face may be above its lowest. The first's is at most `most`."""
    if not sides:
        yield ()
        return
    for span in range(most if sides[0] > 1 else 0, -1, -1):
        is_alike = len(sides) > 1 and sides[1] == sides[0]
        for later in _spans(sides[1:], widest, span if is_alike else widest):
            yield span, *later


def _shapes(sides: Sequence[int], spans: Sequence[int]) -> Iterator[DiceSet]:
    if not sides:
        yield ()
        return
    for inner in combinations_with_replacement(range(spans[0] + 1), max(sides[0] - 2, 0)):
        shape = (0, *inner, spans[0])[: sides[0]]
        for later in _shapes(sides[1:], spans[1:]):
            yield shape, *later


def _ways(given: Floats, sets: list[DiceSet]) -> Floats:
    """A column of ways for each set. All the sets have the same spans."""
    ways = np.outer(given, np.ones(len(sets)))
    for dice in zip(*sets):
        faces = np.array(dice)
        before, ways = ways, np.zeros((len(ways) + dice[0][-1], len(sets)))
        for face in range(dice[0][-1] + 1):
            ways[face : face + len(before)] += before * (faces == face).sum(axis=1)
    return ways


class _LastDie:
    def __init__(self, goal: Overlap, others: list[DiceSet], batch: int) -> None:
        self._goal, self._others, self._batch = goal, others, batch
        self._throws = _ways(goal.given_ways, others)
        self._ways = self._throws * goal.worth

    def tries(self, span: int) -> Iterator[None]:
        for tries in depth_first(self._ends(span), self._children):
            yield
            if len(tries.faces) < self._goal.sides[-1]:
                continue
            hopeful = self._hopeful(tries)
            for i in hopeful[np.argsort(-tries.overlap[hopeful], kind="stable")]:
                if tries.overlap[i] > self._goal.to_beat:
                    shapes = *self._others[tries.others[i]], tuple(tries.faces[:, i].tolist())
                    self._goal.offer(self._lifted(shapes, int(tries.starts[i])))
                    yield

    def _hopeful(self, tries: _Tries) -> Integers:
        """Which of these finished sets are worth working out exactly."""
        hopeful = (tries.overlap > self._goal.to_beat).nonzero()[0]
        if not self._goal.margin:
            return hopeful
        ways = np.zeros((len(hopeful), len(self._goal.wanted)))
        totals = tries.starts[hopeful] + np.arange(len(self._throws))[:, None]
        for faces in tries.faces[:, hopeful]:
            ways[np.arange(len(hopeful)), totals + faces] += self._throws[:, tries.others[hopeful]]
        return hopeful[self._goal.may_beat(ways)]

    def _ends(self, span: int) -> Iterator[_Tries]:
        """The tries in which the last die has its highest and lowest faces."""
        totals = np.arange(len(self._ways) + span)[:, None]
        promising = np.array(self._goal.promising_starts(len(totals) - 1))
        count = len(promising) * len(self._others)
        for first in range(0, count, self._batch):
            numbers = np.arange(first, min(count, first + self._batch))
            places, others = np.divmod(numbers, len(self._others))
            starts, none = promising[places], np.zeros((0, len(numbers)), np.int64)
            room = self._goal.wanted[starts + totals]
            tries = _Tries(others, starts, none, room, np.zeros(len(numbers)))
            for face in (span, 0)[: self._goal.sides[-1]]:
                tries = self._placed(tries, numbers - first, np.full(len(numbers), face))
            yield tries

    def _children(self, tries: _Tries) -> Iterator[_Tries]:
        left = self._goal.sides[-1] - len(tries.faces)
        if not left:
            return
        choices = len(tries.room) - len(self._ways) + 1
        gains = np.zeros((choices, len(tries.others)))
        for total, ways in enumerate(self._ways.take(tries.others, axis=1)):
            gains += np.minimum(tries.room[total : total + choices], ways)
        # The faces after this one are no lower: they gain no more than the best of them would
        # now, and fill no total below it.
        later, room = gains[-1], tries.room[choices:].sum(axis=0)
        is_hopeful = np.zeros(gains.shape, bool)
        for face in range(choices - 1, -1, -1):
            later, room = np.maximum(later, gains[face]), room + tries.room[face]
            most = tries.overlap + np.minimum(gains[face] + (left - 1) * later, room)
            is_hopeful[face] = (most > self._goal.to_beat) & (tries.faces[-1] <= face)
        faces, parents = is_hopeful.nonzero()
        for first in range(0, len(faces), self._batch):
            part = slice(first, first + self._batch)
            yield self._placed(tries, parents[part], faces[part])

    def _placed(self, tries: _Tries, parents: Integers, faces: Integers) -> _Tries:
        others, room = tries.others[parents], tries.room.take(parents, axis=1)
        cells = (faces + np.arange(len(self._ways))[:, None]) * len(faces) + np.arange(len(faces))
        wanted = room.take(cells)
        filled = np.minimum(wanted, self._ways.take(others, axis=1))
        room.reshape(-1)[cells] = wanted - filled
        placed = np.vstack([tries.faces.take(parents, axis=1), faces])
        overlap = tries.overlap[parents] + filled.sum(axis=0)
        return _Tries(others, tries.starts[parents], placed, room, overlap)

    def _lifted(self, shapes: DiceSet, start: int) -> list[Faces]:
        """The shapes, moved up within the faces allowed until their lowest total is `start`."""
        dice = []
        for shape in shapes:
            lift = min(start, self._goal.faces - 1 - max(shape))
            dice.append(tuple(face + lift for face in shape))
            start -= lift
        return dice
