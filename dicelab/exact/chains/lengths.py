"""How many moves a chain makes before it ends. Ends are told apart only by a label."""

from collections import defaultdict
from collections.abc import Hashable, Iterator, Mapping
from functools import cache
from math import lcm, log2
from typing import Generic, NamedTuple, TypeVar

from dicelab.budget import hold, room_for, spend
from dicelab.exact.chains.chain import Chain, Flow
from dicelab.exact.cost import Ways, bits_of, steps_for, table_bytes

Label = TypeVar("Label", bound=Hashable)


def by_label(ends: Mapping[int, int], labels: Mapping[int, Label]) -> dict[Label, int]:
    found: dict[Label, int] = defaultdict(int)
    for end, ways in ends.items():
        found[labels[end]] += ways
    return found


class _Exits(NamedTuple, Generic[Label]):
    """The ways out of a state. Targets that are equally likely share one multiplication."""

    onward: list[tuple[int, list[int]]]
    ending: list[tuple[Label, int]]
    links: int  # what it costs to follow, in links


class Lengths(Generic[Label]):
    """Follows a chain move by move. Each move multiplies the ways in all by `sides`."""

    def __init__(self, chain: Chain, labels: Mapping[int, Label]) -> None:
        self._chain, self._labels, self.sides = chain, labels, 1
        for out_of in set(chain.out_of.values()):
            spend(steps_for(4, self.sides.bit_length(), out_of.bit_length()))
            self.sides = lcm(self.sides, out_of)

    def endings(self, start: Ways) -> Iterator[dict[Label, int]]:
        """The ways to end after exactly 0, 1, 2... moves, for as long as any are left.

        Where every state has the same ways to stay put, as when both fighters miss, only the
        other moves are followed. They soon run out, and the idle ones are put among them after.
        """
        chain = self._chain
        spend(10 * len(chain.moves))
        stays = {row.get(s, 0) * self.sides // chain.out_of[s] for s, row in chain.moves.items()}
        if len(stays) != 1 or stays == {0} or len(chain.components) < len(chain.moves):
            return self._followed(start, can_stay=True)
        return self._with_idle_moves(self._followed(start, can_stay=False), stays.pop())

    def _followed(self, start: Ways, can_stay: bool) -> Iterator[dict[Label, int]]:
        moves, row_of = self._chain.moves, cache(lambda state: self._row(state, can_stay))
        yield by_label({s: n for s, n in start.items() if s not in moves}, self._labels)
        here = {state: ways for state, ways in start.items() if state in moves}
        bits, more = bits_of(start), log2(self.sides)
        while here:
            rows = [(times, row_of(state)) for state, times in here.items()]
            links = sum([row.links for _, row in rows])
            spend(100 + steps_for(1.4 * links + 10 * len(here), bits := bits + more, more))
            room_for(table_bytes(2 * len(here), bits))
            here = defaultdict(int)
            ended: dict[Label, int] = defaultdict(int)
            for times, row in rows:
                for ways, targets in row.onward:
                    arriving = times * ways
                    for target in targets:
                        here[target] += arriving
                for label, ways in row.ending:
                    ended[label] += times * ways
            yield ended

    def _row(self, state: int, can_stay: bool) -> _Exits[Label]:
        moves, labels = self._chain.moves, self._labels
        spend(40 + 2 * len(moves[state]))
        hold(500 + 10 * len(moves[state]))
        onward: dict[int, list[int]] = defaultdict(list)
        ending: dict[Label, int] = defaultdict(int)
        for target, ways in moves[state].items():
            if target not in moves:
                ending[labels[target]] += ways
            elif can_stay or target != state:
                onward[ways].append(target)
        factor = self.sides // self._chain.out_of[state]
        return _Exits(
            [(ways * factor, targets) for ways, targets in onward.items()],
            [(label, ways * factor) for label, ways in ending.items()],
            sum(map(len, onward.values())) + len(onward) + 2 * len(ending),
        )

    def _with_idle_moves(
        self, endings: Iterator[dict[Label, int]], idle: int
    ) -> Iterator[dict[Label, int]]:
        """To end on move t with the kth real one, t - k of the moves before it were idle."""
        yield next(endings)
        real: list[dict[Label, int]] = []
        orders, bits = [1], 0.0  # for each k, the ways to have made k - 1 real moves so far
        while True:
            if (ending := next(endings, None)) is not None:
                real.append(ending)
                hold(table_bytes(len(ending), bits))
            bits += log2(self.sides)
            spend(60 + steps_for(4 * len(real), bits, log2(self.sides)))
            spend(steps_for(2 * sum(map(len, real)), bits, len(real) * log2(self.sides) / 2))
            found: dict[Label, int] = defaultdict(int)
            for times, ending in zip(orders, real):
                for label, ways in ending.items():
                    found[label] += times * ways
            yield found
            del orders[len(real) :]
            orders = [idle * same + fewer for same, fewer in zip([*orders, 0], [0, *orders])]


def with_phases(chain: Chain, period: int) -> Chain:
    """The chain with its moves counted modulo a period: a state becomes state · period + count."""
    spend(period * (5 * chain.links + 40 * len(chain.moves)))
    hold(period * (100 * chain.links + 700 * len(chain.moves)))
    return Chain(
        {
            state * period + phase: {t * period + (phase + 1) % period: n for t, n in row.items()}
            for state, row in chain.moves.items()
            for phase in range(period)
        }
    )


def summed_lengths(
    chain: Chain, flow: Flow, labels: Mapping[int, Label]
) -> tuple[dict[Label, int], int]:
    """For each label, the sum of ways · moves over the games that end so, and the sums' scale.

    A game of n moves makes n visits. So start a new game at every visit, and see where those end.
    """
    if len(found := {labels[end] for end in flow.ends}) == 1:  # they can only end in one way
        total = flow.total(chain.out_of)
        return {found.pop(): total.numerator}, total.denominator
    again = chain.flow(chain.visits(flow))
    return by_label(again.ends, labels), flow.scale * again.scale
