"""A contestant as the browser draws it: its name, its colour and the dice that it holds."""

from collections.abc import Collection, Iterator
from itertools import islice
from typing import Any, NamedTuple, Protocol
from zlib import crc32

from dicelab import limits
from dicelab.exact.distribution import Distribution
from dicelab.notation.tree.nodes import (
    Ask,
    Die,
    Draw,
    Given,
    Group,
    Name,
    Node,
    Number,
    Pool,
    Repeat,
    Rule,
    Without,
)
from dicelab.notation.tree.walk import (
    children,
    definitions_in,
    has_dice,
    names_in,
    parts_of,
    standalone,
)
from dicelab.simulation.record import BagDie
from dicelab.simulation.repeats import has_repeat
from dicelab.ui.render.looks import Mark, dice_named, look_of
from dicelab.ui.render.palette import COLOURS, ink_on, off_the_page, word_colours

Json = dict[str, Any]

_LONGEST_TEXT = 80


class Asked(NamedTuple):
    """The totals from low to high."""

    low: int
    high: int
    words: str  # such as "at least 10"


class Contestant(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def colour(self) -> str: ...
    @property
    def tree(self) -> Node: ...
    @property
    def chances(self) -> Distribution: ...


class Entrant(NamedTuple):
    name: str
    colour: str
    tree: Node
    chances: Distribution
    words: tuple[tuple[int, str], ...] = ()  # what to call each total, if not by its number


def hand_data(hand: Contestant, bags: Collection[Die] = ()) -> Json:
    """`order` gives each die's place in `kinds`, or None where a whole roll stands for a die.

    A die that is one of the `bags` looks like a draw from it, which is put back.
    """
    pools = list(_pools_in(hand.tree, {}))
    kinds = list(dict.fromkeys(die for die, _ in pools if die))[: limits.STAGE_DICE]
    dice = islice((die for die, count in pools for _ in range(count)), limits.STAGE_DICE)
    looks = {die: BagDie(die.faces, die.words) for die in kinds if die in bags}
    drawn = [(die and looks.get(die, die), count) for die, count in pools]
    data: Json = {
        "name": hand.name,
        "colour": hand.colour,
        # For a saved picture: the roll as typed, and its dice in words.
        "text": text if len(text := getattr(hand, "text", "")) <= _LONGEST_TEXT else "",
        "dice": "" if has_repeat(hand.tree) else dice_named(drawn),
        "kinds": [_kind_data(die, looks.get(die, die)) for die in kinds],
        "order": [kinds.index(die) if die in kinds else None for die in dice],
    }
    data |= _story_data(hand)
    words = dict(hand.words) if isinstance(hand, Entrant) else {}
    if colours := word_colours(list(words.values())):
        painted = (_painted(off_the_page(colour)) for colour in colours)
        return data | {"wordColours": dict(zip(words, painted))}
    return data


def worded_bags(hands: Collection[Contestant]) -> set[Die]:
    parts = (part for hand in hands for part in parts_of(hand.tree))
    return {part.bag for part in parts if isinstance(part, Draw) and part.bag.words}


def _story_data(hand: Contestant) -> Json:
    """What web/story.js needs to know.

    `rolledFirst` names the changing numbers whose first value is rolled, and `opposing` those that
    only the second pool of a pairing rests on.
    """
    parts = list(parts_of(hand.tree))
    data: Json = {"hasGiven": True} if any(isinstance(part, Given) for part in parts) else {}
    numbers = (each for part in parts if isinstance(part, Repeat) for each in part.numbers)
    outer = definitions_in(hand.tree)
    if rolled := [each.name for each in numbers if has_dice(standalone(outer, each.first))]:
        data["rolledFirst"] = rolled
    pairs = [part.pools for part in parts if isinstance(part, Ask) and part.question == "paired"]
    pairs += [children(part) for part in parts if isinstance(part, Without)]
    spare = [each for each in COLOURS[3:] if each != hand.colour]  # the first three are for lines
    if has_repeat(hand.tree):
        data["barColours"] = [hand.colour, *spare[bool(pairs) :]]
    if not pairs:
        return data
    named = [each for part in parts if isinstance(part, Repeat) for each in part.definitions]
    own, other = (names_in(standalone(named, pool)) for pool in pairs[0])
    return data | {"opposing": sorted(other - own), "opposingColour": spare[0]}


def kind_key(die: Die) -> int:
    """The same in every process, since a worker throws the dice that the page has described."""
    most = limits.DIE_FACES_DRAWN
    texts = [word.text for word in die.words[:most]]
    # Weights can be too long to write out.
    faces = [(low, high, times % 2**61) for low, high, times in die.faces[:most]]
    return crc32(ascii((faces, len(die.faces), texts, isinstance(die, BagDie))).encode())


def _kind_data(die: Die, shown_as: Die) -> Json:
    look, sides = look_of(shown_as), die.sides
    data = {"key": kind_key(die), "form": look.form, "sides": min(sides, 100)}
    return data | {
        "faces": list(look.marks) if look.marks and look.form != "die" else faces_drawn(die),
        "top": max(high for _, high, _ in die.faces),
        "marks": {value: _mark_data(mark) for value, mark in look.marks.items()},
        "sectors": [[value, weight / sides] for value, weight in look.sectors],
    }


def _mark_data(mark: Mark) -> Json:
    painted = _painted(mark.colour) if mark.colour else {}
    parts = {"parts": list(map(_mark_data, mark.parts))} if mark.parts else {}
    return {"text": mark.text, "symbol": mark.symbol} | painted | parts


def _painted(colour: str) -> Json:
    return {"colour": colour, "ink": ink_on(colour)}


def faces_drawn(die: Die) -> list[int]:
    faces = (
        face
        for low, high, times in die.faces
        for face in range(low, high + 1)
        for _ in range(min(times, limits.DIE_FACES_DRAWN))
    )
    return list(islice(faces, limits.DIE_FACES_DRAWN))


def _pools_in(node: Node, unmade: dict[str, Node]) -> Iterator[tuple[Die | None, int]]:
    """Each die and how many of it, in the order thrown, as far as that is known before throwing."""
    match node:
        case Pool(how_many=Number(value=count)):
            if count:
                yield _lone_die(node.die), count
        case Pool():
            yield from _pools_in(node.how_many, unmade)
            yield _lone_die(node.die), 1
        case Draw(how_many=how_many, bag=bag):
            yield from _pools_in(how_many, unmade)
            yield (
                BagDie(bag.faces, bag.words),
                how_many.value if isinstance(how_many, Number) else 1,
            )
        case Given():
            yield from _pools_in(node.test, unmade)
            yield from _pools_in(node.roll, unmade)
        case Group():
            yield from ((_lone_die(member), 1) for member in node.members)
        case Rule():
            unmade.update(node.definitions)
            yield from _pools_in(node.body, unmade)
        case Name() if node.name in unmade:
            yield from _pools_in(unmade.pop(node.name), unmade)
        case _:
            for child in children(node):
                yield from _pools_in(child, unmade)


def _lone_die(node: Node) -> Die | None:
    while isinstance(node, Pool) and node.is_plain and node.how_many == Number(1):
        node = node.die
    return node if isinstance(node, Die) else None
