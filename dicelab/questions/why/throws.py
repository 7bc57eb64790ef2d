"""A roll as so many dice thrown together, and what it makes of each way that they can fall."""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache, partial, reduce
from itertools import product
from math import prod
from operator import itemgetter
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import paced, spend
from dicelab.notation.tree.build import die_with
from dicelab.notation.tree.formulas import fixed_value, formula
from dicelab.notation.tree.nodes import (
    Ask,
    BestRerolls,
    Choice,
    Combined,
    Die,
    Draw,
    Face,
    Given,
    Group,
    Last,
    Logic,
    Name,
    Node,
    Only,
    Pool,
    Repeat,
    Rule,
    Sides,
    Symbols,
    Together,
    Without,
)
from dicelab.notation.tree.steps import TESTS, Clamp, Keep, Reroll, clamp_range, kept_ranks, score
from dicelab.notation.tree.walk import children, has_dice, needed

ThrownFaces = tuple[int, ...]  # one for each die
_TotalOf = Callable[[ThrownFaces], int]
_KeptOf = Callable[[ThrownFaces], list[int]]  # the faces that a pool keeps


class ThrownDie(NamedTuple):
    die: Die
    name: str  # of the named roll that it belongs to, if any
    lot: int  # dice of one lot can change places with no effect on the result
    is_drawn: bool = False  # from a bag, which the things of its lot share
    gone: int = 0  # things that were drawn from that bag before it

    @property
    def sides(self) -> int:
        """The things that it can be, once those before it are known."""
        return self.die.sides - self.gone

    @property
    def faces(self) -> list[int]:
        return self.die.each_side

    @property
    def ways(self) -> Counter[int]:
        return self.die.ways

    @property
    def words(self) -> dict[int, str]:
        return {word.value: word.text for word in self.die.words}

    @property
    def labels(self) -> list[str]:
        words = self.words
        return [words.get(face, str(face).replace("-", "−")) for face in self.faces]


class Throws(NamedTuple):
    """Every die that the roll might need is thrown, so that all throws are equally likely."""

    dice: list[ThrownDie]
    result: _TotalOf
    steps: int  # to work out one result
    has_spares: bool  # dice that count only after a certain face, as a second try does
    leaves_out_faces: bool  # that are thrown again until they go away
    test: _TotalOf | None = None  # that a throw must pass, or be ruled out

    @property
    def number(self) -> int:
        """Those that are ruled out too."""
        alike = Counter(each.sides for each in self.dice)
        return prod(sides**dice for sides, dice in alike.items())

    @property
    def can_be_listed(self) -> bool:
        sizes = (sum(high - low + 1 for low, high, _ in each.die.faces) for each in self.dice)
        return len(self.dice) <= limits.WHY_DICE and prod(sizes) <= limits.WHY_THROWS

    def listed(self) -> Iterator[tuple[ThrownFaces, int, int]]:
        """Each different throw that can happen and is not ruled out, with its ways and result."""
        tables = [each.ways for each in self.dice]
        for faces in paced(product(*tables), self.steps):
            ways = prod(
                table[face] - faces[place - thrown.gone : place].count(face)
                for place, (thrown, table, face) in enumerate(zip(self.dice, tables, faces))
            )
            if ways and not self.rules_out(faces):
                yield faces, ways, self.result(faces)

    def rules_out(self, faces: ThrownFaces) -> bool:
        return self.test is not None and not self.test(faces)


def throws_of(tree: Node, may_rule_out: bool = False) -> Throws | None:
    """None if there are no dice, or if their number or sides depend on how they fall.

    The chances of a roll with `given` are not out of all its throws. It too gives None, unless the
    caller is ready for that.
    """
    if has_no_dice(tree):
        return None
    reader = _ThrowBuilder()
    try:
        result = reader.total(tree, {}, "")
    except _Unfixed:
        return None
    if reader.test and not may_rule_out:
        return None
    return Throws(
        reader.dice, result, reader.steps, reader.has_spares, reader.leaves_out_faces, reader.test
    )


