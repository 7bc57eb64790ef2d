"""What a rule asks of one named roll, and the rule once those answers are known.

A view is a largest part of the rule that depends on that name alone, such as `attack + 5 >= 15`.
Throws that agree in every view are one case, so a d100 that is only compared with 40 has two.
"""

from collections.abc import Callable, Hashable, Sequence
from functools import cache
from operator import itemgetter
from typing import Any

from dicelab.errors import DiceError, LimitError
from dicelab.exact.pools.evaluator import Answers
from dicelab.exact.pools.questions import Question, Tally, WholeHand
from dicelab.exact.tables import mapped
from dicelab.notation.evaluate.pool_queries import WaysFor, joint_answers, question_for
from dicelab.notation.tree.formulas import Formula, fixed_value, formula
from dicelab.notation.tree.nodes import (
    Arithmetic,
    Ask,
    Choice,
    Die,
    Group,
    Name,
    Node,
    Number,
    Pool,
    Product,
    Stretch,
    Sum,
    Term,
    Word,
    signed_terms,
)
from dicelab.notation.tree.steps import Condition
from dicelab.notation.tree.walk import children, names_in, parts_of, with_children

Case = tuple[Any, ...]
Template = Callable[[Sequence[Node]], Node]

_NO_DICE = Pool(Number(0), Die((Stretch(1, 1),)))


class Views:
    def __init__(self, name: str, roll: Node) -> None:
        self._name, self._roll = Name(name), roll
        # Each with its place. A pool whose very dice are needed has the view None.
        self._views: dict[Node | None, int] = {}
        self._questions: dict[Hashable, Question] = {}

    @property
    def needs_the_dice(self) -> bool:
        return None in self._views

    def template(self, node: Node) -> Template:
        """The node, as a function of what each view turns out to be."""
        if self._name.name not in names_in(node):
            return lambda _: node
        if all(map(self._can_be_seen, parts_of(node))):
            return self._slot(node)
        pools = len(node.pools) if isinstance(node, Ask) else 0
        parts = [
            self._slot(None) if place < pools and child == self._name else self.template(child)
            for place, child in enumerate(children(node))
        ]
        return lambda seen: _pruned(with_children(node, [part(seen) for part in parts]))

    def cases(self, ways_for: WaysFor) -> dict[tuple[Node, ...], int]:
        """What the views can be together, with the ways of each."""
        readers = [self._reader(view) for view in self._views]
        size = sum(1 for view in self._views if view for _ in parts_of(view))
        each = 15 + 8 * size + 40 * size * (WholeHand in self._questions)
        found = mapped(self._answers(ways_for), lambda a: tuple([r(a) for r in readers]), each)
        return mapped(found, lambda case: tuple(map(_as_node, case)), 40 * len(readers))

    def _slot(self, view: Node | None) -> Template:
        return itemgetter(self._views.setdefault(view, len(self._views)))

    def _can_be_seen(self, part: Node) -> bool:
        return isinstance(part, Number | Word | Arithmetic | Ask) or part == self._name

    def _answers(self, ways_for: WaysFor) -> Answers:
        if len(self._questions) == 1 and isinstance(
            sole := next(iter(self._questions)), Name | Ask
        ):
            # A single question has faster methods.
            parts = [self._roll, *children(sole)[1:]]
            ways = ways_for(with_children(sole, parts) if isinstance(sole, Ask) else self._roll)
            return {(answer,): count for answer, count in ways.items()}
        return joint_answers([self._roll], list(self._questions.values()), ways_for)

    def _reader(self, view: Node | None) -> Callable[[Case], Any]:
        if view is None:
            return self._asking(WholeHand, WholeHand())
        read = formula(view, self._special)

        def value_or_fault(case: Case) -> int | Node:
            # A division by zero matters only if its branch is taken, so it is left in the rule.
            try:
                return read(case)
            except LimitError:
                raise
            except DiceError as error:
                at = error.position or 0
                return Product((Term("*", Number(1)), Term("/", Number(0))), (at, at))

        return value_or_fault

    def _asking(self, key: Hashable, question: Question) -> Callable[[Case], Any]:
        self._questions.setdefault(key, question)
        return itemgetter(list(self._questions).index(key))

    def _special(self, node: Node) -> Formula[Case] | None:
        if isinstance(node, Name):
            return self._asking(node, Tally(int))
        if isinstance(node, Sum):
            return self._weighted_counts(node)
        if not isinstance(node, Ask):
            return None
        if len(node.pools) == 1 and (number := fixed_value(node.number)) is not None:
            return self._asking(node, question_for(node, number))
        hand, read = self._asking(WholeHand, WholeHand()), formula(node.number, self._special)
        asked = cache(lambda number: question_for(node, number))
        times = len(node.pools)
        return lambda case: asked(read(case)).of_hand(
            tuple(sorted(hand(case) * times, reverse=True))
        )

    def _weighted_counts(self, node: Sum) -> Formula[Case] | None:
        """Successes less ones is one score for each die, and so one question."""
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
                case Ask(question="count", pools=(_,), number=Number(value=value)):
                    counts.append((weight, Condition(term.test, value)))
                case _:
                    return None
        if len(counts) < 2:
            return None
        score = cache(lambda face: sum(weight * on.matches(face) for weight, on in counts))
        tally = self._asking(tuple(counts), Tally(score))
        return lambda case: tally(case) + bonus


def _as_node(seen: int | tuple[int, ...] | Node) -> Node:
    if isinstance(seen, tuple):
        return Group(tuple(map(Number, seen))) if seen else _NO_DICE
    return Number(seen) if isinstance(seen, int) else seen


def _pruned(node: Node) -> Node:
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
