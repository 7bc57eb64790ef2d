"""What is said of conditions, pools and repeats that are written wrongly, and their spelling."""

import pytest

from dicelab import DiceError, constants_in, evaluate, odds, simulate, with_constants
from dicelab.notation.parser.parse import parse
from dicelab.notation.tree.spelling import notation_of

GAME = "start hp = 6\nrepeat until hp <= 0\n  hit = d4\n  next hp = hp - hit\nend\nLength: rounds"
WORDS = "given mod is even odd draw together only without sets best_set paired best_rerolls "
WORDS += "start repeat until next end rounds"


def refusal(text):
    with pytest.raises(DiceError) as caught:
        evaluate(text)
    return caught.value


@pytest.mark.parametrize("word", WORDS.split())
def test_a_new_word_is_still_a_name_and_a_label(word):
    assert odds(f"{word} = d6; {word} + 1") == odds("d6+1")
    assert odds(f"{word} = 2\n({word})d6 + {word}") == odds("2d6+2")
    assert odds(f"{word} = d6\n{word}") == odds("d6")
    assert [each.name for each in evaluate(f"{word}: d6\nEnd: d8")] == [word, "End"]
    if word not in ("end", "repeat"):
        game = GAME.replace("hit", word).replace("Length: rounds", "hp")
        assert odds(game) == odds(GAME.replace("Length: rounds", "hp"))


@pytest.mark.parametrize(
    "text",
    [
        GAME.upper(),
        GAME.replace("\n", "\r\n\r\n"),
        GAME.replace("\n", "; "),
        GAME.replace("  ", "\t"),
        GAME.replace("<= 0", "<= 0:"),
        GAME.replace("end", "End repeat  # done"),
        GAME.replace("hp - hit", "hp -\n    hit"),
        GAME.replace("\nLength: rounds", ""),
    ],
)
def test_a_repeat_as_people_type_it(text):
    [result] = evaluate(text)
    assert result.distribution == odds(GAME)


@pytest.mark.parametrize(
    ("old", "new", "line", "cause"),
    [
        ("end\n", "", 2, "never closed"),
        ("next hp", "hp", 4, "Write next hp"),
        ("start hp", "hp", 4, "no first value"),
        ("hp", "my hp", 1, "A name is one word"),
        ("next hp = hp - hit", "if hit > 0 then next hp = hp - hit", 4, "inside the next line"),
        ("next hp", "if hit = 0 then next hp = 6 else next hp", 4, "inside the next line"),
        ("until hp <= 0", "while hp > 0", 2, "Say when to stop"),
    ],
)
def test_a_slip_in_a_repeat_is_mended(old, new, line, cause):
    error = refusal(GAME.replace(old, new))
    assert (error.line, cause in error.message) == (line, True)
    assert odds(error.mend) == odds(GAME)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (GAME.replace("until hp <= 0", "until hit = 4"), "test comes before each round"),
        (GAME.replace("<= 0", "= 0"), "write hp <= 0 after until"),
        (GAME.replace("<= 0", "= 0").replace("- hit", "+ hit"), "may grow without end"),
        (GAME.replace("rounds", "turns"), "write rounds"),
        (GAME.replace("Length: rounds", "hit"), "no value after end"),
        (GAME.replace("Length: rounds", "hit = d8; hit"), "name inside the repeat"),
        (GAME.replace("end", "Left: hp\nend"), "Move this below end"),
        (GAME.replace("end", "next hp = 0\nend"), "has a next already"),
        (GAME.replace("end", "start mp = 0\nend"), "above the repeat line"),
        (GAME.replace("end", "repeat until d2 = 1\nend\nend"), "inside another"),
        (GAME.replace("repeat until hp <= 0", "repeat 3 times"), "rounds = 3"),
        (GAME.replace("repeat until hp <= 0\n", ""), "No repeat follows"),
        (GAME + "\nnext hp = 1", "no repeat until above"),
        (GAME + "\nstart mp = 1", "No repeat follows"),
        (GAME.replace("hp - hit", '"Dead"'), "numbers, not words"),
        (GAME.replace("d4", "best_rerolls(2d4, 1)"), "a repeat cannot use it"),
        (GAME.replace("hp - hit", "hp - hit given hit > 1"), "end of a line that is drawn"),
        ("t = d6; u = t given t > 1; u", "end of a line that is drawn"),
        ("t = d6; (t given t > 1) + 1", "outside any brackets"),
        ("d6 mod (d2 - 1)", "divide by zero"),
        ("d6 != d6 != d6", "point one way"),
        ("draw(7, d6)", "draws 7 from a bag that holds 6"),
        ("draw(d6, 2)", "a number and a bag"),
        ("draw(2, 2d6)", "a number and a bag"),
        ('n = 0; draw(0, d{"A":n})', "nothing is left"),
        ('n = d4; d{"A":n}', "must be a fixed number"),
        ("together(2d6, 3)", "only a total"),
        ("only(5d6)", "a test of one die"),
        ("count(5d6 = 1 or 5d6 = 5)", "Give them names"),
        ("sets(5d6, 0)", "below 1"),
        ("paired(3d6, 2d6)", "a comparison between them"),
        ('paired(3d{"A","B"} > 2d{"A","B"})', "cannot be used as numbers"),
        ('count(together(d{"A","B"}, d6))', "mixes words and numbers"),
        ('d{"Hit" + "Luck", "Hit"} = "Hit"', "shares a face"),
        ('d{"Hit" + 1}', "symbol in quotes is missing"),
        (GAME.replace("= 6", "= best_rerolls(2d4, 1)"), "a given, a repeat or"),
        ("best_rerolls(4d6kh3, 2)", "plain dice of one kind"),
        ("best_rerolls(4d6, d2)", "fixed number of rethrows"),
        ("best_rerolls(2d6, 1) > best_rerolls(2d6, 1)", "second best_rerolls"),
        ("2d(best_rerolls(2d6, 1) + d2)", "cannot be a die"),
        ('h = best_rerolls(2d6, 1); if h > 7 then "A" else "B"', "words have no average"),
    ],
)
def test_a_fault_names_its_cause(text, cause):
    assert cause in refusal(text).message


