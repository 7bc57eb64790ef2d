"""Odds with a class: the guess, the room, the worksheet and the horse race."""

import json
import re
from collections import Counter

import pytest

from dicelab.ui.classroom.rooms.directory import server_rooms
from dicelab.ui.views.odds.gallery.classroom import DE_MERE
from dicelab.ui.views.odds.gallery.games import ATTACK, FIGHT, MONSTER
from tests.ui.visit import Visit, all_folds

SPINNER = 'Spinner: d{"Red":3, "Blue":2, "Yellow"}'
MANY = "loop N over {1..9} { output d6 + N }"


def guess(visit, label):
    (key,) = (each.key for each in visit.app.button if each.label == label)
    return visit.press(key)


def poll(visit):
    visit.menu("class").press("ask_room")
    return server_rooms().presented(visit.app.session_state["room:secret"]).round.poll


@pytest.mark.parametrize(
    ("query", "asked"),
    [
        ({}, "Which is likelier to make at least 10?"),
        ({"rolls": "2d6\n2d6+0\nd12"}, "Which is likeliest to make at least 10?"),
        ({"rolls": "3d6"}, "What is the chance that 3d6 makes at least 10?"),
        ({"rolls": SPINNER}, "which result is likeliest?"),
        ({"rolls": DE_MERE.text}, "Which is likelier?"),
        ({"rolls": ATTACK.text}, "the best chance that the damage is at least 10?"),
        ({"rolls": ATTACK.text, "total": 1}, "Which has the best chance to hit?"),
        ({"rolls": MONSTER.text}, "What is the chance that the number of rounds is at least 10?"),
        ({"rolls": FIGHT.text}, "The fight: which result is likeliest?"),
        ({"rolls": "Pair: best_rerolls(2d6, 1) = 12"}, "Pair, with the best choices: what is"),
        ({"rolls": MANY}, "Which "),
        ({"horses": 1}, "Which horse is likeliest to win?"),
    ],
)
def test_nothing_gives_the_answer_away_before_the_guess(query, asked):
    visit = Visit("odds", guess=1, rolled=9, open=all_folds("odds"), **query)
    assert asked in visit.text and not visit.problems
    shown = visit.text.partition("Write one roll or question a line")[0]
    assert not re.search("%|average|identical|favourite", shown)
    assert [each.label for each in visit.app.expander] == ["How to write your own"]
    assert "exact" not in visit.told("stage_odds")["setup"]
    for chart in visit.app.get("plotly_chart"):
        assert not any(any(trace["y"]) for trace in json.loads(chart.proto.spec)["data"])


def test_a_guess_shows_the_answer_and_keeps_the_rolls():
    visit = guess(Visit("odds", guess=1, rolled=9), "d12")
    assert "You got it! 2d6: 16.7%. d12: 25%." in visit.text
    assert visit.address["rolled"] == "9" and len(visit.bars("totals_1")) == 12
    assert "at least 8?" in visit.set("total", 8).text
    assert "You got it!" in guess(visit, "No difference").text  # 15 of 36, and 5 of 12


def test_the_line_settles_on_the_chance_in_the_sentence():
    lines = Visit("odds", ask="at_most", total=3).told("stage_odds")["setup"]["exact"]["lines"]
    assert [(each["asked"], each["words"]) for each in lines] == [
        ("at most 3", "8.3%"),
        ("at most 3", "25%"),
    ]


def test_a_room_guesses_and_taps_in_totals_and_words():
    asked = poll(Visit("odds", rolls=f"{SPINNER}\nPair: 2d2"))
    assert asked.question.written_answer() == "Red"
    assert [pile.outcomes for pile in asked.rolls.piles] == [
        ("Red", "Blue", "Yellow"),
        ("2", "3", "4"),
    ]
    assert "%" not in asked.about


def test_the_worksheets_grid_is_blank_and_its_answers_are_filled_in():
    visit = Visit("odds", rolls="<b>: abs(d6-d6)", open="worksheet")
    _, questions, answers = visit.download("odds-worksheet.html").decode().split("<section>")
    blank, filled = (
        re.findall("<td>(.*?)</td>", page.partition('class="throws"')[2])
        for page in (questions, answers)
    )
    assert blank == [""] * 36
    assert filled == [str(abs(a - b)) for a in range(6) for b in range(6)]
    assert "%" not in questions and "<b><b>" not in questions


