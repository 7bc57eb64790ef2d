"""Conditions, draws, waits, sets and rethrows in English, against counts made by hand."""

from fractions import Fraction as F
from itertools import combinations, product

import pytest

from dicelab import DiceError, advice_on, evaluate, odds, read_back
from dicelab.notation.parser.parse import parse

BAG = "a bag of 3 red and 2 blue"
SAME_TREE = {
    "draw 5 from d{1..13:4} without putting back": "draw(5, d{1..13:4})",
    "a hand of five cards": "draw(5, d{1..13:4})",
    "draw 6 from 1 to 49": "draw(6, d49)",
    "3d6 without replacement": "draw(3, d6)",
    "two balls from a bag of 10 balls numbered 1 to 10, with replacement": "2d10",
    f"draw 2 from {BAG}": 'count(draw(2, d{"Red":3,"Blue":2}) = "Red")',
    "draw 3 from d20, drop the lowest": "highest(draw(3, d20), 2)",
    "the remainder of 2d6+1 divided by 3": "(2d6+1) mod 3",
    "4d6 drop lowest mod 3": "4d6dl1 mod 3",
    "6 <= 4d6 drop lowest < 9": "6 <= 4d6dl1 < 9",
    "two dice make a multiple of 3": "2d6 mod 3 = 0",
    "2d6 is not divisible by 3": "2d6 mod 3 != 0",
    "two dice are odd": "2d6 mod 2 = 1",
    "3d12 and 2d10 together": "together(3d12, 2d10)",
    "2d6 and a d8 together, keep the highest two": "{d6,d6,d8}kh2",
    "5d6, only the dice over 3": "only(5d6 > 3)",
    "only the dice over 3 in 5d6": "only(5d6 > 3)",
    "5d6 keep only the even dice, count them": "count(5d6 is even)",
    "5d6 keep only 3": "5d6kh3",
    "the number of pairs in 10d10": "sets(10d10, 2)",
    "10d10, the highest pair": "best_set(10d10, 2)",
    "3d8 highest double": "3d8kh1*2",
    "at least two pairs in five dice": "sets(5d6, 2) >= 2",
    "three dice with two rethrows": "best_rerolls(3d6, 2)",
    "d4 sets of armour": "d4",
    "6d10 target red": "6d10",
    "2d6 + 5 cards": "2d6+5",
    "2d6 given to the player": "2d6",
}


@pytest.mark.parametrize(("words", "notation"), SAME_TREE.items())
def test_english_builds_the_notations_tree(words, notation):
    assert parse(words) == parse(notation)


def mean(text):
    [result] = evaluate(text)
    assert result.error is None, text
    return result.mean


ASKED = {
    "two dice": lambda a, b: a + b,
    "2d6+3": lambda a, b: a + b + 3,
    "two dice make 10 or more": lambda a, b: a + b >= 10,
    "two dice make between 6 and 8": lambda a, b: 6 <= a + b <= 8,
    "a double": lambda a, b: a == b,
    "the number of sixes in two dice": lambda a, b: (a == 6) + (b == 6),
    "a 3 and a 4 with two dice": lambda a, b: {a, b} == {3, 4},
    "the product of two dice": lambda a, b: a * b,
    "d6 with advantage": max,
    "the lower of two dice is between 2 and 3": lambda a, b: 2 <= min(a, b) <= 3,
}
KNOWN = {
    "that one shows a six": lambda a, b: 6 in (a, b),
    "that exactly one of them is a six": lambda a, b: (a == 6) != (b == 6),
    "at least one is even": lambda a, b: a * b % 2 == 0,
    "that they are even": lambda a, b: a % 2 == b % 2 == 0,
    "that neither is a 1 and the dice are different": lambda a, b: 1 not in (a, b) and a != b,
    "a double or no sixes": lambda a, b: a == b or 6 not in (a, b),
    "that the first die is over 3": lambda a, b: a > 3,
    "that the higher number is 4": lambda a, b: max(a, b) == 4,
    "that the difference is 1": lambda a, b: abs(a - b) == 1,
}


@pytest.mark.parametrize(("asked", "known"), list(product(ASKED, KNOWN)))
def test_a_condition_is_about_the_same_throw(asked, known):
    left = [throw for throw in product(range(1, 7), repeat=2) if KNOWN[known](*throw)]
    text = f"{asked}, given {known}"
    assert mean(text) == F(sum(ASKED[asked](*throw) for throw in left), len(left))
    assert odds(read_back(text)) == odds(text)


