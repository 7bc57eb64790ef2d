"""The joint answers to any questions about any pools, each by the best method that fits."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import reduce
from math import prod
from operator import add

from dicelab.budget import spend
from dicelab.exact.arithmetic import relabel
from dicelab.exact.cost import check_table
from dicelab.exact.pools import alike_dice
from dicelab.exact.pools.combined import BasePool, Query, loses_dice
from dicelab.exact.pools.hands import Hands, hands_of, how_many_hands, together
from dicelab.exact.pools.one_pass import Answers as Answers
from dicelab.exact.pools.one_pass import Pass
from dicelab.exact.pools.questions import (
    Highest,
    LastDice,
    Lowest,
    MostAlike,
    Question,
    Sets,
    Tally,
    WholeHand,
)
from dicelab.exact.pools.sources import Bag, ListedHands, RolledDice, Source
from dicelab.exact.tables import joined, mapped


def answers(source: Source, questions: Sequence[Question]) -> Answers:
    """
    >>> sorted(answers(RolledDice([{1: 1, 2: 1}], {(2,): 1}), [MostAlike(), Tally(int)]).items())
    [((1, 3), 2), ((2, 2), 1), ((2, 4), 1)]
    """
    if isinstance(source, RolledDice) and WholeHand() in questions:
        source = ListedHands(hands_of(*source))
    if isinstance(source, ListedHands):
        steps = 12 * len(questions) * (2 + max(map(len, source.hands)))
        return mapped(source.hands, lambda hand: tuple(q.of_hand(hand) for q in questions), steps)
    if isinstance(source, RolledDice) and not source.window:
        if (quick := _of_fair_dice(source, questions)) is not None:
            return quick
        if len(questions) == 1 and (window := _as_window(questions[0])):
            source, questions = source._replace(window=window), [Tally(int)]
    tallies = [question for question in questions if isinstance(question, Tally)]
    if len(tallies) == len(questions) and (isinstance(source, Bag) or not source.window):
        source = _with_faces_merged(source, tallies)
    return _in_one_pass([[source]], [Query(question, BasePool(0)) for question in questions])


def joint_answers(pools: Sequence[Sequence[Source]], asked: Sequence[Query]) -> Answers:
    """For several pools, each of which is the dice of several sources."""
    if not all(isinstance(each.part, BasePool) and each.other is None for each in asked):
        return _in_one_pass(list(map(_fewer_sources, pools)), asked)
    # No question sees two pools, so each pool has a pass of its own.
    places: list[int] = []
    found: Answers = {(): 1}
    for index, pool in enumerate(pools):
        if mine := [place for place, each in enumerate(asked) if each.part == BasePool(index)]:
            own = _of_one_pool(pool, [asked[place].question for place in mine])
            found = joined(found, own, add, len(asked)) if places else own
            places += mine
    order = list(map(places.index, range(len(asked))))
    if places == sorted(places):
        return found
    return mapped(found, lambda case: tuple([case[place] for place in order]), 5 + len(order))


def _of_one_pool(pool: Sequence[Source], questions: Sequence[Question]) -> Answers:
    if len(pool) > 1 and all(isinstance(question, Tally) for question in questions):
        return _added_up([answers(source, questions) for source in pool])
    if len(sources := _fewer_sources(pool)) == 1:
        return answers(sources[0], questions)
    return _in_one_pass([sources], [Query(question, BasePool(0)) for question in questions])


def _added_up(tallies: list[Answers]) -> Answers:
    total = tallies[0]
    for more in tallies[1:]:
        total = joined(total, more, lambda a, b: tuple(map(add, a, b)), len(next(iter(more))))
    return total


def _fewer_sources(pool: Sequence[Source]) -> list[Source]:
    """The sources' places multiply, so many small ones may have fewer hands than places."""
    sources = _side_by_side(pool)
    if len(sources) > 2:
        sizes = [source.most_kept() for source in sources]
        faces = {face for source in sources for face in source.faces()}
        if how_many_hands(len(faces) or 1, sum(sizes)) < 2 * prod(size + 1 for size in sizes):
            hands: Hands = reduce(together, map(_hands, sources))
            return [ListedHands(hands)]
    return sources


def _hands(source: Source) -> Hands:
    return {hand: ways for (hand,), ways in answers(source, [WholeHand()]).items()}


