"""What one round can do from each state.

A round is taken apart into dice, and arithmetic on the dice and the state. The dice are counted
once for each value of what they read of the state: in Risk that is min(attackers, 3) and
min(defenders, 2), so six counts serve a war of any size. Only the arithmetic is done in each state.
"""

from collections.abc import Callable, Collection, Hashable, Iterable, Sequence
from itertools import count
from operator import itemgetter
from typing import NamedTuple

from dicelab.budget import hold, spend
from dicelab.errors import DiceError, is_out_of_steps
from dicelab.exact.cost import bits_of, steps_for
from dicelab.exact.distribution import reduced
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.evaluate.repeats.columns import Cells, cached, column_of, fixed, of_state
from dicelab.notation.evaluate.repeats.digits import joint_ways
from dicelab.notation.evaluate.repeats.plain_arithmetic import (
    Values,
    is_plain,
    is_reading,
    renamed,
    simplified,
)
from dicelab.notation.tree.build import plus
from dicelab.notation.tree.formulas import Formula, formula
from dicelab.notation.tree.nodes import (
    Arithmetic,
    Choice,
    Definition,
    Name,
    Node,
    Number,
    Rule,
    Sum,
    Term,
    Word,
)
from dicelab.notation.tree.walk import (
    children,
    count_parts,
    names_in,
    needed,
    parts_of,
    with_children,
)

# With more throws than this, it is quicker to count each state's round as a roll of its own.
_MOST_THROWS = 20_000
_STEPS_A_PART = 300


class _ThrowTable(NamedTuple):
    """The throws of a round's dice."""

    ways: list[int]
    results: list[Callable[[Values], Cells]]  # for a state, each result in each throw
    steps: float


class Round:
    """Several results of the same dice, which may read the numbers of a state by their names."""

    def __init__(
        self,
        numbers: Sequence[str],
        definitions: Sequence[Definition],
        results: Sequence[Node],
        ways_for: WaysFor,
    ) -> None:
        self._numbers, self._ways_for = numbers, ways_for
        self._written = needed(definitions, plus(*results)), results
        self._size = count_parts(Rule(self._written[0], plus(*results)))
        spend(_STEPS_A_PART * self._size)
        self._places = {name: place for place, name in enumerate(numbers)}
        used = names_in(Rule(self._written[0], plus(*results)))
        places = [place for name, place in self._places.items() if name in used]
        # The numbers of a state that the results read. With none, `len` is one key for all states.
        self.reads: Callable[[Values], Hashable] = itemgetter(*places) if places else len
        self._plain = self._formula(results[0]) if is_plain(results[0], self._is_known) else None
        self._fresh = (f"part#{n}" for n in count())
        self._derived: list[Formula[Values]] = []  # definitions with no dice join the state
        self._definitions: list[Definition] = []
        for name, node in self._written[0]:
            self._define(name, node)
        self._results = [self._flattened(result) for result in results]
        self._tables: dict[Values, _ThrowTable | None] = {}
        self._reads: dict[Node, Name] = {}
        self._mark_reads()
        self._readers = [self._formula(read) for read in self._reads]
        self._steps = 40 + 6 * count_parts(*self._reads)
        self._steps += 6 * self._size * bool(self._derived)

    def outcomes(self, state: Values) -> tuple[Iterable[Values], Collection[int]]:
        """The results of each throw, and its ways. The same results may come more than once."""
        known = state
        for derive in self._derived:
            known = (*known, derive(known))
        key = tuple([read(known) for read in self._readers])
        if key not in self._tables:
            self._tables[key] = self._table_if_sound(key)
        if table := self._tables[key]:
            spend(table.steps)
            try:
                return zip(*[result(known) for result in table.results]), table.ways
            except (DiceError, ZeroDivisionError):
                pass
        # The fault may lie in a branch that is never taken. If it is real, this raises it.
        return self._as_a_roll(state)

    def verdicts(self, state: Values) -> tuple[int, int]:
        """The ways for a test, which is the only result, to pass and to fail."""
        if self._plain:
            spend(self._steps + 6 * self._size)
            return (1, 0) if self._plain(state) else (0, 1)
        outcomes, counts = self.outcomes(state)
        passing = sum(ways for (passes,), ways in zip(outcomes, counts) if passes)
        return passing, sum(counts) - passing

    def _table_if_sound(self, key: Values) -> _ThrowTable | None:
        try:
            return self._table(key)
        except DiceError as error:
            if is_out_of_steps(error):
                raise
            return None

    def _as_a_roll(self, state: Values) -> tuple[Iterable[Values], Collection[int]]:
        spend(_STEPS_A_PART * self._size)
        values = dict(zip(self._numbers, map(Number, state)))
        definitions = [Definition(name, renamed(node, values)) for name, node in self._written[0]]
        results = [renamed(result, values) for result in self._written[1]]
        ways = joint_ways(definitions, results, self._ways_for)
        return ways.keys(), ways.values()

    def _is_known(self, node: Node) -> bool:
        return isinstance(node, Name) and node.name in self._places

    def _formula(self, node: Node) -> Formula[Values]:
        return formula(
            node, lambda n: itemgetter(self._places[n.name]) if type(n) is Name else None
        )

    def _define(self, name: str, node: Node) -> None:
        node = self._flattened(node)
        if is_reading(node, self._is_known):
            self._derived.append(self._formula(node))
            self._places[name] = len(self._places)
        else:
            self._definitions.append(Definition(name, node))

    def _flattened(self, node: Node) -> Node:
        """Arithmetic whose inner rules, as in `0 < x < 9`, have become definitions of the round."""
        if isinstance(node, Rule):
            names = {name: Name(next(self._fresh)) for name, _ in node.definitions}
            for name, part in node.definitions:
                self._define(names[name].name, renamed(part, names))
            return self._flattened(renamed(node.body, names))
        if isinstance(node, Arithmetic):
            return with_children(node, [self._flattened(child) for child in children(node)])
        return node

    def _mark_reads(self) -> None:
        """Name what must be known before the dice are counted."""

        def as_read(node: Node) -> Node | None:
            if not is_reading(node, self._is_known):
                return None
            return self._reads.setdefault(node, Name(next(self._fresh)))

        def marked(node: Node) -> Node:
            """A test that chooses between dice is read first, so that only those are counted."""
            if is_plain(node, self._is_known):
                return node
            if not isinstance(node, Arithmetic):
                return simplified(node, as_read)
            tests = len(node.tests) if isinstance(node, Choice) else 0
            parts = enumerate(children(node))
            return with_children(node, [(i < tests and as_read(p)) or marked(p) for i, p in parts])

        self._definitions = [Definition(name, marked(node)) for name, node in self._definitions]
        self._results = list(map(marked, self._results))
        # A name that dice read may itself be arithmetic on the state, as in `(hp - damage)d6`.
        rolled = list(_dice_in(Rule(tuple(self._definitions), plus(*self._results))))
        read_by_dice = {name for name, _ in needed(self._definitions, plus(*rolled))}
        self._definitions = [
            Definition(name, simplified(node, as_read) if name in read_by_dice else node)
            for name, node in self._definitions
        ]

    def _table(self, key: Values) -> _ThrowTable:
        spend(_STEPS_A_PART * self._size)
        values = {name.name: Number(value) for name, value in zip(self._reads.values(), key)}
        split = _Split(self._places, self._fresh.__next__)
        results = [renamed(result, values) for result in self._results]
        definitions = [Definition(name, renamed(node, values)) for name, node in self._definitions]
        for name, node in needed(definitions, plus(*results)):
            split.define(name, node)
        results = list(map(split.arithmetic, results))
        dice = [node for _, node in split.dice]
        table = joint_ways(split.rolled, dice, self._ways_for, _check_few_throws)
        throws, bits = len(table), bits_of(table)
        hold(2_000 * self._size + throws * (40 * (self._size + len(split.dice)) + bits / 8))
        named = {name: of_state(place, throws) for name, place in self._places.items()}
        named |= {name: fixed(cells) for (name, _), cells in zip(split.dice, zip(*table))}
        for name, node in split.worked:
            named[name] = cached(column_of(node, named, throws))
        columns = [column_of(result, named, throws) for result in results]
        size = count_parts(Rule(tuple(split.worked), plus(*results)))
        return _ThrowTable(
            list(reduced(dict(enumerate(table.values()))).values()),
            [(cached(c) if len(c.reads) < len(self._numbers) else c).cells for c in columns],
            self._steps + size * (6 + throws / 2) + steps_for(throws, bits) - throws,
        )


