"""What the server and a worker say to each other, as pickles on a pair of pipes."""

import pickle
from collections.abc import Callable
from fractions import Fraction
from types import MappingProxyType
from typing import IO, Any, NamedTuple

from dicelab.exact.distribution import Distribution, from_ways, ways_of
from dicelab.ui.host.workers.cache import digest

STOP, SLOW, READY = "stop", "slow", "ready"
OUT_OF_MEMORY = 86  # a worker's exit code


class Request(NamedTuple):
    function: Callable[..., object]
    arguments: tuple[object, ...]
    options: dict[str, object]
    is_search: bool = False
    reports_best: bool = False  # whether the function takes `on_best`
    steps_spent: float = 0  # of the page's budget, by the calls before this one


class Order(NamedTuple):
    call: Request
    seconds: float
    room: float  # bytes


class Progress(NamedTuple):
    done: float = 0
    best: object = None


class ReplySize(NamedTuple):
    """Comes before an `Outcome`, so that the server can decline to read it."""

    bytes: int


class Outcome(NamedTuple):
    value: object = None
    error: Exception | None = None
    steps: float = 0


def send(message: object, pipe: IO[bytes]) -> None:
    """Written as it is pickled, so that a large message is never held twice."""
    _Pickler(pipe, pickle.HIGHEST_PROTOCOL).dump(message)
    pipe.flush()


class _Pickler(pickle.Pickler):
    def reducer_override(self, value: Any) -> Any:
        kind = type(value)
        if kind is Distribution:
            # A symmetrical roll holds each count once for two totals, which pickle would undo.
            totals, counts = list(ways_of(value)), list(ways_of(value).values())
            if counts == counts[::-1]:
                del counts[(len(counts) + 1) // 2 :]
            digest(value)
            known = {name: each for name, each in vars(value).items() if each is not ways_of(value)}
            return _distribution, (totals, counts), known
        if kind is Fraction:
            # Its constructor would look for a common factor again, which is slow for long numbers.
            slots = {"_numerator": value.numerator, "_denominator": value.denominator}
            return Fraction, (), (None, slots)
        return (_read_only, (dict(value),)) if kind is MappingProxyType else NotImplemented


def _distribution(totals: list[int], counts: list[int]) -> Distribution:
    return from_ways(dict(zip(totals, counts + counts[: len(totals) - len(counts)][::-1])))


def _read_only(mapping: dict[object, object]) -> object:
    return MappingProxyType(mapping)
