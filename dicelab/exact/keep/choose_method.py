"""The sum of the kept dice of a pool, by whichever method takes the fewest steps.

`selections` gives a weight for each throw of each possible selection. `score` gives what a kept
face adds; `int` is the face itself.
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from math import inf

from dicelab.budget import afford, hold, paced, scratch, spend, steps_left
from dicelab.exact import sums
from dicelab.exact.arithmetic import negate, relabel
from dicelab.exact.cost import Size, Ways, bytes_of, check_ends, check_table, steps_for
from dicelab.exact.keep.general import RankedSum, Selection
from dicelab.exact.keep.stepped import keep_highest_stepped, stepped_steps
from dicelab.exact.keep.uniform import keep_highest, keep_steps
from dicelab.exact.keep.weighted import keep_highest_weighted, weighted_steps
from dicelab.exact.tables import add_row, ascending, checked, throws

Score = Callable[[int], int]

_STEPS_TO_RANK = 3_000  # what `RankedSum` takes before its first move
_STEPS_TO_STEP = 50_000  # below this, estimating the stepped method costs more than it can save


def of_one_die(die: Ways, selections: Mapping[Selection, int], score: Score) -> Ways:
    """
    >>> of_one_die({1: 1, 2: 1}, {Selection((3,), 0, 2): 1}, int)
    {2: 1, 3: 3, 4: 4}
    """
    size = Size.of(die)
    spend(2 * len(die) + 30 * len(selections))
    check_table(1, size.bits * max(selection.undecided[0] for selection in selections))
    if len(die) == 1:
        return _of_one_face(score(size.low), die[size.low], selections)
    is_flat = sums.is_flat(die, size) and size.stride == 1
    if is_flat and score is int and sum(selections.values()) == 1:
        (selection,) = selections
        if selection.skip in (0, selection.undecided[0] - selection.keep):
            return _direct(die, is_flat, selection, score)  # the commonest case needs no comparing
    direct = sum(_direct_steps(size, is_flat, selection, score) for selection in selections)
    ranked = _ranked_steps(size, selections) if direct > _STEPS_TO_RANK else inf
    with scratch():
        best = min(direct, ranked)
        if score is int and best > _STEPS_TO_STEP and (ways := _stepped(die, selections, best)):
            return ways
        # `ranked` is a rough estimate, so try that method too if the direct one must be refused.
        if direct > ranked or (steps_left() < direct and ranked < 3 * steps_left()):
            if score is int:
                afford(ranked / 10)  # the estimate is never ten times too high
            return RankedSum([die], selections, score).ways()
        largest_first = sorted(selections, reverse=True)
        if len(selections) == 1 and selections[largest_first[0]] == 1:
            return _direct(die, is_flat, largest_first[0], score)
        afford(direct)
        ways = {}
        for selection in largest_first:
            with scratch(bytes_of(ways)):
                add_row(ways, _direct(die, is_flat, selection, score), selections[selection])
        return checked(ways)


def _stepped(die: Ways, selections: Mapping[Selection, int], rival: float) -> Ways | None:
    """The answer, if all keep from one end and this method takes fewer steps than its rival."""
    keeping = {s._replace(skip=0): weight for s, weight in selections.items() if s.keep}
    from_top = not any(s.skip for s in selections if s.keep)
    if not (from_top or all(s.skip + s.keep == s.undecided[0] for s in selections if s.keep)):
        return None
    faces = die if from_top else negate(die)
    if not keeping or stepped_steps(faces, keeping) >= min(rival, steps_left()):
        return None
    ways = keep_highest_stepped(faces, keeping)
    for selection, weight in selections.items():
        if not selection.keep:
            add_row(ways, _direct(die, False, selection, int), weight)
    return checked(ways) if from_top else negate(checked(ways))


def _of_one_face(value: int, ways: int, selections: Mapping[Selection, int]) -> Ways:
    totals: Counter[int] = Counter()
    for ((dice,), _, keep), weight in selections.items():
        spend(steps_for(2, weight.bit_length(), dice * (ways - 1).bit_length()))
        totals[keep * value] += weight * ways**dice
    check_ends(min(totals), max(totals))
    return ascending(totals)


def _direct(die: Ways, is_flat: bool, selection: Selection, score: Score) -> Ways:
    """A selection that keeps none, all, the highest or the lowest."""
    (dice,), skip, keep = selection
    if not keep:
        return {0: throws([sum(die.values())], [dice])}
    if keep == dice:
        return sums.repeat(die if score is int else relabel(die, score), dice)
    if skip:
        # The lowest dice are the highest of the negated die.
        return negate(_direct(negate(die), is_flat, Selection((dice,), 0, keep), score))
    if is_flat:
        return keep_highest(dice, len(die), keep, next(iter(die)))
    return keep_highest_weighted(die, dice, keep)


def _direct_steps(die: Size, is_flat: bool, selection: Selection, score: Score) -> float:
    (dice,), skip, keep = selection
    if keep in (0, dice):
        return 0
    if score is not int or skip not in (0, dice - keep):
        return inf
    return keep_steps(dice, die.totals, keep) if is_flat else weighted_steps(die, dice, keep)


def _ranked_steps(die: Size, selections: Mapping[Selection, int]) -> float:
    """About what `RankedSum` takes. Selections that leave equally many dice share states."""
    reaches: defaultdict[int, int] = defaultdict(int)
    for (dice,), skip, keep in selections:
        reach = keep + min(skip, dice - skip - keep) if keep else 0
        reaches[dice - reach] = max(reaches[dice - reach], reach)
    bits, keep = (
        die.bits * max(selections).undecided[0],
        max(selection.keep for selection in selections),
    )
    totals = sums.size_of_repeat(die, keep).totals
    moves = die.totals * sum(reach * (reach + 1) / 2 for reach in reaches.values())
    finishes = die.totals * sum(reaches.values())
    length = totals * (bits + 16) / 4
    move = 90 + steps_for(2, length, keep * die.bits / 6)
    return _STEPS_TO_RANK + moves * move + finishes * (90 + steps_for(1, length, bits / 2))


def of_two_dice(
    first: Ways, second: Ways, selections: Mapping[Selection, int], score: Score
) -> Ways:
    """Two kinds of dice, such as the exploding faces of a die and its stopping faces.

    Where every face of one kind is at least every face of the other, the order between
    the kinds is known, and so is the part of each kind that is kept. The parts are independent.
    """
    is_first_higher = min(first) >= max(second)
    if not (is_first_higher or max(first) <= min(second)):
        return RankedSum([first, second], selections, score).ways()
    sides = sum(second.values())
    groups: defaultdict[Selection, Counter[Selection]] = defaultdict(Counter)
    hold(480 * len(selections))
    for selection, weight in paced(selections.items(), 60):
        mine, theirs = _parts(selection, is_first_higher)
        if not theirs.keep:
            unkept = sides ** theirs.undecided[0]
            spend(steps_for(2, weight.bit_length(), unkept.bit_length()))
            theirs, weight = Selection((0,), 0, 0), weight * unkept
        groups[theirs][mine] += weight
    table: Ways = {}
    for theirs in sorted(groups, reverse=True):
        with scratch(bytes_of(table)):
            hold(bytes_of(ways := of_one_die(first, groups[theirs], score)))
            add_row(table, sums.add(ways, of_one_die(second, {theirs: 1}, score)), 1)
    return checked(table)


def _parts(selection: Selection, is_first_higher: bool) -> tuple[Selection, Selection]:
    """What a selection keeps of its first kind, and of its second."""
    (first, second), skip, keep = selection
    starts = (0, first) if is_first_higher else (second, 0)
    parts = []
    for dice, start in zip((first, second), starts):
        low, high = (min(max(rank - start, 0), dice) for rank in (skip, skip + keep))
        parts.append(Selection((dice,), low if high > low else 0, high - low))
    return parts[0], parts[1]
