"""Lists the sorted hands of a pool: the last resort, for work that must see every die.

A hand has its highest die first. Dice that are dropped are counted but never listed, so the best
three of 50d6 are 56 hands.
"""

from collections.abc import Callable, Mapping, Sequence
from functools import cache
from math import comb

from dicelab.budget import afford, room_for, spend
from dicelab.exact.cost import COUNTLESS, Ways, bits_of, check_table, steps_for, table_bytes
from dicelab.exact.tables import add_row, binomial_terms, joined, split_by_showing, throws

Hand = tuple[int, ...]
Hands = dict[Hand, int]
WeightedHands = list[tuple[Hand, int]]


def how_many_hands(faces: int, dice: int) -> int:
    # With more choices than 40, the hands are past any budget and are slow even to count.
    return min(comb(dice + faces - 1, min(dice, faces - 1, 40)), COUNTLESS)


def sorted_hands(die: Ways, dice: int, highest_first: bool = True) -> WeightedHands:
    """Every hand of dice that are alike, in dictionary order, with its ways.

    Each face, starting with the one that goes last, is put before the shorter hands made so far.

    >>> sorted_hands({1: 1, 2: 1}, 2)
    [((2, 2), 1), ((2, 1), 2), ((1, 1), 1)]
    """
    bits, count = dice * bits_of(die), how_many_hands(len(die), dice)
    afford(count * (4 + dice / 6))
    room_for(count * (200 + 12 * dice + bits / 8))
    by_length: list[WeightedHands] = [[((), 1)], *([] for _ in range(dice))]
    faces = sorted(die, reverse=not highest_first)
    for face in faces:
        for length in range(dice, max(dice - 1, 0) if face == faces[-1] else 0, -1):
            is_first = face == faces[0]
            terms = [] if is_first else binomial_terms(length, die[face], length + 1)
            for showing in range(length if is_first else 1, length + 1):
                rests = by_length[length - showing]
                spend(10 + len(rests) * length / 6 + steps_for(4 * len(rests), bits / 2, bits / 2))
                run, weight = (face,) * showing, terms[showing] if terms else die[face] ** length
                by_length[length] += [(run + rest, weight * n) for rest, n in rests]
    return by_length[dice][::-1]


def kept_hands(die: Ways, dice: int, skip: int, keep: int) -> Hands:
    """The `keep` dice that follow the highest `skip`, with the ways of all throws that leave them.

    The dropped dice join the run of equal dice at either end of a hand, so each hand's ways are
    rescaled by a factor for its first run and one for its last.

    >>> kept_hands({1: 1, 2: 1}, 3, 1, 1)
    {(2,): 4, (1,): 4}
    """
    sides, below = sum(die.values()), dice - skip - keep
    check_table(1, bits := dice * bits_of(die))
    if not keep:
        return {(): throws([sides], [dice])}
    listed = sorted_hands(die, keep)
    spend(len(listed) * (2 + keep / 6))
    if keep == dice:
        return dict(listed)
    lower, so_far = {}, 0
    for face in sorted(die):
        lower[face], so_far = so_far, so_far + die[face]

    @cache
    def end(face: int, tied: int, dropped: int, beyond: int) -> int:
        """The throws of a run and of the dice dropped beside it, which may show its face too."""
        return split_by_showing(tied + dropped, die[face], beyond, tied)[1]

    @cache
    def orders(first: int, last: int) -> tuple[int, int]:
        """The ways to choose the dice of the two ends: in the hand alone, and in the pool."""
        spend(20 + steps_for(2 * min(skip, below) + keep, dice, dice / 8))
        alone = comb(keep, first) * comb(keep - first, last)
        return alone, comb(dice, skip + first) * comb(dice - skip - first, below + last)

    spend(len(listed) * (20 + keep / 4 + steps_for(2, bits / 2, bits / 2)))
    room_for(table_bytes(len(listed), 800 + bits))
    hands = {}
    for hand, ways in listed:
        top, bottom = hand[0], hand[-1]
        higher = sides - lower[top] - die[top]
        if top == bottom:
            ends = sorted([(skip, higher), (below, lower[top])])
            hands[hand] = _all_alike(dice, keep, die[top], *ends)
            continue
        first, last = hand.count(top), hand.count(bottom)
        alone, in_pool = orders(first, last)
        between = ways // (alone * die[top] ** first * die[bottom] ** last)
        runs = end(top, first, skip, higher) * end(bottom, last, below, lower[bottom])
        hands[hand] = between * in_pool * runs
    return hands


def _all_alike(dice: int, keep: int, ways: int, near: tuple[int, int], far: tuple[int, int]) -> int:
    """The throws in which every kept die shows one face, which has so many ways.

    `near` and `far` have the dice dropped on each side, and the ways of the faces on that side.
    """
    (dropped, beyond), total = near, 0
    for past, term in enumerate(binomial_terms(dice, beyond, dropped + 1 if beyond else 1)):
        left, needed = dice - past, keep + dropped - past
        rest = split_by_showing(left, ways, far[1], needed)[1]
        spend(steps_for(1, term.bit_length(), rest.bit_length()))
        total += term * rest
    return total


def together(first: Hands, second: Hands, kept: slice = slice(None)) -> Hands:
    """Two lots of dice as one, of which only a slice may be kept.

    >>> together({(3, 1): 1}, {(2,): 1, (4,): 1}, slice(2))
    {(3, 2): 1, (4, 3): 1}
    """
    size = max(map(len, first)) + max(map(len, second))
    return joined(first, second, lambda a, b: tuple(sorted(a + b, reverse=True)[kept]), size)


def hands_of(
    kinds: Sequence[Ways],
    counts: Mapping[tuple[int, ...], int],
    window: Callable[[int], tuple[int, int]] | None = None,
) -> Hands:
    """The kept hands of several kinds of dice.

    `counts` has each possible number of every kind, with a weight for each throw. For a number of
    dice, `window` gives how many of the highest are passed over, and how many are then kept.

    >>> hands_of([{1: 1, 2: 1}, {1: 1, 3: 1}], {(2, 1): 1}, lambda dice: (0, 1))
    {(3,): 4, (2,): 3, (1,): 1}
    """
    of_kind = cache(lambda kind, *selection: kept_hands(kinds[kind], *selection))
    found: Hands = {}
    for numbers, weight in counts.items():
        total = sum(numbers)
        skip, keep = window(total) if window else (0, total)
        hands: Hands = {(): 1}
        placed = passed = 0
        for kind, dice in enumerate(numbers):
            # Some dice are passed over whatever the rest show, and some are too low to be kept.
            own = max(0, skip - (total - dice))
            mine = of_kind(kind, dice, own, min(dice, skip + keep) - own)
            placed, gone = placed + dice, passed + own
            passed = max(0, skip - (total - placed))
            kept = slice(passed - gone, skip + keep - gone)
            hands = together(hands, mine, kept) if kind else mine
        add_row(found, hands, weight, size=keep or 1)
    return found
