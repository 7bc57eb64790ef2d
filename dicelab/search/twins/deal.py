"""Deals a target's pieces out among the dice, in every way that leaves each of them a die.

The search is depth first, one piece for one die at a time, on numpy batches of partial deals.
Each piece settles more counts of the die, and of the rest taken together. None may be negative.
"""

from collections.abc import Callable, Iterator, Sequence
from math import prod
from typing import NamedTuple

import numpy as np

from dicelab.search.depth_first import depth_first
from dicelab.search.twins.bounds import Bounds
from dicelab.search.twins.factors import Polynomial
from dicelab.search.twins.pieces import Floats, Integers, Pieces
from dicelab.search.twins.series import Faces, Series, dice_of, integer_type, move

_BATCH = 4096
_SHORT_ROW = 64
_BYTES_HELD = 20_000_000
_FACES_AT_ONCE = 100_000


class _DieTurn(NamedTuple):
    """One die's turn at a batch of deals. Each array has a row for each deal."""

    die: int
    undealt: Integers  # the pieces left for this die and those after it
    limits: Integers
    before: "_Deals | None"  # the same deals, as the last die's turn ended


class _Deals(NamedTuple):
    turn: _DieTurn
    origins: Integers  # each deal's row in the turn
    shares: Integers
    counts: Series  # for each deal, the share's and the rest's
    dealt: int  # how many of the pieces
    done: float  # where this batch's part of the progress bar starts
    span: float  # and how long it is