class _Split:
    """A round as `dice`, which may use the `rolled` names, and arithmetic on them and the state."""

    def __init__(self, state: Iterable[str], fresh: Callable[[], str]) -> None:
        self._varying, self._fresh = set(state), fresh
        self.rolled: list[Definition] = []
        self.dice: list[Definition] = []
        self.worked: list[Definition] = []

    def define(self, name: str, node: Node) -> None:
        if self._varies(node):
            self.worked.append(Definition(name, self.arithmetic(node)))
            self._varying.add(name)
        else:
            self.rolled.append(Definition(name, node))

    def arithmetic(self, node: Node) -> Node:
        """The node with a name for each largest part that is the same in every state."""
        if isinstance(node, Number | Word):
            return node
        if not self._varies(node):
            # Two mentions of a name are one roll. Two mentions of a die are not.
            same = (name for name, each in self.dice if isinstance(node, Name) and each == node)
            if (name := next(same, None)) is None:
                self.dice.append(Definition(name := self._fresh(), node))
            return Name(name)
        if isinstance(node, Sum):
            varying = [term for term in node.terms if self._varies(term.node)]
            rest = tuple(term for term in node.terms if not self._varies(term.node))
            if len(rest) > 1:
                node = Sum((*varying, Term("+", Sum(rest))))
        return with_children(node, [self.arithmetic(child) for child in children(node)])

    def _varies(self, node: Node) -> bool:
        return any(isinstance(part, Name) and part.name in self._varying for part in parts_of(node))


def _dice_in(rule: Rule) -> Iterable[Node]:
    """The largest parts that are more than arithmetic on names."""
    waiting = list(children(rule))
    while waiting:
        if isinstance(part := waiting.pop(), Arithmetic | Name):
            waiting += children(part)
        else:
            yield part


def _check_few_throws(throws: int) -> None:
    if throws > _MOST_THROWS:
        raise DiceError("There are too many throws to list.")
