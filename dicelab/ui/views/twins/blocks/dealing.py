"""The building blocks that each die holds, and which of them the twin has moved."""

from collections import Counter
from typing import NamedTuple

from dicelab import Distribution
from dicelab.exact.distribution import reduced, ways_of
from dicelab.search.twins.find import DiceSet, building_blocks

Terms = tuple[tuple[int, int], ...]  # a polynomial: each power, ascending, with its coefficient
Place = tuple[int, int]  # which die, and which of its blocks

_MOST_COPIES = 12  # more are one block, raised to a power
_MOST_COPIES_OF_X = 3


class Block(NamedTuple):
    terms: Terms
    kind: int | None = None  # which of the target's factors. None for a number or a power of x
    copies: int = 1


class Holding(NamedTuple):
    blocks: tuple[Block, ...]
    product: Terms
    faces: tuple[int, ...]  # none for a target that is no sum of dice


class Deal(NamedTuple):
    kinds: list[Block]
    before: list[Holding]  # the target's dice, or the target as one
    after: list[Holding]  # the twin's dice


def deal_of(target: Distribution, ordinary: DiceSet | None, twin: DiceSet | None) -> Deal:
    own = ordinary or ()
    factors, stride, shares, repeats = building_blocks(target, own + (twin or ()))
    kinds = [
        Block(tuple((place * stride, n) for place, n in enumerate(factor.coefficients) if n), kind)
        for kind, factor in enumerate(factors)
    ]

    def blocks(lowest: int, share: list[int], repeat: int) -> tuple[Block, ...]:
        held = (block for kind, copies in zip(kinds, share) for block in _copies(kind, copies))
        return (*[Block(((0, repeat),))] * (repeat > 1), *_lifts(lowest), *held) or (
            Block(((0, 1),)),
        )

    held = [
        Holding(blocks(die[0], share, repeat), tuple(Counter(die).items()), die)
        for die, share, repeat in zip(own + (twin or ()), shares, repeats)
    ]
    if own:
        return Deal(kinds, held[: len(own)], held[len(own) :])
    whole = blocks(target.minimum, [factor.copies for factor in factors], 1)
    return Deal(kinds, [Holding(whole, tuple(reduced(ways_of(target)).items()), ())], held)


def _copies(block: Block, copies: int) -> list[Block]:
    return [block] * copies if copies <= _MOST_COPIES else [block._replace(copies=copies)]


def _lifts(lowest: int) -> list[Block]:
    """The blocks that raise a die's lowest face from 0."""
    if 0 <= lowest <= _MOST_COPIES_OF_X:
        return [Block(((1, 1),))] * lowest
    return [Block(((lowest, 1),))]


def origins(deal: Deal) -> dict[Place, Place]:
    """Where each of the twin's blocks is among the target's. As many as can stay on their die."""
    spare = {
        (die, place): block
        for die, each in enumerate(deal.before)
        for place, block in enumerate(each.blocks)
    }
    found: dict[Place, Place] = {}
    for must_stay in (True, False):
        for die, holding in enumerate(deal.after):
            for place, block in enumerate(holding.blocks):
                alike = (
                    at
                    for at, other in spare.items()
                    if other == block and (at[0] == die or not must_stay)
                )
                if (die, place) not in found and (at := next(alike, None)):
                    found[die, place] = at
                    del spare[at]
    return found


def moves(deal: Deal) -> dict[Place, Place]:
    """The origins of the blocks that go from one die to another."""
    if len(deal.before) == 1:
        return {}
    return {place: origin for place, origin in origins(deal).items() if place[0] != origin[0]}
