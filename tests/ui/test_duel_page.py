from fractions import Fraction

import pytest

from dicelab import duel
from dicelab.ui.views.duel.settings import EXAMPLES
from tests import slow
from tests.ui.visit import Visit, all_folds


def test_it_opens_on_nine_d4_against_six_d6():
    visit = Visit("duel", open="figures")
    assert "Player A wins 57.31% of duels, Player B wins 35.61%, and 7.08% are ties" in visit.text
    assert "48679795/84934656" in visit.text
    assert "Standard deviation 3.354 4.183" in visit.text
    assert visit.bars("totals_0")[22] == 30_276 / 262_144
    assert visit.bars("totals_1")[20] == 4221 / 46_656
    left, right = (visit.chart(f"totals_{n}")["layout"] for n in (0, 1))
    assert all(left[axis]["range"] == right[axis]["range"] for axis in ("xaxis", "yaxis"))


def test_sliders_and_typing():
    visit = Visit("duel").set("a_dice", 1).menu("options").set("a_bonus_option", 1)
    visit.set("a_bonus", 2)
    assert visit.bars("totals_0") == dict.fromkeys(range(3, 7), 0.25)
    assert "keep the highest" in visit.click("type").set("b_roll", "2d4kh1").text
    assert visit.address["a_roll"] == "1d4+2"
    assert visit.bars("totals_1") == {1: 1 / 16, 2: 3 / 16, 3: 5 / 16, 4: 7 / 16}
    assert "nothing between" in visit.set("b_roll", "d4 d6").problems[0]
    assert visit.app.text_area("duel_b_roll").value == "d4 d6"
    assert visit.bars("totals_1")[4] == 7 / 16
    assert "six six-sided" in visit.click("undo_b_roll").text
    assert not visit.problems


@pytest.mark.parametrize(
    ("ties", "win"),
    [("draw", "62.5%"), ("first", "87.5%"), ("second", "62.5%"), ("again", "83.33%")],
)
def test_ties(ties, win):
    visit = Visit("duel", a_roll="d4", b_roll="d2").menu("options")
    assert f"A wins {win}" in visit.set("ties", ties).text


def slow_margins(first, second, ties):
    """Each winner's margins, from every pair of faces."""
    pairs = [a - b for a in first for b in second if a != b or ties != "again"]
    level = {"first": "Player A wins", "second": "Player B wins"}.get(ties, "Tie")
    found = {}
    for margin in set(pairs):
        name = level if not margin else f"Player {'A' if margin > 0 else 'B'} wins"
        found.setdefault(name, {})[margin] = pairs.count(margin) / len(pairs)
    return found


@pytest.mark.parametrize(
    ("ties", "win", "lead", "fair"),
    [
        ("draw", Fraction(10, 16), "1", "37.5%, and B 37.5%"),
        ("first", Fraction(13, 16), "1", "62.5%, and B 37.5%"),
        ("second", Fraction(10, 16), "1", "No bonus would"),
        ("again", Fraction(10, 13), "1.23", "50%, and B 50%"),
    ],
)
def test_every_part_follows_the_tie_rule(ties, win, lead, fair):
    visit = Visit("duel", a_roll="d4+1", b_roll="d4", ties=ties, seed=1, open=all_folds("duel"))
    names = [trace["name"] for trace in visit.chart("margin")["data"]]
    drawn = {name: visit.bars("margin", place) for place, name in enumerate(names)}
    assert drawn == slow_margins(range(2, 6), range(1, 5), ties)
    assert f"ahead by {lead}." in visit.text
    assert f" {win} Tie" in visit.text
    assert fair in visit.text
    assert visit.chart("map")["data"][0]["text"][0][0] == f"{round(100 * win)}%"
    simulated = visit.text.split("Exact Simulated A wins ")[1].split("% ")[1]
    assert float(simulated) == pytest.approx(float(100 * win), abs=0.6)
    setup = visit.told("stage_duel")["setup"]
    assert (setup["ties"], setup["exact"]["chance"]) == (ties, float(win))
    sheet = visit.download("duel-worksheet.html").decode()
    assert f"{win.numerator} in {win.denominator}" in sheet
    assert ("<th>Tie</th>" in sheet) == (ties == "draw")


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_replaces_whatever_was_there_and_draws_its_dice(name):
    visit = Visit("duel", a_roll="d100", b_roll="7", ties="again").set("example", name)
    assert visit.bars("totals_0") == Visit("duel", **EXAMPLES[name]).bars("totals_0")
    assert [bool(hand["order"]) for hand in visit.told("stage_duel")["setup"]["hands"]] == [
        True
    ] * 2
    assert not visit.problems


