"""Pools that are thrown together, and parts of a tree as functions of the answers about them.

Reading a part collects the questions that it needs. They all go to the evaluator at once, and a
case is one combination of their answers. Each question takes the first of these forms that fits:

    a score for each die, added up     totals and counts, through together, only and symbols
    a state carried through the faces  the rest, through together, only and without
    a look at the whole hand           where a test or a number depends on the throw itself
"""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import cache
from math import prod
from operator import itemgetter
from typing import Any

from dicelab.budget import spend
from dicelab.exact.keep.choose_method import Score
from dicelab.exact.pools.combined import BasePool, Query
from dicelab.exact.pools.evaluator import Answers, joint_answers
from dicelab.exact.pools.hands import Hand, how_many_hands
from dicelab.exact.pools.questions import Paired, Tally, WholeHand
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.evaluate.pools.sources import as_modifier, source_of
from dicelab.notation.evaluate.pools.translation import (
    added,
    adds_up,
    as_part,
    goes_by_faces,
    question_for,
    scores_by_pool,
    symbols_of,
    weighted_counts,
)
from dicelab.notation.tree.formulas import Formula, fixed_value, formula
from dicelab.notation.tree.nodes import (
    AnyPool,
    Ask,
    Combined,
    Face,
    Name,
    Node,
    Only,
    Sum,
    Symbols,
    Together,
    Without,
)
from dicelab.notation.tree.walk import count_parts

Case = tuple[Any, ...]


