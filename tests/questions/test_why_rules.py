"""The reasons for conditions, draws and combined pools must come to the engine's chances."""

import json
from collections import Counter
from random import Random

import pytest

from dicelab import DiceError, Distribution, Ties, odds
from dicelab.notation.parser.parse import parse
from dicelab.questions.why.grid import grid_of, grid_of_throws
from dicelab.questions.why.listing import handfuls_of
from dicelab.questions.why.parts import layers
from dicelab.questions.why.throws import throws_of
from dicelab.ui.why.choosing import about_duels, about_rolls
from tests import slow
from tests.questions import test_why
from tests.ui.render import test_why_panels
from tests.ui.render.test_why_panels import elements, hand, panels, said

ONE_SIX = "a = d6; b = d6; a + b >= 10 given a = 6 or b = 6"
SWEETS = 'count(draw(2, d{"Red": 3, "Blue": 2}) = "Red")'
GAME = "start left = 4\nrepeat until left <= 0\n  next left = left - d3\nend\nrounds"


def pool(random, depth):
    dice = ["d4", "2d3", "2d4", "d{1,1,2}", "3d3kh2", "{d2, d3}", "2d3ro1"]
    bags = ["draw(1, d4)", "draw(2, d4)", "draw(2, d{1:3, 2:2})", "draw(3, d{1:1, 2:2, 3:3})"]
    if not depth or random.random() < 0.5:
        return random.choice(random.choice([dice, bags]))
    one, other = pool(random, depth - 1), pool(random, 0)
    made = [f"together({one}, {other})", f"without({one}, {other})", f"only({one} >= 2)"]
    return random.choice(made)


def line(random):
    p, q = pool(random, 1), pool(random, 0)

    def number(p):
        asks = ["{}", "count({} = 1)", "highest({})", "lowest({})", "count({})", "most_alike({})"]
        asks += ["sets({}, 2)", "best_set({}, 2)", "{} mod 3", "different({})", "count({} is even)"]
        return random.choice(asks).format(p)

    return random.choice(
        [
            number(p),
            f"{number(p)} >= 1",
            f"{number(p)} + d2",
            f"paired({p} > {q})",
            f"p = {p}; count(p = 1 or p = 3)",
            f"p = {p}; n = d3; count(p = 1 or p > n) + n",
            f"p = {p}; {number('p')} given {number('p')} >= 1",
            f"p = {p}; q = {q}; {number('p')} given {number('p')} <= {number('q')}",
        ]
    )


def check(text):
    expected = slow.chances_of(odds(text))
    test_why_panels.check(text)
    throws = throws_of(tree := parse(text), may_rule_out=True)
    kinds = test_why.check(text, expected)
    if throws and throws.test and throws.can_be_listed:
        kinds.add("given")
        ways = [(each.total, each.ways) for each in handfuls_of(throws)]
        assert test_why.shares(ways, sum(n for _, n in ways)) == expected
    if throws and (grid := grid_of_throws(throws)):
        kinds.add("gaps" if grid_of(tree) is None else "grid")
        assert test_why.shares(grid.ways.items(), grid.ways.total()) == expected
    return kinds


def test_generated_lines():
    kinds = Counter()
    for seed in range(200):
        text = line(Random(seed))
        try:
            odds(text)
        except DiceError as error:
            assert "never holds" in error.message, text
        else:
            kinds.update(check(text))
    assert min(kinds[k] for k in ("listing", "grid", "gaps", "given", "tree", "none")) >= 5, kinds


