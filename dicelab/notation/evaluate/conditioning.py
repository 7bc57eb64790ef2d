"""What a rule asks of a named roll, and the rule once those answers are known.

A view is a largest part of the rule that depends on that name alone, such as `attack + 5 >= 15`.
Throws that agree in every view are one case, so a d100 that is only compared with 40 has two.
Pools that one question sees together, as in `paired(a > b)`, count as one roll.
"""

from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, NamedTuple

from dicelab.budget import spend
from dicelab.errors import DiceError, LimitError
from dicelab.exact.pools.evaluator import Answers
from dicelab.exact.pools.hands import Hand
from dicelab.exact.tables import mapped, mixed
from dicelab.notation.evaluate.pools.joint_throw import Case, JointThrow
from dicelab.notation.evaluate.pools.linked import pools_among_children, thrown_pools
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.tree.build import divided
from dicelab.notation.tree.nodes import (
    Arithmetic,
    Ask,
    Choice,
    Combined,
    Definition,
    Die,
    Face,
    Group,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Repeat,
    Rule,
    Stretch,
    Word,
)
from dicelab.notation.tree.walk import children, count_parts, names_in, parts_of, with_children

Template = Callable[[Sequence[Node]], Node]

_FEW_HANDS = 500
_NO_DICE = Pool(Number(0), Die((Stretch(1, 1),)))


class _View(NamedTuple):
    node: Node
    is_hand: bool  # whether it is a pool whose very dice are needed


class Views:
    def __init__(self, name: str, roll: Node, *linked: Definition) -> None:
        self._rolls = {name: roll, **dict(linked)}
        self._views: dict[_View, int] = {}  # each with its place

    @property
    def needs_the_dice(self) -> bool:
        return any(view.is_hand for view in self._views)

    def template(self, node: Node, is_pool: bool = False) -> Template:
        """The node, as a function of what each view turns out to be."""
        if names_in(node).isdisjoint(self._rolls):
            return lambda _: node
        if all(map(self._can_be_seen, parts_of(node))) and not _reads_one_die(node):
            return itemgetter(self._views.setdefault(_View(node, is_pool), len(self._views)))
        pools = pools_among_children(node)
        renamed = self._pools_defined(node) if isinstance(node, Rule | Repeat) else []
        parts = [
            self.template(child, place < pools or any(child is pool for pool in renamed))
            for place, child in enumerate(children(node))
        ]
        return lambda seen: pruned(with_children(node, [part(seen) for part in parts]))

    def cases(self, ways_for: WaysFor) -> dict[tuple[Node, ...], int]:
        """What the views can be together, with the ways of each."""
        found = self._values(list(self._views), {}, ways_for)
        return mapped(found, lambda case: tuple(map(_as_node, case)), 40 * len(self._views))

    def case_of(self) -> Callable[[Hand], tuple[Node, ...]]:
        """What the views are for one pool's known dice. Call it after `template`."""
        throw = JointThrow(self._rolls)
        read, steps = _reader(throw, list(self._views))

        def case(hand: Hand) -> tuple[Node, ...]:
            spend(steps + 40 * len(self._views))
            return tuple(map(_as_node, read(throw.answers_for([hand]))))

        return case

    def _pools_defined(self, scope: Rule | Repeat) -> list[Node]:
        """Its definitions that may be asked about their dice."""
        asked = {
            p.name for part in parts_of(scope) for p in thrown_pools(part) if isinstance(p, Name)
        }
        return [node for name, node in scope.definitions if name in asked]

    def _can_be_seen(self, part: Node) -> bool:
        if isinstance(part, Name):
            return part.name in self._rolls
        return isinstance(part, Number | Word | Face | Arithmetic | Ask | Combined)

    def _values(self, views: list[_View], known: dict[Node, int], ways_for: WaysFor) -> Answers:
        """The views' values, in the throws where some parts have these known values.

        In `count(p = highest(p))` one question waits for another. Unless there are few hands
        to list, take each answer to the inner one in turn, which makes the outer one plain.
        """
        throw = JointThrow(self._rolls)
        read, steps = _reader(throw, [*views, *(_View(part, False) for part in known)])
        inner = self._awaited([view.node for view in views])
        if inner is None or throw.most_hands(ways_for) <= _FEW_HANDS:
            found, wanted = mapped(throw.answers(ways_for), read, steps), tuple(known.values())
            size = len(views)
            return {case[:size]: ways for case, ways in found.items() if case[size:] == wanted}

        def given(value: int) -> Answers:
            spend(20 * steps)
            plain = [_View(_with_value(view, inner, value), view.is_hand) for view in views]
            return self._values(plain, {**known, inner: value}, ways_for)

        values = self._values([_View(inner, False)], known, ways_for)
        return mixed((ways, given(value)) for (value,), ways in values.items())

    def _awaited(self, nodes: list[Node]) -> Node | None:
        """An innermost total or question that a test of one die, or a question's number, reads."""
        for part in (part for node in nodes for part in parts_of(node)):
            if isinstance(part, Ask | Only):
                for inner in parts_of(part.number if isinstance(part, Ask) else part.test):
                    if isinstance(inner, Name | Ask | Combined):
                        return self._awaited([inner]) or inner
        return None


class CautiousViews(Views):
    """Leaves each test of one die in the rule, so that it only meets the dice that reach it."""

    def _can_be_seen(self, part: Node) -> bool:
        return not isinstance(part, Only) and super()._can_be_seen(part)

    def _awaited(self, nodes: list[Node]) -> Node | None:
        return None


def _reader(throw: JointThrow, views: list[_View]) -> tuple[Callable[[Case], Case], int]:
    """The views as a function of the throw's answers, and the steps that it takes."""
    readers = [
        _or_fault(throw.hand(node) if is_hand else throw.number(node)) for node, is_hand in views
    ]
    size = count_parts(*(view.node for view in views))
    return lambda case: tuple([read(case) for read in readers]), 15 + 8 * size


def _with_value(view: _View, part: Node, value: int) -> Node:
    """With a number in place of a part, except where that part's dice are looked at."""
    if view.node == part and not view.is_hand:
        return Number(value)
    pools = pools_among_children(view.node)
    parts = [_View(child, place < pools) for place, child in enumerate(children(view.node))]
    return with_children(view.node, [_with_value(each, part, value) for each in parts])


def _reads_one_die(node: Node) -> bool:
    """Whether it is within the test of an `Only`, and differs from die to die."""
    parts = (node.pool,) if isinstance(node, Only) else children(node)
    return isinstance(node, Face) or any(map(_reads_one_die, parts))


def _or_fault(read: Callable[[Case], Any]) -> Callable[[Case], Any]:
    """A division by zero matters only if its branch is taken, so it is left in the rule."""

    def value_or_fault(case: Case) -> Any:
        try:
            return read(case)
        except LimitError:
            raise
        except DiceError as error:
            return divided(Number(1), Number(0), error.position or 0)

    return value_or_fault


def _as_node(seen: int | tuple[int, ...] | Node) -> Node:
    if isinstance(seen, tuple):
        return Group(tuple(map(Number, seen))) if seen else _NO_DICE
    return Number(seen) if isinstance(seen, int) else seen


def pruned(node: Node) -> Node:
    """A choice without the branches that can no longer be taken."""
    if not isinstance(node, Choice):
        return node
    tests, outcomes, last = [], [], node.outcomes[-1]
    for test, outcome in zip(node.tests, node.outcomes):
        if not isinstance(test, Number):
            tests.append(test)
            outcomes.append(outcome)
        elif test.value:
            last = outcome
            break
    return Choice(tuple(tests), (*outcomes, last)) if tests else last
