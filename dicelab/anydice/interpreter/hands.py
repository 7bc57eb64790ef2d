"""Lists the sorted hands of a pool, for a parameter that takes a sequence."""

from math import comb

from dicelab.anydice.interpreter.parameter_usage import View
from dicelab.anydice.interpreter.values import SHORT, Numbers, sequence
from dicelab.budget import spend
from dicelab.exact.cost import Ways, steps_for
from dicelab.exact.tables import binomial_terms, split_by_showing

Hands = list[tuple[Numbers, int]]


def how_many_hands(view: View) -> int:
    choices = min(view.positions, len(view.faces) - 1)
    # With more choices than this, the hands are past any budget and are slow even to count.
    return comb(view.positions + len(view.faces) - 1, min(choices, 40))


def hands_seen(view: View, dice: int, highest_first: bool) -> Hands:
    found = hands(view.faces, view.positions, highest_first)
    if view.positions < dice:
        found = _completed(found, view, dice, highest_first)
    return found if dice <= SHORT else [(sequence(hand), ways) for hand, ways in found]


def hands(die: Ways, dice: int, highest_first: bool) -> Hands:
    """Every sorted hand of a pool, with its ways.

    The order is AnyDice's, which a function that counts its runs can see. It comes from putting
    each face, starting with the one that goes last, before the shorter hands made so far.

    >>> hands({1: 1, 2: 1}, 2, True)
    [((2, 2), 1), ((2, 1), 2), ((1, 1), 1)]
    """
    by_length: list[Hands] = [[((), 1)], *([] for _ in range(dice))]
    faces = sorted(die, reverse=dice == 1 or not highest_first)
    bits = dice * sum(die.values()).bit_length()
    for face in faces:
        for length in range(dice, dice - 1 if face == faces[-1] else 0, -1):
            is_first = face == faces[0]
            terms = [] if is_first else binomial_terms(length, die[face], length + 1)
            for showing in range(length if is_first else 1, length + 1):
                rests = by_length[length - showing]
                spend(10 + len(rests) * length / 6 + steps_for(4 * len(rests), bits / 2, bits / 2))
                run, weight = (face,) * showing, terms[showing] if terms else die[face] ** length
                by_length[length] += [(run + rest, weight * n) for rest, n in rests]
    return by_length[dice][::-1]


def _completed(beginnings: Hands, view: View, dice: int, highest_first: bool) -> Hands:
    """One whole hand for each beginning, with the ways of all the hands that begin so.

    A beginning ends in `tied` dice of its last face. The dice before those are chosen from the
    whole pool, and all the others show that face or a later one, at least `tied` of them that face.
    """
    die, seen = view
    later = sum(die.values())
    bits = dice * later.bit_length()
    spend(steps_for(10 * len(die) * seen + (12 + dice / 6) * len(beginnings), bits / 2, bits / 2))
    rescaling = {}
    for face in sorted(die, reverse=highest_first):
        ways = die[face]
        later -= ways
        for tied in range(1, seen + 1):
            others = dice - seen + tied
            in_pool = comb(dice, others) * split_by_showing(others, ways, later, tied)[1]
            rescaling[face, tied] = comb(seen, tied) * ways**tied, in_pool
    completed = []
    for hand, ways in beginnings:
        in_beginning, in_pool = rescaling[hand[-1], hand.count(hand[-1])]
        completed.append((hand + hand[-1:] * (dice - seen), ways // in_beginning * in_pool))
    return completed
