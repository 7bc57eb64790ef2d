"""A question typed on Odds, and a gallery rule, as a class meets them."""

import pytest

from dicelab.ui.views.odds import reading
from dicelab.ui.views.odds.gallery.classroom import COINS, DE_MERE
from dicelab.ui.views.odds.wording import presented_title
from tests.ui.visit import Visit


def test_a_question_is_evaluated_once(monkeypatch):
    texts, evaluate = [], reading.evaluate

    def noted(text, **options):
        texts.append(text)
        return evaluate(text, **options)

    monkeypatch.setattr(reading, "evaluate", noted)
    found = reading.reading_of("at least one six in four throws", None)
    assert texts == ["the number of sixes in four throws"]
    assert (found.asked.ask, found.asked.total) == ("at_least", 1)


@pytest.mark.parametrize(
    ("text", "title"),
    [
        ("at least one six in four throws", "At least one six in four throws?"),
        ("What is the chance that two dice make 7?", "What is the chance that two dice make 7?"),
        (DE_MERE.text, "De Méré's two bets"),
        ("2d6", "What can I expect from this roll?"),
    ],
)
def test_present_is_titled_with_what_the_hidden_box_holds(text, title):
    assert presented_title(reading.reading_of(text, None)) == title


def test_a_gallery_rule_is_guessed_from_its_story_and_sliders():
    rule = COINS.text.replace("coins = 3", "coins = 4")
    said = Visit("odds", rolls=rule, ask="exactly", total=2, guess=1).text
    assert "Toss some coins together, and count the heads." in said and "Coins: 4." in said
    assert "What is the chance that the number of heads is exactly 2?" in said


def test_a_guess_has_the_verb_of_its_answer():
    said = Visit("odds", rolls="exactly 5 sixes in 30 throws", guess=1).text
    assert "the number of sixes in 30 throws is exactly 5?" in said


def test_only_present_takes_its_title_from_the_box():
    asked = "at least one six in four throws"
    titles = [Visit("odds", rolls=asked, present=on).app.title[0].value for on in (0, 1)]
    assert titles == ["What can I expect from this roll?", "At least one six in four throws?"]