def has_no_dice(tree: Node) -> bool:
    """Chances that came with no roll stand in as one die, which nobody ever threw."""
    return isinstance(tree, Pool) and tree.is_stand_in


class _Unfixed(Exception):
    pass


_Readers = dict[str, tuple[_TotalOf, _KeptOf]]


class _ThrowBuilder:
    """Gives each die a place in the throw, and each part of the tree a function of the throw."""

    def __init__(self) -> None:
        self.dice: list[ThrownDie] = []
        self.steps = 20
        self.has_spares = self.leaves_out_faces = False
        self.test: _TotalOf | None = None

    def total(self, node: Node, names: _Readers, name: str) -> _TotalOf:
        return formula(node, lambda part: self._special(part, names, name))

    def _special(self, node: Node, names: _Readers, name: str) -> _TotalOf | None:
        self.steps += 12
        spend(60)
        match node:
            case Die():
                return self._throw(node, name, len(self.dice))
            case _ if isinstance(node, Pool | Group | Draw | Combined | Name):
                return self._roll(node, names, name)[0]
            case Ask():
                lots = [self._roll(pool, names, name)[1] for pool in node.pools]
                number = self.total(node.number, names, name)
                return lambda faces: _answer(node, [lot(faces) for lot in lots], number(faces))
            case Face():  # `_only` puts it after the throw's own faces
                return itemgetter(-1)
            case Given():
                result = self.total(node.roll, names, name)
                self.test = self.total(node.test, names, name)
                return result
            case Rule():
                for each in needed(node.definitions, node.body):
                    total, lot = self._roll(each.node, names, each.name)
                    # Remembered, or a chain of names that each use the last twice would take ages.
                    names = names | {each.name: (lru_cache(1)(total), lot)}
                return self.total(node.body, names, name)
            case Sides() | BestRerolls() | Repeat() | Last():
                raise _Unfixed
            case Choice() | Logic():
                self.has_spares |= any(map(has_dice, children(node)[1:]))
        return None

    def _throw(self, die: Die, name: str, lot: int, is_drawn: bool = False) -> _TotalOf:
        if len(self.dice) >= limits.DICE:
            raise _Unfixed
        gone = len(self.dice) - lot if is_drawn else 0
        self.dice.append(ThrownDie(die, "" if "#" in name else name, lot, is_drawn, gone))
        return itemgetter(len(self.dice) - 1)

    def _roll(self, node: Node, names: _Readers, name: str) -> tuple[_TotalOf, _KeptOf]:
        if isinstance(node, Name):
            return names[node.name]
        if isinstance(node, Draw | Combined):
            made = self._made(node, names, name)
            return lambda faces: sum(made(faces)), made
        if not isinstance(node, Pool | Group):
            total = self.total(node, names, name)
            return total, lambda faces: [total(faces)]
        steps: Sequence[Clamp | Keep]
        if isinstance(node, Group):
            members, steps = [self.total(each, names, name) for each in node.members], node.keeps
        else:
            members, steps = self._members(node, names, name), (*node.clamps, *node.keeps)
        self.steps += 8 * len(members) * (1 + len(steps))

        def lot(faces: ThrownFaces) -> list[int]:
            return reduce(_after, steps, [member(faces) for member in members])

        return lambda faces: sum(score(node.counted, node.failing, f) for f in lot(faces)), lot

    def _made(self, node: Draw | Combined, names: _Readers, name: str) -> _KeptOf:
        if isinstance(node, Draw):
            count, first = fixed_value(node.how_many), len(self.dice)
            if count is None or not 0 <= count <= node.bag.sides:
                raise _Unfixed
            drawn = [self._throw(node.bag, name, first, True) for _ in range(count)]
            self.steps += 8 * count
            return lambda faces: [each(faces) for each in drawn]
        pools = (node.pool,) if isinstance(node, Only) else children(node)
        lots = [self._roll(pool, names, name)[1] for pool in pools]
        before = self.steps
        match node:
            case Together():
                made = partial(_together, lots)
            case Without():
                made = partial(_without, lots[0], lots[1])
            case Symbols():
                made = partial(_symbols, lots[0], node)
            case Only():
                made = partial(_only, lots[0], self.total(node.test, names, name))
        self.steps += (8 + self.steps - before) * len(self.dice)
        # Remembered, since pools that each use the last twice would double the work each time.
        return lru_cache(1)(made)

    def _members(self, pool: Pool, names: _Readers, name: str) -> list[_TotalOf]:
        count, die, reroll = fixed_value(pool.how_many), pool.die, pool.reroll
        if count is None or count > limits.DICE or pool.explode or pool.later:
            raise _Unfixed
        if reroll and reroll.once:
            return [self._second_try(die, reroll, names, name) for _ in range(count)]
        if reroll:
            die = self._standing(die, reroll)
        if not isinstance(die, Die):
            return [self.total(die, names, name) for _ in range(count)]
        lot = len(self.dice)
        return [self._throw(die, name, lot) for _ in range(count)]

    def _second_try(self, die: Node, reroll: Reroll, names: _Readers, name: str) -> _TotalOf:
        first, second = self.total(die, names, name), self.total(die, names, name)
        self.has_spares = True
        return lambda faces: second(faces) if reroll.on.matches(face := first(faces)) else face

    def _standing(self, die: Node, reroll: Reroll) -> Die:
        """Throwing until a face stands is throwing a die that has only those faces."""
        if not isinstance(die, Die) or die.words:
            raise _Unfixed
        self.leaves_out_faces = True
        if ways := {f: n for f, n in paced(die.ways.items(), 10) if not reroll.on.matches(f)}:
            return die_with(ways)
        raise _Unfixed


