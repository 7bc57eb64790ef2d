from fractions import Fraction

import pytest

from dicelab.ui.classroom.guess import reveal
from dicelab.ui.classroom.questions import Amount, Choice
from tests.ui.visit import Visit

SHARE = Amount("How often?", 0, 100, Fraction(573, 10), "", "%")


def guess(visit):
    next(each for each in visit.app.button if each.key.startswith("guess_")).click()
    return visit.run()


def is_revealed(visit):
    is_outlined = "exact" in visit.told("stage_duel")["setup"]
    assert is_outlined == ("The answer" in visit.text)
    return is_outlined


def test_the_answer_waits_for_a_guess_at_each_question():
    visit = Visit("duel", guess=1)
    assert not is_revealed(visit)
    assert is_revealed(guess(visit).run())
    assert not is_revealed(visit.set("a_sides", 5))
    assert not is_revealed(visit.set("a_sides", 4))
    assert is_revealed(guess(visit))
    assert "Your guess" not in visit.menu("class").set("guess", False).text
    assert not is_revealed(visit.menu("class").set("guess", True))


@pytest.mark.parametrize(
    ("guessed", "verdict"),
    [
        (57, "Spot on!"),
        (55, "Very close!"),
        (60, "Close: a little high."),
        (45, "Surprised? Your guess was too low."),
    ],
)
def test_an_amount_is_judged_by_how_far_off_it_is(guessed, verdict):
    assert SHARE.verdict(guessed) == verdict


def test_what_is_uncertain_is_never_revealed_as_certain():
    assert Amount("", 0, 100, Fraction(99_999, 1000), "", "%").written_answer() == "just under 100%"


def test_options_stay_text():
    html = reveal(Choice("Who?", ("<b>A", "B", "C"), (1, 2), "<img>"), 0)
    assert "&lt;b&gt;A" in html
    assert "&lt;img&gt;" in html
    assert "B or C" in html
