"""Questions and combined pools of the tree, in the evaluator's terms.

In a pool that is given here, each one that is thrown is a `Name` that holds its index.
"""

from collections.abc import Callable, Iterator
from functools import cache

from dicelab.budget import spend
from dicelab.errors import DiceError
from dicelab.exact.keep.choose_method import Score
from dicelab.exact.pools.combined import BasePool, Joined, Passing, PoolExpression, Uncancelled
from dicelab.exact.pools.questions import (
    BestSet,
    Different,
    Highest,
    LongestRun,
    Lowest,
    MostAlike,
    Paired,
    Question,
    Sets,
    Tally,
)
from dicelab.notation.tree.formulas import Formula, formula
from dicelab.notation.tree.nodes import (
    TESTS,
    Arithmetic,
    Ask,
    Face,
    Name,
    Node,
    Number,
    Only,
    Product,
    Sum,
    Symbols,
    Together,
    Without,
    Word,
    signed_terms,
)
from dicelab.notation.tree.walk import count_parts, parts_of

_PATTERNS = {"most_alike": MostAlike(), "longest_run": LongestRun(), "different": Different()}
_WITH_A_NUMBER: dict[str, tuple[int, Callable[[int], Question]]] = {  # with the least number
    "highest": (0, lambda dice: Highest(0, dice)),
    "lowest": (0, Lowest),
    "nth": (1, lambda rank: Highest(rank - 1, 1)),
    "sets": (1, lambda size: Sets(size) if size > 1 else Different()),
    "best_set": (1, lambda size: BestSet(size) if size > 1 else Highest(0, 1)),
}


def question_for(ask: Ask, number: int) -> Question:
    if ask.question in ("count", "size"):
        return Tally(_counter(ask, number, 1))
    if ask.question == "paired":
        return Paired(*(int(TESTS[ask.test](lead, 0)) for lead in (1, 0, -1)))
    if ask.question in _PATTERNS:
        return _PATTERNS[ask.question]
    least, question = _WITH_A_NUMBER[ask.question]
    if number < least:
        message = (
            f"The number in {ask.question} can be below {least} here. Keep it at {least} or more."
        )
        raise DiceError(message, ask.at)
    return question(number)


def _counter(ask: Ask, number: int, weight: int) -> Score:
    if ask.question == "size":
        return lambda _: weight
    test = TESTS[ask.test]
    return lambda face: weight if test(face, number) else 0


def weighted_counts(node: Sum) -> tuple[list[tuple[tuple[Node, ...], Score]], int] | None:
    """For a sum of several counts: the pools of each and a die's score, and the sum's bonus."""
    counts, bonus = [], 0
    for weight, term in signed_terms(node):
        match term:
            case (
                Product(terms=(("*", Number(value=n)), ("*", counted)))
                | Product(terms=(("*", counted), ("*", Number(value=n))))
            ):
                weight, term = weight * n, counted
        match term:
            case Number():
                bonus += weight * term.value
            case Ask(question="count" | "size", number=Number(value=value)):
                counts.append((term.pools, _counter(term, value, weight)))
            case _:
                return None
    return (counts, bonus) if len(counts) > 1 else None


def adds_up(pool: Node) -> bool:
    """Whether what a thrown die brings to the pool depends on its face alone."""
    match pool:
        case Together():
            return all(map(adds_up, pool.pools))
        case Only():
            return _is_fixed(pool.test) and adds_up(pool.pool)
        case Symbols():
            return adds_up(pool.pool)
    return isinstance(pool, Name)


def scores_by_pool(pool: Node, score: Score) -> Iterator[tuple[int, Score]]:
    """For a pool that adds up: what a die of each thrown pool scores."""
    match pool:
        case Name():
            yield int(pool.name), score
        case Together():
            for each in pool.pools:
                yield from scores_by_pool(each, score)
        case Only():
            test = _die_test(pool.test)
            yield from scores_by_pool(pool.pool, lambda face: score(face) if test(face) else 0)
        case Symbols():
            symbols = symbols_of(pool)
            yield from scores_by_pool(pool.pool, lambda face: sum(map(score, symbols(face))))


def added(scores: list[Score]) -> Score:
    def total(face: int) -> int:
        spend(4 * len(scores))
        return sum([score(face) for score in scores])

    return scores[0] if len(scores) == 1 else cache(total)


def goes_by_faces(pool: Node) -> bool:
    """Whether its dice that show a face follow from the thrown dice that show that face."""
    match pool:
        case Together():
            return all(map(goes_by_faces, pool.pools))
        case Only():
            return _is_fixed(pool.test) and goes_by_faces(pool.pool)
        case Without():
            return goes_by_faces(pool.pool) and goes_by_faces(pool.other)
    return isinstance(pool, Name)


def as_part(pool: Node) -> PoolExpression:
    """For a pool that goes by faces."""
    match pool:
        case Together():
            return Joined(tuple(map(as_part, pool.pools)))
        case Only():
            return Passing(as_part(pool.pool), _die_test(pool.test))
        case Without():
            return Uncancelled(as_part(pool.pool), as_part(pool.other))
    assert isinstance(pool, Name)
    return BasePool(int(pool.name))


def symbols_of(pool: Symbols) -> Callable[[int], tuple[int, ...]]:
    several = {face.value: tuple(each.value for each in face.symbols) for face in pool.faces}
    return lambda face: several.get(face, (face,))


def _is_fixed(test: Node) -> bool:
    return all(isinstance(part, Number | Word | Face | Arithmetic) for part in parts_of(test))


def _die_test(test: Node) -> Callable[[int], int]:
    run: Formula[int] = formula(test, lambda part: int if isinstance(part, Face) else None)
    steps = 10 * count_parts(test)

    @cache
    def passes(face: int) -> int:
        spend(steps)
        return run(face)

    return passes
