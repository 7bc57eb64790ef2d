import json
import random
from pathlib import Path

import pytest

from dicelab import DiceError, limits
from dicelab.ui.classroom.lessons.lesson import LessonStep, as_data, read_lesson

SAMPLE = Path(__file__).with_name("format_1.json").read_text("utf-8")


def lesson_with(**step):
    return json.dumps({"dicelab_lesson": 1, "steps": [{"page": "odds"}, {"page": "duel", **step}]})


def test_a_file_of_format_1_opens_whole():
    lesson = read_lesson(SAMPLE)
    assert as_data(lesson) == json.loads(SAMPLE)
    assert lesson.steps[2] == LessonStep("", "Count the sevens.", "twins", {"open": "grids"})


@pytest.mark.parametrize(
    "resave",
    [
        lambda text: text.replace("\n", "\r\n"),
        lambda text: text.replace(": 1,", ': "1",'),
        lambda text: json.dumps(json.loads(text), sort_keys=True),
        lambda text: text.replace('"3"', "3").replace('"guess": "1"', '"guess": true'),
        lambda text: text.replace('"page": "duel"', '"page": " Duel", "colour": "red"'),
        lambda text: text.replace('"page": "duel"', '"page": "/duel"'),
    ],
)
def test_a_file_that_was_saved_again_or_edited_by_hand_reads_the_same(resave):
    assert read_lesson(resave(SAMPLE)) == read_lesson(SAMPLE)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "not a dicelab lesson"),
        ("Total,Ways\n2,1", "not a dicelab lesson"),
        ('{"steps": []}', "not a dicelab lesson"),
        ("[" * 100_000, "not a dicelab lesson"),
        ('{"dicelab_lesson": ' + "9" * 5000 + "}", "not a dicelab lesson"),
        ('{"dicelab_lesson": null, "steps": []}', "not a format's number"),
        (SAMPLE[:200], "damaged or cut short, at line 7"),
        (SAMPLE.replace('"dicelab_lesson": 1', '"dicelab_lesson": 2'), "newer dicelab.*format 2"),
        ('{"dicelab_lesson": 1, "steps": 3}', "no list of “steps”"),
        (SAMPLE + " " * limits.LESSON_LENGTH, "at most 500,000 bytes"),
        (
            lesson_with(settings={"a_roll": "x"}).replace("x", "骰" * 170_000),
            "at most 500,000 bytes",
        ),
        (json.dumps({"dicelab_lesson": 1, "steps": [{"page": "odds"}] * 101}), "101 steps"),
        (lesson_with(name="x" * 121), "name of step 2 is past the limit of 120"),
        (lesson_with(note=["x"]), "note of step 2 must be text"),
        (lesson_with(settings="a_dice=3"), "settings of step 2"),
        (lesson_with(settings={"a_dice": None}), "“a_dice” in step 2 must be text"),
    ],
    ids=lambda each: each[:30],
)
def test_a_bad_file_gets_a_message_that_names_the_cause(text, cause):
    with pytest.raises(DiceError, match=cause):
        read_lesson(text)


@pytest.mark.parametrize(
    "page", ["https://example.org/duel", "../odds", "room", "", None, ["odds"]]
)
def test_a_step_leads_only_to_a_page_of_ours(page):
    with pytest.raises(DiceError, match="Step 2 does not lead to a page of dicelab"):
        read_lesson(lesson_with(page=page))


def test_a_step_cannot_set_what_belongs_to_the_visit():
    settings = {
        "lesson": "x",
        "tour": "3",
        "loop": "1",
        "present": "1",
        "embed": "true",
        "a_roll": "d8",
    }
    assert read_lesson(lesson_with(settings=settings)).steps[1].settings == {"a_roll": "d8"}


def test_half_of_an_emoji_is_replaced():
    assert read_lesson(lesson_with(name="die \ud83c")).steps[1].name == "die ?"


def test_a_damaged_file_is_refused_or_is_a_lesson_that_saves_and_opens_again():
    rng, opened = random.Random(1), 0
    for _ in range(1000):
        start = rng.randrange(len(SAMPLE))
        noise = rng.choice(["", '"', "null", "{}", "[]", "1.5", "\0", "\\"])
        try:
            lesson = read_lesson(SAMPLE[:start] + noise + SAMPLE[start + rng.randrange(9) :])
        except DiceError:
            continue
        opened += 1
        assert read_lesson(json.dumps(as_data(lesson))) == lesson
    assert 100 < opened < 900
