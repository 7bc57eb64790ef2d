"""Deals out a source's dice one face at a time.

A source's place is all that it must remember between faces, such as how many dice are undecided.
It is a field of a longer integer, the key, and is 0 once there are no dice left to keep. A move is
what to add to the key, and the ways in which that can happen.
"""

from collections import defaultdict
from collections.abc import Callable, Sequence
from functools import partial
from itertools import groupby
from math import comb, log2
from typing import NamedTuple

from dicelab.budget import room_for, spend
from dicelab.exact.cost import Ways, check_table, steps_for
from dicelab.exact.pools.sources import Bag, ListedHands, RolledDice, Source
from dicelab.exact.tables import binomial_terms, common_multiple, split_by_showing, throws

Moves = list[tuple[int, int]]
Decision = Callable[[int], Moves]  # every move from a place


class KeyLayout(NamedTuple):
    at: int  # the lowest bit of the place
    shown: int  # what a kept die adds to the key when it is dealt
    to_come: int  # and what it adds until then
    is_upward: bool


class Dealer:
    """One pass through a source's faces."""

    def __init__(self, layout: KeyLayout, width: int) -> None:
        self.end = layout.at + width
        self.mask = (1 << self.end) - (1 << layout.at)
        self.starts: defaultdict[int, int] = defaultdict(int)  # each first key, with its weight
        self._at, self._dealt = layout.at, layout.shown - layout.to_come

    def turns(self, face: int) -> list[Decision]:
        """The decisions that say how many dice show the next face, which is then used up."""
        raise NotImplementedError

    def throws(self, place: int) -> int:
        """The ways to finish from a place, with the faces that are left."""
        raise NotImplementedError


def dealer_for(source: Source, layout: KeyLayout) -> Dealer:
    if isinstance(source, RolledDice):
        return _DiceDealer(source, layout)
    return _BagDealer(source, layout) if isinstance(source, Bag) else _ListDealer(source, layout)


class _DiceDealer(Dealer):
    """A place has the undecided dice of each kind, then how many are to be skipped and kept.

    Each kind takes its own turn, so that their choices add up and do not multiply.
    """

    def __init__(self, table: RolledDice, layout: KeyLayout) -> None:
        self._kinds, self._drops = table.kinds, table.window is not None
        width = max(map(sum, table.counts)).bit_length()
        super().__init__(layout, width * (len(table.kinds) + 2 * self._drops))
        self._most = (1 << width) - 1
        self._fields = [layout.at + width * field for field in range(len(table.kinds) + 2)]
        self._left = [sum(kind.values()) for kind in table.kinds]
        self._merges = _becoming_alike(table.kinds, layout.is_upward) if table.kinds[1:] else {}
        self._merged: set[int] = set()
        self._with_face: defaultdict[int, list[int]] = defaultdict(list)
        for index, kind in enumerate(table.kinds):
            for face in kind:
                self._with_face[face].append(index)
        self._known: dict[int, Moves] = {}  # by the number of dice
        self._known_for: tuple[int, int] | None = None
        for dice, weight in table.counts.items():
            skip, keep = table.window(sum(dice)) if table.window else (0, sum(dice))
            skip = sum(dice) - skip - keep if layout.is_upward else skip
            numbers = (*dice, skip, keep) if self._drops else dice
            if keep:
                place = sum(number << at for number, at in zip(numbers, self._fields))
                self.starts[place + keep * layout.to_come] += weight
            else:
                self.starts[0] += weight * throws(self._left, dice)

    def turns(self, face: int) -> list[Decision]:
        turns: list[Decision] = []
        if merges := self._merges.get(face):
            self._merged.update(merges)
            turns.append(partial(self._merge, merges))
        for index in self._with_face.get(face, ()):
            if index not in self._merged:
                ways = self._kinds[index][face]
                self._left[index] -= ways
                show = self._show_and_drop if self._drops else self._show
                turns.append(partial(show, index, ways, tuple(self._left)))
        return turns

    def throws(self, place: int) -> int:
        return throws(self._left, self._numbers(place))

    def _numbers(self, place: int) -> list[int]:
        spend(5 + 2 * len(self._fields))
        return [place >> at & self._most for at in self._fields]

    def _merge(self, merges: dict[int, int], place: int) -> Moves:
        dice, at = self._numbers(place), self._fields
        return [(sum((dice[a] << at[b]) - (dice[a] << at[a]) for a, b in merges.items()), 1)]

    def _show(self, index: int, ways: int, left: tuple[int, ...], place: int) -> Moves:
        """How many dice of one kind show a face. `left` has each kind's ways still to be dealt."""
        dice = place >> self._fields[index] & self._most
        each = self._dealt - (1 << self._fields[index])
        if not left[index]:
            return [(dice * each, throws([ways], [dice]))]
        # An ordinary die has the same moves at face after face.
        if self._known_for != (index, ways):
            self._known_for, self._known = (index, ways), {}
        if dice not in self._known:
            terms = binomial_terms(dice, ways, dice + 1)
            spend(3 * dice)
            self._known[dice] = [(showing * each, term) for showing, term in enumerate(terms)]
        return self._known[dice]

    def _show_and_drop(self, index: int, ways: int, left: tuple[int, ...], place: int) -> Moves:
        *dice, skip, keep = self._numbers(place)
        mine, dice[index] = dice[index], 0
        if left[index]:
            terms, enough = split_by_showing(mine, ways, left[index], skip + keep)
            fewest = 0
        else:
            fewest, every = mine, throws([ways], [mine])
            terms, enough = ([every], 0) if mine < skip + keep else ([], every)
        spend(30 + 4 * len(terms))
        one, one_skip, one_keep = (1 << self._fields[field] for field in (index, -2, -1))
        skipped, kept = -one - one_skip, self._dealt - one - one_keep
        all_skipped = skip * (skipped - kept)
        moves = [
            (showing * kept + all_skipped if showing > skip else showing * skipped, term)
            for showing, term in enumerate(terms, fewest)
        ]
        if enough:
            moves.append((keep * self._dealt - place, enough * throws(left, dice)))
        return moves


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