@pytest.mark.parametrize(
    ("words", "holds"),
    [
        ("both red", lambda two: two == "rr"),
        ("at least one blue", lambda two: "b" in two),
        ("no reds", lambda two: "r" not in two),
        ("a red and a green", lambda two: two == "rg"),
        ("exactly one blue or green", lambda two: two.count("r") == 1),
        ("the same colour", lambda two: two[0] == two[1]),
    ],
)
def test_each_wording_of_a_question_about_a_bag(words, holds):
    bag = "a bag of 3 red, 2 blue and 1 green"
    hands = ["".join(two) for two in combinations("rrrbbg", 2)]
    for text in (
        f"{words} in two draws from {bag}",
        f"draw 2 from {bag}, {words}",
        f"hand = two sweets from {bag}\n{words} in hand",
        "A bag holds 3 red balls, 2 blue balls and 1 green ball. Two are drawn at random without "
        f"replacement. What is the chance of {words}?",
    ):
        assert odds(text).chance(1) == F(sum(map(holds, hands)), len(hands)), text


@pytest.mark.parametrize(
    ("words", "average"),
    [
        ("two dice make 10 or more, given that one shows a six", F(5, 11)),
        ("Two dice are thrown. Given that one is a 6, find the chance that they make 12", F(1, 11)),
        ("2d6+3 given that it is over 13", F(43, 3)),
        ("a red die and a blue die make 8 given that the red die shows 3", F(1, 6)),
        ("2d6 given 7 or 11", 8),
        ("two coins are both heads given at least one head", F(1, 3)),
        (f"draw 2 from {BAG}, both red, given at least one is red", F(1, 3)),
        (f"both red from {BAG}, with replacement", F(9, 25)),
        ("chance of drawing an apple from a bag of 3 apples and 1 pear", F(3, 4)),
        (f"red or blue from {BAG}", 1),
        ("at least one ace in five cards", F(18472, 54145)),
        ("a pair in five cards", F(2053, 4165)),
        ("two red cards from a deck", F(25, 102)),
        ("five cards are all the same suit", F(33, 16660)),
        ("a face card from a deck of cards", F(3, 13)),
        ("a pair with 3d12, 2d10 and d8 together", F(79, 100)),
        ("at least one multiple of 3 in two throws", F(5, 9)),
        ("the higher of two dice given that the total is 7", 5),
        ("d20 with advantage given a natural 20", 20),
        ("d20 with advantage given that the total is over 19", 20),
        ("4d6 drop lowest given that the total is 17", 17),
        ("the middle of three d4 given that one shows a 4", F(106, 37)),
        ("the highest of two cards is 13 given that it is over 12", 1),
        ("10d6 count 5+ is 10 given at least 10 successes", 1),
        (f"draw 2 from {BAG}, both red, with replacement, given at least one is red", F(3, 7)),
        ("a red from a bag of 10 marbles, 3 red and 7 blue", F(3, 10)),
        ("a red from a bag of 10 apples, 3 red and 7 green", F(3, 10)),
        ("d20 is divisible by 2, 3 or 5", F(14, 20)),
        ("d20 is not 1 and 2", F(18, 20)),
        ("d20 is not a multiple of 3 or 4", F(10, 20)),
        ("d20 is a multiple of 7 or 19 or more", F(4, 20)),
        ("the number of multiples of 3 or 4 in 2d12", 1),
        ("two dice given that it is not 7 or 11", F(47, 7)),
        ("the number of dice in 3d6 that are not 1 or 2", 2),
        ("the number of dice in 3d6 that are 1 and 2", 1),
        ("throws of two dice until a six twice", F(72, 11)),
        ("throws until a six", 6),
        ("how many rolls to get a double", 6),
        ("Roll a die until you get a 6. How many rolls?", 6),
        ("rolls to get 7 with two dice", 6),
        ("throws of two dice until a double or 7", 3),
        ("d20+5 until 20 or more", F(10, 3)),
        ("throws until two sixes", 12),
        ("roll two dice until two sixes", 36),
        ("toss a coin until three heads in a row", 14),
        ("throws to see all six faces", F(147, 10)),
        ("roll a die until the total reaches 5", F(7, 6) ** 4),
        ("throws until a six, given that it is over 3", 9),
        ("a yahtzee with two rethrows", F(347897, 7558272)),
        ("five dice with two rethrows make a run of five", F(319695199, 1224440064)),
    ],
)
def test_known_answers_come_back_from_their_read_back_too(words, average):
    assert mean(words) == mean(read_back(words)) == average


