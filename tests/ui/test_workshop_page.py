from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dicelab import closest_dice, find_circle, gather_twins, limits
from dicelab.notation.writing import written
from dicelab.ui.host.workers.scheduler import the_scheduler
from dicelab.ui.views.workshop.settings import EXAMPLES
from tests.ui.visit import Visit

D6 = "1, 2, 3, 4, 5, 6"
FLAT = {"job": "closest", "target": "d11+1", "each": "6,6", "low": 1}


def faces(visit):
    return [tuple(map(int, die.split(","))) for die in visit.dice]


def chances(dice):
    throws = list(product(*dice))
    return {total: n / len(throws) for total, n in Counter(map(sum, throws)).items()}


def drag(visit, bars):
    return visit.send(("workshop_dragged", bars)).run()


def test_it_opens_on_the_die_that_turns_a_d6_into_a_d12():
    visit = Visit("workshop")
    assert "Add a die marked 0, 0, 0, 6, 6, 6 to your own" in visit.text
    assert "1 way to number two six-sided dice from 0 up, with your own die," in visit.text
    assert visit.dice[1:] == [D6, "0, 0, 0, 6, 6, 6"]
    assert visit.bars("totals_0") == visit.bars("totals_1") == dict.fromkeys(range(1, 13), 1 / 12)


@pytest.mark.parametrize(
    ("job", "name"), [(job, name) for job in EXAMPLES for name in EXAMPLES[job]]
)
def test_every_example_has_dice_and_none_is_left_unproved(job, name):
    visit = Visit("workshop").set("job", job).set("example", name)
    assert len(visit.dice) >= 2
    assert not visit.problems
    assert ("target exactly" if job == "exact" else "Proved best") in visit.text


def test_constraints_narrow_the_sets_and_the_ordinary_dice_come_last():
    visit = Visit("workshop", target="2d12", each="12,12", low=1, own="")
    assert "8 ways" in visit.text
    assert "4 ways" in visit.menu("options").set("high", 14).text
    assert max(map(max, faces(visit))) <= 14
    last = Visit("workshop", target="2d12", each="12,12", low=1, own="", high=14, set=4)
    assert "Way 4 of 4: the target's own dice" in last.text
    assert "The only way: the target's own dice" in last.menu("options").set("distinct", True).text


@pytest.mark.parametrize("own", ["d4", "1,2,3,4", "4 3 2 1", " D4\u00a0", "１，２，３，４"])
def test_an_owned_die_of_another_size_takes_a_place(own):
    assert Visit("workshop", own=own, each="3,3").dice[1:] == ["1, 2, 3, 4", "0, 4, 8"]


@pytest.mark.parametrize(
    ("query", "reason", "way_out"),
    [
        ({"low": 1}, "Allow a lower face", "low"),
        ({"target": "d12-1"}, "Allow a lower face", "low"),
        ({"high": 5, "own": ""}, "with no face above 5", "high"),
        ({"distinct": 1}, "no face repeated", "distinct"),
        ({"own": "1,1,1,1,1,2"}, "Nothing added to your die", "owned"),
        ({"target": "3d6"}, "In the way: the number of dice.", "each"),
        ({"target": "2d8"}, "In the way: your own die and the number of sides.", "owned_each"),
        (
            {"target": "d12", "low": 1, "high": 5},
            "the lowest face of 1 and the highest",
            "low_high",
        ),
    ],
)
def test_none_exist_has_a_reason_and_a_way_out(query, reason, way_out):
    visit = Visit("workshop", **query)
    assert "None exist" in visit.text
    assert reason in visit.text
    assert "None exist" not in visit.click(f"allow_{way_out}").text


def terms(visit):
    return [visit.address[key] for key in ("each", "own", "low", "high", "distinct")]


@pytest.mark.parametrize("example", EXAMPLES["exact"])
@pytest.mark.parametrize(
    ("target", "each", "low"),
    [
        ("2d8", "8,8", "1"),
        ("3d6", "6,6,6", "1"),
        ("d20", "10,10", "0"),
        ("d14", "2,7", "0"),
        ("d6-d6", "6,6", "-6"),
        ("2d6kh1", "36", "1"),
    ],
)
def test_the_settings_follow_a_retyped_target(example, target, each, low):
    visit = Visit("workshop").set("example", example).set("target", target)
    assert terms(visit) == [each, "", low, "9999", "0"]
    assert "target exactly" in visit.text


