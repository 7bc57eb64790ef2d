"""Where a pool's dice come from: a table of dice, a bag, or a list of hands.

A source is dealt out one face at a time. Its place is all that it must remember between faces,
such as how many dice are still undecided. The place of a source with no dice left to keep is None.
"""

from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from functools import partial
from math import comb, log2
from typing import Any, NamedTuple, Protocol

from dicelab.budget import spend
from dicelab.exact.cost import Ways, check_table, steps_for
from dicelab.exact.tables import common_multiple, mapped, split_by_showing, throws

Move = tuple[Hashable, int, int]  # the next place, the kept dice that show the face, and the ways
Turn = Callable[[Any], list[Move]]  # every move from a place


class Dealer(Protocol):
    """One pass through a source's faces."""

    @property
    def starts(self) -> Mapping[Any, int]:
        """Each first place, with its weight."""

    def turns(self, face: int) -> list[Turn]:
        """The decisions that say how many dice show the next face, which is then used up."""

    def dice(self, place: Any) -> int:
        """How many dice are still to be kept."""

    def throws(self, place: Any) -> int:
        """The ways to finish from a place, with the faces that are left."""


class Table(NamedTuple):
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

    def dealer(self, is_upward: bool) -> Dealer:
        return _TableDealer(self, is_upward)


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

    def dealer(self, is_upward: bool) -> Dealer:
        return _BagDealer(self)


class Listed(NamedTuple):
    """Every hand that a pool can show, highest die first, with its ways."""

    hands: Mapping[tuple[int, ...], int]

    def faces(self) -> Iterable[int]:
        return (face for hand in self.hands for face in hand)

    def bits(self) -> float:
        spend(sum(map(len, self.hands)) + 5 * len(self.hands))
        return log2(sum(self.hands.values()))

    def dealer(self, is_upward: bool) -> Dealer:
        return _ListDealer(self, is_upward)


Source = Table | Bag | Listed


class _Undecided(NamedTuple):
    dice: tuple[int, ...]  # of each kind
    skip: int
    keep: int


class _TableDealer:
    """Each kind of die takes its own turn, so their choices add up and do not multiply."""

    def __init__(self, table: Table, is_upward: bool) -> None:
        self._kinds = table.kinds
        self._left = [sum(kind.values()) for kind in table.kinds]
        self._merges = _becoming_alike(table.kinds, is_upward) if len(table.kinds) > 1 else {}
        self._showing: defaultdict[int, list[int]] = defaultdict(list)
        for index, kind in enumerate(table.kinds):
            for face in kind:
                self._showing[face].append(index)
        self._merged: set[int] = set()
        self.starts: defaultdict[_Undecided | None, int] = defaultdict(int)
        for dice, weight in table.counts.items():
            skip, keep = table.window(sum(dice)) if table.window else (0, sum(dice))
            if keep:
                skip = sum(dice) - skip - keep if is_upward else skip
                self.starts[_Undecided(dice, skip, keep)] += weight
            else:
                self.starts[None] += weight * throws(self._left, dice)

    def turns(self, face: int) -> list[Turn]:
        turns: list[Turn] = []
        if merges := self._merges.get(face):
            self._merged.update(merges)
            turns.append(partial(_merge, merges))
        for index in self._showing.get(face, ()):
            if index not in self._merged:
                ways = self._kinds[index][face]
                self._left[index] -= ways
                turns.append(partial(_show, index, ways, tuple(self._left)))
        return turns

    def dice(self, place: _Undecided) -> int:
        return place.keep

    def throws(self, place: _Undecided) -> int:
        return throws(self._left, place.dice)


