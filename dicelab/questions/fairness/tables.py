"""Counts the ways to score below a mark, with a table over (faces done, rolls used, score).

The faces are split in two halves, each with its own table, and the halves are matched by a
running sum. An entry is dropped once even the evenest spread of the other rolls would reach
the mark. The last and largest table of each half is made a row at a time, and never held.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from math import comb, isqrt, lcm, log2
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicelab.budget import checkpoint, limit, room_for, spend

_ROW_STEPS = 1_200  # the calls to numpy for one row, however short
_FLOAT_SAFE_WEIGHT = 2**200  # keeps the forecast of the cost within floats


class _ScoreTable(NamedTuple):
    """Entries in order of the rolls used, then of score. `ways` holds Python's integers."""

    used: NDArray[np.int64]
    scores: NDArray[Any]
    ways: NDArray[np.object_]
    weight: int  # of the faces done


@dataclass(frozen=True)
class _ScoreCounter:
    rolls: int
    sides: int
    scale: int  # a multiple of every weight, which keeps scores whole
    mark: int

    def start(self) -> _ScoreTable:
        kind = np.int64 if self.scale * self.rolls**2 < 2**62 else object
        return _ScoreTable(np.zeros(1, np.int64), np.zeros(1, kind), np.ones(1, object), 0)

    def ceiling(self, used: int, weight: int) -> int:
        """Faces of this weight in all must score less, since the rest add at least n²/weight."""
        return self.mark - self.scale * (self.rolls - used) ** 2 // (self.sides - weight)

    def usable(self, weight: int) -> range:
        """The rolls that faces of this weight in all can take, and stay below the mark."""
        spare = self.mark * self.sides - self.scale * self.rolls**2
        reach = isqrt(spare * weight * (self.sides - weight) // self.scale) + 1
        low, high = ((self.rolls * weight + end) // self.sides for end in (-reach, reach))
        return range(max(low, 0), min(high, self.rolls) + 1)

    def steps(self, table: _ScoreTable, weight: int) -> float:
        """The cost of adding a face. The counts open to an entry lie between two roots."""
        left, rest = self.rolls - table.used, float(self.sides - table.weight)
        spare = np.asarray((self.mark - table.scores) / self.scale, float) - left**2 / rest
        others = float(self.sides - table.weight - weight)
        reach = np.sqrt(spare.clip(0) / (1 / weight + 1 / others))
        middle = left * (weight / rest)
        terms = (np.minimum(middle + reach, left) - (middle - reach).clip(0) + 1).sum()
        bits = self.rolls * log2(self.sides) / 2
        each = _term_steps(bits, has_long_scores=table.scores.dtype == object)
        rows = len(self.usable(table.weight + weight))
        if not table.weight:
            each += 40 + self.rolls**2 / 10_000  # a binomial of its own for every entry
        return float(terms * each + rows * (_ROW_STEPS + len(left) / 10))

    def row(self, table: _ScoreTable, weight: int, used: int) -> _ScoreTable:
        """The entries that have used so many rolls, once a face of this weight is added."""
        end, done = table.used.searchsorted(used, "right"), table.weight + weight
        counts = used - table.used[:end]
        squares = (counts * counts).astype(table.scores.dtype, copy=False)
        scores = table.scores[:end] + self.scale // weight * squares
        kept = np.flatnonzero(scores < self.ceiling(used, done))
        if not len(kept):
            return _ScoreTable(kept, scores[:0], table.ways[:0], done)
        fewest, most = int(counts[kept[-1]]), int(counts[kept[0]])
        factors = np.array(list(_placings(used, weight, fewest, most)), object)
        kept = kept[scores[kept].argsort(kind="stable")]
        scores, ways = scores[kept], table.ways[kept] * factors[counts[kept] - fewest]
        starts = np.flatnonzero(np.concatenate([[True], scores[1:] != scores[:-1]]))
        merged = np.add.reduceat(ways, starts)
        return _ScoreTable(np.full(len(starts), used), scores[starts], merged, done)

    def grown(self, table: _ScoreTable, weight: int) -> _ScoreTable | None:
        """The table with one more face, or None if it would be too large to hold."""
        done, rows, size = table.weight + weight, [], 0.0
        for used in self.usable(done):
            checkpoint()
            rows.append(self.row(table, weight, used))
            size += len(rows[-1].used) * (80 + used * log2(done) / 7.5)
            if size > limit("MEGABYTES") * 1e6 / 2:
                return None
        room_for(3 * size)
        all_used, scores, ways, _ = zip(*rows)
        return _ScoreTable(
            np.concatenate(all_used), np.concatenate(scores), np.concatenate(ways), done
        )

    def matched(self, left: _ScoreTable, right: _ScoreTable) -> int:
        """The ways for an entry of one row and an entry of the other to stay below the mark."""
        running = np.concatenate([np.zeros(1, object), right.ways.cumsum()])
        partners = running[right.scores.searchsorted(self.mark - left.scores)]
        return int((left.ways * partners).sum())


def _term_steps(bits: float, has_long_scores: bool) -> float:
    """To score, sort and multiply one term. numpy runs those loops, so `steps_for` does not fit."""
    return (40 if has_long_scores else 6) + bits / 300 + bits**2 / 200_000


def _placings(used: int, weight: int, fewest: int, most: int) -> Iterator[int]:
    """The ways for a face to take each count of the rolls used, from fewest to most."""
    ways = comb(used, fewest) * weight**fewest
    for count in range(fewest, most + 1):
        yield ways
        ways = ways * (used - count) * weight // (count + 1)


def ways_below_by_halves(counts: list[int], weights: list[int], allowed: float) -> int | None:
    """The ways to score less than these counts, or None if that needs more steps than allowed."""
    if sum(weights) > _FLOAT_SAFE_WEIGHT or (scale := lcm(*weights)) > _FLOAT_SAFE_WEIGHT:
        return None
    mark = sum(scale // weight * seen**2 for seen, weight in zip(counts, weights))
    count = _ScoreCounter(sum(counts), sum(weights), scale, mark)
    # Equal weights stay together, since their entries merge.
    ordered, middle = sorted(weights), (len(weights) + 1) // 2
    first, second = tuple(ordered[:middle]), tuple(reversed(ordered[middle:]))
    tables = dict.fromkeys((first, second), count.start())
    for done in range(middle):
        growing = {half: table for half, table in tables.items() if done < len(half)}
        steps = {half: count.steps(table, half[done]) for half, table in growing.items()}
        # Tables grow towards the middle, so each face to come costs at least as much as this.
        if sum(cost * (len(half) - done) for half, cost in steps.items()) > allowed:
            return None
        allowed -= sum(steps.values())
        spend(sum(steps.values()))
        for half, table in growing.items():
            if done < len(half) - 1:
                if (larger := count.grown(table, half[done])) is None:
                    return None
                tables[half] = larger
    return sum(_ways_by_split(count, tables, first, second))


def _ways_by_split(
    count: _ScoreCounter,
    tables: dict[tuple[int, ...], _ScoreTable],
    first: tuple[int, ...],
    second: tuple[int, ...],
) -> Iterator[int]:
    """The ways below the mark, for each number of rolls that the first half can take."""
    splits = count.usable(sum(first))
    for used, orders in zip(splits, _placings(count.rolls, 1, splits[0], splits[-1])):
        checkpoint()
        others = count.rolls - used
        if first == second and used > others:
            return  # each of these mirrors one that was counted twice
        left = count.row(tables[first], first[-1], used)
        right = count.row(tables[second], second[-1], others)
        yield (2 if first == second and used < others else 1) * orders * count.matched(left, right)
