from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dicelab import closest_dice, find_circle, gather_twins, limits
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
    assert "4 ways" in visit.set("high", 14).text
    assert max(map(max, faces(visit))) <= 14
    last = Visit("workshop", target="2d12", each="12,12", low=1, own="", high=14, set=4)
    assert "Way 4 of 4: the target's own dice" in last.text
    assert "The only way: the target's own dice" in last.set("distinct", True).text


@pytest.mark.parametrize("own", ["d4", "1,2,3,4", "4 3 2 1", " D4\u00a0", "１，２，３，４"])
def test_an_owned_die_of_another_size_takes_a_place(own):
    assert Visit("workshop", own=own, each="3,3").dice[1:] == ["1, 2, 3, 4", "0, 4, 8"]


@pytest.mark.parametrize(
    ("query", "reason", "way_out"),
    [
        ({"low": 1}, "Allow a lower face", "low"),
        ({"target": "d12-1"}, "Allow a lower face", "low"),
        ({"high": 5, "own": ""}, "with no face above 5", "high"),
        ({"distinct": 1}, "no face repeated", "repeats"),
        ({"own": "1,1,1,1,1,2"}, "Nothing added to your die", "any"),
    ],
)
def test_none_exist_has_a_reason_and_a_way_out(query, reason, way_out):
    visit = Visit("workshop", **query)
    assert "None exist" in visit.text
    assert reason in visit.text
    assert "None exist" not in visit.click(f"allow_{way_out}").text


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
    assert faces(visit)[0] == dice[0]
    assert visit.address["rolls"].count("d{") == 4


@pytest.mark.parametrize(("dice", "sides"), [(3, 2), (3, 4), (4, 3), (5, 3), (5, 4), (5, 6)])
def test_no_circle_leads_to_one(dice, sides):
    visit = Visit("workshop", job="circle", dice=dice, sides=sides, top=3)
    assert "None exist" in visit.text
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
    visit = Visit("workshop", **query, open="count,print")
    sheets = [each.key for each in visit.app.button if each.key.endswith(".svg")]
    assert sum(visit.download(name).count(b'class="face"') for name in sheets) == 6 * rolls
    key = "faces" if rolls == 3 else "totals"
    drawn = [visit.bars(f"{key}_{n}") for n in range(rolls)]
    assert not visit.click("odds").problems
    assert [visit.bars(f"totals_{n}") for n in range(rolls)] == drawn


def test_a_targets_faces_are_drawn_with_its_bonus_counted_in():
    assert Visit("workshop", target="d4+1", each="2,2", own="").dice[0] == "2, 3, 4, 5"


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
