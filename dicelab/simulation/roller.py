"""Rolls a tree many times at once."""

from collections.abc import Callable, Sequence
from functools import reduce
from typing import assert_never

import numpy as np

from dicelab.budget import checkpoint
from dicelab.notation.evaluate.chances import chances
from dicelab.notation.evaluate.named import as_choice
from dicelab.notation.tree.checks import check_count, ordinary_die
from dicelab.notation.tree.nodes import (
    AnyPool,
    Ask,
    BestRerolls,
    Call,
    Choice,
    Comparison,
    Definition,
    Die,
    Draw,
    Face,
    Given,
    Group,
    Last,
    Logic,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Product,
    Remainder,
    Repeat,
    Rounded,
    Rule,
    Sides,
    Sum,
    Symbols,
    Together,
    Without,
    Word,
)
from dicelab.notation.tree.steps import TESTS, score
from dicelab.notation.tree.walk import names_in
from dicelab.simulation import combining
from dicelab.simulation.bags import drawn
from dicelab.simulation.discarding import PassingThrows, passing
from dicelab.simulation.pool_arrays import Mask, ThrownPool, Totals, answer, keeping
from dicelab.simulation.record import BagDie, Watch
from dicelab.simulation.repeats import play, row_of
from dicelab.simulation.rethrows import Rethrower
from dicelab.simulation.scope import NamedRoll, Places, PoolView, Scope, stacked
from dicelab.simulation.throwing import CELLS, Throwing, thrower

_OPERATIONS = {"+": np.add, "-": np.subtract, "*": np.multiply, "/": np.floor_divide}


class Roller:
    def __init__(self, seed: int | None, width: int = 1) -> None:
        """`width` is the most dice that one throw has on the table."""
        self._rng, self._width = np.random.default_rng(seed), width
        self._throwers: dict[int, Callable[[int], Totals]] = {}
        self._tops: dict[int, int] = {}
        self._players: dict[int, Rethrower] = {}

    def roll(self, node: Node, trials: int, watch: Watch) -> Totals:
        return _noted(self._roll(node, Scope(trials, watch)), watch)

    def roll_lines(
        self, named: Sequence[Definition], lines: Sequence[Node], trials: int, watches: list[Watch]
    ) -> list[Totals]:
        """Lines that share their named rolls. The first one's records get all of the dice."""
        scope = Scope(trials, watches[0]).naming(named)
        return [_noted(self._roll(line, scope), watch) for line, watch in zip(lines, watches)]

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
                sides = self._roll(node.count, scope)
                ordinary_die(int(sides.min(initial=1)), node.at)  # refuses one with no sides
                return self._rng.integers(1, sides + 1)
            case (
                Pool()
                | Group()
                | Draw()
                | BestRerolls()
                | Together()
                | Only()
                | Without()
                | Symbols()
            ):
                view = self._view(node, scope)
                totals, used = _total(node, view)
                view.mark_used(used)
                return totals
            case Remainder():
                return np.mod(self._roll(node.left, scope), self._roll(node.right, scope))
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
                if scope.watch and named.seen:
                    view = named.view(trials, scope.watch)
                    view.mark_used(view.there)
                return named.totals[trials]
            case Face():
                return self._roll(combining.FACE, scope)
            case Last():
                named, trials = self._made(node.game, scope)
                assert isinstance(named.node, Repeat)
                return np.asarray(named.faces[row_of(named.node, node.number), trials])
            case Given():
                return self._given((), node, scope)
            case Rule(body=Given() as given):
                return self._given(node.definitions, given, scope)
            case Rule():
                for _, part in node.definitions:
                    if isinstance(part, BestRerolls) and id(part) not in self._players:
                        self._players[id(part)] = Rethrower(node, part)
                return self._roll(node.body, scope.naming(node.definitions))
            case Repeat():
                raise TypeError("A repeat has no total.")
            case _:
                assert_never(node)

    def _given(self, named: Sequence[Definition], given: Given, scope: Scope) -> Totals:
        def attempt(seed: int, throws: int, watch: Watch) -> PassingThrows:
            roller, inner = Roller(seed, self._width), Scope(throws, watch).naming(named)
            roller._tops = self._tops
            passes = np.flatnonzero(roller._roll(given.test, inner))
            totals = roller._roll(given.roll, inner.only(passes)) if len(passes) else passes
            return PassingThrows(passes, totals)

        return passing(attempt, scope, self._rng, max(1, CELLS // self._width))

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

    def _made(self, name: Name, scope: Scope) -> tuple[NamedRoll, Places]:
        named, trials = scope.names[name.name]
        if len(new := named.unmade(trials)):
            node, own = named.node, named.scope.only(new)
            if isinstance(node, AnyPool):
                view = self._view(node, own)
                totals, used = _total(node, view)
                for die, is_used in view.watched(used) if getattr(node, "counted", None) else ():
                    die.is_kept = is_used
                named.record(new, totals, view)
            elif isinstance(node, Repeat):
                last = play(node, own, self._roll)
                named.record(new, last[-1], PoolView(last, np.ones(last.shape, bool), {}))
            else:
                named.record(new, self._roll(node, own))
        return named, trials

    def _answer(self, ask: Ask, scope: Scope) -> Totals:
        views = [self._view(pool, scope) for pool in ask.pools]
        if ask.question == "paired":
            return combining.pairs_matching(ask.test, *views)
        faces, there, _ = stacked(views)
        answers, used = answer(ask, faces, there, self._roll(ask.number, scope))
        ends = np.cumsum([len(view.faces) for view in views])
        for pool, view, counts in zip(ask.pools, views, np.split(used, ends)):
            # A name is usually asked several things, so no one of them drops its dice.
            view.mark_used(view.there if isinstance(pool, Name) else counts)
        return answers

    def _view(self, pool: Node, scope: Scope) -> PoolView:
        match pool:
            case Pool() | Group():
                return scope.show(self._dice(pool, scope), getattr(pool, "die", None))
            case Draw():
                dice = drawn(pool.bag, self._roll(pool.how_many, scope), self._rng)
                return scope.show(dice, BagDie(pool.bag.faces, pool.bag.words))
            case BestRerolls(Pool(die=die)):
                first = self._dice(pool.pool, scope).faces
                last = self._players[id(pool)].rethrown(first, lambda n: self.roll(die, n, {}))
                return scope.show(ThrownPool(last), die)
            case Together():
                return stacked([self._view(each, scope) for each in pool.pools])
            case Only():
                return combining.only(self._view(pool.pool, scope), pool.test, scope, self._roll)
            case Without():
                view, other = self._view(pool.pool, scope), self._view(pool.other, scope)
                return combining.without(view, other)
            case Symbols():
                return combining.symbols(self._view(pool.pool, scope), pool.faces)
        assert isinstance(pool, Name)
        named, trials = self._made(pool, scope)
        if isinstance(named.node, Name):  # another name for the same dice
            return self._view(named.node, scope)
        return named.view(trials, scope.watch)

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
            check_count(int(how_many.min(initial=0)), rows, node.at)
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


def _total(node: AnyPool, view: PoolView) -> tuple[Totals, Mask]:
    """Each trial's total, and the dice that it rests on."""
    counted, failing = getattr(node, "counted", None), getattr(node, "failing", None)
    scores = score(counted, failing, view.faces)
    scores = scores if view.there.all() else scores * view.there
    return np.asarray(scores.sum(axis=0, dtype=np.int64)), scores != 0 if counted else view.there


def _noted(totals: Totals, watch: Watch) -> Totals:
    for trial, record in watch.items():
        record.total = int(totals[trial])
    return totals
