import re

import pytest

from dicelab.ui.views.cutoff.settings import EXAMPLES
from tests.ui.visit import Visit, all_folds


def piled(visit):
    """Each total's share of the runs on the stage."""
    stage = visit.told("stage_cutoff")
    (hand,), stop = stage["setup"]["hands"], stage["stops"][0]
    counts = zip(hand["lane"]["bins"], stop["tallies"][0])
    return {total: count / stop["n"] for total, count in counts if count}


def test_it_opens_on_a_d6_and_12():
    visit = Visit("cutoff", rolled=100_000)
    assert "likeliest to stop on 13, at 27.93%. It takes 4.20 throws" in visit.text
    exact, simulated = visit.bars("finals_0"), piled(visit)
    assert (exact[13], exact[18]) == (3647371105 / 6**13, 633074071 / 6**13)
    assert exact != simulated == pytest.approx(exact, abs=0.006)


def test_ties_are_called_ties():
    visit = Visit("cutoff", open="rule").set("cutoff", 2)
    assert "3, 4, 5 and 6 tie for likeliest, at 22.69% each" in visit.text
    assert "rule ties" in visit.text
    assert "rule fails: 13 has" in visit.click("counter_example").text
    assert "stop on 15" in visit.text


def test_why():
    visit = Visit("cutoff", cutoff=1, open="why").set("over", 6)
    assert "Count them: 2 ways to land on 2 and 1 way to land on 7." in visit.text
    assert "7 is reached by 1 step" in visit.text
    assert "1 6 2.78% 1/36" in visit.text
    assert visit.bars("steps", 0) == dict.fromkeys(range(2, 8), 1 / 36)


def test_throws_landings_and_the_limit():
    visit = Visit("cutoff", cutoff=2, square=2, open="throws,landing,settling")
    assert visit.bars("throws_0") == {1: 4 / 6, 2: 11 / 36, 3: 1 / 36}
    assert visit.bars("landing").items() >= {1: 1 / 6, 2: 7 / 36, 3: 49 / 216}.items()
    assert "exactly on 2 with a chance of 19.44%" in visit.text
    assert visit.bars("settling")[30] == pytest.approx(6 / 21, abs=1e-4)
    assert "6/21" in visit.text


def test_zero_faces_say_what_the_chart_leaves_out():
    visit = Visit("cutoff", roll="d{0,0,1,3}", cutoff=4, open="throws,exact")
    assert visit.bars("finals_0") == {5: 13 / 32, 6: 5 / 16, 7: 9 / 32}
    assert "leaves out runs of more than" in visit.text
    assert visit.app.code[0].value == "47/8"


@pytest.mark.parametrize(("roll", "cause"), [("dF", "negative"), ("0", "always zero")])
def test_throws_that_never_get_there(roll, cause):
    visit = Visit("cutoff", trials=10).menu("options").click("type").set("roll", roll)
    assert cause in visit.problems[0]
    assert "stop on 13" in visit.text


def test_a_rule_is_a_throw():
    rule = "face = d4\nif face = 4 then 1 else 2"
    visit = Visit("cutoff", roll=rule, cutoff=1, seed=1, rolled=50_000, open=all_folds("cutoff"))
    assert not visit.problems
    assert visit.bars("finals_0") == {2: 13 / 16, 3: 3 / 16}
    assert piled(visit) == pytest.approx(visit.bars("finals_0"), abs=0.01)
    assert "gives words" in visit.set("roll", 'if d2 = 1 then "Go" else "Stay"').problems[0]


def test_a_heavy_link_is_answered_and_says_where_its_simulation_stops():
    visit = Visit("cutoff", "roll=d6&cutoff=5000&trials=1000000&rolled=999999&open=simulation")
    assert "stop on 5,001, at 28.57%" in visit.text
    runs = re.search(r"stops at ([\d,]+) of the 1,000,000 asked for", visit.text)[1]
    assert f"{runs} runs" in visit.text
    assert visit.told("stage_cutoff")["most"] < 200_000


