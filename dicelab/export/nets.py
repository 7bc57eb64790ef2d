"""The five regular solids, unfolded flat, with a glue tab on one side of every cut edge.

Points in the plane are complex numbers, and every edge has length 1.
"""

from cmath import exp, phase, pi
from itertools import combinations, product
from math import dist, isclose, sqrt
from typing import NamedTuple

import numpy as np

Polygon = list[complex]
Corner = tuple[float, ...]

_GOLDEN = (1 + sqrt(5)) / 2
# A tab must fit the 36-degree gap between two pentagons.
_TAB_DEPTH, _TAB_INSET = 0.17, 0.28


class Net(NamedTuple):
    faces: list[Polygon]  # anticlockwise; face i is opposite face -1 - i, where one is
    tabs: list[Polygon]  # each starts and ends on its face's edge
    folds: list[tuple[complex, complex]]
    cuts: list[tuple[complex, complex]]


def _rotations(*corner: float) -> set[Corner]:
    """The corner with every choice of signs, and its coordinates in every cyclic order."""
    signed = {tuple(s * x for s, x in zip(signs, corner)) for signs in product((1, -1), repeat=3)}
    return {each[i:] + each[:i] for each in signed for i in range(3)}


_CORNERS: dict[int, set[Corner]] = {
    4: {(1, 1, 1), (1, -1, -1), (-1, 1, -1), (-1, -1, 1)},
    6: _rotations(1, 1, 1),
    8: _rotations(1, 0, 0),
    12: _rotations(1, 1, 1) | _rotations(0, 1 / _GOLDEN, _GOLDEN),
    20: _rotations(0, 1, _GOLDEN),
}
SOLIDS = tuple(_CORNERS)


def _solid(sides: int) -> list[list[int]]:
    """Each face's corners, anticlockwise from outside.

    Three corners that are joined by edges lie on a face if no corner is beyond their plane.
    """
    corners = np.array(sorted(_CORNERS[sides]), float)
    edge = min(dist(a, b) for a, b in combinations(corners, 2))
    faces = {}
    for a, b, c in combinations(corners, 3):
        if sum(isclose(dist(*pair), edge) for pair in ((a, b), (b, c), (a, c))) < 2:
            continue
        normal = np.cross(b - a, c - a)
        heights = corners @ normal * np.sign(normal @ a)
        if normal @ a and isclose(heights.max(), abs(normal @ a)):
            members = np.flatnonzero(np.isclose(heights, heights.max())).tolist()
            centre = corners[members].mean(axis=0)
            across = corners[members[0]] - centre
            up = np.cross(centre / np.linalg.norm(centre), across)
            turn = {i: phase(complex(corners[i] @ across, corners[i] @ up)) for i in members}
            faces[tuple(centre.round(6))] = sorted(members, key=turn.__getitem__)
    return [faces[centre] for centre in sorted(faces)]


def _edges(face: list[int]) -> list[tuple[int, int]]:
    return list(zip(face, face[1:] + face[:1]))


def net(sides: int) -> Net:
    """Unfold outward from one face. No unfolding of a regular solid overlaps itself."""
    solid = _solid(sides)
    face_with = {edge: i for i, face in enumerate(solid) for edge in _edges(face)}
    turn = exp(2j * pi / len(solid[0]))

    def laid(face: list[int], first: int, start: complex, step: complex) -> dict[int, complex]:
        points = {}
        for corner in face[face.index(first) :] + face[: face.index(first)]:
            points[corner], start, step = start, start + step, step * turn
        return points

    placed = {0: laid(solid[0], solid[0][0], 0, 1)}
    queue, tabs, folds = [0], [], []
    cuts: list[tuple[complex, complex]] = []
    seen: set[tuple[int, int]] = set()
    joined: set[tuple[int, int]] = set()
    for i in queue:
        for a, b in _edges(solid[i]):
            start, end, other = placed[i][a], placed[i][b], face_with[b, a]
            seen.add((a, b))
            if other not in placed:
                placed[other] = laid(solid[other], b, end, start - end)
                queue.append(other)
                joined.add((b, a))
                folds.append((start, end))
            elif (b, a) not in seen:
                along = end - start
                inward, outward = _TAB_INSET * along, -1j * _TAB_DEPTH * along
                tabs.append([start, start + inward + outward, end - inward + outward, end])
                folds.append((start, end))
                cuts += zip(tabs[-1], tabs[-1][1:])
            elif (a, b) not in joined:
                cuts.append((start, end))
    return Net([list(placed[i].values()) for i in range(sides)], tabs, folds, cuts)
