"""Whether dice can beat each other in a circle with no more than so many throws not won.

Only the order of the faces matters, so they are lined up from the lowest. A face fails to beat
every face of the next die that is yet to come. So a partial line-up is summed up by the faces that
each die has left and the failures that it can still afford, and line-ups that agree are merged.

Faces that share a number come in the order of their dice. That counts each tie as a failure, but
for the last die's ties with the first, which are counted apart.
"""

from collections.abc import Generator, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicelab.budget import paced
from dicelab.search.depth_first import depth_first

Int16s = NDArray[np.int16]  # a column for each line-up
Lineup = list[tuple[int, int]]  # for each face, its number and its die

_BYTES_HELD = 60_000_000
_BATCH = 16_000


class _Lineups(NamedTuple):
    left: Int16s  # a row for each die
    affordable: Int16s
    number: Int16s  # of the latest face
    die: Int16s  # that has it
    ties: Int16s  # the first die's faces with that number
    parents: NDArray[np.int32]

    def only(self, columns: NDArray[np.intp]) -> "_Lineups":
        return _Lineups(*(each.take(columns, axis=-1) for each in self))  # type: ignore[arg-type]


class _LineupBatch(NamedTuple):
    lineups: _Lineups
    placed: int
    before: "_LineupBatch | None"


class LineupSearch:
    """Without `share_numbers`, every face gets its own number, even past the `numbers` allowed.

    That is far quicker, and misses no circle. With a `beam`, only so many line-ups are followed,
    and `is_thorough` says whether those were all.
    """

    def __init__(
        self, dice: int, sides: int, numbers: int, share_numbers: bool, beam: int | None
    ) -> None:
        self._dice, self._sides, self._numbers = dice, sides, numbers
        self._share_numbers, self._beam = share_numbers, beam
        self._next = (np.arange(dice) + 1) % dice
        held = dice * sides * (dice + 1) * (4 * dice + 10)
        self._batch = min(beam or _BATCH, _BYTES_HELD // held)
        self.is_thorough = True

    def find(self, failures: int) -> Generator[None, None, Lineup | None]:
        """Returns a line-up if it finds one. It yields after each small step."""
        each, zero = np.ones((self._dice, 1), np.int16), np.zeros(1, np.int16)
        start = _Lineups(each * self._sides, each * failures, zero, zero, zero, np.int32([0]))  # type: ignore[arg-type]
        for batch in depth_first([_LineupBatch(start, 0, None)], self._children):
            if batch.placed == self._dice * self._sides:
                return self._traced(batch)
            yield
        return None

    def _children(self, batch: _LineupBatch) -> Iterator[_LineupBatch]:
        # A circle can be turned until its first die has the lowest face.
        dice = range(self._dice if batch.placed else 1)
        moves = [self._placed(batch.lineups, die, False) for die in dice]
        if self._share_numbers:
            moves.append(self._placed(batch.lineups, self._dice - 1, True))
        lineups = self._merged(_Lineups(*(np.concatenate(each, axis=-1) for each in zip(*moves))))
        lineups = lineups.only(self._hopeful(lineups).nonzero()[0])
        lineups = lineups.only(self._ranked(lineups))
        count = len(lineups.die)
        if self._beam and count > self._batch:
            count, self.is_thorough = self._batch, False
        for first in range(0, count, self._batch):
            columns = np.arange(first, min(count, first + self._batch))
            yield _LineupBatch(lineups.only(columns), batch.placed + 1, batch)

    def _placed(self, before: _Lineups, die: int, to_avoid_ties: bool) -> _Lineups:
        """The line-ups with one more face of this die, on a new number only where it must be."""
        is_new = (before.die > die) | to_avoid_ties if self._share_numbers else before.die >= 0
        ties = before.ties * ~is_new
        failures = before.left[self._next[die]] + ties * (die == self._dice - 1)
        can = (before.left[die] > 0) & (failures <= before.affordable[die])
        number = before.number + (is_new & self._share_numbers)
        can &= (number < self._numbers) & (before.ties >= to_avoid_ties)
        parents = can.nonzero()[0]
        left, affordable = before.left[:, parents], before.affordable[:, parents]
        left[die] -= 1
        affordable[die] -= failures[parents]
        ties = (ties[parents] + (die == 0)) * ((left[-1] > 0) & self._share_numbers)
        # To afford more failures than there are throws left makes no difference.
        rivals = left[self._next]
        rivals[-1] += ties
        affordable = np.minimum(affordable, left * rivals)
        dice = np.full(len(parents), die, np.int16)
        return _Lineups(left, affordable, number[parents], dice, ties, parents.astype(np.int32))

    def _merged(self, lineups: _Lineups) -> _Lineups:
        """Of line-ups with the same future, the one that has used fewest numbers."""
        counts = [*lineups.left, lineups.ties, lineups.die * self._share_numbers]
        shape = [self._sides + 1] * (self._dice + 1) + [self._dice]
        first = np.ravel_multi_index(counts, shape)
        second = np.ravel_multi_index(
            tuple(lineups.affordable), [self._sides**2 // 2 + 1] * self._dice
        )
        order = np.lexsort((lineups.number, second, first))
        is_first = np.ones(len(order), bool)
        is_first[1:] = (np.diff(first[order]) != 0) | (np.diff(second[order]) != 0)
        return lineups.only(order[is_first])

    def _hopeful(self, lineups: _Lineups) -> NDArray[np.bool_]:
        """Whether the faces left might fit in the numbers left.

        If a die has `low` faces at or below a number, the next die can have only
        affordable // low faces at or above it. Its others lie at least one number lower. Going
        round and round from the top, that must run out of faces before it runs out of numbers.
        """
        is_hopeful = np.zeros(len(lineups.die), bool)
        columns = np.arange(len(is_hopeful))
        left, affordable, low = lineups.left, lineups.affordable, lineups.left
        numbers = self._numbers - lineups.number
        for step in paced(range(1, self._numbers + 1)):
            lower = np.empty_like(low)
            lower[self._next] = (left[self._next] - affordable // np.maximum(low, 1)) * (low > 0)
            np.maximum(lower, 0, out=lower)
            has_faces = lower.any(axis=0)
            is_hopeful[columns[~has_faces]] = True
            going = (has_faces & (numbers > step) & (lower != low).any(axis=0)).nonzero()[0]
            if not len(going):
                break
            columns, numbers = columns[going], numbers[going]
            left, affordable, low = (each.take(going, axis=1) for each in (left, affordable, lower))
        return is_hopeful

    def _ranked(self, lineups: _Lineups) -> NDArray[np.intp]:
        """First those that can afford to fail in the largest shares of their throws left."""
        shares = (lineups.affordable + 1) / (lineups.left * lineups.left[self._next] + 1)
        return np.lexsort((lineups.number, -shares.prod(axis=0)))

    def _traced(self, batch: _LineupBatch) -> Lineup:
        faces, column = [], 0
        while batch.before:
            number = batch.lineups.number[column] if self._share_numbers else batch.placed - 1
            faces.append((int(number), int(batch.lineups.die[column])))
            batch, column = batch.before, batch.lineups.parents[column]
        return faces[::-1]
