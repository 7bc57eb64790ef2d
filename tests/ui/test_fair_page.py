import re
from fractions import Fraction

import pytest

from dicelab import odds, read_counts
from dicelab.ui.views.fair.examples import EXAMPLES
from dicelab.ui.views.fair.simulated_dice import fair_crowd
from tests.ui.visit import Visit

SIXES = "1:5,2:8,3:9,4:8,5:10,6:20"


def pad(visit):
    return visit.told("fair_pad")


def tap(visit, *rolled, first=None, **sent):
    """None stands for the button that starts a count."""
    taps = [
        ("fair_pad", {"totals": pad(visit)["totals"], "rolled": each} | sent) for each in rolled
    ]
    return visit.send(*taps, first=first)


def seen(visit):
    return visit.bars("counts_0", trace=1)


def test_it_opens_on_an_example_beside_a_fair_die():
    visit = Visit("fair")
    assert "A fair die would look at least this uneven 1 time in 49." in visit.text
    assert "about 280 rolls to notice a face" in visit.text
    assert "false alarms" in visit.text
    assert seen(visit) == {1: 5, 2: 8, 3: 9, 4: 8, 5: 10, 6: 20}
    assert visit.bars("counts_1", trace=1) == dict.fromkeys(range(1, 7), 10)
    band, bars = visit.chart("counts_0")["data"]
    assert (band["base"], band["y"]) == ([5] * 6, [11] * 6)
    assert bars["text"] == [""] * 5 + ["▲"]
    assert pad(visit)["isExample"]


@pytest.mark.parametrize("name", EXAMPLES)
def test_an_example_has_its_counts_and_is_never_called_fair(name):
    visit = Visit("fair", open="hundred,why,enough").set("example", name)
    assert list(seen(visit).values()) == list(EXAMPLES[name].counts)
    assert not re.search(r"(is|are|probably|proved) fair", visit.text)
    is_wolfs = name in ("An astronomer's 20,000 throws", "His other die")
    assert ("(an estimate)" in visit.text) == ("Rudolf Wolf" in visit.text) == is_wolfs


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"sides": 4, "counts": "1:3,2:1,3:0,4:0"}, "uneven 20 times in 100."),
        ({"sides": 2, "counts": "1:1,2:1"}, "uneven every time."),
        ({"sides": 2, "counts": "1:11,2:0"}, "uneven 1 time in 1,024."),
        ({"roll": "d{1,1,1,5}", "counts": "1:0,5:2"}, "uneven 1 time in 16."),
        ({"dice": 2}, "No rolls yet."),
    ],
)
def test_the_answer(query, words):
    assert words in Visit("fair", **query).text


def test_taps_reach_the_link_and_an_overtaken_report_changes_nothing():
    visit = tap(Visit("fair"), 3, 6, 3, first=3).run()
    assert "Your die: 3 rolls" in visit.text
    for report in ({"first": 2}, {"totals": [1, 2]}, {"totals": ["1"] * 6}, {"rolled": "3"}):
        assert seen(tap(visit, 3, **report).run()) == {3: 2, 6: 1}
    assert seen(Visit("fair", **visit.address)) == {3: 2, 6: 1}


def test_real_rolls_that_match_an_example_are_still_ones_own():
    visit = tap(Visit("fair", source="own", counts=SIXES.replace("1:5", "1:4")), 1).run()
    assert not pad(visit)["isExample"]
    assert "made up" not in visit.text


def test_a_nudged_slider_sets_the_counts_aside_with_the_taps_that_came_with_it():
    visit = tap(Visit("fair"), 1, 6, 6).set("sides", 7)
    assert "The count of 3 rolls is for other dice" in visit.text
    assert seen(visit) == {}
    assert seen(visit.set("sides", 6)) == {1: 1, 6: 2}


