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
    if ask.question == "size":
        return there.sum(axis=0), there
    if ask.question in ("sets", "best_set"):
        return _sets(ask.question, faces, there, number)
    if ask.question in ("highest", "lowest", "nth"):
        skipped = {"highest": 0 * number, "lowest": there.sum(axis=0) - number, "nth": number - 1}
        taken = np.ones_like(number) if ask.question == "nth" else number
        chosen = _ranked(faces, there, skipped[ask.question], taken) & there
        return (faces * chosen).sum(axis=0), chosen
    return _pattern(ask.question, faces, there), there


def uncancelled(faces: Totals, there: Mask, others: Totals, others_there: Mask) -> Mask:
    """The dice that are left when each of the others has cancelled one equal die."""
    weights = np.vstack([-1 * others_there, there])
    return there & (_running_sums(np.vstack([others, faces]), weights)[len(others) :] > 0)


def paired(test: str, *pools: tuple[Totals, Mask]) -> tuple[Totals, list[Mask]]:
    """How many pairs match, and the dice of each of the two pools that did not lose theirs."""
    rows = min(len(faces) for faces, _ in pools)
    orders = [_highest_first(*pool)[:rows] for pool in pools]
    left, right = (np.take_along_axis(faces, at, 0) for (faces, _), at in zip(pools, orders))
    is_pair = np.arange(rows)[:, None] < np.minimum(*(there.sum(axis=0) for _, there in pools))
    matches = TESTS[test](left, right)
    # The higher die wins, and the test settles ties. With = or !=, a pair that matches wins.
    wins = [matches ^ ("<" in test), matches ^ (">" in test)]
    winners = [np.zeros(faces.shape, bool) for faces, _ in pools]
    for mask, order, won in zip(winners, orders, wins):
        np.put_along_axis(mask, order, won & is_pair, axis=0)
    return (matches & is_pair).sum(axis=0), winners


def _sets(question: str, faces: Totals, there: Mask, size: Totals) -> tuple[Totals, Mask]:
    so_far = _running_sums(faces, there)
    to_come = _running_sums(faces[::-1], there[::-1])[::-1]
    in_a_set = there & (so_far + to_come - 1 >= size)
    if question == "sets":
        return (in_a_set & (so_far == 1)).sum(axis=0), in_a_set
    best = faces.max(axis=0, where=in_a_set, initial=-limits.NUMBER)
    return best * in_a_set.any(axis=0), in_a_set & (faces == best)


def _running_sums(faces: Totals, weights: Totals | Mask) -> Totals:
    """For each die, the weights of the equal dice in its trial, down to its own row."""
    order = np.argsort(faces, axis=0, kind="stable")
    faces, weights = (np.take_along_axis(each, order, 0) for each in (faces, 1 * weights))
    sums = weights.cumsum(axis=0)
    is_first = np.diff(faces, axis=0, prepend=faces[:1]) != 0
    first = np.maximum.accumulate(np.arange(len(faces))[:, None] * is_first, axis=0)
    running = np.empty_like(sums)
    np.put_along_axis(running, order, sums - np.take_along_axis(sums - weights, first, 0), 0)
    return running


def _highest_first(faces: Totals, there: Mask) -> NDArray[np.intp]:
    return np.argsort(np.where(there, -faces, limits.NUMBER + 1), axis=0, kind="stable")


def _ranked(faces: Totals, there: Mask, skipped: Totals, taken: Totals) -> Mask:
    order = _highest_first(faces, there)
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
