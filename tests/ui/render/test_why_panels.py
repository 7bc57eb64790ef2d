"""What the "Why?" draws and says, without a page."""

import json
import re
from itertools import chain
from random import Random

import pytest
from hypothesis import given, settings

from dicelab import Ties, duel, evaluate, odds
from dicelab.budget import budgeted
from dicelab.questions.arguments import as_tree
from dicelab.ui.render.numbers import percent
from dicelab.ui.why.choosing import about_duels, about_rolls
from dicelab.ui.why.panel import Hand
from tests.random_rolls import rolls
from tests.random_rules import Writer


def hand(text, name="A"):
    result = evaluate(text)[-1]
    words = {1: "Yes", 0: "No"} if result.is_yes_or_no else result.labels
    return Hand(name, "#4595e0", result.tree, result.distribution, tuple(words.items()))


def panels(text, asked=None):
    return about_rolls([hand(text)], [asked])["panels"]


def about_duel(first, second, ties):
    return about_duels([(first, second)], ties)


def text_of(nodes):
    return "".join(node if isinstance(node, str) else text_of(node[2:]) for node in nodes)


def said(parts):
    return " ".join(" ".join(map(text_of, parts)).split())


def elements(nodes):
    for node in nodes:
        if not isinstance(node, str):
            yield node
            yield from elements(node[2:])


def headline(sentence):
    [big] = [node for node in elements(sentence) if node[1].get("class") == "big"]
    return text_of([big])


def check(text):
    """Each panel's every sentence has the engine's chance."""
    one = hand(text)
    low = one.chances.quantile(0.7)
    for panel in about_rolls([one], [(low, one.chances.maximum, "enough")])["panels"]:
        assert headline(panel["opening"][0]) == percent(one.chances.at_least(low), 1)
        for total, (sentence, _) in panel["captions"].items():
            assert headline(sentence) == percent(one.chances.chance(int(total)), 1)
        assert len(json.dumps(panel)) < 400_000


@pytest.mark.parametrize(
    ("text", "asked", "kinds", "words"),
    [
        ("2d6", None, "grid", "6 of 36 throws make 7: 16.7%"),
        ("2d6", (10, 12, "at least 10"), "grid", "3 make 10 + 2 make 11 + 1 makes 12 = 6"),
        ("2d6", (13, 13, "13"), "grid", "0 of 36 throws make 13: 0%"),
        ("d20+5", (15, 25, "at least 15"), "grid", "11 of 20 faces make at least 15: 55%"),
        ('d{"Red":3,"Blue":2,"Yellow"}', None, "grid", "3 of 6 slices give “Red”: 50%"),
        ("3d6cs=6", (2, 2, "2"), "tree building", "3 paths make 2: 15/216"),
        ("2d100", None, "grid building", "100 of 10,000 throws make 101: 1%"),
        ("d6 > d6", None, "grid", "15 of 36 throws give “Yes”: 41.7%"),
        ('count(2d{"Heads","Tails"}="Heads")', None, "grid tree", "2 of 4 throws make 1 Heads"),
        ("3d2", (5, 6, "at least 5"), "tree building", "1/8 + 1/8 + 1/8 + 1/8 = 4/8"),
        ("4d6cs=6", (1, 4, "at least 1"), "none tree building", "= 671/1296 = 51.8%"),
        ("4d6cs=6", (0, 0, "0"), "none tree building", "No hit in 4 throws: 48.2%"),
        ("count(24d(2d6)=12)>=1", None, "none building", "1 − (35/36) to the power 24 = 49.1%"),
        ("3d6", None, "building listing", "3 + 4 + 5 + 6 + 5 + 4 = 27"),
        ("4d6kh3", (18, 18, "18"), "listing", "21 of 1,296 throws make 18: 1.6%"),
        ("d6!", (14, 14, "14"), "ladder", "1/6 × 1/6 × 1/6 = 1/216"),
        ("d6!", (8, 60, "at least 8"), "ladder", "4/36 row 2 + 1/36 from row 3 on = 13.9%"),
        ("10d6kh3", (17, 17, "17"), "hundred", "14,629,005 of 60,466,176 throws make 17"),
        ("(d4)d6", (1, 1, "1"), "hundred", "The chance of 1 is 4.2%"),
        ("7", None, "hundred", "The chance of 7 is 100%"),
    ],
)
def test_what_is_drawn_and_said(text, asked, kinds, words):
    found = panels(text, asked)
    assert [panel["kind"] for panel in found] == kinds.split()
    assert words in said(found[0]["opening"])


def test_the_asked_cells_are_marked():
    [grid] = panels("abs(d6-d6)", (3, 5, "at least 3"))
    assert json.dumps(grid["figure"]).count("data-asked") == 12
    assert json.dumps(grid["figure"]).count("data-total") == 36


def test_two_coins_have_their_grid_and_tree_in_one_view():
    assert about_rolls([hand("2d2")], [None])["views"] == [{"title": "", "panels": [0, 1]}]


def test_a_hand_that_lacks_a_view_shows_its_best():
    data = about_rolls([hand("2d6"), hand("3d4")], [None, None])
    kinds = [[data["panels"][at]["kind"] for at in view["panels"]] for view in data["views"]]
    assert kinds == [["grid", "building"], ["grid", "listing"]]


