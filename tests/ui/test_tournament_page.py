import json
from itertools import combinations, product

import pytest

from dicelab.ui.views.tournament.settings import EXAMPLES
from tests.ui.visit import Visit

SEVEN = EXAMPLES["Seven dice"]["rolls"]


def setup(visit):
    return visit.told("stage_tournament")["setup"]


def choose(visit, choice):
    last = visit.told("stage_tournament")
    report = {"id": last["id"], "seed": last["seed"], "at": 0, "goal": 0, "resting": True}
    return visit.send(("stage_tournament", report | {"choice": choice})).run()


def pick(visit, die, visitor=0):
    return choose(visit, [visitor, die - 1])


def test_it_opens_on_three_dice_in_a_circle():
    visit = Visit("tournament", open="table")
    assert "Yes. You pick A, so the house picks C: it wins 69.4% and loses 30.6%" in visit.text
    assert [hand["name"] for hand in setup(visit)["hands"]] == ["You: A", "House: C"]
    assert setup(visit)["dice"][2]["faces"] == [1, 4, 4, 4, 4, 4]
    assert visit.bars("pair_1") == {1: 1 / 6, 4: 5 / 6}
    assert "A beats B beats C beats A." in visit.text
    assert visit.chart("table")["data"][0]["text"][0][1:] == ["58%", "31%"]


def test_two_of_each_reverses_the_arrows():
    visit = Visit("tournament", open="table").set("each", 2)
    assert "A beats C beats B beats A." in visit.text
    assert "arrows have turned round: now A beats C, B beats A and C beats B." in visit.text
    assert "671/1296" in visit.text
    assert (
        setup(visit)["exact"]["turned"]
        == setup(visit)["exact"]["beats"]
        == [[0, 2], [1, 0], [2, 1]]
    )


@pytest.mark.parametrize(
    ("name", "credit", "fraction", "times", "arrows"),
    [
        ("Four dice", "Bradley Efron", "2/3", 4, 5),
        ("Five colours", "James Grime", "25/36", 1, 10),
        ("Equal averages", "Winkelmann", "17/36", 3, 3),
        ("Seven dice", "Oskar van Deventer", "5/9", 21, 21),
    ],
)
def test_the_famous_sets(name, credit, fraction, times, arrows):
    visit = Visit("tournament", open="table").set("example", name)
    assert "Yes." in visit.text
    assert credit in visit.text
    assert visit.html.count(f"<td>{fraction}</td>") == times
    assert len(setup(visit)["exact"]["beats"]) == arrows


def test_a_set_with_no_circle():
    visit = Visit("tournament", rolls="d4\nd6\nd8")
    assert "Not always." in visit.text
    assert "no circle" in visit.text
    assert "nothing here beats it" in pick(visit, 3).text


def test_designing_a_die():
    visit = Visit("tournament", rolls="d6\nd4", open="design")
    assert "None can." in visit.text
    assert "Widen the range" in visit.set("high_typed", 3).problems[0]
    visit.set("high_typed", 6).click("wider")
    assert "greatest lead" in visit.text
    assert "so the house picks Rival" in visit.click("add_rival").text


@pytest.mark.parametrize("rolls", ["", "d6", "d6\n" * 13])
def test_the_box_stays_when_there_is_no_contest(rolls):
    visit = Visit("tournament", rolls=rolls, open="own")
    assert visit.problems
    assert visit.app.text_area("tournament_rolls").value == rolls


MIWIN = "A: 1,2,5,6,7,9\nB: 1,3,4,5,8,9\nC: 2,3,4,6,7,8"


def test_the_rivals_faces_follow_the_set():
    for visit in (
        Visit("tournament", rolls=MIWIN, open="design"),
        Visit("tournament", open="design,own", low=2, high=5).set("rolls", MIWIN),
    ):
        assert "with faces from 1 to 9, this has the greatest lead" in pick(visit, 3).text


def test_a_range_that_was_chosen_survives_a_reload():
    visit = Visit("tournament", rolls=MIWIN, pick=3, open="design").set("high_typed", 6)
    assert "with faces from 1 to 6 loses" in Visit("tournament", **visit.address).text


def test_each_rival_has_a_name_of_its_own():
    visit = Visit("tournament", open="design").click("add_rival").click("add_rival")
    assert [line.split(":")[0] for line in visit.address["rolls"].splitlines()[3:]] == [
        "Rival",
        "Rival 2",
    ]


def test_long_names_are_not_cut():
    visit = Visit("tournament", rolls="Grandmother's die: d6\nGrandmother's other die: d8")
    assert "House: Grandmother's other die" in visit.text


def test_a_roll_with_too_many_faces_to_show_is_put_in_words():
    visit = Visit("tournament", rolls="A: 2d6\nB: d12")
    assert [len(die["faces"]) for die in setup(visit)["dice"]] == [0, 12]
    assert "two six-sided dice" in visit.text


def test_own_dice_are_among_the_examples():
    visit = Visit("tournament")
    assert not visit.app.text_area
    assert visit.set("example", "Your own dice").app.text_area("tournament_rolls")
    assert not visit.set("example", "Four dice").app.text_area


