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
        arrived, scale, size = defaultdict(int, start), 1, 0.0
        uses: list[tuple[int, Ways]] = [(1, {})]
        bits = bits_of(start)
        for members in self.components:
            found, factor = self._uses(members, arrived)
            if factor > 1:
                scale, bits = scale * factor, bits + log2(factor)
                check_table(1, scale.bit_length(), SMALLER)
                room_for(size + table_bytes(len(arrived) + len(found), bits))
                spend(40 + steps_for(len(arrived), bits, factor.bit_length()))
                for state in arrived:
                    arrived[state] *= factor
                uses.append((scale, {}))
            uses[-1][1].update(found)
            size += table_bytes(len(found), bits)
            for state, times in found.items():
                row = self.moves[state]
                spend(40 + steps_for(2 * len(row), bits, self.out_of[state].bit_length()))
                for target, ways in row.items():
                    arrived[target] += times * ways
            for state in members:
                arrived.pop(state, 0)
        return Flow({s: n for s, n in arrived.items() if n and s not in self.moves}, uses, scale)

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

    def _uses(self, members: list[int], arrived: Ways) -> tuple[Ways, int]:
        """A component's `uses`, and the factor by which the scale must grow to keep them whole.

        All that leaves a state, which is its uses times its ways, has come from outside the
        component or from one of the members.
        """
        if len(members) == 1:
            [state] = members
            leaving = self.out_of[state] - self.moves[state].get(state, 0)
            shared = gcd(leaving, arrived[state])
            return {state: arrived[state] // shared}, leaving // shared
        equations: dict[int, Equation] = {s: {s: -self.out_of[s]} for s in members}
        for state in members:
            spend(20 + 5 * len(self.moves[state]))
            if arrived[state]:
                equations[state][CONSTANT] = arrived[state]
            for target, ways in self.moves[state].items():
                if target in equations:
                    equations[target][state] = equations[target].get(state, 0) + ways
        return solved(equations)
