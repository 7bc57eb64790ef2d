"""A lesson's worksheets and answers, and each page's own."""

import re
from html import unescape
from importlib.resources import files
from itertools import count

import pytest

from dicelab import DiceError, limits
from dicelab.ui.classroom.lessons import printout
from dicelab.ui.classroom.lessons.lesson import PAGES_BY_NAME, Lesson, LessonStep, read_lesson
from dicelab.ui.classroom.lessons.printout import answers_html, worksheets_html
from tests.ui.visit import Visit

SHIPPED = {
    path.name: read_lesson(path.read_text("utf-8"))
    for path in files("dicelab.ui.classroom.lessons").joinpath("shipped").iterdir()
}


def step(page, name="", note="", **settings):
    return LessonStep(name, note, page, {key: str(value) for key, value in settings.items()})


def sections(html):
    return re.findall("<section>(.*?)</section>", html, re.S)


def words(html):
    return " ".join(unescape(re.sub("<[^>]+>", " ", html)).split())


def printed(*steps):
    """The words of each page of the worksheets, and of each section of the answers."""
    lesson = Lesson("Monday", steps)
    return ([*map(words, sections(make(lesson)))] for make in (worksheets_html, answers_html))


def test_the_tours_steps_share_a_sheet_where_they_share_dice():
    tour = SHIPPED["tour.json"]
    sheets, answers = worksheets_html(tour), words(answers_html(tour))
    assert re.findall('class="step"><b>(.*?)</b>', sheets) == [
        *("Steps 1 to 3 and 12", "Steps 4 and 5", "Steps 6 to 8"),
        *("Step 9", "Step 10", "Step 11"),
    ]
    assert all(tour.name in page for page in sections(sheets))
    assert all(each.note in answers and each.note not in words(sheets) for each in tour.steps)


@pytest.mark.parametrize("name", SHIPPED)
def test_every_step_of_a_shipped_lesson_has_a_sheet_that_holds_no_chance(name):
    sheets = words("".join(sections(worksheets_html(SHIPPED[name]))))
    assert "no worksheet" not in sheets
    assert not re.search(r"%|\d in \d", sheets)


@pytest.mark.parametrize("page", PAGES_BY_NAME)
def test_every_page_can_be_a_step(page):
    [sheet], [answer] = printed(step(page))
    assert "Step 1" in sheet and "Guess" in sheet
    assert "no worksheet" not in answer


PROGRAM = 'output [highest 1 of 2d6] named "Best"'
RULE = "armour = 4\nHit: d6 >= armour"


@pytest.mark.parametrize(
    ("page", "settings", "asked", "answer"),
    [
        ("duel", {"a_roll": "d6+1", "b_dice": 1}, "then add 1", "A wins 58.33%"),
        ("cutoff", {"cutoff": 2, "until": "reaches", "sides": 2}, "2 or more", "3 in 4"),
        ("twins", {"sides": 8, "twin": 2}, "Strange dice", "just the same chance"),
        ("twins", {"find": 1}, "Your numbers", "1 3 4 5 6 8"),
        ("tournament", {"each": 2}, "Roll 2 of each", "A beats C beats B beats A."),
        ("odds", {"rolls": RULE}, "Hit", "50%"),
        ("odds", {"rolls": PROGRAM, "total": 6}, "at least 6", "30.6%"),
        ("odds", {"rolls": "20d6"}, "at least 70", "52.6%"),
        ("odds", {"rolls": "60d6"}, "Try it 10 times", "Expected in 10"),
        ("odds", {"rolls": "d4\nd6\nd8\nd10"}, "d8", "room only for d4, d6 and d8."),
        ("odds", {"rolls": "2d6", "horses": 1, "finish": 1}, "1 step", "16.7%"),
        ("odds", {"open": "bell", "bell_die": "0,1", "bell_dice": 2}, "2 dice", "1 in 4"),
        ("fair", {}, "Roll 60 times", "1 in 6 10 5 to 16"),
        ("fair", {"sides": 2, "counts": "1:3,2:0"}, "two-sided", "25 times in 100"),
        ("race", {}, "Throws that bust 1", "492303203/60466176"),
        ("race", {"game": "board", "goal": 6, "jumps": ""}, "square 6", "6 throws on average"),
        ("workshop", {}, "Your own die 1 2 3 4 5 6", "0 0 0 6 6 6"),
        ("workshop", {"job": "closest", "target": "d11+1", "low": 1}, "How close", "Off by"),
        ("workshop", {"job": "circle"}, "from 1 to 6", "21 of 36 rolls"),
    ],
)
def test_a_sheet_follows_the_settings_and_keeps_its_answer_back(page, settings, asked, answer):
    [sheet], [answers] = printed(step(page, **settings))
    assert asked in sheet
    assert answer in answers and answer not in sheet


