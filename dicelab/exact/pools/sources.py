"""Where a pool's dice come from: a table of dice, a bag, or a list of hands."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from math import log2
from typing import NamedTuple

from dicelab.budget import spend
from dicelab.exact.cost import Ways


class RolledDice(NamedTuple):
    """The dice on the table: each possible number of every kind, with a weight for each throw."""

    kinds: Sequence[Ways]
    counts: Mapping[tuple[int, ...], int]
    # For a number of dice: how many of the highest are passed over, and how many are then kept.
    window: Callable[[int], tuple[int, int]] | None = None

    def faces(self) -> Iterable[int]:
        return (face for kind in self.kinds for face in kind)

    def bits(self) -> float:
        """The length of the number of throws, or a little more."""
        spend(20 * len(self.counts) * len(self.kinds) + 10 * sum(map(len, self.kinds)))
        logs = [log2(sum(kind.values())) for kind in self.kinds]
        each = (log2(w) + sum(n * x for n, x in zip(c, logs)) for c, w in self.counts.items())
        return max(each) + log2(len(self.counts))

    def most_kept(self) -> int:
        return max(self.window(n)[1] if self.window else n for n in map(sum, self.counts))


class Bag(NamedTuple):
    """Things that are taken without putting back. Every set of so many is equally likely."""

    things: Ways
    how_many: Ways  # never more than there are

    def faces(self) -> Iterable[int]:
        return self.things

    def bits(self) -> float:
        """The length of the number of draws, or a little more."""
        size = sum(self.things.values())
        each = [min(size, min(n, size - n) * log2(size)) for n in self.how_many]
        # The common multiple of a row of Pascal's triangle has under two bits for each thing.
        return min(sum(each), 2 * size) + log2(sum(self.how_many.values()))

    def most_kept(self) -> int:
        return max(self.how_many)


class ListedHands(NamedTuple):
    """Every hand that a pool can show, highest die first, with its ways."""

    hands: Mapping[tuple[int, ...], int]

    def faces(self) -> Iterable[int]:
        return (face for hand in self.hands for face in hand)

    def bits(self) -> float:
        spend(sum(map(len, self.hands)) + 5 * len(self.hands))
        return log2(sum(self.hands.values()))

    def most_kept(self) -> int:
        return max(map(len, self.hands))


Source = RolledDice | Bag | ListedHands
