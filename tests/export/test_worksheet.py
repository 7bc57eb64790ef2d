from fractions import Fraction

import pytest

from dicelab import odds
from dicelab.export.worksheet import Tally, Worksheet, columns_by_total, worksheet_html


@pytest.mark.parametrize("rolls", [["2d6"], ["9d4", "6d6"], ["100d100"], ["d6!", "d{1,1000}"]])
def test_rows_fit_a_page_and_leave_no_total_out(rolls):
    for rows in columns_by_total({roll: odds(roll) for roll in rolls}).values():
        assert len(rows) <= 13
        assert sum(rows.values()) == 1


def test_a_range_of_totals_has_their_chances_added():
    assert columns_by_total({"": odds("d20")})[""]["3 to 4"] == Fraction(1, 10)


def test_answers_stand_on_the_second_page_alone_and_text_stays_text():
    name = "<script>"
    columns = columns_by_total({name: odds("2d6")})
    think = [("Why?", "Six ways.")]
    html = worksheet_html(
        Worksheet(
            "Which?", {name: [[1, 2]]}, "Guess.", "Roll.", Tally("Total", columns, 36), "7!", think
        )
    )
    _, questions, answers = html.split("<section>")
    assert name not in html
    assert questions.count("<td></td>") == 22
    for given_away in ("7!", "Six ways.", "1 in 6</td><td>6</td>"):
        assert given_away in answers
        assert given_away not in questions
