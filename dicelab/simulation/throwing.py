"""Throws the dice of a pool, and rerolls, explodes and keeps them."""

from bisect import bisect_right
from collections.abc import Callable, Sequence
from functools import reduce
from itertools import accumulate
from random import Random

import numpy as np

from dicelab import limits
from dicelab.notation.tree.nodes import Die, Pool
from dicelab.notation.tree.steps import Clamp, Condition, Explode, Keep, Reroll, Step, clamp_range
from dicelab.simulation.pool_arrays import Mask, ThrownPool, Totals, keeping
from dicelab.simulation.scope import Places

CELLS = 2**18  # dice in one array: 2 MB, which stays in the processor's cache


class Throwing:
    def __init__(
        self, throw: Callable[[Places], Totals], top: Callable[[], Totals | int], is_uniform: bool
    ) -> None:
        """`throw` makes one die for each trial listed. It `is_uniform` if the trial has no say."""
        self._throw, self._top, self._is_uniform = throw, top, is_uniform

    def dice(self, pool: Pool, rows: int, trials: int, present: Mask | None) -> ThrownPool:
        if self._is_uniform:
            # Only the length of this is read, so it takes no memory.
            cells = np.broadcast_to(np.intp(0), rows * trials)
            faces = self._rerolled(cells, pool.reroll).reshape(rows, trials)
        else:
            there = np.ones((rows, trials), bool) if present is None else present
            faces = self._layer(there, pool.reroll)
        dice = ThrownPool(faces, present)
        if pool.explode:
            dice = self._exploded(dice, pool.explode._replace(reroll=pool.reroll))
        if pool.clamps:
            dice = dice._replace(faces=dice.faces.clip(*clamp_range(pool.clamps)))
        return reduce(self._after, pool.later, keeping(dice, pool.keeps) if pool.keeps else dice)

    def _after(self, dice: ThrownPool, step: Step) -> ThrownPool:
        match step:
            case Keep():
                return keeping(dice, (step,))
            case Clamp():
                return dice._replace(faces=dice.faces.clip(*clamp_range((step,))))
            case Reroll():
                again = step.on.matches(dice.faces) & dice.counting
                new = self._layer(again, None if step.once else step)
                return dice._replace(faces=np.where(again, new, dice.faces))
        return self._exploded(dice, step) if step.most is None else self._capped(dice, step)

    def _layer(self, there: Mask, reroll: Reroll | None) -> Totals:
        layer = np.zeros(there.shape, np.int64)
        layer[there] = self._rerolled(np.nonzero(there)[1], reroll)
        return layer

    def _explodes(self, step: Explode, faces: Totals) -> Mask:
        return np.asarray(step.on.matches(faces) if step.on else faces == self._top())

    def _exploded(self, dice: ThrownPool, step: Explode) -> ThrownPool:
        there, last = dice.counting, dice.faces
        layers, masks = [], []
        for _ in range(step.depth):
            there = there & self._explodes(step, last)
            if not there.any():
                break
            last = self._layer(there, step.reroll)
            layers.append(last - step.penalty * there if step.penalty else last)
            masks.append(there)
        if step.into_same_die:
            return dice._replace(faces=reduce(np.add, layers, dice.faces))
        return _joined(dice, layers, masks)

    def _capped(self, dice: ThrownPool, step: Explode) -> ThrownPool:
        owed = (dice.counting & self._explodes(step, dice.faces)).sum(axis=0, keepdims=True)
        layers, masks = [], []
        for _ in range(step.most or 0):
            if not (there := owed > 0).any():
                break
            layers.append(self._layer(there, None))
            masks.append(there)
            owed = owed - there + (there & self._explodes(step, layers[-1]) & (not step.once))
        return _joined(dice, layers, masks)

    def _rerolled(self, trials: Places, reroll: Reroll | None) -> Totals:
        faces = self._throw(trials)
        if reroll:
            again = reroll.on.matches(faces)
            if reroll.once:
                faces[again] = self._throw(trials[again])
            elif again.any():
                faces[again] = self._standing(trials[again], reroll.on)
        return faces

    def _standing(self, trials: Places, rejected: Condition) -> Totals:
        if not self._is_uniform:
            faces = self._throw(trials)
            while (again := rejected.matches(faces)).any():
                faces[again] = self._throw(trials[again])
            return faces
        # Throw ever more at once, since a face that may stand can be rare.
        standing, at_once = np.zeros(0, np.int64), len(trials)
        most = max(at_once, CELLS // 64)
        while len(standing) < len(trials):
            thrown = self._throw(np.zeros(at_once, np.intp))
            standing = np.concatenate([standing, thrown[~rejected.matches(thrown)]])
            at_once = min(2 * at_once, most)
        return standing[: len(trials)]


def _joined(dice: ThrownPool, layers: list[Totals], masks: list[Mask]) -> ThrownPool:
    present = np.ones(dice.faces.shape, bool) if dice.present is None else dice.present
    kept = None if dice.kept is None else np.vstack([dice.kept, *masks])
    return ThrownPool(np.vstack([dice.faces, *layers]), np.vstack([present, *masks]), kept)


def thrower(die: Die, rng: np.random.Generator) -> Callable[[int], Totals]:
    sides = die.sides
    if die.is_flat:
        return lambda count: rng.integers(die.faces[0].low, die.faces[0].high + 1, count)
    faces = np.array([face for low, high, _ in die.faces for face in range(low, high + 1)])
    times = [times for low, high, times in die.faces for _ in range(low, high + 1)]
    if sides <= limits.SIDES:
        table = np.repeat(faces, times)
        return lambda count: table[rng.integers(sides, size=count)]
    ends: Sequence[int] = list(accumulate(times))
    if sides < 2**63:
        bounds = np.array(ends)
        return lambda count: faces[bounds.searchsorted(rng.integers(sides, size=count), "right")]
    # numpy's integers stop at 64 bits, and floats would load the die.
    pick = Random(int(rng.integers(2**63))).randrange
    return lambda count: faces[[bisect_right(ends, pick(sides)) for _ in range(count)]]