@pytest.mark.parametrize("query", [{"cutoff": 0}, {}, {"cutoff": 20, "until": "reaches"}], ids=str)
def test_landing_on_a_square_whatever_the_cut_off(query):
    visit = Visit("cutoff", dice=2, square=20, trials=10, open="landing", **query)
    assert "exactly on 20 with a chance of 14.08%" in visit.text
    assert visit.bars("landing")[20] == pytest.approx(0.140764, abs=1e-6)
    assert visit.set("square", 3000).bars("landing")[3000] == pytest.approx(1 / 7)


def test_every_part_follows_reach_or_pass():
    visit = Visit("cutoff", sides=2, cutoff=2, seed=1, open=all_folds("cutoff"))
    visit.menu("options").set("until", "reaches")
    assert "until the total reaches 2" in visit.app.title[0].value
    assert "stop on 2, at 75%. It takes 1.5 throws" in visit.text
    rolled = Visit("cutoff", **visit.address | {"rolled": 50_000})
    assert piled(rolled) == pytest.approx({2: 3 / 4, 3: 1 / 4}, abs=0.01)
    assert "2 is reached by 2 steps" in visit.text
    assert "the cut-off itself" in visit.text and "rule holds: 2 is" in visit.text
    assert "0 75% 2/3" in visit.text
    assert visit.bars("throws_0") == {1: 1 / 2, 2: 1 / 2}
    assert visit.told("stage_cutoff")["setup"]["lastSafe"] == 1
    sheet = visit.download("cutoff-worksheet.html").decode()
    assert "2 or more" in sheet and "3 in 4" in sheet
    assert Visit("cutoff", **visit.address).text == visit.run().text
    assert "before the first throw" in visit.set("cutoff", 0).text


def test_one_throw_is_never_throws():
    text = Visit("cutoff", cutoff=0, trials=1, open=all_folds("cutoff")).text
    assert "It takes 1 throw." in text and "1 run, taking 1 throw." in text
    assert not re.search(r"\b1 (throws|runs|steps)", text)


@pytest.mark.parametrize(
    ("dice", "cutoff", "words"),
    [(10, 1000, "0.307%, and is beaten by 1,012 with 0.308%"), (3, 3000, "3,003, but only just")],
)
def test_a_chance_is_never_beaten_by_the_same_figure(dice, cutoff, words):
    assert words in Visit("cutoff", dice=dice, sides=100, cutoff=cutoff, trials=1, open="rule").text


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_replaces_whatever_was_there_and_draws_its_dice(name):
    visit = Visit("cutoff", roll="d100", until="reaches", trials=10).set("example", name)
    assert visit.bars("finals_0") == Visit("cutoff", trials=10, **EXAMPLES[name]).bars("finals_0")
    assert visit.told("stage_cutoff")["setup"]["hands"][0]["order"]


@pytest.mark.parametrize("query", [{}, {"sides": 100, "cutoff": 500}], ids=str)
def test_guess_first_hides_the_answer_until_a_guess_and_asks_again(query):
    visit = Visit("cutoff", guess=1, trials=10, open=all_folds("cutoff"), **query)
    assert "%" not in visit.text
    assert not visit.bars("finals_0") and not visit.app.expander
    assert "exact" not in visit.told("stage_cutoff")["setup"]
    next(each for each in visit.app.button if each.key.startswith("guess_")).click()
    assert "You got it" in visit.run().text and visit.bars("finals_0")
    assert "%" not in visit.menu("options").set("until", "reaches").text


def test_the_right_range_to_guess_holds_the_likeliest_total():
    visit = Visit("cutoff", roll="3d6", cutoff=30, guess=1, trials=10)
    ranges = {each.label: each.key for each in visit.app.button if each.key.startswith("guess_")}
    text = visit.press(ranges["34 to 36"]).text
    assert "You got it" in text and "31 to 33 is the likeliest range: 28.71%" in text
    assert "The chance of stopping on 34 is" in text and "likeliest to stop on 34" in text
