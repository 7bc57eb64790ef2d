"""Splits partial hands, by putting what a function asks of them to the pool evaluator."""

from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import prod
from operator import itemgetter, methodcaller
from typing import NamedTuple

from dicelab.anydice.interpreter import tables
from dicelab.anydice.interpreter.operators import at_ranks, ranks_of
from dicelab.anydice.interpreter.partial_hands import (
    CONTAINS,
    SUM,
    HandQuery,
    PartialHand,
    Unanswered,
)
from dicelab.anydice.interpreter.values import Dice
from dicelab.budget import Lease, budgeted, limit, spend, steps_spent
from dicelab.errors import LimitError
from dicelab.exact.cost import Ways, bits_of, steps_for, table_bytes
from dicelab.exact.pools.evaluator import Answers, answers
from dicelab.exact.pools.hands import Hand, Hands, how_many_hands, kept_hands
from dicelab.exact.pools.questions import Highest, Lowest, Question, Running, Tally
from dicelab.exact.pools.sources import RolledDice
from dicelab.exact.tables import throws
from dicelab.notation.tree.steps import COMPARISONS

SplitHands = list[tuple[PartialHand, int]]
Scores = dict[int, int]
# With no more hands than this for each joint answer, listing them is quicker than the evaluator.
_HANDS_AN_ANSWER = 4
# A run on a partial hand, with its share of the splitting, costs about two on whole hands.
_LEAST_SAVING = 2


@dataclass(frozen=True)
class _Shows(Running):
    face: int
    is_maximum = sees_only_faces = True

    def step(self, state: int, face: int, count: int, lower: int) -> int:
        return 1 if count and face == self.face else state

    def span(self, faces: Sequence[int], dice: int) -> range:
        return range(2)


@dataclass(frozen=True)
class _Ranked(Running):
    """The sum of the dice at some ranks. `wanted[n]` is how many of those are in the lowest n."""

    wanted: tuple[int, ...]

    def step(self, state: int, face: int, count: int, lower: int) -> int:
        return state + face * (self.wanted[lower + count] - self.wanted[lower])

    def lower_needed(self) -> int:
        return len(self.wanted)

    def span(self, faces: Sequence[int], dice: int) -> range | None:
        return Lowest(self.wanted[-1]).span(faces, self.wanted[-1])


class _Reading(NamedTuple):
    """One thing that is asked: as the evaluator takes it, and as it is read from a listed hand."""

    question: Question
    read: Callable[[Hand], int]
    steps: float  # of a reading
    answers: int  # about the most that it has


class Splitter:
    """The partial hands of one pool. It gives up after `allowed` steps, or if it saves little."""

    def __init__(self, pool: Dice, highest_first: bool, allowed: float) -> None:
        self._pool, self._highest_first, self._allowed = pool, highest_first, allowed
        self._throws = throws([sum(pool.faces.values())], [pool.count])
        self._parts: dict[tuple[HandQuery, ...], dict[tuple[int, ...], SplitHands]] = {}
        self._leases: list[Lease] = []
        self.unsplit: SplitHands = [(PartialHand(pool.count, {}, ()), self._throws)]

    def split(self, need: Unanswered) -> SplitHands | None:
        """One hand for each answer that a hand can give, with its ways in the whole pool."""
        if need.ask is None:
            return None
        hand, asked = need.hand, (*need.hand.places, need.ask)
        if asked not in self._parts:
            if (found := self._worth_splitting(asked)) is None:
                return None
            # A closed form may count out of fewer throws.
            scale = self._throws // sum(found.values())
            self._leases.append(Lease(table_bytes(len(found), 2_400 + bits_of(found))))
            parts = self._parts[asked] = defaultdict(list)
            places = {ask: place for place, ask in enumerate(asked)}
            for case, ways in found.items():
                parts[case[:-1]].append((PartialHand(hand.length, places, case), ways * scale))
        return self._parts[asked][hand.answers]

    def _worth_splitting(self, asked: Sequence[HandQuery]) -> Answers | None:
        before = steps_spent()
        try:
            with budgeted(self._allowed / limit("STEPS")):
                found = _joint_answers(self._pool, asked, self._highest_first)
                spend(200 + steps_for(30 * len(found), self._throws.bit_length()))
        except LimitError:
            return None
        self._allowed -= steps_spent() - before
        hands = how_many_hands(len(self._pool.faces), self._pool.count)
        return found if _LEAST_SAVING * len(found) <= hands else None


