"""Rolls a tree many times at once."""

from collections.abc import Callable
from functools import reduce
from typing import NamedTuple

import numpy as np

from dicelab.budget import checkpoint
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.evaluate.named import as_choice
from dicelab.notation.tree.nodes import (
    Ask,
    Call,
    Choice,
    Comparison,
    Die,
    Group,
    Logic,
    Name,
    Node,
    Number,
    Pool,
    Product,
    Rounded,
    Rule,
    Sides,
    Sum,
    Word,
)
from dicelab.notation.tree.steps import TESTS, score
from dicelab.notation.tree.walk import names_in
from dicelab.simulation.scope import Fallen, Named, Places, Scope, Watch
from dicelab.simulation.table import ThrownPool, Totals, answer, keeping
from dicelab.simulation.throwing import CELLS, Throwing, thrower

__all__ = ["CELLS", "Fallen", "Roller", "Throw", "Totals", "Watch"]

_OPERATIONS = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.floor_divide}


class Throw(NamedTuple):
    dice: list[Fallen]
    total: int


class Roller:
    def __init__(self, seed: int | None) -> None:
        self._rng = np.random.default_rng(seed)
        self._throwers: dict[int, Callable[[int], Totals]] = {}
        self._tops: dict[int, int] = {}

    def roll(self, node: Node, trials: int, watch: Watch) -> Totals:
        return self._roll(node, Scope(trials, watch))

    def _roll(self, node: Node, scope: Scope) -> Totals:
        checkpoint()
        match node:
            case Number() | Word():
                return np.full(scope.trials, node.value)
            case Die():
                if id(node) not in self._throwers:
                    self._throwers[id(node)] = thrower(node, self._rng)
                return self._throwers[id(node)](scope.trials)
            case Sides():
                return self._rng.integers(1, self._roll(node.count, scope) + 1)
            case Pool() | Group():
                return _total(node, self._dice(node, scope), scope)
            case Sum() | Product():
                result = np.full(scope.trials, int(isinstance(node, Product)))
                for sign, term in node.terms:
                    _OPERATIONS[sign](result, self._roll(term, scope), out=result)
                return result
            case Call(name="abs"):
                return np.abs(self._roll(node.arguments[0], scope))
            case Call():
                results = (self._roll(each, scope) for each in node.arguments)
                return reduce(np.maximum if node.name == "max" else np.minimum, results)
            case Comparison():
                left, right = (self._roll(side, scope) for side in (node.left, node.right))
                return np.asarray(TESTS[node.test](left, right), np.int64)
            case Rounded():
                return self._roll(node.whole, scope)
            case Choice() | Logic():
                return self._choice(as_choice(node) if isinstance(node, Logic) else node, scope)
            case Ask():
                return self._answer(node, scope)
            case Name():
                named, trials = self._made(node, scope)
                return named.totals[trials]
            case Rule():
                return self._roll(
                    node.body, reduce(lambda s, d: s.naming(*d), node.definitions, scope)
                )

    def _choice(self, choice: Choice, scope: Scope) -> Totals:
        """Each trial rolls only the branch that it takes."""
        result, waiting = np.zeros(scope.trials, np.int64), np.arange(scope.trials)
        for test, outcome in zip((*choice.tests, Number(1)), choice.outcomes):
            passes = self._roll(test, scope.only(waiting)) != 0
            taking, waiting = waiting[passes], waiting[~passes]
            if len(taking):
                result[taking] = self._roll(outcome, scope.only(taking))
            if not len(waiting):
                break
        return result

    def _made(self, name: Name, scope: Scope) -> tuple[Named, Places]:
        named, trials = scope.names[name.name]
        if len(new := np.unique(trials[~named.is_made[trials]])):
            node, own = named.node, named.scope.only(new)
            if isinstance(node, Pool | Group):
                dice = self._dice(node, own)
                named.record(new, _total(node, dice, own), dice)
            else:
                named.record(new, self._roll(node, own), None)
        return named, trials

    def _answer(self, ask: Ask, scope: Scope) -> Totals:
        lots = [self._asked_dice(pool, scope) for pool in ask.pools]
        faces, there = np.vstack([d.faces for d in lots]), np.vstack([d.counting for d in lots])
        answers, used = answer(ask, faces, there, self._roll(ask.number, scope))
        ends = np.cumsum([len(dice.faces) for dice in lots])
        for pool, dice, counts in zip(ask.pools, lots, np.split(used, ends)):
            if not isinstance(pool, Name):  # a name's dice were shown when they were thrown
                scope.show(dice, counts, pool.die if isinstance(pool, Pool) else None)
        return answers

    def _asked_dice(self, pool: Node, scope: Scope) -> ThrownPool:
        if isinstance(pool, Name):
            named, trials = self._made(pool, scope)
            return ThrownPool(named.faces[:, trials], named.kept[:, trials])
        assert isinstance(pool, Pool | Group)
        return self._dice(pool, scope)

    def _dice(self, node: Pool | Group, scope: Scope) -> ThrownPool:
        if isinstance(node, Group):
            dice = ThrownPool(
                np.array([self._roll(each, scope.unwatched()) for each in node.members])
            )
            return keeping(dice, node.keeps) if node.keeps else dice
        present = None
        if isinstance(node.how_many, Number):
            rows = node.how_many.value
        else:
            how_many = self._roll(node.how_many, scope)
            rows = int(how_many.max(initial=0))
            present = np.arange(rows)[:, None] < how_many
        die = node.die
        is_uniform = not (scope.names and names_in(die))

        def throw(trials: Places) -> Totals:
            return self._roll(
                die, Scope(len(trials), {}) if is_uniform else scope.unwatched(trials)
            )

        throwing = Throwing(throw, lambda: self._top(die, scope), is_uniform)
        return throwing.dice(node, rows, scope.trials, present)

    def _top(self, die: Node, scope: Scope) -> Totals | int:
        if isinstance(die, Sides):
            return self._roll(die.count, scope.unwatched())
        if id(die) not in self._tops:
            self._tops[id(die)] = chances(die).maximum
        return self._tops[id(die)]


def _total(node: Pool | Group, dice: ThrownPool, scope: Scope) -> Totals:
    kept = dice.present if dice.kept is None else dice.kept
    scores = score(node.counted, node.failing, dice.faces)
    scores = scores if kept is None else scores * kept
    if scope.watch:
        scope.show(dice, scores != 0 if node.counted else kept, getattr(node, "die", None))
    return np.asarray(scores.sum(axis=0, dtype=np.int64))