def test_guessing_first_hides_who_beats_whom():
    visit = Visit("tournament", guess=1, open="table")
    assert "Which is the best die" in visit.text
    assert " beats B" not in visit.text
    assert "arrows" not in visit.text
    assert not visit.bars("pair_0")
    assert "exact" not in setup(visit)
    assert setup(pick(visit, 2))["held"] == [1, 0]  # a volunteer can play all the same
    next(button for button in visit.app.button if button.label == "There is none").click()
    assert "You got it! A beats B beats C beats A." in visit.run().text


def test_the_worksheet_is_for_the_dice_on_the_page():
    sheet = (
        Visit("tournament", each=2, open="worksheet").download("tournament-worksheet.html").decode()
    )
    assert "Roll 2 of each die" in sheet
    assert "A beats C beats B beats A." in sheet


def test_no_example_gives_away_what_is_to_be_guessed():
    examples = Visit("tournament", guess=1).app.get_by_key("tournament_example").options
    assert len(examples) == 7
    assert not [name for name in examples if "circle" in name]


@pytest.mark.parametrize("play", range(4))
@pytest.mark.parametrize("offer", [0, 1])
def test_the_headline_and_the_match_name_the_same_dice(offer, play):
    visit = Visit("tournament", offer=offer, each=2, play=play)
    yours, house = setup(visit)["held"]
    assert f"house picks {'ABC'[house]}" in visit.text
    assert f"{'your' if offer else 'You pick'} {'ABC'[yours]}" in visit.text
    assert offer or yours == max(0, play - 1)


def test_the_offer_doubles_the_dice_and_outlasts_a_pick():
    visit = choose(Visit("tournament", seed=1), "offer")
    house = setup(visit)["held"][1]
    assert len(setup(visit)["hands"][0]["order"]) == 2
    for die in {0, 1, 2} - {house}:
        assert setup(pick(visit, die + 1))["held"] == [die, house]
        assert {"offer": "1", "each": "2"}.items() <= visit.address.items()
    assert setup(pick(visit, house + 1))["held"][0] != house
    assert {"offer": "0", "each": "1"}.items() <= visit.click("first").address.items()


@pytest.mark.parametrize("choice", [[0, 3], [1, 0], [0, -1], ["0", 1], 1, None, "other"])
def test_a_choice_that_is_not_on_offer_changes_nothing(choice):
    assert setup(choose(Visit("tournament"), choice))["held"] == [0, 2]


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({}, "the house’s C wins 69.4% of the points"),
        ({"rolls": "A: d4\nB: d6", "pick": 2}, "your B wins 70% of the points"),
        ({"rolls": "A: d6\nB: d6"}, "Neither die is better"),
        ({"rolls": "A: 3\nB: d{3,3}"}, "Neither die is better"),
    ],
)
def test_the_ending_names_the_better_die(query, words):
    assert words in setup(Visit("tournament", **query))["exact"]["longRun"]


def test_one_of_oskars_dice_beats_any_two():
    dice = [[int(face) for face in line[3:].split(",")] for line in SEVEN.splitlines()]
    visit = Visit("tournament").set("example", "Seven dice, two players")
    assert "for all 21 pairs" in visit.text
    for first, second in combinations(range(7), 2):
        yours, house, friends = setup(pick(pick(visit, first + 1), second + 1, visitor=1))["held"]
        assert (yours, friends) == (first, second)
        for beaten in (first, second):
            assert sum(a > b for a, b in product(dice[house], dice[beaten])) == 20
        names = ["ABCDEFG"[die] for die in (house, first, second)]
        assert "{} wins 55.6% against {}, and 55.6% against {}.".format(*names) in visit.text
        assert "It beats both." in visit.text


def test_two_players_are_told_when_no_die_beats_both():
    visit = Visit("tournament", rolls=EXAMPLES["Four dice"]["rolls"]).set("two", True)
    assert "No die beats both." in visit.text
    assert "for 1 of the 6 pairs" in visit.text
    assert "(losing " in Visit("tournament", rolls="d4\nd6\nd8\nd10", two=1).text
    assert "none of the 3 pairs" in Visit("tournament", two=1).text
    assert len(setup(Visit("tournament", rolls="d4\nd6", two=1))["hands"]) == 2


def test_two_players_never_hold_one_die():
    visit = Visit("tournament", rolls=SEVEN, two=1, pick=3, friend=3)
    assert setup(visit)["held"][::2] == [2, 3]
    assert setup(pick(visit, 4))["held"][::2] == [3, 2]


def test_why_counts_the_houses_wins_against_each_visitor():
    assert "25 of 36" in json.dumps(Visit("tournament", open="grid").told("tournament_why_panels"))
    visit = Visit("tournament", rolls=SEVEN, two=1, open="grid")
    told = json.dumps(visit.told("tournament_why_panels"))
    assert all(words in told for words in ("Your A", "s B is higher", "20 of 36"))
