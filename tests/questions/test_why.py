"""Every reason must come to the chances that brute force gives, on generated rolls and rules."""

from collections import Counter
from fractions import Fraction
from itertools import product
from random import Random

import pytest
from hypothesis import given

from dicelab import odds
from dicelab.notation.parser.parse import parse
from dicelab.questions.why.branches import tree_of_throws
from dicelab.questions.why.building import building_of
from dicelab.questions.why.complement import through_none
from dicelab.questions.why.grid import grid_of
from dicelab.questions.why.ladder import ladder_of
from dicelab.questions.why.listing import dropped_places, handfuls_of
from dicelab.questions.why.pairs import rows_against
from dicelab.questions.why.throws import throws_of
from tests import slow
from tests.random_rolls import pools, rolls
from tests.random_rules import Writer


def shares(weighted, out_of):
    found = Counter()
    for total, ways in weighted:
        found[total] += Fraction(ways, out_of)
    return dict(+found)  # a tree of draws may have paths that are impossible


def check(text, expected):
    """Returns the kinds of reason that the roll has."""
    tree, kinds = parse(text), set()
    throws = throws_of(tree)
    if throws and throws.can_be_listed:
        kinds.add("listing")
        handfuls = handfuls_of(throws)
        assert shares(((h.total, h.ways) for h in handfuls), throws.number) == expected
        assert all(throws.result(each.faces) == each.total for each in handfuls)
    if throws and (branches := tree_of_throws(throws)):
        kinds.add("tree")
        assert shares(((x.total, x.ways) for x in branches.leaves), branches.out_of) == expected
        for leaf in branches.leaves:
            assert set(map(throws.result, product(*(b.faces for b in leaf.path)))) == {leaf.total}
    if grid := grid_of(tree):
        kinds.add("grid")
        assert shares(((t, 1) for row in grid.cells for t in row), throws.number) == expected
    if building := building_of(tree):
        kinds.add("building")
        *_, before, last = building.steps
        made = ((building.gives[total], ways) for total, ways in last.chances.ways.items())
        assert shares(made, last.chances.out_of) == expected
        if before.parts + 1 == last.parts:
            added = slow.total(*map(slow.chances_of, (before.chances, building.last_part)))
            assert added == slow.chances_of(last.chances)
            if building.is_counted:
                assert before.chances.out_of * building.last_part.out_of == last.chances.out_of
    if ladder := ladder_of(tree):
        kinds.add("ladder")
        rungs = [(t, ladder.sides ** (9 - n)) for n, row in enumerate(ladder.rows) for t in row]
        assert shares(rungs, ladder.sides**10) == expected
    totals = sorted(expected)
    for edge in totals[:3] + totals[-2:]:
        for low, high in ((edge, totals[-1]), (totals[0], edge), (edge, edge)):
            if misses := through_none(tree, low, high):
                kinds.add("none")
                none = misses.none_after(misses.throws)
                asked = sum(chance for total, chance in expected.items() if low <= total <= high)
                assert asked == (none if misses.asks_for_none else 1 - none), (text, low, high)
    return kinds


@given(rolls)
def test_generated_rolls(roll):
    check(*roll[:2])


@given(pools())
def test_generated_pools(pool):
    check(*pool[:2])


def test_generated_rules():
    kinds = Counter()
    for seed in range(150):
        kinds.update(check(*Writer(Random(seed)).rule()))
    assert kinds.keys() >= {"listing", "grid", "tree", "building"}


@pytest.mark.parametrize(
    ("text", "kind"),
    [
        *(
            (text, "grid")
            for text in [
                "2d6",
                "abs(d6-d6)",
                "d20*d20",
                "max(d4,d8)",
                "2d20kh1",
                "d6ro1",
                "2d6rr1",
                "d{1,2,2,3,3,4}+d{1,3,4,5,6,8}",
                'count(2d{"Heads","Tails"}="Heads")',
                "a=d6; b=d6; a==b",
                't=2d6; if t>=10 then "Hit" else "Miss"',
                "if d20>10 then d8 else 0",
                "round(d6/d4)",
                "d100",
            ]
        ),
        *((text, "tree") for text in ["3d2", "4d6cs=6", "3d20cs=20", "2d{1:30,2:70}"]),
        *(
            (text, "none")
            for text in [
                "4d6cs=6",
                "count(4d6=6)>=1",
                "count(24d(2d6)=12)>=1",
                "24d(2d6=12)>=1",
                'p=4d6; if count(p=6)>0 then "Win" else "Lose"',
                "5d20kh1",
                "5d20dh4",
                "highest(3d6)+2",
                "max(d4,d6,d8)",
                "{d4,d6,d8}kl1",
                "d6=6 or d8>6",
                "(d6=6)+(d6=6)",
                "3d6!!kh1",
            ]
        ),
        *((text, "building") for text in ["40d6+3", "3d6!", "4d6kh3-d4", "10d6>40", "9d10cs>7"]),
        *((text, "ladder") for text in ["d6!", "d4!!+2", "d6! >= 8"]),
        ("p=5d6; most_alike(p)+longest_run(p)+different(p)+nth(p,2)+lowest(p,2)", "listing"),
    ],
)
def test_what_a_teacher_brings_has_its_reason(text, kind):
    assert kind in check(text, slow.chances_of(odds(text)))


@pytest.mark.parametrize("text", ["d6!", "(d4)d6", "n=d4+1; d(n)", "3d6", "d21+d6", "5"])
def test_no_grid_unless_the_dice_are_two_or_one(text):
    assert grid_of(parse(text)) is None


@pytest.mark.parametrize(
    ("text", "low", "high"),
    [
        ("4d6cs=6", 2, 4),
        ("4d6cs=6", 1, 1),
        ("4d6cs=6", 0, 4),
        ("4d6kh2", 12, 12),
        ("4d6kh1", 5, 5),
        ("3d6", 4, 18),
        ("a=d6; (a>4) or (a+d6>9)", 1, 1),
        ("4dF", 1, 4),
    ],
)
def test_other_questions_do_not_go_through_none(text, low, high):
    assert through_none(parse(text), low, high) is None


def test_de_mere():
    [six] = through_none(parse("count(4d6=6)>=1"), 1, 1).tries
    [double] = through_none(parse("count(24d(2d6)=12)>=1"), 1, 1).tries
    assert (six.times, six.hits, six.miss) == (4, {6}, Fraction(5, 6))
    assert (double.times, double.hits, double.miss) == (24, {12}, Fraction(35, 36))


def test_the_ways_to_18_with_the_best_three_of_four():
    tree = parse("4d6kh3")
    found = [each for each in handfuls_of(throws_of(tree)) if each.total == 18]
    assert [(each.faces[-1], each.ways) for each in found] == [
        *((n, 4) for n in range(1, 6)),
        (6, 1),
    ]
    assert dropped_places(tree, 4) == {3}


def test_a_chain_of_names_is_worked_out_once():
    names = [f"v{letter}{other}" for letter in "abc" for other in "abcdefghi"]
    lines = [f"{new} = max({old}, {old})" for old, new in zip(["first", *names], names)]
    assert grid_of(parse("\n".join(["first = d3", *lines, names[-1]]))).cells == [[1, 2, 3]]


def test_a_duels_rows():
    mine, theirs = odds("2d4"), odds("d6+d{0,0,7}")
    for row in rows_against(mine, theirs):
        faces = list(Counter(theirs.ways).elements())
        signs = Counter((row.total > face) - (row.total < face) for face in faces)
        assert row[1:] == (mine.ways[row.total], signs[1], signs[0], signs[-1])
