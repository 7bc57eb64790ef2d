"""The words for conditions, draws, pools and repeats, as a reader meets them."""

import pytest

from dicelab import odds, read_back

WAR = """
start attackers = 10
start defenders = d8
repeat until attackers = 0 or defenders = 0
  a = 3d6
  next attackers = attackers - paired(a <= 2d6)
  next defenders = defenders - 1
end
rounds + defenders
"""


@pytest.mark.parametrize(
    ("text", "words"),
    [
        (
            "t = 2d6; t given t is odd",
            "roll two six-sided dice, and call that t; take t, given that t is odd",
        ),
        (
            "d4 <= d8 < 7",
            "roll one eight-sided die, then ask whether the total is at least one four-sided die "
            "and less than 7 (1 yes, 0 no)",
        ),
        (
            'hand = draw(2, d{"Red":3,"Blue":2}); count(hand = "Red")',
            "draw two from a bag of three “Red” and two “Blue”, without putting any back, and call "
            "that hand; take the number of items in hand that are “Red”",
        ),
        (
            "p = 5d6; count(p = 1 or p = 5)",
            "roll five six-sided dice, and call that p; take the number of dice in p that are "
            "exactly 1 or exactly 5",
        ),
        (
            'count(2d{"Hit"+"Luck","Blank"} = "Hit")',
            "take the number of symbols in two dice with faces “Hit”+“Luck” and “Blank” that are "
            "“Hit”",
        ),
        ("roll 2d6 until 7", "count the throws of two six-sided dice until the throw is exactly 7"),
        (
            WAR,
            "start with attackers at 10 and defenders at one eight-sided die. Play rounds until "
            "attackers is exactly 0 or defenders is exactly 0. In each round, roll three six-sided "
            "dice, and call that a. Then, at the same moment, attackers becomes attackers minus "
            "(the number of dice in a that are no higher than their partners in two six-sided dice "
            "(paired off from the highest)), and defenders becomes defenders minus 1. When the "
            "rounds are over, take the number of rounds, then add the final value of defenders",
        ),
    ],
)
def test_the_words(text, words):
    assert read_back(text) == words


@pytest.mark.parametrize(
    "text",
    [
        "2d4 given 3 > d6",
        "(if d2 = 1 then d4 else 0) given d6 is even",
        "d4 < 2d4 <= d6 + 1 < 2d6",
        "1 < (2 < d4 < d6) + d3 <= (1 < d6 < 4) + 2",
        "count(4d6 * 2 > 5)",
        "count(4d6 mod 3 = 0)",
        "highest(best_rerolls(3d4, 1)) + d4",
        "draw(d3, d{1..13:4})",
        "floor((d6 / 2) mod 2 + d6 / 2)",
        "two dice make 2 to 4 or 12",
    ],
)
def test_the_words_can_be_typed_in(text):
    assert odds(read_back(text)) == odds(text)


def test_deep_tests_are_each_read_out_once():
    text = "x = d6; " + "x > (" * 20 + "d6" + ")" * 20
    assert read_back(text).count("more than") == 20
