"""A board and a throw together: the squares a token can stand on, and the ways between them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from fractions import Fraction
from math import log2
from operator import itemgetter

from dicelab import limits
from dicelab.budget import afford, hold, spend
from dicelab.errors import whole_number
from dicelab.exact.chains.chain import Chain
from dicelab.exact.cost import Ways, check_table, ratio, steps_for
from dicelab.exact.distribution import Distribution, reduced, ways_of
from dicelab.questions.race.board import Board, jump_ends


class Track:
    """`moves` has the ways from each square short of the goal that a token can stand on.
    From the `live` ones the goal can still be reached."""

    def __init__(self, throw: Distribution, board: Board) -> None:
        spend(10 * len(throw.ways) + 15 * len(board.jumps))
        # Clamp very long throws: from any square, a longer one would land in the same place.
        ways = Counter[int]()
        for thrown, count in reduced(ways_of(throw)).items():
            ways[min(max(thrown, -board.goal), 2 * board.goal)] += count
        self.goal, self.sides, ends = board.goal, sum(ways.values()), jump_ends(board)
        self.moves: dict[int, Ways] = {}
        waiting, met = {0}, {0, board.goal}
        steps_a_square = steps_for(10 * len(ways), log2(self.sides))
        while waiting:
            spend(steps_a_square)
            square, targets = waiting.pop(), dict[int, int]()
            for thrown, count in ways.items():
                if not 0 <= (landed := square + thrown) <= board.goal:
                    landed = board.landing(square, thrown)
                target = ends.get(landed, landed)
                targets[target] = targets.get(target, 0) + count
            hold(len(targets) * (150 + log2(self.sides) / 7.5))
            self.moves[square] = targets
            waiting |= (new := targets.keys() - met)
            met |= new
        self.chain = Chain(self.moves)
        self.links, self.live = self.chain.links, self.chain.live

    def throw_steps(self, throws: int) -> float:
        """The cost of following every square for one more throw, after so many."""
        bits = log2(self.sides)
        return steps_for(2 * self.links + 4 * len(self.moves), throws * bits, bits)

    def positions(self) -> Iterator[Ways]:
        """The ways to be on each square after 0, 1, 2... throws, out of sides^throws."""
        moves = {**self.moves, self.goal: {self.goal: self.sides}}
        here, throws = {0: 1}, 0
        while True:
            yield here
            spend(self.throw_steps(throws := throws + 1))
            after: Ways = defaultdict(int)
            for square, ways in here.items():
                for target, count in moves[square].items():
                    after[target] += ways * count
            here = after

    def finishes(self) -> Iterator[tuple[int, int]]:
        """The ways to finish on throw 1, 2, 3... exactly: from 0, and the most from any square."""
        groups = [(s, *group) for s in self.live for group in _by_ways(self.moves[s])]
        ways, throws = [0] * self.goal + [1, 0], 0
        while True:
            spend(self.throw_steps(throws := throws + 1))
            earlier, ways = ways, [0] * len(ways)
            for square, count, targets in groups:
                ways[square] += count * sum(targets(earlier))
            yield ways[0], max(ways)

    def finished(self) -> Iterator[tuple[int, int]]:
        """The ways to have finished within 0, 1, 2... throws, each with the ways in all."""
        finished, out_of = 0, 1
        yield finished, out_of
        for ways, _ in self.finishes():
            finished, out_of = finished * self.sides + ways, out_of * self.sides
            yield finished, out_of

    def followable(self, throws: int) -> int:
        """The number of throws, unless following the token for so long would pass a limit."""
        throws = whole_number(throws, "The number of throws", 0, limits.GAME_THROWS)
        check_table(1, throws * log2(self.sides))
        afford(throws * self.throw_steps(throws // 2))
        return throws

    def finish_chance(self) -> Fraction:
        if len(self.live) == len(self.moves):
            return Fraction(1)
        flow = self.chain.flow({0: 1})
        return ratio(flow.ends.get(self.goal, 0), flow.scale)

    def expected_throws(self) -> Fraction | None:
        """None if the token may never finish."""
        if len(self.live) < len(self.moves):
            return None
        return self.expected_sum(self.chain.out_of)

    def expected_sum(self, counts: Ways) -> Fraction:
        """The average, in a game that is sure to finish, of something that each throw adds to.

        `counts` has what all the ways to throw from each square add together.
        """
        return self.chain.flow({0: 1}).total(counts)


def _by_ways(moves: Ways) -> Iterator[tuple[int, Callable[[list[int]], Iterable[int]]]]:
    """Targets that are equally likely are fetched together, and so share one multiplication.
    Each fetch also takes a spare 0 from the end, which makes even one target a tuple."""
    targets = defaultdict(list)
    for target, count in moves.items():
        targets[count].append(target)
    return ((count, itemgetter(*squares, -1)) for count, squares in targets.items())
