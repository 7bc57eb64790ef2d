"""What is wrong or doubtful in a typed roll is said beside it, and mended with a click."""

from tests.ui.visit import Visit

SET = "Red: 4,4,4,4,4,9\nBlue: 2,2,2,7,7,7"


def test_a_title_is_set_aside_with_a_note():
    visit = Visit("tournament", rolls=f"Exported: 2024-03-05\n{SET}")
    assert not visit.problems
    assert "Line 1: " in visit.text
    assert len(visit.told("stage_tournament")["setup"]["dice"]) == 2


def test_a_row_that_may_be_a_header_is_drawn_until_it_is_set_aside():
    visit = Visit("tournament", rolls="Die,1,2,3,4,5,6\nRed,4,4,4,4,4,9\nBlue,2,2,2,7,7,7")
    assert len(visit.told("stage_tournament")["setup"]["dice"]) == 3
    assert len(visit.click("tip_rolls_1_1").told("stage_tournament")["setup"]["dice"]) == 2


def test_a_missing_colon_is_mended_with_a_click():
    visit = Visit("tournament", rolls=f"{SET}\nSword 2d6")
    assert visit.problems[0].startswith("Line 3: Sword 2d6")
    assert visit.click("tip_rolls_1_1").address["rolls"] == f"{SET}\nSword: 2d6"
    assert not visit.problems


def test_a_fault_with_an_obvious_mend_offers_it():
    assert Visit("duel", a_roll="d4 d6").click("mend_a_roll").address["a_roll"] == "d4 + d6"


def test_a_single_roll_offers_its_other_reading():
    visit = Visit("duel", a_roll="5d10>=8").click("tip_a_roll_1_1")
    assert visit.address["a_roll"] == "5d10cs>=8"


def test_words_are_refused_where_totals_are_compared():
    words = 'if d6 > 3 then "Hit" else "Miss"'
    assert "gives words" in Visit("duel", a_roll=words).problems[0]
    assert "give a number" in Visit("tournament", rolls=f"{SET}\nA: {words}").problems[0]


def test_a_set_may_be_a_rule_or_a_program():
    for text in ("n = 6\nA: d(n)\nB: d4", 'output d6 named "A"\noutput d4 named "B"'):
        visit = Visit("tournament", rolls=text, pick=2)
        assert not visit.problems
        assert "so the house picks A" in visit.text
