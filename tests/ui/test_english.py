"""English on the pages: questions, the notation beside it, what is left out, and what is asked."""

import pytest

from dicelab.notation.parser.parse import parse
from dicelab.ui.render.looks import look_of
from tests.ui.visit import Visit


def in_box(visit):
    return visit.app.text_area("odds_rolls").value


def pressing(visit, label):
    return visit.press(next(b.key for b in visit.app.button if b.label == label))


@pytest.mark.parametrize(
    ("question", "sentence", "asked"),
    [
        ("chance that two dice make 7", "two dice make exactly 7 on 6 of 36", ("exactly", "7")),
        ("At least one six in four throws", "at least 1 on 671 of 1,296", ("at_least", "1")),
        ("2d6 is less than 5", "at most 4 on 6 of 36", ("at_most", "4")),
        ("Hit: d20+5 beats 14 with advantage", "at least 15 on 319 of 400", ("at_least", "15")),
    ],
)
def test_a_question_sets_what_is_asked(question, sentence, asked):
    visit = Visit("odds").set("rolls", question)
    assert sentence in visit.text
    assert (visit.address["ask"], visit.address["total"], in_box(visit)) == (*asked, question)


def test_moving_the_total_leaves_the_questions_roll_and_undo_brings_it_back():
    visit = Visit("odds", rolls="chance that two dice make 7", total=3).set("total", 8)
    assert (in_box(visit), "exactly 8 on 5 of 36" in visit.text) == ("two dice", True)
    assert visit.set("dice", 3).address["rolls"] == "3d6"
    visit.undo().undo()
    assert (in_box(visit), "exactly 7" in visit.text) == ("chance that two dice make 7", True)


def test_a_questions_dice_have_their_sliders():
    visit = Visit("odds", rolls="chance that two dice make 7").set("dice", 3)
    assert (in_box(visit), "exactly 7 on 15 of 216" in visit.text) == ("3d6", True)


def test_a_second_question_replaces_the_first_and_a_typo_keeps_it():
    visit = Visit("odds", rolls="two dice make 7").set("rolls", "three dice make at least 16")
    assert "at least 16 on 10 of 216" in visit.text
    visit.set("rolls", "three dice make at leest 16")
    assert "at least 16 on 10 of 216" in visit.text
    assert "The nearest word is “least”" in visit.text


@pytest.mark.parametrize(
    ("text", "chances"),
    [
        ("two dice make between 6 and 8", ["16 of 36"]),
        ("probability of doubles with two dice", ["6 of 36"]),
        ("two dice make 13", ["0%"]),
        ("two dice make 7\ntwo dice make 2", ["6 of 36", "1 of 36"]),
    ],
)
def test_other_questions_are_answered_yes_or_no(text, chances):
    visit = Visit("odds", rolls=text)
    assert all(each in visit.text for each in ["– yes", *chances])


def test_a_coin_in_words_has_heads_and_tails():
    marks = look_of(parse("3 coins").die).marks
    assert {value: mark.text for value, mark in marks.items()} == {1: "Heads", 0: "Tails"}


def test_the_notation_stands_beside_the_words():
    assert "4d6dl1</code>" in Visit("odds", rolls="4d6 drop lowest").html
    assert "<code>2d20kh1</code>" in Visit("duel", a_roll="d20 with advantage").html


@pytest.mark.parametrize(
    ("page", "key"), [("odds", "rolls"), ("duel", "a_roll"), ("twins", "target")]
)
def test_what_is_left_out_is_struck_through_as_text(page, key):
    html = Visit(page, **{key: "7 (2d6) fire [<b>hot]"}).html
    assert "<s>7</s> (2d6) <s>fire</s> <s>[&lt;b&gt;hot]</s>" in html


def test_an_ambiguous_roll_asks_and_a_button_answers():
    visit = Visit("odds", rolls="2d6 with advantage", total=12)
    assert "Is the whole roll made twice" in visit.text
    assert "at least 12 on 16 of 216" in pressing(visit, "Roll one more, drop the lowest").text


def test_following_the_offer_of_a_dialect():
    visit = Visit("odds", rolls="/r 4d6r<2kh3", total=15)
    assert "54.7%" in pressing(visit, "Read it as Roll20 does").text


def test_a_target_with_a_dash_asks_about_the_range():
    visit = pressing(Visit("twins", target="2-12"), "The total of 2d6")
    assert (visit.address["target"], visit.problems) == ("2d6", [])


@pytest.mark.parametrize(
    "words",
    [
        "chance of 2 red when I draw 3 from a bag of 4 red and 5 green",
        "draw 3 from a bag of 4 red and 5 green",
    ],
)
def test_a_draw_is_headed_by_what_it_counts(words):
    visit = Visit("odds", rolls=words)
    assert "the number of reds in 3 draws from 4 red and 5 green is " in visit.text


def test_a_yahtzee_in_three_throws_is_one_click_from_keeping_dice():
    visit = Visit("odds", rolls="yahtzee in three throws")
    assert "4.6" in pressing(visit, "Keep dice, as in Yahtzee").text
