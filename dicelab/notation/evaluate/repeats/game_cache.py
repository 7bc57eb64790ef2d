"""A cache of games, so that the lines of a text explore and solve their repeat once.

It lasts only for a block, so that what a text costs never depends on earlier texts.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field

from dicelab.budget import limit
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.evaluate.repeats.digits import joint_ways
from dicelab.notation.evaluate.repeats.plain_arithmetic import without_firsts
from dicelab.notation.evaluate.repeats.round import Round
from dicelab.notation.evaluate.repeats.states import StateSpace
from dicelab.notation.tree.nodes import Definition, Name, Number, Repeat, Rule

# The share of an answer's megabytes that earlier games may hold.
_SHARE_KEPT = 1 / 2


@dataclass
class _GameCache:
    games: dict[Rule, StateSpace] = field(default_factory=dict)
    # The round and the test, which serve games that differ only in their first values.
    rounds: dict[Repeat, tuple[Round, Round]] = field(default_factory=dict)


_cache: ContextVar[_GameCache | None] = ContextVar("games", default=None)


@contextmanager
def caching_games() -> Iterator[None]:
    token = _cache.set(_cache.get() or _GameCache())
    try:
        yield
    finally:
        _cache.reset(token)


def game_of(outer: tuple[Definition, ...], repeat: Repeat, ways_for: WaysFor) -> StateSpace:
    """Only the first values may use the `outer` names."""
    shared, key = _cache.get() or _GameCache(), Rule(outer, repeat)
    if (game := shared.games.get(key)) is not None:
        return game
    if sum(each.size for each in shared.games.values()) > limit("MEGABYTES") * 1e6 * _SHARE_KEPT:
        shared.games.clear()
        shared.rounds.clear()
    names = [number.name for number in repeat.numbers]
    if (rounds := without_firsts(repeat)) not in shared.rounds:
        # With no numbers there would be no columns, and so no throws.
        nexts = [number.next for number in repeat.numbers] or [Number(0)]
        play = Round(names, repeat.definitions, nexts, ways_for)
        shared.rounds[rounds] = play, Round(names, (), [repeat.until], ways_for)
    named = [*outer, *(Definition(number.name, number.first) for number in repeat.numbers)]
    firsts = joint_ways(named, list(map(Name, names)), ways_for)
    game = shared.games[key] = StateSpace(repeat, firsts, *shared.rounds[rounds])
    return game