class _BagDealer(Dealer):
    """A place is how many things are still to be taken."""

    def __init__(self, bag: Bag, layout: KeyLayout) -> None:
        super().__init__(layout, max(bag.how_many).bit_length())
        self._things, self._left = bag.things, sum(bag.things.values())
        draws, common = {taken: _choices(self._left, taken) for taken in bag.how_many}, 1
        for count in draws.values():
            common = common_multiple(common, count)
            check_table(1, log2(common))
        for taken, ways in bag.how_many.items():
            key = (taken << layout.at) + taken * layout.to_come
            self.starts[key] = ways * (common // draws[taken])

    def turns(self, face: int) -> list[Decision]:
        if face not in self._things:
            return []
        self._left -= self._things[face]
        return [partial(self._take, self._things[face], self._left)]

    def throws(self, place: int) -> int:
        return _choices(self._left, place >> self._at)

    def _take(self, here: int, left: int, place: int) -> Moves:
        wanted, each = place >> self._at, self._dealt - (1 << self._at)
        possible = range(max(0, wanted - left), min(here, wanted) + 1)
        spend(25 + steps_for(5 * len(possible), min(here, wanted * here.bit_length())))
        moves, ways = [], _choices(here, possible[0])
        for taken in possible:
            moves.append((taken * each, ways))
            ways = ways * (here - taken) // (taken + 1)
        return moves


def _choices(things: int, taken: int) -> int:
    bits = min(things, min(taken, things - taken) * things.bit_length())
    spend(10 + steps_for(8, bits, bits))
    return comb(things, taken)


class _ListDealer(Dealer):
    """A place is the number of a hand's rest. Hands that end alike share it."""

    def __init__(self, listed: ListedHands, layout: KeyLayout) -> None:
        dice = sum(map(len, listed.hands))
        spend(8 * dice)
        room_for(200 * dice)
        super().__init__(layout, dice.bit_length())
        # Each rest is its first face, how many dice show it, and the number of the rest after it.
        numbers: dict[tuple[int, int, int], int] = {(0, 0, 0): 0}
        for hand, ways in listed.hands.items():
            rest = 0
            for face, run in groupby(hand if layout.is_upward else reversed(hand)):
                rest = numbers.setdefault((face, len(list(run)), rest), len(numbers))
            self.starts[(rest << layout.at) + len(hand) * layout.to_come] += ways
        self._rests, self._faces = list(numbers), set(listed.faces())

    def turns(self, face: int) -> list[Decision]:
        return [partial(self._show, face)] if face in self._faces else []

    def throws(self, place: int) -> int:
        return 1

    def _show(self, face: int, place: int) -> Moves:
        first, showing, rest = self._rests[place >> self._at]
        return [((rest << self._at) - place + showing * self._dealt if first == face else 0, 1)]