@pytest.mark.parametrize(
    ("query", "guess", "verdict"),
    [({}, 0, "You got it"), ({"b_bonus": 9}, 0, "Surprised"), ({"a_roll": "6d6"}, 1, "You got it")],
)
def test_guess_first_hides_the_answer_until_a_guess_and_asks_again(query, guess, verdict):
    visit = Visit("duel", guess=1, open=all_folds("duel"), **query)
    assert "%" not in visit.text
    assert not visit.bars("totals_0") and not visit.bars("totals_1") and not visit.app.expander
    assert "exact" not in visit.told("stage_duel")["setup"]
    [each for each in visit.app.button if each.key.startswith("guess_")][guess].click()
    assert verdict in visit.run().text and visit.bars("totals_0")
    assert "%" not in visit.set("b_dice", 7).text


def test_a_heavy_link_keeps_its_answer_and_says_what_was_too_much():
    rolls = {"a_roll": "25d10!!kh10", "b_roll": "24d10!!kh10"}
    visit = Visit("duel", **rolls, trials=10**6, rolled=10**6, open=all_folds("duel"))
    assert "of duels" in visit.text
    assert "The simulation stops at" in visit.text
    assert not visit.problems
    assert "dice from being tried" in visit.text
    assert "dice for A off the map" in visit.text and "dice for B off the map" in visit.text


def test_rolls_that_always_tie():
    folds = "figures,roll,simulation,margin,fair,map"
    visit = Visit("duel", a_roll="3", b_roll="3d1", ties="again", rolled=5, open=folds)
    assert "always tie" in visit.text


def test_the_simulation_stands_beside_the_exact_figures():
    visit = Visit("duel", open="simulation", trials=1_000_000)
    seen = float(visit.text.split("A wins 57.31% ")[-1].split("%")[0])
    assert seen == pytest.approx(57.31, abs=0.25)
    assert visit.text == visit.run().text != visit.set("simulation_seed", 2).text


def test_the_margin():
    visit = Visit("duel", a_roll="d4", b_roll="d2", open="margin")
    expected = slow.combine(lambda a, b: a - b, slow.d(4), slow.d(2))
    assert visit.bars("margin", 0) | visit.bars("margin", 1) | visit.bars("margin", 2) == expected


def test_making_it_fair():
    assert Visit("duel", open="fair").click("fair_a_dice").address["a_dice"] == "8"
    visit = Visit("duel", a_sides=6, b_dice=9, b_bonus=4, open="fair").click("fair_a_bonus")
    assert (visit.address["a_bonus"], visit.text.count("No bonus would")) == ("4", 2)
    visit = Visit("duel", a_roll="2d6!", b_roll="5d6!", open="fair").click("fair_a_dice")
    assert visit.address["a_roll"] == "5d6!"


def test_fair_a_bonus_beyond_the_slider_is_typed():
    visit = Visit("duel", a_dice=100, a_sides=6, open="fair").click("fair_b_bonus")
    assert visit.address["b_roll"] == "6d6+329"


def test_the_heat_map_marks_the_present_duel():
    figure = Visit("duel", open="map").chart("map")
    heat, layout = figure["data"][0], figure["layout"]
    box = layout["shapes"][0]
    row, column = round((box["y0"] + box["y1"]) / 2), round((box["x0"] + box["x1"]) / 2)
    assert (layout["yaxis"]["ticktext"][row], layout["xaxis"]["ticktext"][column]) == ("9", "6")
    assert heat["text"][row][column] == "57%"
    assert heat["text"][row - 1][column + 1] == f"{float(duel('8d4', '7d6').win):.0%}"


ATTACK = "roll = d4\nif roll = 4 then 10 else roll"


def test_a_rule_on_several_lines_works_in_every_part():
    visit = Visit("duel", a_roll=ATTACK, b_roll="d2", rolled=3, trials=99, open=all_folds("duel"))
    assert not visit.problems
    assert visit.bars("totals_0") == dict.fromkeys([1, 2, 3, 10], 1 / 4)
    assert visit.bars("margin", 2) == {1: 2 / 8, 2: 1 / 8, 8: 1 / 8, 9: 1 / 8}
    assert visit.told("stage_duel")["at"] == 3
    assert visit.click("fair_a_bonus").bars("totals_0") == dict.fromkeys([0, 1, 2, 9], 1 / 4)


def test_words_are_refused_and_the_last_answer_stays():
    visit = Visit("duel", a_roll="d4").set("a_roll", 'if d6 > 3 then "Hit" else "Miss"')
    assert "gives words" in visit.problems[0]
    assert visit.bars("totals_0") == dict.fromkeys(range(1, 5), 1 / 4)


def test_the_same_dice_written_twice_are_made_one_roll_in_a_click():
    visit = Visit("duel", a_roll="6d10cs>=6 - 6d10cs=1", b_roll="0")
    assert "A wins 90.84%" in visit.text
    assert "A wins 87.65%" in visit.click("tip_a_roll_1_1").text
