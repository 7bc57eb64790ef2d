"""A board and a throw together: the squares a token can stand on, and the ways between them."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping
from fractions import Fraction
from math import gcd, log2, prod
from operator import itemgetter

from dicelab import limits
from dicelab.budget import afford, hold, paced, room_for, spend
from dicelab.errors import whole_number
from dicelab.exact.cost import Ways, check_table, ratio, steps_for, table_bytes
from dicelab.exact.distribution import Distribution, reduced, ways_of
from dicelab.questions.race.board import Board, jump_ends

Links = Mapping[int, Iterable[int]]
_CONSTANT = -1  # the key of an equation's constant term, beside its squares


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
        waiting = {0}
        while waiting:
            spend(steps_for(12 * len(ways), log2(self.sides)))
            square, targets = waiting.pop(), Counter[int]()
            for thrown, count in ways.items():
                landed = board.landing(square, thrown)
                targets[ends.get(landed, landed)] += count
            hold(len(targets) * (150 + log2(self.sides) / 7.5))
            self.moves[square] = dict(targets)
            waiting.update(t for t in targets if t not in self.moves and t != self.goal)
        self.links = sum(map(len, self.moves.values()))
        self.live = set(distances(self.goal, sources_of(self.moves))) - {self.goal}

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
        return self._solved({s: self.moves[s].get(self.goal, 0) for s in self.live})

    def expected_throws(self) -> Fraction | None:
        """None if the token may never finish."""
        if len(self.live) < len(self.moves):
            return None
        return self.expected_sum(dict.fromkeys(self.live, self.sides))

    def expected_sum(self, counts: Ways) -> Fraction:
        """The average, in a game that is sure to finish, of something that each throw adds to.

        `counts` has what all the ways to throw from each square add together.
        """
        return self._solved(counts)

    def _solved(self, constants: Ways) -> Fraction:
        """x(0), where sides·x(s) = constants(s) + the sum of ways·x(t) over moves to live squares.

        Squares are eliminated from the goal down, in integers. Each snake adds only one term to
        the equations that it touches.
        """
        if not self.live:
            return Fraction(0)
        if all(min(self.moves[square]) >= square for square in self.live):
            return self._solved_forward(constants)
        rows = {}
        for square in self.live:
            row = {t: ways for t, ways in self.moves[square].items() if t in self.live}
            rows[square] = row | {
                square: row.get(square, 0) - self.sides,
                _CONSTANT: constants[square],
            }
        for square in paced(sorted(self.live - {0}, reverse=True), len(rows)):
            pivot = rows.pop(square)
            for other, row in rows.items():
                if square in row:
                    rows[other] = _without(square, row, pivot)
        return ratio(rows[0][_CONSTANT], -rows[0][0])

    def _solved_forward(self, constants: Ways) -> Fraction:
        """Where no move goes back, each x(s) follows from later ones by one division.

        All are scaled by the product of the divisors, so that they stay whole.
        """
        leaving = {s: self.sides - self.moves[s].get(s, 0) for s in self.live}
        bits = sum(map(log2, leaving.values()))
        room_for(table_bytes(len(leaving), bits))
        spend(steps_for(2 * self.links + 4 * len(leaving), bits, log2(self.sides)))
        scale, scaled = prod(leaving.values()), dict[int, int]()
        for square in paced(sorted(self.live, reverse=True)):
            later = sum(ways * scaled.get(t, 0) for t, ways in self.moves[square].items())
            scaled[square] = (constants[square] * scale + later) // leaving[square]
        return ratio(scaled[0], scale)


def _by_ways(moves: Ways) -> Iterator[tuple[int, Callable[[list[int]], Iterable[int]]]]:
    """Targets that are equally likely are fetched together, and so share one multiplication.
    Each fetch also takes a spare 0 from the end, which makes even one target a tuple."""
    targets = defaultdict(list)
    for target, count in moves.items():
        targets[count].append(target)
    return ((count, itemgetter(*squares, -1)) for count, squares in targets.items())


def _without(square: int, row: Ways, pivot: Ways) -> Ways:
    """The combination of two equations that has no term for this square."""
    # The two share most of their digits as a factor. Taking it out first shortens all that follows.
    shared = gcd(pivot[square], row[square])
    mine, theirs = pivot[square] // shared, row[square] // shared
    by_bits = max(mine.bit_length(), theirs.bit_length())
    bits = by_bits + shared.bit_length()
    spend(steps_for(2, bits, bits) + steps_for(5 * (len(row) + len(pivot)), bits, by_bits / 2))
    terms = {s: mine * term for s, term in row.items()}
    for s, term in pivot.items():
        terms[s] = terms.get(s, 0) - theirs * term
    del terms[square]
    common = gcd(*terms.values())
    return terms if common == 1 else {s: term // common for s, term in terms.items()}


def sources_of(links: Links) -> Links:
    """The same links, backwards."""
    sources = defaultdict(list)
    for square, targets in links.items():
        for target in targets:
            sources[target].append(square)
    return sources


def distances(start: int, links: Links) -> dict[int, int]:
    """The fewest links from the start to each square that it leads to."""
    found, waiting = {start: 0}, [start]
    for square in waiting:
        for target in links.get(square, ()):
            if target not in found:
                found[target] = found[square] + 1
                waiting.append(target)
    return found
