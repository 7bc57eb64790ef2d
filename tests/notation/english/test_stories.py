"""Bags as textbooks tell of them, and turns of Yahtzee."""

from collections import Counter
from fractions import Fraction as F
from itertools import combinations, product

import pytest

from dicelab import DiceError, advice_on, evaluate, odds, read_back
from dicelab.questions.odds.asked import asked_in

STORIES = [
    "a bag has 4 red and 5 green. I take two. What is the chance {}?",
    "A bag contains 4 red and 5 green balls. Two are drawn at random without replacement. "
    "Find the probability that {}",
    "A bag contains 4 red and 5 green balls. Two balls are drawn at random, one after the other, "
    "without replacement. What is the probability that {}?",
    "There are 4 red and 5 green counters in a bag. Sam takes two out. Work out the chance {}.",
    "In a bag there are 4 red and 5 green marbles. If two are picked, what is the chance that {}?",
    "A box holds 4 red pens and 5 green pens. Two pens are removed and not replaced. "
    "Determine the probability that {}.",
    "Two balls are drawn without replacement from 4 red and 5 green. Find the probability that {}",
    "I have 4 red and 5 green socks. I randomly select two at once. How likely is it that {}",
    "pick 2 sweets from 4 red and 5 green without putting back, {}",
]
REDS = {
    "both are red": {2},
    "neither is red": {0},
    "at least one is red": {1, 2},
    "exactly one is green": {1},
    "I get one of each": {1},
}


@pytest.mark.parametrize("story", STORIES)
def test_each_story_takes_each_question(story):
    pairs = [pair.count("r") for pair in combinations("rrrrggggg", 2)]
    for question, reds in REDS.items():
        expected = F(sum(each in reds for each in pairs), len(pairs))
        assert odds(story.format(question)).chance(1) == expected, question


@pytest.mark.parametrize(
    ("words", "chance"),
    [
        ("Two are drawn with replacement from 4 red and 5 green, both red", F(16, 81)),
        ("chance of drawing two reds from 3 red and 2 blue", F(3, 10)),
        ("A bag has 4 red and 5 green. A ball is drawn. What is the chance it is red?", F(4, 9)),
        (
            "A jar has 4 red pens and 5 blue pens. I pick 2. Find the chance both pens are red",
            F(1, 6),
        ),
        ("pick 2 from 3 pens and 2 pencils, both pens", F(3, 10)),
        ("draw 3 from 4 red and 5 green, all red, given there are 2 red and 1 green", 0),
        ("a full house in five cards", F(6, 4165)),
        ("a small straight", F(25, 162)),
    ],
)
def test_known_chances(words, chance):
    assert odds(words).chance(1) == odds(read_back(words)).chance(1) == chance


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("draw 3 from 4 red and 5 green, one of each", "as many as there are kinds"),
        ("draw 2 with replacement from 4 red and 5 green, without replacement", "put back or not"),
    ],
)
def test_refused(words, message):
    with pytest.raises(DiceError, match=message):
        odds(words)


def test_taking_from_dice_is_still_a_keep():
    assert odds("take 2 from 3d6") == odds("3d6kh2")
    assert odds("pick 2 from 3 red dice and 2 blue dice") == odds("5d6kh2")


def test_a_full_house_is_three_and_two():
    throws = product(range(6), repeat=5)
    houses = sum(sorted(Counter(each).values()) == [2, 3] for each in throws)
    assert odds("a full house in five dice").chance(1) == F(houses, 6**5)


@pytest.mark.parametrize(
    ("words", "test", "keeps"),
    [
        ("yahtzee in three throws", "most_alike(h) = 5", False),
        ("chance of five of a kind in 3 rolls of five dice", "most_alike(h) = 5", False),
        ("five alike on five dice in three throws", "most_alike(h) = 5", True),
        ("five dice make a yahtzee in three rolls", "most_alike(h) = 5", True),
        ("a large straight in three throws", "longest_run(h) = 5", True),
        ("a small straight within 3 rolls", "longest_run(h) >= 4", True),
        ("a full house in three throws", "most_alike(h) = 3 and different(h) = 2", True),
    ],
)
def test_three_throws_have_two_meanings_one_click_apart(words, test, keeps):
    turn = odds(f"h = best_rerolls(5d6, 2); {test}").chance(1)
    tries = 1 - odds(f"h = 5d6; {test}").chance(0) ** 3
    [other] = [each.replacement for each in advice_on(words)]
    found = odds(words).chance(1), odds(other).chance(1)
    assert found == ((turn, tries) if keeps else (tries, turn))
    assert odds(read_back(words)).chance(1) == found[0]


@pytest.mark.parametrize("words", ["a straight in 10 throws", "a double in three throws"])
def test_what_is_no_turn_of_yahtzee_is_not_offered_as_one(words):
    assert not advice_on(words)


@pytest.mark.parametrize(
    ("words", "subject"),
    [
        (
            "chance of 2 red when I draw 3 from a bag of 4 red and 5 green",
            "the number of reds in 3 draws from 4 red and 5 green",
        ),
        (
            "A bag has 3 apples and 2 pears. I take two with replacement. How likely is a pear?",
            "the number of pears in 2 draws with replacement from 3 apples and 2 pears",
        ),
        ("chance of two aces when I draw 5 cards", "the number of aces in 5 cards"),
    ],
)
def test_a_question_about_a_draw_has_a_short_subject(words, subject):
    assert asked_in(words, None).rolls == subject


def test_a_bare_draw_is_named_for_what_it_counts_unless_it_has_a_name():
    draw = "draw 3 from a bag of 4 red and 5 green"
    names = [each.name for each in evaluate(f"{draw}\nSweets: {draw}")]
    assert names == ["the number of reds in 3 draws from 4 red and 5 green", "Sweets"]


def test_a_question_about_a_total_keeps_the_advice_on_its_own_words():
    text = "Odds\ntwo sixes in four throws"
    advice = [(each.line, one) for each in evaluate(text) for one in each.advice]
    assert len(advice) == 2
    assert list(asked_in(text, None).advice) == advice