@pytest.mark.parametrize(
    ("words", "usual", "other"),
    [
        ("two dice make 12 given that one shows a six", F(1, 11), 0),
        ("two dice make 8 given that they are even", F(1, 3), F(5, 18)),
        (f"draw 2 from {BAG}, both red", F(3, 10), F(9, 25)),
        ("a 3 in two cards", F(33, 221), F(8, 663)),
        ("roll 2d6 until 7", 6, 7),
        ("roll a die until the total is over 4", F(7, 6) ** 4, 3),
    ],
)
def test_the_commoner_meaning_is_taken_and_the_other_offered(words, usual, other):
    [offered] = [each.replacement for each in advice_on(words) if each.replacement]
    assert (mean(words), mean(offered)) == (usual, other)


@pytest.mark.parametrize(
    ("words", "means"),
    [
        ("roll 2d6 until a 6", [F(36, 5), F(36, 11)]),
        ("2d6 given a six", [6, F(102, 11)]),
        ("p = 2d6\na six in p", [F(5, 36), F(11, 36)]),
        (f"all red from {BAG}", [F(3, 10), F(1, 10)]),
        ("rolls until 7", [6, 20]),
        ("at least two sixes in 3 dice given that there is at least one", [F(16, 91), F(2, 27)]),
        ("2d6 count 5+ is 2 given that it is at least 1", [F(1, 5), F(1, 9)]),
        (f"at least one blue from {BAG}", [F(7, 10), F(9, 10)]),
        (
            "Three dice are thrown. Given at least one six, what is the chance of at least two?",
            [F(16, 91), 1],
        ),
        ("throws to get both sixes", [36, 216]),
    ],
)
def test_where_people_differ_it_asks(words, means):
    with pytest.raises(DiceError) as caught:
        odds(words)
    assert [mean(text) for _, text in caught.value.offers] == means


@pytest.mark.parametrize(
    ("words", "message"),
    [
        ("two dice make 7 given that the red die shows 3", "no telling which"),
        ("two cards make 7 given that the first is an ace", "no telling which"),
        ("two dice given at least one head", "Only coins"),
        ("both red", "From what"),
        ("draw 2 from a bag", "what is in it"),
        ("draw 2 from a bag of 3 red, 2 blue, a red and a blue", "each kind once"),
        ("draw 2 from 2d6", "a bag or one die"),
        (f"draw 9 from {BAG}", "holds 5"),
        (f"draw 2 from {BAG}, both green", "never comes up"),
        ("the ace of spades in five cards", "only one of those"),
        ("draw a card until an ace", "with replacement"),
        ("t = d6; throws of t until a six", "keeps its value"),
        ("throws of 2d6 to see every face", "one die"),
        ("throws of a d8 to see all six faces", "has 8 faces"),
        ("rolls of d20+5 until a natural 20", "natural roll"),
        ("draw 2 from a bag of 10 balls, 3 red", "holds 10, but 3"),
        ("a 7 in three throws of two dice given no doubles", "each throw's total"),
        ("throws until a six given that they are even", "Only the number of throws"),
        ("throws until a six given that the total is over 10", "Only the number of throws"),
        ("throws until a six given a five", "Only the number of throws"),
        ("throws of d6 until 4 + 1", "what ends the throwing"),
        ("throws of a die until the total is exactly 10", "jump past"),
        ("throws of d6 until a six or the total is over 10", "two counts"),
        ("throws of d6 until the total reaches 10 or the throw is 1", "two counts"),
        ("throws until two sixes or a one", "two counts"),
        (f"{BAG}, both red", "how many are drawn"),
        ("A bag holds 3 red and 2 blue. What is the chance of two reds?", "how many are drawn"),
        ("tosses until heads and tails", "every face"),
        ("4d6 reroll 1s until you get no 1s", "not understood"),
        ("4d6 drop lowest with two rerolls", "plain dice"),
    ],
)
def test_refused(words, message):
    with pytest.raises(DiceError, match=message):
        odds(words)


@pytest.mark.parametrize(
    ("words", "note"),
    [
        ("a straight in five cards", "ace is low"),
        ("two pairs in five cards", "counts as one pair"),
        ("a card beats a card", "deck of its own"),
    ],
)
def test_a_card_player_is_told_where_the_reading_differs_from_the_game(words, note):
    assert any(note in each.note for each in advice_on(words))


@pytest.mark.parametrize("name", ["draw", "given", "until", "cards", "red", "only", "throws"])
def test_the_new_words_are_still_names(name):
    assert odds(f"{name} = d4; two dice plus {name}") == odds("2d6+d4")