@pytest.mark.parametrize("counts", ["5,8,9", "1:2,1:3", "1:-1", "1:x"])
def test_damaged_counts_are_named(counts):
    visit = Visit("fair", counts=counts)
    assert "“counts” are damaged" in visit.problems[0]
    assert seen(tap(visit, 1).run()) == {1: 1}


def test_too_many_rolls_leave_the_pad_to_start_again():
    visit = Visit("fair", sides=2, counts="1:9000000,2:9000000")
    assert "number of rolls" in visit.problems[0]
    assert "No rolls yet" in tap(visit, None).run().text


def test_a_paste_says_its_reading_which_can_be_switched():
    visit = Visit("fair").click("entry").set("pasted", "2 2 3 1 2 2")
    assert "Read as a list of results: 6 rolls." in visit.text
    assert "Read as a count for each face, in order: 12 rolls." in visit.click("read_counts").text
    assert visit.address["counts"] == "1:2,2:2,3:3,4:1,5:2,6:2"
    assert seen(visit.set("pasted", "4 4 5")) == {4: 2, 5: 1}
    assert pad(visit.click("entry"))["counts"] == [0, 0, 0, 2, 1, 0]
    assert seen(tap(visit, 1).run().click("entry")) == {1: 1, 4: 2, 5: 1}


def test_an_impossible_result_is_named_and_the_rest_are_kept():
    visit = Visit("fair", entry="paste", pasted="<b>Monday\n3 1 4 1 7 6 5")
    assert "cannot show it: 7 (once). The rest are kept." in visit.problems[0]
    assert "<b>" not in visit.html
    assert seen(visit) == {1: 2, 3: 1, 4: 1, 5: 1, 6: 1}
    assert seen(visit.set("sides", 8))[7] == 1


def test_a_paste_without_numbers_keeps_the_last_answer():
    visit = Visit("fair", entry="paste", pasted="1 2 2").set("pasted", "oops")
    assert "no numbers here" in visit.problems[0]
    assert seen(visit) == {1: 1, 2: 2}


@pytest.mark.parametrize(("roll", "words"), [("7", "same total"), ("d2000", "different totals")])
def test_a_roll_that_cannot_be_tested(roll, words):
    assert words in Visit("fair", roll=roll).problems[0]


@pytest.mark.parametrize(
    ("roll", "counts"), [("d6", SIXES), ("2d2", "2:1,3:0,4:6"), ("d3", "1:1,2:2,3:3")]
)
def test_the_download_can_be_pasted_back(roll, counts):
    file = Visit("fair", roll=roll, counts=counts, open="table").download("counts.csv")
    read = read_counts(file.decode("utf-8-sig"), roll).counts
    assert ",".join(f"{total}:{times}" for total, times in read.items()) == counts


def test_the_game_gives_its_verdict_only_after_a_call():
    assert Visit("fair", rolled=30).told("stage_fair")["setup"]["verdict"] is None
    verdict = Visit("fair", rolled=30, call=1).told("stage_fair")["setup"]["verdict"]
    assert "is loaded" in verdict["headline"]


def test_an_empty_box_does_not_stand_under_an_examples_verdict():
    visit = Visit("fair").click("entry")
    assert "No rolls yet" in visit.text
    assert "1 time in 49" in visit.click("entry").text


def test_emptying_the_box_takes_its_verdict_away_but_not_tapped_rolls():
    visit = Visit("fair", entry="paste", pasted="1 2 2").set("pasted", "")
    assert "No rolls yet" in visit.text
    assert seen(visit.undo()) == {1: 1, 2: 2}
    assert seen(tap(visit.click("entry"), 6).run().click("entry")) == {1: 1, 2: 2, 6: 1}


OWN = {1: 1, 6: 2}
PRESSES = {
    "an example": lambda visit: visit.set("example", "Hardly a two"),
    "an example of another size": lambda visit: visit.set("example", "An unlucky twenty-sider"),
    "a slider": lambda visit: visit.set("sides", 4),
    "Reset": lambda visit: visit.press("reset"),
}


