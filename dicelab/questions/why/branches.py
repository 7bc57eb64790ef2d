"""A few throws as a tree, in which faces that always come to the same thing share a branch."""

from collections import defaultdict
from collections.abc import Sequence
from itertools import product
from math import gcd, prod
from typing import NamedTuple

from dicelab import limits
from dicelab.budget import paced
from dicelab.questions.why.throws import ThrownDie, Throws

_PLAIN_FRACTION = 20  # up to so many sides, 2/6 is easier to see on the die than 1/3


class Branch(NamedTuple):
    faces: tuple[int, ...]
    ways: int


class Fork(NamedTuple):
    thrown: ThrownDie
    branches: list[Branch]

    @property
    def out_of(self) -> int:
        return sum(branch.ways for branch in self.branches) - self.thrown.gone


class Leaf(NamedTuple):
    path: tuple[Branch, ...]  # each with the ways that are left to it, after those before
    total: int

    @property
    def ways(self) -> int:
        return prod(branch.ways for branch in self.path)


class Tree(NamedTuple):
    forks: list[Fork]
    leaves: list[Leaf]

    @property
    def out_of(self) -> int:
        return prod(fork.out_of for fork in self.forks)


def tree_of_throws(throws: Throws) -> Tree | None:
    """None if there is only one die, a die that never matters, too many leaves or a condition."""
    if throws.test:
        return None
    if not (2 <= len(throws.dice) < limits.WHY_LEAVES.bit_length() and throws.can_be_listed):
        return None
    # Even what cannot be drawn, so that each face is compared with the others in the same cases.
    every = product(*(thrown.ways for thrown in throws.dice))
    results = {faces: throws.result(faces) for faces in paced(every, throws.steps)}
    forks = [_fork(thrown, place, results) for place, thrown in enumerate(throws.dice)]
    sizes = [len(fork.branches) for fork in forks]
    if min(sizes) < 2 or prod(sizes) > limits.WHY_LEAVES:
        return None
    paths = product(*(fork.branches for fork in forks))
    leaves = [Leaf(_left(forks, path), results[tuple(b.faces[0] for b in path)]) for path in paths]
    return Tree(forks, leaves)


def _left(forks: Sequence[Fork], path: tuple[Branch, ...]) -> tuple[Branch, ...]:
    """The draws from one bag have the same branches, and each takes a thing from its own."""
    return tuple(
        Branch(each.faces, max(0, each.ways - path[at - fork.thrown.gone : at].count(each)))
        for at, (fork, each) in enumerate(zip(forks, path))
    )


def _fork(thrown: ThrownDie, place: int, results: dict[tuple[int, ...], int]) -> Fork:
    effects = defaultdict(list)
    for faces, total in results.items():
        effects[faces[place]].append(total)
    alike = defaultdict(list)
    for face, effect in effects.items():
        alike[tuple(effect)].append(face)
    ways = thrown.ways
    branches = [Branch(tuple(faces), sum(map(ways.__getitem__, faces))) for faces in alike.values()]
    is_plain = thrown.is_drawn or thrown.die.sides <= _PLAIN_FRACTION
    common = 1 if is_plain else gcd(*(each.ways for each in branches))
    if len(branches) == 2:  # "6" before "not 6"
        branches.sort(key=lambda branch: len(branch.faces))
    return Fork(thrown, [Branch(faces, count // common) for faces, count in branches])