def _becoming_alike(kinds: Sequence[Ways], is_upward: bool) -> dict[int, dict[int, int]]:
    """At each face, the kinds that from there on are the same as another, and that other.

    Once the 7s and 8s are dealt, an undecided d8 is a d6.

    >>> _becoming_alike([{1: 1, 2: 1}, {1: 1, 2: 1, 3: 1}], False)
    {2: {1: 0}}
    """
    merges: defaultdict[int, dict[int, int]] = defaultdict(dict)
    # A trie of the faces, from the one dealt last. Each node has the first kind to reach it.
    trie: dict[tuple[int, int, int], tuple[int, int]] = {}
    for index, kind in enumerate(kinds):
        node, shared = -1, None
        for face in sorted(kind, reverse=is_upward):
            node, first = trie.setdefault((node, face, kind[face]), (len(trie), index))
            if first != index:
                shared = face, first
        if shared:
            merges[shared[0]][index] = shared[1]
    return dict(merges)


def _merge(merges: dict[int, int], place: _Undecided) -> list[Move]:
    dice = list(place.dice)
    for index, into in merges.items():
        dice[into], dice[index] = dice[into] + dice[index], 0
    return [(_Undecided(tuple(dice), place.skip, place.keep), 0, 1)]


def _show(index: int, ways: int, left: tuple[int, ...], place: _Undecided) -> list[Move]:
    """How many dice of one kind show a face. `left` has each kind's ways still to be dealt."""
    dice, skip, keep = place
    before, mine, after = dice[:index], dice[index], dice[index + 1 :]
    if left[index]:
        terms, enough = split_by_showing(mine, ways, left[index], skip + keep)
        options = list(enumerate(terms))
    elif mine < skip + keep:
        options, enough = [(mine, throws([ways], [mine]))], 0
    else:
        options, enough = [], throws([ways], [mine])
    spend(len(options) * len(dice) / 2)
    moves: list[Move] = []
    for showing, weight in options:
        kept = showing - skip if showing > skip else 0
        rest = (*before, mine - showing, *after)
        moves.append((_Undecided(rest, skip - showing + kept, keep - kept), kept, weight))
    if enough:
        moves.append((None, keep, enough * throws(left, (*before, 0, *after))))
    return moves


class _BagDealer:
    """A place is how many things are still to be taken."""

    def __init__(self, bag: Bag) -> None:
        self._things, self._left = bag.things, sum(bag.things.values())
        draws, common = {taken: self.throws(taken) for taken in bag.how_many}, 1
        for count in draws.values():
            common = common_multiple(common, count)
            check_table(1, log2(common))
        self.starts = {n or None: ways * (common // draws[n]) for n, ways in bag.how_many.items()}

    def turns(self, face: int) -> list[Turn]:
        if face not in self._things:
            return []
        self._left -= self._things[face]
        return [partial(_take, self._things[face], self._left)]

    def dice(self, place: int) -> int:
        return place

    def throws(self, place: int) -> int:
        return _choices(self._left, place)


def _take(here: int, left: int, wanted: int) -> list[Move]:
    fewest = max(0, wanted - left)
    moves: list[Move] = []
    ways = _choices(here, fewest)
    spend(steps_for(2 * min(here, wanted), min(here, wanted * here.bit_length())))
    for taken in range(fewest, min(here, wanted) + 1):
        moves.append((wanted - taken or None, taken, ways))
        ways = ways * (here - taken) // (taken + 1)
    return moves


def _choices(things: int, taken: int) -> int:
    bits = min(things, min(taken, things - taken) * things.bit_length())
    spend(5 + steps_for(2, bits, bits))
    return comb(things, taken)


class _ListDealer:
    """A place is the rest of a hand."""

    def __init__(self, listed: Listed, is_upward: bool) -> None:
        order = -1 if is_upward else 1
        self.starts = mapped(listed.hands, lambda hand: hand[::order] or None, 10)
        self._faces = set(listed.faces())

    def turns(self, face: int) -> list[Turn]:
        def turn(hand: tuple[int, ...]) -> list[Move]:
            showing = hand.count(face)
            return [(hand[showing:] or None, showing, 1)]

        return [turn] if face in self._faces else []

    def dice(self, place: tuple[int, ...]) -> int:
        return len(place)

    def throws(self, place: tuple[int, ...]) -> int:
        return 1