class JointThrow:
    """`named` has the rolls that are made once, however often they are read."""

    def __init__(self, named: Mapping[str, Node]) -> None:
        self._named = named
        self._numbered_names: dict[str, Node] = {}
        self._pools: list[Sequence[Node]] = []
        self._asked: dict[Hashable, tuple[int, Query]] = {}
        # For each part that was read, a roll that has just its question's answers, or else None.
        self._alone: set[Node | None] = set()
        self._tested: list[list[int]] = []  # the die that each test being read will look at

    def number(self, node: Node) -> Formula[Case]:
        return formula(node, self._special)

    def hand(self, pool: Node) -> Callable[[Case], Hand]:
        self._alone.add(None)
        return self._hand(self._numbered(pool))

    def answers(self, ways_for: WaysFor) -> Answers:
        """The ways of every case. Call it once all the parts have been read."""
        asked = [each for _, each in self._asked.values()]
        if len(asked) == 1:
            ways = None
            if len(self._alone) == 1 and (alone := next(iter(self._alone))):
                ways = ways_for(alone)  # which may be remembered from another case of the rule
            elif asked[0][1:] == (BasePool(0), None):
                ways = as_modifier(self._pools[0], asked[0].question, ways_for)
            if ways:
                return {(answer,): count for answer, count in ways.items()}
        sources = [[source_of(dice, ways_for) for dice in pool] for pool in self._pools]
        return joint_answers(sources, asked)

    def most_hands(self, ways_for: WaysFor) -> int:
        """A bound on the hands that the thrown pools can show together."""
        sources = [source_of(dice, ways_for) for pool in self._pools for dice in pool]
        return prod(how_many_hands(len({*each.faces()}) or 1, each.most_kept()) for each in sources)

    def answers_for(self, hands: list[Hand]) -> Case:
        """The case in which the thrown pools show these hands."""
        spend(10 * len(self._asked) * (2 + sum(map(len, hands))))
        return tuple([each.of_hands(hands) for _, each in self._asked.values()])

    def _special(self, node: Node) -> Formula[Case] | None:
        match node:
            case Face():
                tested = self._tested[-1]
                return lambda _: tested[0]
            case Sum():
                return self._weighted_counts(node)
            case Ask():
                read = self._question(node)
            case _ if isinstance(node, Name | AnyPool):
                read = self._scored(self._numbered(node), int, "total")
            case _:
                return None
        self._alone.add(self._unnamed(node) if isinstance(read, itemgetter) else None)
        return read

    def _unnamed(self, node: Node) -> Node | None:
        """A name, or a question about one name, with the name's roll in its place."""
        match node:
            case Name(name=name):
                return self._named[name]
            case Ask(pools=[Name(name=name)]):
                return replace(node, pools=(self._named[name],))
        return None

    def _question(self, ask: Ask) -> Formula[Case]:
        if ask.question == "paired":
            return self._paired(ask)
        pool = self._numbered(Together(ask.pools))
        if (number := fixed_value(ask.number)) is None:
            hand, read = self._hand(pool), self.number(ask.number)
            asked = cache(lambda number: question_for(ask, number))
            return lambda case: asked(read(case)).of_hand(hand(case))
        question = question_for(ask, number)
        if isinstance(question, Tally):
            return self._scored(pool, question.score, (ask.question, ask.test, number))
        if goes_by_faces(pool):
            return self._asking((pool, question), Query(question, as_part(pool)))
        hand = self._hand(pool)
        return lambda case: question.of_hand(hand(case))

    def _paired(self, ask: Ask) -> Formula[Case]:
        question, (a, b) = question_for(ask, 1), map(self._numbered, ask.pools)
        assert isinstance(question, Paired)
        if goes_by_faces(a) and goes_by_faces(b):
            return self._asking((a, b, question), Query(question, as_part(a), as_part(b)))
        first, second = self._hand(a), self._hand(b)
        return lambda case: question.of_hands(first(case), second(case))

    def _scored(self, pool: Node, score: Score, key: Hashable) -> Formula[Case]:
        if adds_up(pool):
            return self._tallies(list(scores_by_pool(pool, score)), (pool, key))
        if goes_by_faces(pool):
            return self._asking((pool, key), Query(Tally(score), as_part(pool)))
        hand = self._hand(pool)
        return lambda case: sum(map(score, hand(case)))

    def _weighted_counts(self, node: Sum) -> Formula[Case] | None:
        """Successes less ones is one score for each die, and so one question."""
        if not (found := weighted_counts(node)):
            return None
        counts, bonus = found
        pools = [self._numbered(Together(pools)) for pools, _ in counts]
        if not all(map(adds_up, pools)):
            return None
        self._alone.add(None)
        scores = [
            each for pool, (_, score) in zip(pools, counts) for each in scores_by_pool(pool, score)
        ]
        tally = self._tallies(scores, (node, *pools))
        return lambda case: tally(case) + bonus

    def _tallies(self, scores: list[tuple[int, Score]], key: Hashable) -> Formula[Case]:
        by_pool: defaultdict[int, list[Score]] = defaultdict(list)
        for index, score in scores:
            by_pool[index].append(score)
        tallies = [
            self._asking((key, index), Query(Tally(added(own)), BasePool(index)))
            for index, own in by_pool.items()
        ]
        return tallies[0] if len(tallies) == 1 else lambda case: sum(t(case) for t in tallies)

    def _hand(self, pool: Node) -> Callable[[Case], Hand]:
        read: Callable[[Case], Hand]
        if goes_by_faces(pool):
            read = self._asking(pool, Query(WholeHand(), as_part(pool)))
        elif isinstance(pool, Symbols) and goes_by_faces(pool.pool):
            read = self._asking(pool, Query(WholeHand(symbols_of(pool)), as_part(pool.pool)))
        else:
            read = self._made_from_hands(pool)

        def charged(case: Case) -> Hand:
            spend(20 + 30 * len(hand := read(case)))
            return hand

        return charged

    def _made_from_hands(self, pool: Node) -> Callable[[Case], Hand]:
        match pool:
            case Together():
                hands = list(map(self._hand, pool.pools))
                return lambda case: _sorted(face for hand in hands for face in hand(case))
            case Without():
                hand, other = self._hand(pool.pool), self._hand(pool.other)
                return lambda case: _sorted((Counter(hand(case)) - Counter(other(case))).elements())
            case Symbols():
                hand, symbols = self._hand(pool.pool), symbols_of(pool)
                return lambda case: _sorted(each for face in hand(case) for each in symbols(face))
        assert isinstance(pool, Only)
        hand, tested = self._hand(pool.pool), [0]
        self._tested.append(tested)
        test, steps = self.number(pool.test), 8 * count_parts(pool.test)
        self._tested.pop()

        def passes(face: int, case: Case) -> int:
            spend(steps)
            tested[0] = face
            return test(case)

        return lambda case: tuple([face for face in hand(case) if passes(face, case)])

    def _asking(self, key: Hashable, asked: Query) -> Callable[[Case], Any]:
        place, _ = self._asked.setdefault(key, (len(self._asked), asked))
        return itemgetter(place)

    def _numbered(self, pool: Node) -> Node:
        """The pool, with each one that is thrown replaced by a `Name` that is its index."""
        match pool:
            case Name(name=name):
                if name not in self._numbered_names:
                    self._numbered_names[name] = self._numbered(self._named[name])
                return self._numbered_names[name]
            case Together():
                thrown = [each for each in pool.pools if not isinstance(each, Name | Combined)]
                parts = [self._numbered(p) for p in pool.pools if isinstance(p, Name | Combined)]
                parts += [self._thrown(thrown)] if thrown else []
                return parts[0] if len(parts) == 1 else Together(tuple(parts))
            case Without():
                return Without(self._numbered(pool.pool), self._numbered(pool.other))
            case Only() | Symbols():
                return replace(pool, pool=self._numbered(pool.pool))
        return self._thrown([pool])

    def _thrown(self, dice: Sequence[Node]) -> Name:
        self._pools.append(dice)
        return Name(str(len(self._pools) - 1))


def _sorted(faces: Iterator[int]) -> Hand:
    return tuple(sorted(faces, reverse=True))