class PieceDealer:
    """`sides` ascends, with two dice at least. A die shows only `faces`, and always the first."""

    def __init__(
        self, target: Polynomial, pieces: Pieces, sides: Sequence[int], faces: range, distinct: bool
    ) -> None:
        self._pieces, self._sides = pieces, sides
        self._faces = np.array(faces, object)  # dice share these integers, which saves most memory
        self._bounds = Bounds(pieces, sides, len(faces) - 1)
        kind = integer_type(pieces, prod(sides[1:]))
        # The most that one count can be, in each die and in the rest after it.
        caps = [
            [[1], [prod(sides[die + 1 : -1])]] if distinct else [[own], [prod(sides[die + 1 :])]]
            for die, own in enumerate(sides[:-1])
        ]
        self._caps: Series = np.array(caps, kind)
        # Cyclotomic products read the same backwards, so half their terms tell all.
        self._terms = len(faces) if pieces.irregular else (len(faces) + 1) // 2
        self._target: Series = np.array([target[: self._terms]], kind)
        count_bytes = 40 if kind is object else self._target.itemsize
        stacked = (len(sides) - 1) * len(pieces) * 2 * (self._terms * count_bytes + 8 * len(pieces))
        self._batch = max(2, min(_BATCH, _BYTES_HELD // stacked))

    def sets(self, report: Callable[[float], None]) -> Iterator[tuple[Faces, ...]]:
        """Every set, once."""
        start = self._next_turn(self._pieces.whole[None], self._target, None)
        for deals in depth_first([start], self._children):
            report(deals.done)
            if deals.dealt == len(self._pieces) and deals.turn.die == len(self._sides) - 2:
                rows, step = np.arange(len(deals.shares)), _FACES_AT_ONCE // sum(self._sides)
                for first in range(0, len(rows), step):
                    yield from zip(*self._dice(deals, rows[first : first + step]))

    def _next_turn(self, undealt: Integers, rests: Series, before: _Deals | None) -> _Deals:
        die = before.turn.die + 1 if before else 0
        counts = np.zeros((len(undealt), 2, self._terms), rests.dtype, "F")
        counts[:, 0, 0], counts[:, 1] = 1, rests
        turn = _DieTurn(die, undealt, self._bounds.limits(undealt, die), before)
        progress = (before.done, before.span) if before else (0.0, 1.0)
        return _Deals(turn, np.arange(len(undealt)), undealt * 0, counts, 0, *progress)

    def _children(self, deals: _Deals) -> Iterator[_Deals]:
        """The deals one piece further on, in batches."""
        if deals.dealt == len(self._pieces):
            if deals.turn.die == len(self._sides) - 2:
                return
            undealt = deals.turn.undealt[deals.origins] - deals.shares
            deals = self._next_turn(undealt, deals.counts[:, 1], deals)
        parents, powers = self._choices(deals)
        batches = -(-len(parents) // self._batch)
        for i in range(batches):
            part = slice(i * len(parents) // batches, (i + 1) * len(parents) // batches)
            kept, counts = self._survivors(deals, parents[part], powers[part])
            if len(kept):
                rows = parents[part][kept]
                shares = _rows(deals.shares, rows)
                shares[:, deals.dealt] = powers[part][kept]
                progress = deals.done + deals.span * i / batches, deals.span / batches
                yield _Deals(
                    deals.turn, deals.origins[rows], shares, counts, deals.dealt + 1, *progress
                )

    def _choices(self, deals: _Deals) -> tuple[Integers, Integers]:
        """Each deal's row, with each power of the next piece that the die may take."""
        turn, piece = deals.turn, deals.dealt
        least, most = self._bounds.powers(deals.shares, _rows(turn.limits, deals.origins), piece)
        least, most = self._in_order(deals, least, most)
        if 0 < (k := self._pieces.steps[piece]) < self._terms:
            # Each power of 1 - x^k takes the first count off the kth, and the rest gains likewise.
            spare = deals.counts[:, :, k] // deals.counts[:, :, 0]
            least, most = np.maximum(least, -spare[:, 1]), np.minimum(most, spare[:, 0])
        widths = np.maximum(most - least + 1, 0).astype(np.int64)
        parents = np.arange(len(widths)).repeat(widths)
        powers = (least - widths.cumsum() + widths)[parents].astype(np.int64)
        powers += np.arange(len(parents))
        # Fair shares first: the ordinary dice, and most other answers, lie near them.
        undealt = turn.undealt[deals.origins[parents], piece]
        order = np.lexsort((abs(powers * (len(self._sides) - turn.die) - undealt), parents))
        return parents[order], powers[order]

    def _in_order(self, deals: _Deals, least: Floats, most: Floats) -> tuple[Floats, Floats]:
        """Dice with equal sides take shares in descending dictionary order, so each set comes once.

        A share is then also no less than the average of the equal dice after it.
        """
        (die, undealt, _, before), piece = deals.turn, deals.dealt
        mine = deals.shares[:, :piece]
        if before and self._sides[die] == self._sides[die - 1]:
            last = _rows(before.shares, deals.origins)
            is_level = (mine == last[:, :piece]).all(axis=1)
            np.minimum(most, last[:, piece], out=most, where=is_level)
        if self._sides[die] == self._sides[-1]:
            average = _rows(undealt, deals.origins) / (len(self._sides) - die)
            is_average = (mine == average[:, :piece]).all(axis=1)
            np.maximum(least, np.ceil(average[:, piece]), out=least, where=is_average)
        return least, most

    def _survivors(
        self, deals: _Deals, parents: Integers, powers: Integers
    ) -> tuple[Integers, Series]:
        """Which choices leave every newly settled count possible, and the counts after them."""
        piece, steps = deals.dealt, [*self._pieces.steps, self._terms]
        order = powers.argsort(kind="stable")
        counts = _rows(deals.counts, parents[order])
        move(self._pieces, piece, powers[order].tolist(), counts[:, 0], counts[:, 1])
        settled = counts[:, :, steps[piece] : steps[piece + 1]]
        fits = ((settled >= 0) & (settled <= self._caps[deals.turn.die])).all(axis=(1, 2))
        places = order.argsort()
        kept = fits[places].nonzero()[0]
        return kept, _rows(counts, places[kept])

    def _dice(self, last: _Deals, rows: Integers) -> list[list[Faces]]:
        """For each die, its faces in each of these finished deals."""
        degrees = self._pieces.degrees
        rests = last.turn.undealt[last.origins[rows]] - last.shares[rows]
        dice = [dice_of(last.counts[rows, 1], rests @ degrees, self._sides[-1], self._faces)]
        deals: _Deals | None = last
        while deals is not None:
            sides, own = self._sides[deals.turn.die], deals.shares[rows] @ degrees
            dice.append(dice_of(deals.counts[rows, 0], own, sides, self._faces))
            rows, deals = deals.origins[rows], deals.turn.before
        return dice[::-1]


def _rows(table: Series, rows: Integers) -> Series:
    """These rows. Short ones are stored column by column, since numpy is slow along short runs."""
    return table[rows] if table.shape[-1] > _SHORT_ROW else table.T.take(rows, axis=-1).T
