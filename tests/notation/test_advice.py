"""Nothing is left out unseen, and following advice leads to the right answer."""

from fractions import Fraction as F
from random import Random

import pytest

from dicelab import DiceError, advice_on, constants_in, evaluate, find_dice, odds
from dicelab.notation.advice.kinds import LeftOut
from dicelab.notation.parser.parse import parse
from tests import random_english
from tests.random_texts import PIECES, SOUND, random_text

BEFORE = ["/r ", "/roll ", "[note] "]
AFTER = [" fire", " cold damage", "[fire]", " (slashing)", " &{tracker}", " on a failed save"]
AT_THE_END = [" # drop lowest", " // times 2", " ! Fireball"]


def letters(text):
    return "".join(text.split())


def left_out(advice):
    return [
        piece for each in advice if isinstance(each, LeftOut) for piece, out in each.pieces if out
    ]


def refusal(text):
    with pytest.raises(DiceError) as caught:
        evaluate(text)
    return caught.value


def test_all_that_is_put_round_a_roll_is_reported_and_nothing_else():
    random = Random(0)
    for _ in range(600):
        first, second = random.sample(["2d6", "d8", "4d4kh2", "3"], 2)
        extras = [random.choice(["", *each]) for each in (BEFORE, AFTER, AFTER, AT_THE_END)]
        extras[1] *= first != "3"
        text = "{}{first}{} + {second}{}{}".format(*extras, first=first, second=second)
        for whole in (text, f"Axe: {text}"):
            [result] = evaluate(whole)
            assert result.distribution == odds(f"{first}+{second}"), whole
            assert letters("".join(left_out(result.advice))) == letters("".join(extras)), whole


def test_any_word_that_makes_no_difference_is_reported():
    """A word is put into a text that has an answer. If the tree is the same, it was left out."""
    random, reported = Random(1), 0
    for _ in range(2500):
        pieces, sound = random.choice(
            [(PIECES, SOUND), (random_english.PIECES, random_english.SOUND)]
        )
        text = random_text(random, pieces, sound) if random.random() < 0.5 else random.choice(sound)
        at = random.choice([len(text), *(n for n, each in enumerate(text) if each == " ")])
        changed = f"{text[:at]} zork{text[at:]}"
        if ":" in text[at:] or "," in text[at:] or "=" in text[at:] or "{" in text[:at]:
            continue  # it may have become part of a name, or of a slider's label
        try:
            is_same = parse(changed) == parse(text)
        except DiceError:
            continue
        if is_same:
            assert "zork" in "".join(left_out(advice_on(changed))), changed
            reported += 1
    assert reported > 50


def test_a_rules_notes_are_reported_unless_they_set_a_sliders_range():
    text = "n = 2 # 1 to 5\nt = d6 # with advantage\nA: t + n # twice\nB: t\n// the end"
    assert [left_out(each.advice) for each in evaluate(text)] == [
        ["# with advantage", "# twice"],
        ["// the end"],
    ]


def test_a_lists_title_and_a_dialects_colours_are_reported():
    assert "“Weapons”" in evaluate("Weapons\nAxe: d12")[0].advice[0].note
    assert left_out(evaluate("2d20cs>19sd+1", dialect="roll20")[0].advice) == ["cs>19sd"]


def test_a_group_of_totals_offers_its_dice():
    text = "p = {3d12,2d10,d8}\nmost_alike(p) >= 2"
    [advice] = advice_on(text)
    assert round(100 * odds(text).chance(1), 1) == F(67, 10)
    assert (advice.offer, odds(advice.replacement).chance(1)) == (
        "Look at the six dice",
        F(79, 100),
    )
    assert "together(3d12" in advice.replacement
    assert advice_on("{2d6,d8}kh2")[0].replacement == "{d6,d6,d8}kh2"
    assert advice_on("{2d6,d8} + 1") == advice_on("{d6,d8}kh1") == ()


def test_a_refused_line_is_offered_as_each_tool_reads_it():
    error = refusal("Stat: /r 4d6r<2kh3")
    assert dict(error.offers) == {
        "Read it as Roll20 does": "Stat: /r 4d6rr<=2kh3",
        "Read it as Foundry does": "Stat: /r 4d6ro<2kh3",
    }
    assert round(100 * odds(error.offers[0][1]).at_least(15), 1) == F(547, 10)
    assert "Write ro" not in error.message
    assert refusal("5d10>8f1").offers == (("Read it as Roll20 does", "roll20(5d10>8f1)"),)


@pytest.mark.parametrize(
    ("text", "rolls"),
    [
        ("3d10 d1", ["3d10dl1"]),
        ("d4 d6", ["d4+d6"]),
        ("pool: 6d10\ncount(pool >= 6)", ["6d10cs>=6"]),
        ("pool: 6d10; count(pool >= 6)", ["6d10cs>=6"]),
        ("STR: 3\nAttack: d20 + STR", ["d20+3"]),
        ("t = d4\nSword: 2d6\nBoth: Sword + t", ["2d6+d4"]),
        ("d20 with advantge", ["2d20kh1"]),
        ("4d6 dorp lowest", ["4d6dl1"]),
        ("What is the average of 2d6?", ["2d6"]),
    ],
)
def test_following_a_mend(text, rolls):
    assert [each.distribution for each in evaluate(refusal(text).mend)] == [*map(odds, rolls)]


def test_a_label_that_is_used_can_stay_drawn_and_gets_no_slider():
    text = "Sword: 2d6\nCrit: Sword + 6"
    results = evaluate(refusal(text).offers[0][1])
    assert [(each.name, each.distribution.mean) for each in results] == [("Sword", 7), ("Crit", 13)]
    assert constants_in(text) == []


def test_a_subtraction_as_a_target_asks_about_the_range():
    with pytest.raises(DiceError, match="If you meant a range") as caught:
        find_dice("2-12", (6, 6))
    assert (caught.value.mend, caught.value.offers[0][1]) == ("2 to 12", "2d6")