def test_what_was_chosen_for_a_target_stays_with_it():
    visit = Visit("workshop").set("target", "2d8").set("size", 16).set("own", "d8")
    chosen = terms(visit)
    assert terms(visit.set("target", "2d")) == terms(visit.set("target", "d8 + d8")) == chosen
    assert terms(visit.set("target", "2d4"))[:2] == ["4,4", ""]
    assert terms(visit.set("target", "2d8")) == chosen


def test_what_is_chosen_along_with_a_target_is_kept():
    visit = Visit("workshop")
    visit.app.text_input("workshop_own").set_value("d8")
    assert terms(visit.set("target", "2d8"))[:2] == ["8,8", "d8"]


def test_a_link_and_an_example_say_all_that_they_mean():
    visit = Visit("workshop").go("workshop", "target=2d8")
    assert terms(visit)[:3] == ["6,6", "d6", "0"]
    assert "None exist" in visit.text
    assert terms(visit.set("example", "1 to 36, no face twice")) == ["6,6", "", "0", "9999", "1"]


def test_typed_dice_and_dragged_bars_come_back_by_undo():
    visit = Visit("workshop").set("own", "1,1,2,2,3,3")
    chosen = terms(visit)
    assert terms(visit.set("target", "2d8").undo()) == chosen
    assert terms(visit.set("example", "Twins with small faces").undo()) == chosen
    assert terms(visit.press("reset").undo()) == chosen
    visit = drag(Visit("workshop", **FLAT, drag=1), "1,2,0,1")
    assert drag(visit, "9,2,0,1").undo().address["bars"] == "1,2,0,1"
    visit.set("example", "Two humps to drag").undo()
    assert visit.told("workshop_dragged")["heights"] == [1, 2, 0, 1]


@pytest.mark.parametrize(
    ("query", "names"),
    [
        ({}, ["The target", "Your new dice"]),
        (FLAT, ["The target", "Your new dice"]),
        ({"each": "12", "own": ""}, ["The target", "Your new die"]),
        ({"job": "circle", "pair": 3}, ["Blue", "Orange", "Green"]),
    ],
)
def test_every_result_rolls_and_has_a_why(query, names):
    visit = Visit("workshop", **query, rolled=30, open="count")
    told = visit.told("stage_workshop")
    assert ([hand["name"] for hand in told["setup"]["hands"]], told["at"]) == (names, 30)
    assert names[-1] in str(visit.told("workshop_why_panels"))
    assert not [each for each in visit.app.button if each.proto.type == "primary"]


def test_odds_is_given_a_name_that_takes_a_singular_verb():
    assert "Your new set: " in Visit("workshop").click("odds").address["rolls"]


def test_none_exist_leads_to_the_closest_dice():
    visit = Visit("workshop", target="d11+1", low=1, own="").click("closest")
    assert "Off by 7.6%: 5 rolls in 66 would have to land on another total." in visit.text
    assert "Proved best" in visit.text
    assert visit.bars("totals_1") == chances(faces(visit)[1:])


def test_the_closest_dice_keep_the_die_that_is_owned():
    visit = Visit("workshop", target="2d6", low=1, own="1,1,1,1,1,2").click("closest")
    assert "An exact match" not in visit.text
    assert "with your own die, comes closer" in visit.text
    assert (1, 1, 1, 1, 1, 2) in map(tuple, faces(visit))
    assert "An exact match" in visit.menu("options").set("keep", False).text


def test_the_closest_dice_say_that_faces_may_repeat():
    assert "may repeat a face" in Visit("workshop", distinct=1).click("closest").text


def test_twin_dice_leads_to_dice_other_than_the_ordinary_ones():
    visit = Visit("twins", sides=7).click("closest")
    assert "The target's own dice aside, the nearest are off by 2.0%: 1 roll in 49" in visit.text
    assert faces(visit)[:2] != faces(visit)[2:]


@pytest.mark.parametrize(
    "query", [FLAT | {"target": "d30", "each": "8,8,8"}, {"job": "circle", "sides": 40, "top": 30}]
)
def test_a_search_that_runs_out_of_time_claims_no_proof(fresh_server, monkeypatch, query):
    monkeypatch.setattr(limits, "SEARCH_SECONDS", 0)
    text = Visit("workshop", **query).text
    assert "not proved" in text or "Not known" in text
    assert "Proved best" not in text
    assert "None exist" not in text