def test_rolls_of_many_words_share_the_worksheets_rows():
    words = [f'"w{number}"' for number in range(20)]
    rolls = "\n".join(f"d{{{','.join(words + more)}}}" for more in (words[:9], words[-9:]))
    sheet = Visit("odds", rolls=rolls, open="worksheet").download("odds-worksheet.html").decode()
    assert sheet.count("<th>Any other</th>") == sheet.count("<th>w0</th>") == 2
    assert "<th>w19</th>" not in sheet


def test_the_horse_race_gives_each_horse_its_exact_chance():
    visit = Visit("odds", rolls="2d6", horses=1, open="track,table")
    assert "Horse 7 is the favourite. It moves on 6 of 36 throws, and wins 32.0%" in visit.text
    setup = visit.told("stage_odds")["setup"]
    assert [each["label"] for each in setup["horses"]] == [str(n) for n in range(2, 13)]
    assert setup["exact"]["chances"][4]["words"] == "19.3%"
    assert (visit.bars("track_0")[7], round(visit.bars("track_1")[7], 6)) == (1 / 6, 0.319762)
    assert "7 16.67% 1/6" in visit.set("finish", 1).text
    assert "no favourite: each horse wins 16.7%" in visit.set("dice", 1).text


@pytest.mark.parametrize(
    ("rolls", "throws"),
    [
        ("d{1,1,2}", "2 of 3 throws"),
        ("(d2)d2", "37.5% of throws"),
        ("d2!", "50% of throws"),
        ("d{1:999999,2}", "all but 1 in 1 million throws"),
    ],
)
def test_a_horses_throws_are_counted_only_if_they_are_equally_likely(rolls, throws):
    assert f"moves on {throws}," in Visit("odds", rolls=rolls, horses=1).text


def test_words_are_offered_no_bell_but_a_link_still_opens_it():
    def sections(**query):
        return [option for each in Visit("odds", **query).app.pills for option in each.options]

    assert "Why the bell?" in sections(rolls="d6", open="why")
    assert "Why the bell?" not in sections(rolls=SPINNER, open="why")
    assert "Why the bell?" in sections(rolls=SPINNER, open="bell")


def test_the_race_is_one_of_the_questions():
    visit = Visit("odds", rolls=SPINNER, open="track").set("ask", "race")
    assert "Red is the favourite" in visit.text and len(visit.bars("track_1")) == 3
    assert visit.app.title[0].value == "Which horse wins the race?"
    assert "most often gives “Red”" in visit.set("ask", "at_least").text


def test_a_link_runs_the_same_race_to_its_winner():
    def last_stop(seed):
        stage = Visit("odds", rolls="abs(d6-d6)", horses=1, seed=seed, rolled=99).told("stage_odds")
        assert stage["at"] == stage["most"] == sum(stage["stops"][-1]["steps"])
        return stage["stops"][-1]

    stop = last_stop(4)
    assert stop == last_stop(4) != last_stop(5)
    assert stop["steps"][stop["horse"]] == 5 and Counter(stop["steps"])[5] == 1
    first, second = stop["throws"][0]["faces"]
    assert abs(first - second) == stop["horse"]


def test_a_race_is_guessed_by_a_room_and_printed():
    visit = Visit("odds", rolls=SPINNER, horses=1, finish=7, open="worksheet")
    questions = visit.download("odds-worksheet.html").decode().split("<section>")[1]
    assert questions.count("<td></td>") == 3 * 7
    asked = poll(visit)
    assert asked.question.written_answer() == "Red"
    assert sum(asked.rolls.piles[0].chances) == 1


@pytest.mark.parametrize(
    ("query", "said"),
    [({"rolls": "5d6"}, "26 different totals"), ({"finish": 31}, "past the limit of 30")],
)
def test_a_race_that_is_too_large_says_so_and_offers_ways_on(query, said):
    assert said in Visit("odds", horses=1, **query).problems[0]
    for way in ("to_bars", "usual_race"):
        assert not Visit("odds", horses=1, **query).click(way).problems