@pytest.mark.parametrize("press", PRESSES)
@pytest.mark.parametrize("entry", ["tap", "paste"])
def test_undo_brings_back_what_a_press_took_away(entry, press):
    visit = Visit("fair", entry=entry)
    visit = tap(visit, 1, 6, 6).run() if entry == "tap" else visit.set("pasted", "1 6 6")
    before = visit.address
    assert seen(PRESSES[press](visit)) != OWN
    assert seen(visit.undo()) == OWN
    assert visit.address == before


def test_undo_reaches_back_past_a_new_count_on_other_dice():
    visit = tap(Visit("fair"), 1, 6, 6).run().set("example", "An unlucky twenty-sider")
    assert seen(tap(visit, None, 20).run()) == {20: 1}
    assert seen(visit.undo().undo().undo()) == OWN
    assert seen(tap(visit, None).run()) == {}
    assert seen(visit.undo()) == OWN


def test_undo_takes_back_one_tap_of_those_on_their_way():
    visit = Visit("fair")
    taps = [("fair_pad", {"totals": pad(visit)["totals"], "rolled": each}) for each in (1, 6, 5, 6)]
    assert seen(visit.send(*taps[:3], ("undo", None), taps[3]).run()) == OWN


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"counts": "1:1,2:0", "sides": 2}, "this is only one roll"),
        ({"counts": "1:1,2:0", "sides": 2, "open": "hundred"}, "100 fair dice, once each"),
        ({"counts": "2:1,3:0,4:0", "roll": "2d2", "open": "why"}, "yours are to be loaded"),
        ({"entry": "paste", "pasted": "1 2 3 1 2 7 8"}, "cannot show them"),
    ],
)
def test_one_and_many(query, words):
    assert words in Visit("fair", **query).text


def test_why_marks_the_fair_dice_that_it_counts():
    visit = Visit("fair", open="hundred")
    assert "simulated" in visit.text
    assert "Counting every way that the rolls can go, it is 1 time in 49." in visit.text
    assert visit.html.count("clip-path") == 101
    marked = visit.html.count('<span class="uneven">')
    assert f"{marked} of the 100 came out" in visit.text
    before = visit.html
    assert visit.click("crowd").html != before
    assert Visit("fair", **visit.address).html == visit.html
    assert (
        "share a bar" in Visit("fair", sides=100, entry="paste", pasted="1 2", open="hundred").text
    )


@pytest.mark.parametrize(
    ("roll", "counts"), [("d6", (5, 8, 9, 8, 10, 20)), ("d4", (3, 1, 0, 0)), ("2d2", (4, 2, 1))]
)
def test_the_fair_dice_are_judged_by_pearsons_statistic(roll, counts):
    chances, rolls = odds(roll), sum(counts)
    means = [Fraction(rolls * ways, chances.out_of) for ways in chances.ways.values()]

    def statistic(each):
        return sum((times - mean) ** 2 / mean for times, mean in zip(each, means))

    crowd = [
        each for seed in range(20) for each in fair_crowd(counts, (*chances.ways.values(),), seed)
    ]
    for thrown, is_as_uneven in crowd:
        assert sum(thrown) == rolls
        assert is_as_uneven == (statistic(thrown) >= statistic(counts))
    for place, mean in enumerate(means):
        assert sum(each.counts[place] for each in crowd) / len(crowd) == pytest.approx(mean, 0.08)


def test_the_game_keeps_its_secret_until_the_call():
    visits = [Visit("fair", open="roll", seed=seed) for seed in (1, 5)]
    assert visits[0].told("stage_fair")["setup"] == visits[1].told("stage_fair")["setup"]
    assert visits[0].chart("suspects_0") == visits[1].chart("suspects_0")
    called = Visit("fair", seed=1, call=1)
    assert sorted(max(called.bars(f"suspects_{die}").values()) for die in (0, 1)) == [1 / 6, 2 / 7]