def _side_by_side(sources: Sequence[Source]) -> list[Source]:
    """Tables that drop no dice become one, whose kinds can merge once they are alike."""
    others: list[Source] = []
    whole: RolledDice | None = None
    for source in sources:
        if not isinstance(source, RolledDice) or source.window:
            others.append(source)
        elif whole is None:
            whole = source
        else:
            kinds = [*whole.kinds, *source.kinds]
            whole = RolledDice(kinds, joined(whole.counts, source.counts, add, len(kinds)))
    return others if whole is None else [*others, whole]


def _in_one_pass(pools: Sequence[Sequence[Source]], asked: Sequence[Query]) -> Answers:
    """From the top, unless the lowest dice are wanted and nothing else minds the order."""
    is_upward = all(
        each.question.ignores_order or isinstance(each.question, Lowest) for each in asked
    ) and (
        any(isinstance(each.question, Lowest) and loses_dice(each.part) for each in asked)
        or all(_keeps_low_dice(source) for pool in pools for source in pool)
    )

    def fitted(each: Query) -> Query:
        if isinstance(each.question, Lowest) and is_upward:
            return each._replace(question=Highest(0, each.question.dice))  # the first to come
        if isinstance(each.question, Lowest) and loses_dice(each.part):
            return each._replace(question=LastDice(each.question.dice))
        return each

    return Pass(pools, list(map(fitted, asked)), is_upward).answers()


def _keeps_low_dice(source: Source) -> bool:
    """Ordinary dice of several kinds become alike only from the top, which matters more."""
    if not isinstance(source, RolledDice) or not source.window or len(source.kinds) > 1:
        return False
    skip, keep = source.window(dice := max(map(sum, source.counts)))
    return skip > dice - skip - keep


def _as_window(question: Question) -> Callable[[int], tuple[int, int]] | None:
    """The dice that it adds up. To drop the others at the source leaves nothing to remember."""
    match question:
        case Highest(skip=skip, dice=kept):
            return lambda dice: (min(skip, dice), max(0, min(kept, dice - skip)))
        case Lowest(dice=kept):
            return lambda dice: (max(0, dice - kept), min(kept, dice))
    return None


def _of_mixed_dice(table: RolledDice, questions: Sequence[Question]) -> Answers | None:
    """For dice such as d6 and d8, each of which has the lowest faces of the largest."""
    (counts,), faces = table.counts, sorted(set(table.faces()))
    is_worthwhile = len(faces) <= 2 * sum(counts) and all(q.sees_only_faces for q in questions)
    if not is_worthwhile or any(list(kind) != faces[: len(kind)] for kind in table.kinds):
        return None
    dice: Counter[int] = Counter()
    for kind, count in zip(table.kinds, counts):
        dice[len(kind)] += count
    return alike_dice.by_faces_allowed(dice, faces, questions)


def _of_fair_dice(table: RolledDice, questions: Sequence[Question]) -> Answers | None:
    if len(table.counts) > 1 or any(len(set(kind.values())) > 1 for kind in table.kinds):
        return None
    check_table(1, table.bits())
    if len(table.kinds) > 1:
        return _of_mixed_dice(table, questions)
    ((dice,),), faces = table.counts, list(table.kinds[0])
    if list(questions) == [MostAlike()] and dice:
        return {(size,): ways for size, ways in alike_dice.most_alike(dice, len(faces)).items()}
    if len(questions) == 1 and isinstance(sets := questions[0], Sets) and sets.size > 1:
        return {(n,): ways for n, ways in alike_dice.sets(dice, len(faces), sets.size).items()}
    if all(question.sees_only_faces for question in questions):
        return alike_dice.by_faces_showing(dice, faces, questions)
    return None


def _with_faces_merged(source: RolledDice | Bag, tallies: list[Tally]) -> RolledDice | Bag:
    """Faces that score alike are one face: to two counts, a d10 has three."""
    first: dict[tuple[int, ...], int] = {}
    spend(15 * len(tallies) * sum(1 for _ in source.faces()))

    def stand_in(face: int) -> int:
        return first.setdefault(tuple(tally.score(face) for tally in tallies), face)

    if isinstance(source, Bag):
        return source._replace(things=relabel(source.things, stand_in))
    return source._replace(kinds=[relabel(kind, stand_in) for kind in source.kinds])
