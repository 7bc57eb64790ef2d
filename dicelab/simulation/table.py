"""The dice of a pool in many trials at once: a row for each die, and a column for each trial."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from dicelab import limits
from dicelab.notation.tree.nodes import Ask
from dicelab.notation.tree.steps import TESTS, Keep, kept_ranks

Totals = NDArray[np.int64]
Mask = NDArray[np.bool_]


class ThrownPool(NamedTuple):
    faces: Totals
    present: Mask | None = None  # which are really there, if that varies
    kept: Mask | None = None  # which of those were not dropped

    @property
    def counting(self) -> Mask:
        mask = self.present if self.kept is None else self.kept
        return np.ones(self.faces.shape, bool) if mask is None else mask


def keeping(dice: ThrownPool, keeps: tuple[Keep, ...]) -> ThrownPool:
    there = dice.counting
    sizes, which = np.unique(there.sum(axis=0), return_inverse=True)
    windows = np.array([kept_ranks(keeps, int(size)) for size in sizes]).reshape(-1, 2)
    return dice._replace(kept=_ranked(dice.faces, there, *windows[which].T))


def answer(ask: Ask, faces: Totals, there: Mask, number: Totals) -> tuple[Totals, Mask]:
    """Each trial's answer, and the dice that it rests on."""
    if ask.question == "count":
        hits = TESTS[ask.test](faces, number) & there
        return hits.sum(axis=0), hits
    if ask.question in ("highest", "lowest", "nth"):
        skipped = {"highest": 0 * number, "lowest": there.sum(axis=0) - number, "nth": number - 1}
        taken = np.ones_like(number) if ask.question == "nth" else number
        chosen = _ranked(faces, there, skipped[ask.question], taken) & there
        return (faces * chosen).sum(axis=0), chosen
    return _pattern(ask.question, faces, there), there


def _ranked(faces: Totals, there: Mask, skipped: Totals, taken: Totals) -> Mask:
    order = np.argsort(np.where(there, -faces, limits.NUMBER + 1), axis=0, kind="stable")
    ranks = np.arange(len(faces))[:, None]
    mask = np.empty(faces.shape, bool)
    np.put_along_axis(mask, order, (skipped <= ranks) & (ranks < skipped + taken), axis=0)
    return mask


def _pattern(question: str, faces: Totals, there: Mask) -> Totals:
    absent = limits.NUMBER + 2
    best = streak = np.zeros(faces.shape[1], np.int64)
    last = np.full(faces.shape[1], -absent)
    for row in np.sort(np.where(there, faces, absent), axis=0):
        is_same = row == last
        if question == "most_alike":
            streak = np.where(is_same, streak + 1, 1)
        elif question == "longest_run":
            streak = np.where(is_same, streak, np.where(row == last + 1, streak + 1, 1))
        else:
            streak = streak + ~is_same
        best, last = np.where(row == absent, best, np.maximum(best, streak)), row
    return best