@pytest.mark.parametrize(
    ("page", "settings"),
    [
        ("duel", {"a_roll": "2d6kh1", "ties": "again"}),
        ("cutoff", {"dice": 2}),
        ("twins", {"sides": 8, "twin": 3}),
        ("tournament", {"each": 2}),
        ("odds", {"rolls": "8d6\n3d20"}),
        ("odds", {"rolls": "at least 9 on two dice"}),
        ("odds", {"rolls": "d4+d6", "horses": 1}),
    ],
)
def test_a_page_and_a_lesson_print_the_same_sheet(page, settings):
    own = Visit(page, open="worksheet", **settings).download(f"{page}-worksheet.html").decode()
    lesson = Lesson("", (step(page, **settings),))
    both = sections(worksheets_html(lesson) + answers_html(lesson))
    assert [each.partition("<h1>")[2] for each in sections(own)] == [
        each.partition("<h1>")[2] for each in both
    ]


def test_the_chosen_twin_is_the_one_that_is_printed():
    sheets, _ = printed(*(step("twins", sides=8, twin=number) for number in (1, 2, 3)))
    for number, sheet in enumerate(sheets, 1):
        shown = Visit("twins", sides=8, twin=number).dice
        assert " ".join(shown[2:4]).replace(",", "") in sheet
    assert len(sheets) == 3


def test_steps_that_differ_only_in_their_answer_share_a_sheet_and_keep_both_answers():
    [sheet], [answers] = printed(step("race", stop=10), step("race", stop=30))
    assert "Steps 1 and 2" in sheet
    assert "at 10 is too cautious" in answers and "at 30 is too greedy" in answers


@pytest.mark.parametrize(
    ("faulty", "cause"),
    [
        (step("duel", b_roll="2d"), "how many sides"),
        (step("odds", rolls="2d6\n99999d6"), "Line 2: This is past the limit"),
        (step("cutoff", cutoff=0, until="reaches"), "Raise the cut-off"),
        (step("cutoff", roll="d6-3"), "negative"),
        (step("twins", each="4, x"), "sides"),
        (step("tournament", rolls="d6"), "at least two dice"),
        (step("tournament", rolls="d6\nd8\n2d"), "Line 3"),
        (step("fair", roll="5"), "cannot be loaded"),
        (step("race", game="board", jumps="5:9,9:5"), "for ever"),
        (step("workshop", job="closest", drag=1, bars="0,0"), "all flat"),
    ],
)
def test_a_faulty_step_gets_a_line_in_its_place_and_no_page(faulty, cause):
    (first, last), answers = printed(faulty, step("duel"), faulty, step("cutoff"))
    assert first.startswith("Steps 1 and 3: no worksheet.") and "Who rolls higher?" in first
    assert cause in first and cause in answers[0]
    assert "Where do you stop?" in last
    [only], _ = printed(step("duel"), faulty)
    assert cause in only.partition("Step 2: no worksheet.")[2]


def test_a_setting_that_the_page_cannot_take_is_pointed_out_to_the_teacher():
    _, [answers] = printed(step("duel", a_dice=5000))
    assert "“a_dice” is not from 1 to 100" in answers


def test_a_visitors_text_stays_text():
    text = "<img src=x>&amp;"
    steps = step("odds", text, text, rolls='d{"<img>", "b"}'), step("duel", text, a_roll=text)
    for make in (worksheets_html, answers_html):
        html = make(Lesson(text, steps))
        assert "<img" not in html and words(html).count(text) >= 2


def test_the_longest_lesson_prints_every_step():
    steps = [step("duel", a_dice=dice) for dice in range(1, limits.LESSON_STEPS + 1)]
    sheets = worksheets_html(Lesson("Long", tuple(steps)))
    assert len(sections(sheets)) == limits.LESSON_STEPS
    assert "no worksheet" not in sheets


def test_a_slow_lesson_is_cut_off_with_one_line(monkeypatch):
    clock = count(step=0.4 * limits.PRINTOUT_SECONDS)
    monkeypatch.setattr(printout, "monotonic", clock.__next__)
    steps = tuple(step("duel", a_dice=dice) for dice in range(1, 7))
    _, second = sections(worksheets_html(Lesson("Slow", steps)))
    assert "Steps 3 to 6: no worksheet. The steps before took more than" in words(second)


def test_an_empty_lesson_says_how_to_fill_it():
    with pytest.raises(DiceError, match="Add to my lesson"):
        answers_html(Lesson("Empty", ()))


@pytest.mark.parametrize(
    ("page", "settings", "subject"),
    [
        ("duel", {}, "Who rolls higher: 9d4 or 6d6?"),
        ("odds", {}, "2d6 and d12"),
        ("odds", {"rolls": "at least 9 on two dice"}, "at least 9 on two dice"),
        ("twins", {}, ""),
        ("twins", {"target": "d12"}, "Can two six-sided dice be numbered to roll like d12?"),
    ],
)
def test_a_page_suggests_a_name_for_its_step(page, settings, subject):
    assert Visit(page, **settings).app.session_state["page"].subject == subject
