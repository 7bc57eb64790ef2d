"""Pasted rolls, as people write them."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dicelab import DiceError
from dicelab.questions.fairness.pearson import read_counts

SEEN = [5, 8, 9, 8, 10, 20]
WOLF = [3246, 3449, 2897, 2841, 3635, 3932]
LISTED = [2, 0, 1, 1, 2, 1]


def lines(form, counts=SEEN, between="\n"):
    return between.join(form.format(face, count) for face, count in enumerate(counts, 1))


@pytest.mark.parametrize(
    ("text", "reading", "counts"),
    [
        ("3 1 4 1 5 6 5", "results", LISTED),
        ("3,1,4,1,5,6,5,", "results", LISTED),
        ("3-1-4-1-5-6-5", "results", LISTED),
        ("3.1.4.1.5.6.5", "results", LISTED),
        ("3141565", "results", LISTED),
        ("[3, 1, 4, 1, 5, 6 and 5.]", "results", LISTED),
        ("My d6, 7 rolls, 2024-01-02\r\n\r\n3 1 4 1\r\n5 6 5", "results", LISTED),
        ("\ufeffRolls: ３\u00a01\u200b 4 1 5 6 5", "results", LISTED),
        ("3 5\n1 6\n4 1", "results", [2, 0, 1, 1, 1, 1]),
        ("Roll,Result\n" + lines("{},{}", [3, 1, 4, 1, 5, 6, 5]), "numbered", LISTED),
        ("5 8 9 8 10 20", "counts", SEEN),
        ("Count\n" + lines("{1}.0") + "\nTotal 60", "counts", SEEN),
        ("Counts: 2 2 2 2 2 2", "counts", [2] * 6),
        ("one 5\ntwo 8\nthree 9\nfour 8\nfive 10\nsix 20", "counts", SEEN),
        (lines("{1:,}", WOLF), "counts", WOLF),
        (lines("{1:,}", WOLF, ", "), "counts", WOLF),
        ("100,120,130,140,150,160", "counts", [100, 120, 130, 140, 150, 160]),
        ("Class 7\nFace;Count\n" + lines("{};{},0") + "\nTotal;60", "pairs", SEEN),
        (lines("Face {}: {} times"), "pairs", SEEN),
        (lines("{}s = {}", between=", "), "pairs", SEEN),
        (lines("{}x{}", between=" "), "pairs", SEEN),
        (lines("| {} | {} | 16.7% |"), "pairs", SEEN),
        (lines('{},"{:,}"', WOLF), "pairs", WOLF),
        (lines("{}\t{:,}", WOLF).replace(",", "\u202f"), "pairs", WOLF),
        (lines("{},{}", [100, 120, 130, 140, 150, 160]), "pairs", [100, 120, 130, 140, 150, 160]),
        ("Face\t1\t2\t3\t4\t5\t6\tTotal\nSeen\t5\t8\t9\t8\t10\t20\t60", "pairs", SEEN),
        ("face,count,expected\n" + lines("{},{},10.0"), "pairs", SEEN),
        ("1,2,3,4,5,6\n2,,1,1,2,1", "pairs", LISTED),
        ("Face\t1\t2\t3\t4\t5\t6\tTotal\nSeen\t2\t\t1\t1\t2\t1\t7", "pairs", LISTED),
        ("Monday\n1;2;3;4;5;6\r\n;8;9;8;10;", "pairs", [0, 8, 9, 8, 10, 0]),
        ("3,1,4,1\n5,,6,5", "results", LISTED),
        ("1,2\n2,\n3,1\n4,1\n5,2\n6,1", "pairs", LISTED),
        ("1 2 3\n4 4 6", "results", [1, 1, 1, 2, 0, 1]),
        ("⚂⚀⚃⚀⚄⚅⚄", "results", LISTED),
        ("Roll 1: 4\nRoll 2: 6\nRoll 3: 1", "numbered", [1, 0, 0, 1, 0, 1]),
        ("1. 4\n2. 6\n3. 1", "numbered", [1, 0, 0, 1, 0, 1]),
        ("10:01:15,4\n10:01:22,6\n10:02:10,1", "results", [1, 0, 0, 1, 0, 1]),
        (lines("{1},{0}", [3, 1, 4, 1, 5, 6, 5]), "numbered", LISTED),
        (lines("{},{}", [3, 1, 4, "n/a", 1, 5, 6, 5]), "numbered", LISTED),
        (lines("{1},{0}"), "pairs", SEEN),
        (lines("{},{},8.3"), "pairs", SEEN),
        (lines("{},{:.3E}", WOLF), "pairs", WOLF),
        ("6: 3\n2: 1", "pairs", [0, 1, 0, 0, 0, 3]),
    ],
)
def test_readings(text, reading, counts):
    pasted = read_counts(text, "d6")
    assert (pasted.reading, list(pasted.counts.values())) == (reading, counts)
    assert not pasted.impossible


def test_the_reading_can_be_switched():
    pasted = read_counts("2 2 3 1 2 2", "d6")
    assert (pasted.description, pasted.others[0]) == ("a list of results", "counts")
    assert list(read_counts("2 2 3 1 2 2", "d6", "counts").counts.values()) == [2, 2, 3, 1, 2, 2]


def test_what_the_die_cannot_show_is_named_and_the_rest_kept():
    pasted = read_counts("Monday\n3 1 7 4 oops 1 5 7 -2 6 2.5 5", "d6")
    assert list(pasted.counts.values()) == LISTED
    assert pasted.impossible == {"7": 2, "-2": 1, "2.5": 1}
    assert read_counts("3 1 7 4 1", "d6").doubt is None
    assert "its 6 faces" in read_counts("5 8 9 8 10", "d6").doubt
    assert pasted.ignored == ("Monday", "oops")
    assert read_counts(lines("{},{}", [*SEEN, 4]), "d6").impossible == {"7": 4}
    assert read_counts("3 1 7 4 1 5", "d6", "results").impossible == {"7": 1}
    assert read_counts("−1 0 1 −1", "d3-2").counts == {-1: 2, 0: 1, 1: 1}


@pytest.mark.parametrize(
    ("text", "reading", "message"),
    [
        ("no rolls", None, "no numbers"),
        (lines("{},{}", [5, 8, -9, 1, 1, 2]), None, "count of 3 is -9"),
        ("1 2 3 4 5 6\n5 8 9 8 10", None, "6 faces, but the row under it has 5 counts"),
        ("Face,1,2,3,4,5,6\nCount,2,1,1,2", None, "Write 0"),
        ("1 2 3", "counts", "needs 6 whole numbers"),
        ("1 2 3", "pairs", "after each face"),
        ("1 2 3", "rows", "must be one of"),
        (b"1 2 3", None, "must be text"),
        pytest.param("1 " * 200_000, None, "characters", id="long"),
    ],
)
def test_refusals(text, reading, message):
    with pytest.raises(DiceError, match=message):
        read_counts(text, "d6", reading)


@settings(derandomize=True, deadline=None, max_examples=300)
@given(st.text('0123456789 ,.;:-x%"\n\tn٣²', max_size=30))
def test_every_reading_that_is_offered_can_be_taken(text):
    try:
        pasted = read_counts(f"1 \n{text}", "d4")
    except DiceError as error:
        assert "The count of" in error.message
        return
    assert all(read_counts(f"1 \n{text}", "d4", other).reading == other for other in pasted.others)
