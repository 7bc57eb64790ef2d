"""The sum of the kept dice of a pool, by whichever method takes the fewest steps.

`hands` gives, for each hand that is possible, a weight for each of its throws. `score` gives what
a kept face adds; `int` is the face itself.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator, Mapping
from math import inf

from dicelab.budget import afford, hold, paced, scratch, spend, steps_left
from dicelab.exact import sums
from dicelab.exact.arithmetic import negate, relabel
from dicelab.exact.cost import Size, Ways, bytes_of, check_ends, check_table, steps_for
from dicelab.exact.keep.general import Hand, RankedSum
from dicelab.exact.keep.uniform import keep_highest, keep_steps
from dicelab.exact.keep.weighted import keep_highest_weighted, weighted_steps
from dicelab.exact.mixtures import mixture
from dicelab.exact.tables import ascending

Score = Callable[[int], int]

_STEPS_TO_RANK = 3_000  # before the first move


def of_one_die(die: Ways, hands: Mapping[Hand, int], score: Score) -> Ways:
    """
    >>> of_one_die({1: 1, 2: 1}, {Hand((3,), 0, 2): 1}, int)
    {2: 1, 3: 3, 4: 4}
    """
    size = Size.of(die)
    spend(2 * len(die) + 30 * len(hands))
    check_table(1, size.bits * max(hand.undecided[0] for hand in hands))
    if len(die) == 1:
        return _of_one_face(score(size.low), die[size.low], hands)
    is_flat = sums.is_flat(die, size) and size.stride == 1
    if is_flat and score is int and sum(hands.values()) == 1:
        (hand,) = hands
        if hand.skip in (0, hand.undecided[0] - hand.keep):
            return _direct(die, is_flat, hand, score)  # the commonest case needs no comparing
    direct = sum(_direct_steps(size, is_flat, hand, score) for hand in hands)
    ranked = _ranked_steps(size, hands) if direct > _STEPS_TO_RANK else inf
    with scratch():
        # That figure is rough, so it is worth trying where the direct way is sure to be refused.
        if direct > ranked or (steps_left() < direct and ranked < 3 * steps_left()):
            if score is int:
                afford(ranked / 10)  # past any error in the figure
            return RankedSum([die], hands, score).ways()
        largest_first = sorted(hands, reverse=True)
        if len(hands) == 1 and hands[largest_first[0]] == 1:
            return _direct(die, is_flat, largest_first[0], score)
        afford(direct)
        return mixture((hands[h], _direct(die, is_flat, h, score)) for h in largest_first)


def _of_one_face(value: int, ways: int, hands: Mapping[Hand, int]) -> Ways:
    totals: Counter[int] = Counter()
    for ((dice,), _, keep), weight in hands.items():
        spend(steps_for(2, weight.bit_length(), dice * (ways - 1).bit_length()))
        totals[keep * value] += weight * ways**dice
    check_ends(min(totals), max(totals))
    return ascending(totals)


def _direct(die: Ways, is_flat: bool, hand: Hand, score: Score) -> Ways:
    """A hand that keeps none, all, the highest or the lowest."""
    (dice,), skip, keep = hand
    if not keep:
        spend(steps_for(1, bits := dice * Size.of(die).bits / 2, bits) + len(die))
        return {0: sum(die.values()) ** dice}
    if keep == dice:
        return sums.repeat(die if score is int else relabel(die, score), dice)
    if skip:
        # The lowest dice are the highest of the negated die.
        return negate(_direct(negate(die), is_flat, Hand((dice,), 0, keep), score))
    if is_flat:
        return keep_highest(dice, len(die), keep, next(iter(die)))
    return keep_highest_weighted(die, dice, keep)


def _direct_steps(die: Size, is_flat: bool, hand: Hand, score: Score) -> float:
    (dice,), skip, keep = hand
    if keep in (0, dice):
        return 0
    if score is not int or skip not in (0, dice - keep):
        return inf
    return keep_steps(dice, die.totals, keep) if is_flat else weighted_steps(die, dice, keep)


def _ranked_steps(die: Size, hands: Mapping[Hand, int]) -> float:
    """About what `RankedSum` takes. Hands that leave as many dice at the far end share states."""
    reaches: defaultdict[int, int] = defaultdict(int)
    for (dice,), skip, keep in hands:
        reach = keep + min(skip, dice - skip - keep) if keep else 0
        reaches[dice - reach] = max(reaches[dice - reach], reach)
    bits, keep = die.bits * max(hands).undecided[0], max(hand.keep for hand in hands)
    totals = sums.size_of_repeat(die, keep).totals
    moves = die.totals * sum(reach * (reach + 1) / 2 for reach in reaches.values())
    finishes = die.totals * sum(reaches.values())
    length = totals * (bits + 16) / 4
    move = 90 + steps_for(2, length, keep * die.bits / 6)
    return _STEPS_TO_RANK + moves * move + finishes * (90 + steps_for(1, length, bits / 2))


def of_two_dice(first: Ways, second: Ways, hands: Mapping[Hand, int], score: Score) -> Ways:
    """Two kinds of dice, such as the exploding faces of a die and its stopping faces.

    Where every face of one kind is at least every face of the other, a hand's order between
    the kinds is known, and so is the part of each kind that is kept. The parts are independent.
    """
    is_first_higher = min(first) >= max(second)
    if not (is_first_higher or max(first) <= min(second)):
        return RankedSum([first, second], hands, score).ways()
    sides = sum(second.values())
    groups: defaultdict[Hand, Counter[Hand]] = defaultdict(Counter)
    hold(480 * len(hands))
    for hand, weight in paced(hands.items(), 60):
        mine, theirs = _parts(hand, is_first_higher)
        if not theirs.keep:
            unkept = sides ** theirs.undecided[0]
            spend(steps_for(2, weight.bit_length(), unkept.bit_length()))
            theirs, weight = Hand((0,), 0, 0), weight * unkept
        groups[theirs][mine] += weight

    def parts() -> Iterator[tuple[int, Ways]]:
        for theirs in sorted(groups, reverse=True):
            with scratch():
                hold(bytes_of(ways := of_one_die(first, groups[theirs], score)))
                ways = sums.add(ways, of_one_die(second, {theirs: 1}, score))
            yield 1, ways

    return mixture(parts())


def _parts(hand: Hand, is_first_higher: bool) -> tuple[Hand, Hand]:
    """What a hand keeps of its first kind, and of its second."""
    (first, second), skip, keep = hand
    starts = (0, first) if is_first_higher else (second, 0)
    parts = []
    for dice, start in zip((first, second), starts):
        low, high = (min(max(rank - start, 0), dice) for rank in (skip, skip + keep))
        parts.append(Hand((dice,), low if high > low else 0, high - low))
    return parts[0], parts[1]
