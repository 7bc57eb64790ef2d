"""`best_rerolls`: really rethrows the dice that the best play does not keep."""

from collections import Counter
from collections.abc import Callable
from functools import cache

import numpy as np

from dicelab.notation.evaluate.best_play_policy import policy_for
from dicelab.notation.tree.nodes import BestRerolls, Rule
from dicelab.simulation.pool_arrays import Totals


class Rethrower:
    def __init__(self, rule: Rule, hand: BestRerolls) -> None:
        self._policy, self._rethrows = policy_for(rule), hand.rethrows
        self._again = cache(self._dice_to_rethrow)

    def rethrown(self, faces: Totals, throw: Callable[[int], Totals]) -> Totals:
        """The last hands, from the first. `throw` makes so many new dice."""
        if not len(faces):  # English allows "zero dice with two rethrows"
            return faces
        for left in range(self._rethrows, 0, -1):
            faces = np.sort(faces, axis=0)
            # Many trials have the same hand, and each hand is thought about once.
            order = np.lexsort(faces)
            is_new = np.concatenate([[True], np.diff(faces[:, order]).any(axis=0)])
            hands = faces[:, order[is_new]].T.tolist()
            choices = np.array([self._again(tuple(hand), left) for hand in hands], bool)
            again = np.empty(faces.shape, bool)
            again[:, order] = choices[is_new.cumsum() - 1].T
            faces[again] = throw(int(again.sum()))
        return np.sort(faces, axis=0)

    def _dice_to_rethrow(self, hand: tuple[int, ...], left: int) -> list[bool]:
        kept, again = Counter(self._policy.keep(hand, left)), []
        for face in hand:
            kept[face] -= 1
            again.append(kept[face] < 0)
        return again