def test_dragged_bars_are_the_target_and_stay_in_the_link():
    visit = drag(Visit("workshop", **FLAT, drag=1), "1,2,0,1")
    assert visit.address["bars"] == "1,2,0,1"
    assert visit.bars("totals_0") == {2: 0.25, 3: 0.5, 5: 0.25}
    visit.set("example", "Two humps to drag")
    assert len(visit.told("workshop_dragged")["heights"]) == 11


def test_flat_bars_keep_the_last_answer_and_nonsense_is_ignored():
    visit = drag(Visit("workshop", **FLAT, drag=1, bars="1,1"), "0,0")
    assert "all flat" in visit.problems[0]
    assert visit.bars("totals_0") == {2: 0.5, 3: 0.5}
    assert drag(visit, "1,99").address["bars"] == "0,0"


@pytest.mark.parametrize(
    ("key", "text", "message"),
    [
        ("target", "2d", "Roll to match"),
        ("own", "d6+1", "list its faces"),
        ("own", "d200", "120 sides"),
    ],
)
def test_a_typo_keeps_the_last_answer(key, text, message):
    visit = Visit("workshop").set(key, text)
    assert message in visit.problems[0]
    assert visit.address[key] == text
    assert visit.dice[-1] == "0, 0, 0, 6, 6, 6"


def test_a_question_of_ones_own_follows_from_job_to_job():
    visit = Visit("workshop").set("target", "d9").set("job", "closest")
    assert visit.address["target"] == "d9"
    assert Visit("workshop").set("job", "closest").address["target"] == "d11+1"


def test_a_circle_is_as_strong_as_it_says_and_plays_in_one_click():
    visit = Visit("workshop", job="circle", dice=4, top=7)
    dice = faces(visit)
    wins = [sum(a > b for a, b in product(*pair)) for pair in zip(dice, dice[1:] + dice[:1])]
    assert Fraction(min(wins), 36) == Fraction(2, 3)
    assert "66.7% of the time (24 of 36 rolls)" in visit.text
    assert visit.click("play").name == "tournament"
    assert visit.address["rolls"].startswith(f"Blue: {written(dice[0])}\n")
    assert not visit.problems
    assert visit.address["rolls"].count("d{") == 4


@pytest.mark.parametrize(("dice", "sides"), [(3, 2), (3, 4), (4, 3), (5, 3), (5, 4), (5, 6)])
def test_no_circle_leads_to_one(dice, sides):
    visit = Visit("workshop", job="circle", dice=dice, sides=sides, top=3)
    assert "None exist" in visit.text
    assert "In the way: the " in visit.text
    assert "Each die beats the next" in visit.click("roomier").text


@pytest.mark.parametrize(
    ("query", "rolls"),
    [
        ({}, 2),
        (FLAT, 2),
        (FLAT | {"drag": 1}, 2),
        (FLAT | {"target": "x = d6\nx + x"}, 2),
        (FLAT | {"target": "Sword: 2d4"}, 2),
        ({"job": "circle"}, 3),
    ],
)
def test_every_result_prints_and_opens_on_odds(query, rolls):
    visit = Visit("workshop", **query, open="totals,print")
    sheets = [each.key for each in visit.app.button if each.key.endswith(".svg")]
    assert sum(visit.download(name).count(b'class="face"') for name in sheets) == 6 * rolls
    key = "faces" if rolls == 3 else "totals"
    drawn = [visit.bars(f"{key}_{n}") for n in range(rolls)]
    assert not visit.click("odds").problems
    assert [visit.bars(f"totals_{n}") for n in range(rolls)] == drawn


def test_a_targets_faces_are_drawn_with_its_bonus_counted_in():
    visit = Visit("workshop", target="d4+1", each="2,2", own="")
    assert visit.dice[0] == "2, 3, 4, 5"
    assert visit.told("stage_workshop")["setup"]["hands"][0]["kinds"][0]["faces"] == [2, 3, 4, 5]


@pytest.mark.parametrize(
    ("page", "query"),
    [("twins", {}), ("workshop", {}), ("workshop", FLAT), ("workshop", {"job": "circle"})],
)
def test_every_search_may_outlast_a_calculation(fresh_server, monkeypatch, page, query):
    pool, jobs = the_scheduler().pool, []
    submit = pool.submit
    monkeypatch.setattr(pool, "submit", lambda job: (jobs.append(job), submit(job)))
    Visit(page, **query)
    searches = (gather_twins, closest_dice, find_circle)
    allowed = [job.seconds for job in jobs if job.call.function in searches]
    assert min(allowed) > limits.SEARCH_SECONDS
