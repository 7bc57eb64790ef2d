"""Whole results, and the very words of some messages, that no other test spells out."""

from fractions import Fraction

from dicelab import (
    advice_on,
    closest_dice,
    fairness,
    find_dice,
    read_counts,
    read_list,
    rolls_to_notice,
    twin_hints,
)


def test_the_figures_of_a_test_of_fairness():
    result = fairness({1: 5, 2: 8, 3: 9, 4: 8, 5: 10, 6: 20}, "d6")
    assert (result.exact, result.one_in, result.statistic) == (True, 49, Fraction(67, 5))
    assert (result.expected[6], result.bands[6]) == (10, (5, 16))
    assert rolls_to_notice("d20").rolls == 1700


def test_two_columns_of_counts_may_be_two_dice():
    table = "Face,White,Red\n1,9,2\n2,11,3\n3,10,4\n4,10,31"
    pasted = read_counts(table, "d4")
    assert pasted.table.uses == {"faces": (1,), "counts": (2, 3)}
    summary = "faces, each with its count, in “Face” and “White” (40 rolls)"
    assert pasted.rivals[0].summary == summary
    assert read_counts(table, "d4", columns=[1, 3]).counts == {1: 2, 2: 3, 3: 4, 4: 31}


def test_a_row_of_totals_is_drawn_and_doubted():
    found = read_list("My dice\nRed,4,4,9\nBlue,2,7,7\nTotal,6,11,16")
    assert [line.name for line in found.lines] == ["Red", "Blue", "Total"]
    assert found.doubts[0].note == "This is drawn as a die, but it may be a row of totals."
    assert found.doubts[0].offers[0].text.endswith("\n// Total,6,11,16")


def test_what_is_left_out_of_a_roll_is_quoted():
    note = advice_on("28 (8d6) fire damage on a failed save")[0].note
    assert note == "Left out of the roll: “28” and “fire damage on a failed save”."


def test_a_search_says_why_no_set_exists():
    assert find_dice("2d6", sides=(5, 7)).reason.startswith("These dice can land in 35 ways")
    assert find_dice("2d6", highest_face=5).reason == (
        "The target can roll 12, but with no face above 5 these dice total at most 10. "
        "Allow a higher face."
    )


def test_the_closest_dice_where_none_match():
    found = closest_dice("d11+1", (6, 6), 1, 11)
    assert (found.distance, found.proved) == (Fraction(5, 66), True)
    found = closest_dice("2d7", (7, 7), 1, 13, other_than=[range(1, 8)] * 2)
    assert found.distance == Fraction(1, 49)


def test_the_hint_about_the_sum_of_the_faces():
    assert twin_hints("2d6", [(1, 2, 2, 3, 3, 4), (1, 3, 4, 5, 6, 8)])[2].text == (
        "The average total is 7, so the dice's averages add up to 7. "
        "All the faces together add up to 6 × 7 = 42."
    )
