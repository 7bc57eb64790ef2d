"""Where a chain ends, and how often it visits each state on the way.

Chance flows from the start through the strongly connected components in order. A lone state
passes on what reached it after one division, and a larger component after one linear system.
"""

from collections import defaultdict
from collections.abc import Mapping
from fractions import Fraction
from math import gcd, log2
from typing import NamedTuple

from dicelab.budget import room_for, spend
from dicelab.exact.chains.equations import CONSTANT, Equation, solved
from dicelab.exact.chains.graph import components
from dicelab.exact.cost import Ways, bits_of, check_table, ratio, steps_for, table_bytes

SMALLER = "Use a shorter game or smaller dice."
_MOST_AT_ONCE = 32


class Flow(NamedTuple):
    """What becomes of the weights that a chain starts with. Every count is `scale` times too big.

    As the scale grows on the way, `uses` comes in parts, each with the scale that it had then.
    """

    ends: Ways  # what never ends is in none
    uses: list[tuple[int, Ways]]  # how often each one of the ways out of a state is taken
    scale: int

    def total(self, counts: Mapping[int, int]) -> Fraction:
        """The sum over all moves of something that the ways out of each state add together."""
        total, last = 0, 1
        for scale, uses in self.uses:
            spend(steps_for(2 * len(uses) + 4, scale.bit_length(), 30))
            total = total * (scale // last) + sum([n * counts[s] for s, n in uses.items()])
            last = scale
        return ratio(total, last)


class Chain:
    """`moves` has the ways from each state to the next. A target with no moves is an end.

    States are numbers from 0 up. From the `live` ones an end can still be reached.

    >>> flow = Chain({0: {0: 3, 1: 2, 2: 1}}).flow({0: 1})
    >>> flow.ends, flow.scale
    ({1: 2, 2: 1}, 3)
    """

    def __init__(self, moves: Mapping[int, Ways]) -> None:
        self.moves = moves
        self.links = sum(map(len, moves.values()))
        spend(2 * self.links + 40 * len(moves))
        self.out_of = {state: sum(row.values()) for state, row in moves.items()}
        self.components: list[list[int]] = []  # of the live states, in order
        stuck: set[int] = set()
        for members in reversed(components(moves)):
            stuck.update(members)
            if not all(stuck.issuperset(moves[state]) for state in members):
                stuck.difference_update(members)
                self.components.append(members)
        self.components.reverse()
        self.live = moves.keys() - stuck

    @property
    def loops(self) -> list[list[int]]:
        """The components in which a state can be met again."""
        return [each for each in self.components if each[1:] or each[0] in self.moves[each[0]]]

    def flow(self, start: Mapping[int, int]) -> Flow:
        """What leaves a state, its uses times its ways, is what has arrived there."""
        moves, out_of = self.moves, self.out_of
        spend(40 * len(moves))
        tally = _ScaledCounts(start, max(out_of.values(), default=1))
        arrived = tally.arrived
        for members in self.components:
            if len(members) > 1:
                found, factor = solved(self._equations(members, arrived))
                tally.grow(factor)
            else:
                [state] = members
                leaving = out_of[state] - moves[state].get(state, 0)
                found = {state: tally.divided(state, leaving)}
            for state, times in found.items():
                spend(len(row := moves[state]) * tally.steps_a_link)
                tally.uses[-1][1][state] = times
                for target, ways in row.items():
                    arrived[target] += times * ways
            for state in members:
                arrived.pop(state, 0)
        ends = {state: ways for state, ways in arrived.items() if ways and state not in moves}
        return Flow(ends, tally.uses, tally.scale)

    def visits(self, flow: Flow) -> Ways:
        """How often each state is moved from, on the flow's scale."""
        visits: Ways = {}
        bits = flow.scale.bit_length()
        room_for(table_bytes(len(self.live), bits))
        for scale, uses in flow.uses:
            spend(steps_for(len(uses) + 1, scale.bit_length(), bits - scale.bit_length()))
            factor = flow.scale // scale
            visits |= {state: n * self.out_of[state] * factor for state, n in uses.items()}
        return visits

    def _equations(self, members: list[int], arrived: Ways) -> dict[int, Equation]:
        equations: dict[int, Equation] = {s: {s: -self.out_of[s]} for s in members}
        for state in members:
            spend(20 + 5 * len(self.moves[state]))
            if arrived[state]:
                equations[state][CONSTANT] = arrived[state]
            for target, ways in self.moves[state].items():
                if target in equations:
                    equations[target][state] = equations[target].get(state, 0) + ways
        return equations


class _ScaledCounts:
    """A flow's counts on the way, on a scale that grows whenever a division would not be exact."""

    def __init__(self, start: Mapping[int, int], most_ways: int) -> None:
        self.arrived, self.scale = defaultdict(int, start), 1
        self.uses: list[tuple[int, Ways]] = [(1, {})]
        self._bits, self._by_bits, self._size = bits_of(start), log2(most_ways), 0.0
        self.steps_a_link = steps_for(2, self._bits, self._by_bits)
        self._needed: dict[int, int] = {}

    def divided(self, state: int, divisor: int) -> int:
        quotient, left_over = divmod(self.arrived[state], divisor)
        if not left_over:
            return quotient
        # To grow touches every count, so a factor that is often needed is taken several times.
        factor = divisor // gcd(divisor, left_over)
        times = self._needed[factor] = self._needed.get(factor, 0) + 1
        self.grow(factor ** min(times, _MOST_AT_ONCE))
        return self.arrived[state] // divisor

    def grow(self, factor: int) -> None:
        if factor == 1:
            return
        self._size += table_bytes(len(self.uses[-1][1]), self._bits)
        self.scale *= factor
        self._bits += log2(factor)
        check_table(1, self._bits, SMALLER)
        room_for(self._size + table_bytes(len(self.arrived), self._bits))
        spend(60 + steps_for(2 * len(self.arrived), self._bits, log2(factor)))
        for state in self.arrived:
            self.arrived[state] *= factor
        self.uses.append((self.scale, {}))
        self.steps_a_link = steps_for(2, self._bits, self._by_bits)
