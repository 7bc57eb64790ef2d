"""The nets are read back from the SVG, and folded in space."""

import re
from collections import Counter
from itertools import combinations
from math import acos, pi, sqrt
from xml.etree import ElementTree

import numpy as np
import pytest

from dicelab.export.nets import net
from dicelab.export.sheets import printable_nets

SVG = "{http://www.w3.org/2000/svg}"
# sides: (angle between faces, corners, edges)
SOLIDS = {
    4: (acos(1 / 3), 4, 6),
    6: (pi / 2, 8, 12),
    8: (acos(-1 / 3), 6, 12),
    12: (acos(-1 / sqrt(5)), 20, 30),
    20: (acos(-sqrt(5) / 3), 12, 30),
}


def key(point):
    return tuple(np.round(point, 5) + 0.0)


def flat(point):
    return np.array([point.real, point.imag, 0, 1])


def edges(polygon):
    return list(zip(polygon, polygon[1:] + polygon[:1]))


def line(a, b):
    return frozenset([key(flat(a)), key(flat(b))])


def hinge(a, b, angle):
    """The motion that turns space about the line from a to b."""
    x, y, z = (flat(b) - flat(a))[:3]
    cross = np.array([[0, -z, y], [z, 0, -x], [-y, x, 0]])
    motion = np.eye(4)
    motion[:3, :3] += np.sin(angle) * cross + (1 - np.cos(angle)) * cross @ cross
    motion[:3, 3] = flat(a)[:3] - motion[:3, :3] @ flat(a)[:3]
    return motion


@pytest.mark.parametrize("sides", SOLIDS)
def test_each_net_folds_into_its_solid(sides):
    angle, corner_count, edge_count = SOLIDS[sides]
    paper = net(sides)
    folds = {line(*fold) for fold in paper.folds}
    motions, queue = {0: np.eye(4)}, [0]
    for i in queue:
        for a, b in edges(paper.faces[i]):
            for j, face in enumerate(paper.faces):
                if j not in motions and line(a, b) in folds & {line(*e) for e in edges(face)}:
                    motions[j] = motions[i] @ hinge(a, b, pi - angle)
                    queue.append(j)
    assert len(motions) == sides

    tabbed = {line(tab[0], tab[-1]) for tab in paper.tabs}
    meetings = {}
    for i, face in enumerate(paper.faces):
        for a, b in edges(face):
            in_space = frozenset(key(motions[i] @ flat(point)) for point in (a, b))
            meetings.setdefault(in_space, []).append(line(a, b))
    assert (len(meetings), len(frozenset().union(*meetings))) == (edge_count, corner_count)
    cuts = {line(*cut) for cut in paper.cuts}
    for one, other in meetings.values():
        if one == other:
            assert one not in cuts
        else:
            assert sorted([one in tabbed, other in tabbed]) == [False, True]
            assert [one in cuts, other in cuts] == [other in tabbed, one in tabbed]

    if sides > 4:
        centres = [motions[i] @ flat(sum(f) / len(f)) for i, f in enumerate(paper.faces)]
        assert len({key(a + b) for a, b in zip(centres, centres[::-1])}) == 1


@pytest.mark.parametrize("sides", SOLIDS)
def test_no_face_or_tab_overlaps_another(sides):
    def is_apart(one, other):
        return any(all(((p - a) / (b - a)).imag < 1e-9 for p in other) for a, b in edges(one))

    paper = net(sides)
    for one, other in combinations(paper.faces + paper.tabs, 2):
        assert is_apart(one, other) or is_apart(other, one)


def numerals(element):
    found = [text for text in element.iter(f"{SVG}text") if text.get("class") == "face"]
    return [(int(t.text.replace("−", "-")), float(t.get("x")), float(t.get("y"))) for t in found]


@pytest.mark.parametrize("sides", SOLIDS)
def test_a_net_carries_every_face_once(sides):
    faces = [n // 2 - 1 for n in range(sides)]
    (sheet,) = printable_nets([faces])
    found = numerals(ElementTree.fromstring(sheet.svg))
    assert [face for face, _, _ in found] == faces
    assert len({(x, y) for _, x, y in found}) == sides


def test_every_face_of_a_mixed_set_is_on_the_paper():
    dice = [range(1, n + 1) for n in (4, 6, 9, 8, 120, 12, 20, 119, 118)]
    pages = [ElementTree.fromstring(sheet.svg) for sheet in printable_nets(dice)]
    found = [each for page in pages for each in numerals(page)]
    assert Counter(face for face, _, _ in found) == Counter(face for die in dice for face in die)
    outlines = " ".join(path.get("d") for page in pages for path in page.iter(f"{SVG}path"))
    points = [(float(x), float(y)) for x, y in re.findall(r"([-\d.]+),([-\d.]+)", outlines)]
    assert all(0 < x < 190 and 0 < y < 259 for x, y in points + [each[1:] for each in found])
    assert {(page.get("width"), page.get("height")) for page in pages} == {("190mm", "259mm")}