def test_a_per_cent_sign_is_mended_to_mod():
    assert refusal("2d6 % 3").mend == refusal("2d6%3").mend == "2d6 mod 3"


def test_a_first_value_is_a_constant():
    assert [(each.name, each.value) for each in constants_in(GAME)] == [("hp", 6)]
    assert with_constants(GAME, {"hp": 9}) == GAME.replace("6", "9")
    assert odds(GAME, constants={"hp": 9}) == odds(GAME.replace("6", "9"))


def test_a_rolled_first_value_is_rolled_once():
    game = "start a = d6; start b = a; repeat until a >= 6; next a = a + 1; end; b + rounds"
    assert odds(game).chance(6) == 1
    game = "start a = d6; full = a; repeat until a = 0; next a = a - 1; end; full - rounds"
    assert odds(game).chance(0) == 1


def test_no_dice_need_no_rethrows():
    assert simulate("best_rerolls(0d4, 1)", 5, seed=0).ways == {0: 5}


def test_a_weight_may_be_a_constant_and_then_0():
    text = 'red = 2; count(draw(2, d{"Red": red, "Blue": 3}) = "Red")'
    assert odds(text).chance(2) * 10 == odds(text, constants={"red": 0}).chance(0) == 1


def test_the_order_of_symbols_on_a_face_does_not_matter():
    [result] = evaluate('d{"Hit" + "Luck", "luck" + "hit", "Blank"}')
    assert list(result.labels.values()) == ["Hit + Luck", "Blank"]


@pytest.mark.parametrize(
    "text",
    [
        "6 <= 2d6 < 9",
        "(d4 < 2d6 < 9)+1",
        "(2*d6 mod 3)*2",
        "d6 mod (2*d2)",
        "draw(5, d{1..13:4})",
        "count(2 <= together(3d6, d8) <= 4)",
        "count(5d6 mod 2 = 0)",
        "count(only(5d6 > 2))",
        "best_set(without(6d6, 2d6), 2)",
        "paired(3d6 <= 2d6)",
        'count(2d{"A"+"A","B":2} = "A")',
        "hand = best_rerolls(3d6, 2); most_alike(hand)",
    ],
)
def test_a_tree_is_spelled_as_it_was_typed(text):
    typed = text.replace("hand = best_rerolls(3d6, 2); ", "").replace("hand", "best_rerolls(3d6,2)")
    assert notation_of(parse(typed)) == text


def test_a_die_that_explodes_in_a_round_reports_its_cap():
    game = "start n = 4; repeat until n <= 1; t = d(n)!; next n = n - 1 - (t > 9); end; rounds"
    assert evaluate(game)[0].caps == evaluate("d4!")[0].caps


def test_another_pool_inside_a_test_of_one_die_is_a_total():
    named = "p = 3d4; t = only(p > 2) + 0; count(p > 1 and t > 3)"
    assert odds("p = 3d4; count(p > 1 and only(p > 2) > 3)") == odds(named)
    assert odds("p = 3d4; count(p > 1 and {p, 4}kh1 = 4)").chance(1) * 64 == 3


def test_texts_that_only_look_like_the_new_words_keep_their_meaning():
    assert odds("d8 damage given + 2") == odds("d8+2")
    assert odds("t = d6\nrepeat = 0\nt > 5 or\nrepeat") == odds("d6 > 5")
    assert [each.name for each in evaluate("Repeat until out: d6\nEnd")] == ["Repeat until out"]


def test_the_start_of_a_question_is_not_a_rolls_name():
    assert refusal("If I roll two dice, what is the chance of a six?").offers
    assert [each.name for each in evaluate("Lucky, two dice make 7?")] == ["Lucky"]