@pytest.mark.parametrize(
    ("text", "asked", "kinds", "words"),
    [
        (ONE_SIX, None, "grid", "25 of the 36 throws are ruled out; 5 of the 11 left give “Yes”"),
        (
            "a = d6; b = d6; a + b given a = 6 or b = 6",
            (10, 12, "10 or more"),
            "grid",
            "25 of the 36 throws are ruled out; 5 of the 11 left make 10 or more: 45.5%",
        ),
        ("t = d6; t given t > 1", (6, 6, "6"), "grid", "1 of the 6 faces is ruled out; 1 of the 5"),
        ("t = 3d6; t given t > 16", (18, 18, "18"), "listing", "212 of the 216 throws are ruled"),
        ("t = 2d30; t given t > 58", (60, 60, "60"), "grid", "897 of the 900 throws are ruled"),
        ("a = d4; b = d4; 6 / (a - b) given a > b", (6, 6, "6"), "listing", "3 of the 6 left"),
        ("t = 9d6; t given t > 52", (54, 54, "54"), "hundred", "The chance of 54 is 10%"),
        ("2d6 mod 4", (0, 0, "0"), "grid tree", "9 of 36 throws make 0"),
        ("d6 * d6 is even", None, "grid tree", "27 of 36 throws give “Yes”"),
        ("6 <= 2d6 <= 8", None, "grid", "16 of 36 throws give “Yes”"),
        ("p = 2d6; count(p = 1 or p = 5)", (2, 2, "2"), "grid tree", "4 of 36 throws make 2"),
        ("p = 6d6; count(p = 1 or p = 5)", (1, 6, "1"), "none building", "= 665/729"),
        (
            "highest(together(d4, d8))",
            (4, 8, "4 or more"),
            "grid none",
            "23 of 32 throws make",
        ),
        ("together(2d4, d8)", (3, 3, "3"), "building listing", "1 of 128 throws makes 3"),
        (SWEETS, (2, 2, "2"), "grid tree", "6 of 20 draws make 2 Red: 30%"),
        ("count(draw(5, d{1..13:4}) = 1) >= 1", None, "none", "48/52 × 47/51 × 46/50 × 45/49"),
        ("most_alike(draw(2, d{1..13:4}))", (2, 2, "2"), "grid", "156 of 2,652 draws"),
        ("most_alike(draw(5, d{1..13:4})) >= 2", None, "hundred", "of 311,875,200 draws"),
        ('count(2d{"A" + "A", "A" + "B", "C"} = "A")', (4, 4, "4"), "grid tree", "1 of 9 throws"),
    ],
)
def test_what_is_drawn_and_said(text, asked, kinds, words):
    found = panels(text, asked)
    assert [panel["kind"] for panel in found] == kinds.split()
    assert words in said(found[0]["opening"])
    test_why_panels.check(text)


def cells(text, css):
    figure = panels(text)[0]["figure"]
    return [node[1] for node in elements(figure) if node[1].get("class") == css]


def test_cells_that_do_not_count_say_so_and_cannot_be_tapped():
    out, never = cells(ONE_SIX, "out"), cells(SWEETS, "never")
    assert len(out) == 25 and all(each["aria-label"].endswith("ruled out") for each in out)
    assert len(never) == 5 and "data-total" not in json.dumps([out, never])


def test_the_tree_of_draws_has_fewer_things_on_its_second_branches():
    _, tree = panels(SWEETS, (2, 2, "2"))
    assert "3/5 × 2/4 = 6/20" in said([tree["figure"]])
    assert "2/5 × 1/4" in said([tree["figure"]])


@pytest.mark.parametrize(
    ("text", "note"),
    [
        ("best_rerolls(2d6, 1)", "chooses which dice"),
        ("count(best_rerolls(3d6, 1) = 6) >= 1", "chooses which dice"),
        (GAME, "no fixed set of throws"),
        (GAME + " + d6 > 3", "no fixed set of throws"),
    ],
)
def test_choices_and_games_are_not_counted_as_throws(text, note):
    assert throws_of(tree := parse(text), may_rule_out=True) is None
    assert not list(layers(tree))
    [panel] = panels(text)
    assert note in panel["note"] and said(panel["opening"]).startswith("The chance of")


def test_a_duel_does_not_count_throws_that_are_ruled_out():
    pair = hand("t = d6; t given t > 4"), hand("d6")
    [panel] = about_duels([pair], Ties.DRAW)["panels"]
    assert "75%" in said(panel["opening"])
    assert "of 36" not in said(panel["opening"])


def test_a_total_that_stands_for_all_the_higher_ones_says_so():
    gathered = hand(GAME)._replace(chances=Distribution({1: 3, 2: 1}), tail=2)
    [panel] = about_rolls([gathered], [None])["panels"]
    assert said(panel["captions"]["2"]) == "The chance of 2 or more is 25%"


@pytest.mark.parametrize(
    "text", [ONE_SIX, "p = 3d6; p given highest(p) = 6", "p = 30d6; p given highest(p) = 6"]
)
def test_a_condition_is_explained_without_the_rule_in_sight(text):
    shown = json.dumps(panels(text, (12, 40, "12 to 40")), ensure_ascii=False)
    assert "what is known" in shown and "“given”" not in shown
