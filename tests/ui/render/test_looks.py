"""Coins, spinners and dice with words look like themselves."""

import json

import pytest

from dicelab import evaluate
from dicelab.notation.tree.walk import pools_in
from dicelab.simulation.replay import replay
from dicelab.simulation.trials import Experiment
from dicelab.ui.render import palette
from dicelab.ui.render.faces import face_of
from dicelab.ui.render.looks import look_of
from dicelab.ui.stage.hands import Entrant, hand_data
from dicelab.ui.stage.throws import dice_data

COIN = 'd{"Heads","Tails"}'


def entrant(text):
    result = evaluate(text)[-1]
    return Entrant("", "#4595e0", result.tree, result.distribution, tuple(result.labels.items()))


def die(text):
    return next(pools_in(entrant(text).tree)).die


@pytest.mark.parametrize(
    ("form", "texts"),
    [
        ("coin", [COIN, "d2", "d{0,1}", 'd{"Yes":3,"No":3}', "output 3d2"]),
        ("spinner", ['d{"Red":3,"Blue":2,"Green"}', 'd{"Win":2,"Lose":4}', 'd{"A","B","C"}']),
        ("spinner", ['d{"North","South","East","West"}', "output [explode d6]"]),
        ("die", ['d{"Skull":3,"Shield":2,"Blank"}', 'd{"A","B","C","D"}', 'd{"🍎":5,"🍌"}']),
        ("die", ['d{"Go","Go","Go","Go","Stop","Stop"}', "dF", "d3", "d100", "d{4:5,9}", "d{1,1}"]),
    ],
)
def test_each_die_takes_the_form_that_suits_it(form, texts):
    assert [look_of(die(text)).form for text in texts] == [form] * len(texts)


def test_a_spinner_has_its_sectors_in_proportion_and_in_their_own_colours():
    data = hand_data(entrant('d{"Red":3,"Black":2,"White":3}'))
    (kind,) = data["kinds"]
    assert kind["sectors"] == [[1, 3 / 8], [2, 2 / 8], [3, 3 / 8]]
    red, black, white = (bytes.fromhex(mark["colour"][1:]) for mark in kind["marks"].values())
    assert red[0] > 3 * max(red[1:])
    assert max(black) < 50 < 240 < min(white)
    assert data["wordColours"][1]["colour"] == kind["marks"][1]["colour"]


def test_words_can_be_read_on_every_colour():
    def light(colour):
        parts = [((n / 255 + 0.055) / 1.055) ** 2.4 for n in bytes.fromhex(colour[1:])]
        return 0.05 + 0.2126 * parts[0] + 0.7152 * parts[1] + 0.0722 * parts[2]

    for word in (f"{shade} {name}" for name in palette._NAMED for shade in ("", "light", "dark")):
        colour = palette.word_colour(word)
        dim, bright = sorted([light(colour), light(palette.ink_on(colour))])
        assert bright / dim > 4.1, word


def test_only_words_that_name_one_colour_are_coloured():
    assert palette.word_colours(["Hit", "Tired", "Not red", "Red and blue"]) is None


def test_a_word_is_never_drawn_as_pips_or_as_markup():
    for text in (COIN, 'd{"<b>":2,"Red"}', 'd{"<i>","b","c","d","e","f"}', "4dF"):
        drawn = face_of(die(text), 1)
        assert 'class="face"' in drawn
        assert not any(part in drawn for part in ("--pip", "<b>", "<i>"))
    assert ['aria-label="−"' in face_of(die("dF"), n) for n in (-1, 0, 1)] == [True, False, False]


def test_each_face_of_a_throw_is_traced_to_its_own_die():
    roll = entrant(f'spare = d8; c = {COIN}; if c = "Heads" then 2d4 else spare + d20')
    kinds = {kind["key"]: kind["sides"] for kind in hand_data(roll)["kinds"]}
    stops = replay(Experiment((roll.tree,)), 1, [(0,)], range(1, 20))
    for (throw,) in (stop.throws for stop in stops):
        runs = json.loads(json.dumps(dice_data(throw.dice)))["kinds"]
        sides = [kinds[key] for key, count in runs for _ in range(count)]
        assert sides == ([2, 4, 4] if throw.dice[0].face == 1 else [2, 8, 20])


@pytest.mark.parametrize(
    ("text", "sides"),
    [
        ("output 3d6", [6, 6, 6]),
        ("{d4, 2d6, d8}kh1", [4, None, 8]),
        (f'count({{{COIN}, {COIN}}} = "Heads")', [2, 2]),
        ("a = d4; b = d6; b - a", [6, 4]),
    ],
)
def test_the_dice_are_listed_as_they_are_thrown(text, sides):
    data = hand_data(entrant(text))
    assert [None if at is None else data["kinds"][at]["sides"] for at in data["order"]] == sides


def test_the_dice_are_named_for_a_saved_picture():
    roll = entrant(f'if {COIN} = "Heads" then d6 + d6 else 2d{{0:5,9}}')
    assert hand_data(roll)["dice"] == "a coin (Heads, Tails) and 2d6 and 2 dice (0 × 5, 9)"