@pytest.mark.parametrize("text", ["3d6!", "4d6!kh3", "(d4)d6", "d6!"])
def test_throws_that_are_not_equally_likely_are_not_counted(text):
    for panel in panels(text):
        assert not re.search(
            r"of [\d,]+ throws|equally", said([*panel["opening"], [panel["note"]]])
        )


def test_bare_chances_are_not_passed_off_as_a_die():
    chances = odds("2d6")
    [panel] = about_rolls([Hand("A", "red", as_tree(chances), chances)], [None])["panels"]
    assert (panel["kind"], said(panel["opening"])) == ("hundred", "The chance of 7 is 16.7%")


@pytest.mark.parametrize("die", ["d6", "d{1,1,2}", "d{2,4,6}", "d{0,1}"])
def test_a_programs_real_die_has_its_faces_counted(die):
    assert panels(f"output {die}")[0]["kind"] == "grid"


@pytest.mark.parametrize(("text", "shrinks"), [("4d6cs=6 > 0", True), ("d6 = 6 or d8 > 6", False)])
def test_the_gain_is_said_to_shrink_only_when_the_throws_are_alike(text, shrinks):
    [panel] = [each for each in panels(text, (1, 1, "Yes")) if each["kind"] == "none"]
    assert ("smaller every time" in panel["note"]) == shrinks


def test_a_single_throw_is_in_the_singular():
    assert "1 of 1 face makes" in said(panels("d1")[0]["opening"])
    assert "1 throw." in panels("2d1")[0]["note"]


def test_a_programs_even_chances_are_not_passed_off_as_a_die():
    [panel] = panels("function: hit N:n { result: N > 10 }\noutput [hit d20]")
    assert panel["kind"] == "hundred"


@pytest.mark.parametrize("text", ["5d10!cs>=8", "4d6!!cs>=6"])
def test_a_hit_that_is_counted_in_successes_is_not_called_a_total(text):
    [panel] = [each for each in panels(text, (1, 999, "at least 1")) if each["kind"] == "none"]
    assert "a total of" not in said(panel["opening"]) and "Call " in said(panel["opening"])


def test_only_a_count_of_coins_is_given_in_heads():
    count = 'n = count(3d{"Heads","Tails"} = "Heads")\n'
    assert "3 Heads" in said(panels(count + "Heads: n", (3, 3, "3"))[0]["opening"])
    assert "9 Heads" not in said(panels(count + "Prize: n*n", (9, 9, "9"))[0]["opening"])


def test_what_is_left_out_is_said():
    note = panels("100d6")[0]["note"]
    assert all(words in note for words in ("skipped", "rarest totals left out", "share a bar"))
    assert re.search(r"and [\d,]+ more ways", said(panels("5d6kh2", (12, 12, "12"))[0]["opening"]))


@pytest.mark.parametrize("form", ["{0}", "{0} = {0}", "count(3{0} = {1})", "count(9{0} = {1}) > 0"])
def test_words_stay_text(form):
    word = '"<img src=x>"'
    data = about_rolls([hand(form.format(f'd{{{word}, "b", "c"}}', word))], [None])
    match = about_duel(hand("d6", word), hand("2d4", word), Ties.FIRST)
    for panel in data["panels"] + match["panels"]:
        parts = chain([panel["figure"]], panel["opening"], *panel["captions"].values())
        assert "img" not in {node[0] for part in parts for node in elements(part)}
    assert word in said(match["panels"][0]["opening"])


@settings(max_examples=60)
@given(rolls)
def test_generated_rolls(roll):
    check(roll[0])


def test_generated_rules():
    for seed in range(60):
        check(Writer(Random(seed)).rule()[0])


@pytest.mark.parametrize(
    "text",
    [
        "1000d6",
        "d{1,1000000}+d6+d6",
        "d120*d120",
        "d10000",
        "2000d6cs=6",
        "0d6",
        "3d1",
        "d6*d6*d6*d6",
    ],
)
def test_awkward_rolls(text):
    check(text)


def test_a_reason_that_costs_too_much_gives_way_to_a_cheap_one():
    one = hand("5d6")
    with budgeted(0.0005):
        assert about_rolls([one], [None])["panels"]


@pytest.mark.parametrize("ties", Ties)
@pytest.mark.parametrize(
    "texts",
    ["d6 d8", "d6+1 d{0,9}", "2d6 3d4", "9d4 6d6", "d6! 4", "3 3", "200d6 150d8", "d100 d6"],
)
def test_a_duel_says_the_engines_chance(texts, ties):
    first, second = texts.split()
    [panel] = about_duel(hand(first), hand(second, "B"), ties)["panels"]
    assert headline(panel["opening"][0]) == percent(duel(first, second, ties=ties).win, 1)


def test_a_duel_of_two_dice_is_counted_in_cells():
    [panel] = about_duel(hand("d6"), hand("d8", "B"), Ties.AGAIN)["panels"]
    assert [text_of(panel["figure"]).count(mark) for mark in "←↑="] == [15, 27, 6]
    assert "A wins 15 of 42 pairs of throws: 35.7%" in said(panel["opening"])
    assert said(panel["captions"]["4"]) == (
        "A with 4 beats 3 of 8 faces of B. B with 4 beats 3 of 6 faces of A."
    )