def _joint_answers(pool: Dice, asked: Sequence[HandQuery], highest_first: bool) -> Answers:
    die, dice = pool.faces, pool.count
    spend(sum(20 + 5 * len(die) + 3 * len(_numbers(about)) for _, about in asked))
    ranks = {a: ranks_of(_numbers(a[1]), dice, highest_first) for a in asked if a[0] == "@"}
    scores = {ask: _scores(die, *ask) for ask in asked if ask not in ranks}
    if len(asked) == 1 and asked[0][0] != CONTAINS:
        return {(n,): ways for n, ways in _closed_form(pool, ranks, scores).items()}
    skip, end = 0, dice
    if not scores:
        seen = [rank for each in ranks.values() for rank in each]
        skip, end = min(seen, default=0), max(seen, default=0) + 1
    elif not ranks:
        die = _with_faces_merged(die, scores.values())
    views = [
        _of_ranks(ranks[ask], skip, end, die)
        if ask in ranks
        else _of_scores(ask, scores[ask], die, dice)
        for ask in asked
    ]
    if how_many_hands(len(die), end - skip) <= _HANDS_AN_ANSWER * prod(v.answers for v in views):
        return _by_listing(kept_hands(die, dice, skip, end - skip), views)
    window = (lambda _: (skip, end - skip)) if end - skip < dice else None
    return answers(RolledDice([die], {(dice,): 1}, window), [view.question for view in views])


def _by_listing(hands: Hands, views: list[_Reading]) -> Answers:
    spend(steps_for(len(hands), bits_of(hands)) + len(hands) * sum(view.steps for view in views))
    found: Answers = {}
    for case, ways in zip(zip(*[map(view.read, hands) for view in views]), hands.values()):
        found[case] = found.get(case, 0) + ways
    return found


def _closed_form(
    pool: Dice, ranks: dict[HandQuery, list[int]], scores: dict[HandQuery, Scores]
) -> Ways:
    if ranks:
        return at_ranks(pool, *ranks.values()).faces
    (score,) = scores.values()
    return tables.repeat(tables.relabel(pool.faces, score.__getitem__), pool.count)


def _numbers(about: int | tuple[int, ...]) -> tuple[int, ...]:
    return (about,) if isinstance(about, int) else about


def _scores(die: Ways, how: str, about: int | tuple[int, ...]) -> Scores:
    if how in COMPARISONS:
        return {face: int(COMPARISONS[how](face, about)) for face in die}
    times = Counter(_numbers(about))
    return {face: face if how == SUM else times[face] for face in die}


def _with_faces_merged(die: Ways, scores: Collection[Scores]) -> Ways:
    first: dict[tuple[int, ...], int] = {}
    return tables.relabel(die, lambda f: first.setdefault(tuple([s[f] for s in scores]), f))


def _of_scores(ask: HandQuery, scores: Scores, die: Ways, dice: int) -> _Reading:
    score, steps = scores.__getitem__, 4 + dice / 2
    if ask[0] == CONTAINS:
        (face,) = _numbers(ask[1])
        return _Reading(_Shows(face), lambda hand: int(face in hand), steps, 2)
    most = dice * (max(scores.values()) - min(scores.values())) + 1
    scoring = [face for face in die if scores[face]]
    if [*map(score, scoring)] == [1]:
        return _Reading(Tally(score), methodcaller("count", *scoring), 2 + dice / 8, most)
    return _Reading(Tally(score), lambda hand: sum(map(score, hand)), steps, most)


def _of_ranks(ranks: list[int], skip: int, end: int, die: Ways) -> _Reading:
    """For hands that hold only the ranks from `skip` to just before `end`."""
    spend(3 * (end - skip))
    times, places = Counter(ranks), [rank - skip for rank in ranks]
    question: Question
    if places and places == list(range(places[0], places[-1] + 1)) and ranks[-1] < end - 1:
        question = Highest(places[0], len(places))  # quicker, since it counts no lower dice
    else:
        question = _Ranked((0, *accumulate(times[rank] for rank in reversed(range(skip, end)))))
    most = len(ranks) * (len(die) - 1) + 1
    if len(places) == 1:
        return _Reading(question, itemgetter(*places), 1, most)
    return _Reading(question, lambda hand: sum(map(hand.__getitem__, places)), 4 + len(ranks), most)