def _after(faces: list[int], step: Clamp | Keep) -> list[int]:
    if isinstance(step, Clamp):
        low, high = clamp_range((step,))
        return [min(max(face, low), high) for face in faces]
    skipped, kept = kept_ranks((step,), len(faces))
    return sorted(faces, reverse=True)[skipped : skipped + kept]


def _together(lots: Sequence[_KeptOf], faces: ThrownFaces) -> list[int]:
    joined = [face for lot in lots for face in lot(faces)]
    spend(len(joined))  # a pool may be joined to itself, again and again
    return joined


def _without(lot: _KeptOf, other: _KeptOf, faces: ThrownFaces) -> list[int]:
    return [*(Counter(lot(faces)) - Counter(other(faces))).elements()]


def _symbols(lot: _KeptOf, node: Symbols, faces: ThrownFaces) -> list[int]:
    several = {face.value: [each.value for each in face.symbols] for face in node.faces}
    return [symbol for face in lot(faces) for symbol in several.get(face, [face])]


def _only(lot: _KeptOf, test: _TotalOf, faces: ThrownFaces) -> list[int]:
    return [face for face in lot(faces) if test((*faces, face))]


def _answer(ask: Ask, lots: Sequence[list[int]], number: int) -> int:
    faces = [face for lot in lots for face in lot]
    ranked, taken = sorted(faces, reverse=True), max(number, 0)
    match ask.question:
        case "count":
            return sum(TESTS[ask.test](face, number) for face in faces)
        case "highest":
            return sum(ranked[:taken])
        case "lowest":
            return sum(ranked[::-1][:taken])
        case "nth":
            return ranked[number - 1] if 0 < number <= len(ranked) else 0
        case "most_alike":
            return max(Counter(faces).values(), default=0)
        case "longest_run":  # within a run, a face less its rank stays the same
            starts = Counter(face - rank for rank, face in enumerate(sorted(set(faces))))
            return max(starts.values(), default=0)
        case "different":
            return len(set(faces))
        case "sets":
            return sum(times >= number for times in Counter(faces).values())
        case "best_set":
            return max((face for face, n in Counter(faces).items() if n >= number), default=0)
        case "paired":
            return sum(map(TESTS[ask.test], *(sorted(lot, reverse=True) for lot in lots)))
    return len(faces)
