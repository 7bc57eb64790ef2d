"""What the stage is told about draws, opposing pools, symbols and games, on every page."""

import re
from itertools import pairwise

import pytest

from dicelab import evaluate
from dicelab.simulation.repeats import joined_lines
from dicelab.simulation.trials import Experiment
from dicelab.ui.stage.hands import Entrant, hand_data
from dicelab.ui.stage.reel import Rolled
from dicelab.ui.views.odds.gallery import classroom, games
from tests.simulation.test_rules import SYMBOLS, WAR
from tests.ui.visit import Visit, all_folds


def staged(text, rolls=(1, 2, 3)):
    (result,) = evaluate(text)
    stops = Rolled(Experiment((result.tree,)), ((0, 1),)).stops(1, rolls)
    return hand_data(Entrant("", "#4595e0", result.tree, result.distribution)), stops


@pytest.mark.parametrize(
    ("bag", "form", "labels"),
    [
        ("d{2..14:4}", "card", [*map(str, range(2, 11)), *"JQKA"]),
        ('d{"Ace":4, "Other":48}', "card", ["A", "Other"]),
        ('d{"Hearts":13, "Spades":13}', "card", ["♥", "♠"]),
        ('d{"Heart":3, "Skull":2}', "token", ["Heart", "Skull"]),
        ('d{"Red":3, "Blue":2}', "token", ["Red", "Blue"]),
        ("d52", "token", []),
    ],
)
def test_a_bag_holds_cards_or_tokens(bag, form, labels):
    (kind,) = staged(f"different(draw(2, {bag}))")[0]["kinds"]
    assert (kind["form"], [mark["text"] for mark in kind["marks"].values()]) == (form, labels)


def test_a_bag_is_told_from_a_die_with_the_same_faces():
    hand, stops = staged("draw(2, d6) + d6")
    forms = {kind["key"]: kind["form"] for kind in hand["kinds"]}
    runs = stops[0]["throws"][0]["kinds"]
    assert [(forms[key], count) for key, count in runs] == [("token", 2), ("die", 1)]


def test_a_face_lists_its_symbols():
    (kind,) = staged(f'count(2{SYMBOLS} = "Hit")')[0]["kinds"]
    parts = [[part["text"] for part in mark.get("parts", [])] for mark in kind["marks"].values()]
    assert (kind["form"], parts) == ("die", [["Hit", "Hit"], ["Hit", "Luck"], [], []])


def test_paired_dice_are_sorted_into_two_sides():
    for stop in staged("paired(3d6 > 2d8)")[1]:
        (throw,) = stop["throws"]
        own, other = throw["faces"][:3], throw["faces"][3:]
        assert (throw["opposing"], own, other) == (2, sorted(own)[::-1], sorted(other)[::-1])
        losers = [place + 3 * (own[place] > other[place]) for place in (0, 1)]
        assert throw["dropped"] == sorted([*losers, 2])


def test_a_game_that_is_jumped_to_has_only_its_last_round():
    hand, stops = staged(WAR + "Length: rounds", (1, 50, 51))
    assert hand["opposing"] == ["defenders"]
    for stop in stops:
        (throw,) = stop["throws"]
        numbers = [each["round"] for each in throw["games"][0]["rounds"]]
        assert numbers == list(range(throw["total"] if stop["n"] == 50 else 0, throw["total"] + 1))


@pytest.mark.parametrize(
    ("line", "is_joined"),
    [("attackers + d6", True), ("rounds given defenders = 0", False), ("2d6", False)],
)
def test_which_lines_one_game_settles(line, is_joined):
    trees = [result.tree for result in evaluate(f"{WAR}A: rounds\nB: {line}")]
    assert bool(joined_lines(trees)) == is_joined


@pytest.mark.parametrize(
    "rule",
    [
        "t = 2d4; t given t is odd",
        "highest(draw(2, d6)) + paired(2d4 > 2d4)",
        "best_rerolls(2d3, 1)",
        "start x = 0; repeat until x >= 4; next x = x + d3; end; rounds",
    ],
)
@pytest.mark.parametrize(
    ("page", "keys"),
    [
        ("duel", ["a_roll", "b_roll"]),
        ("cutoff", ["roll"]),
        ("race", ["roll"]),
        ("twins", ["target"]),
    ],
)
def test_other_pages_roll_them(page, keys, rule):
    visit = Visit(page, open=all_folds(page), rolled="3", **dict.fromkeys(keys, rule))
    assert not visit.problems
    told = visit.told(f"stage_{page}")
    assert "problem" not in told
    assert next(stop["n"] for stop in told["stops"] if "throws" in stop) == 3


def games_of(text):
    stops = staged(text, tuple(range(1, 31)))[1]
    return [stop["throws"][0]["games"][0] for stop in stops]


@pytest.mark.parametrize(
    ("text", "roles"),
    [
        ("how many throws until a double", {"success": "flag"}),
        ("tosses until three heads in a row", {"in a row": "running"}),
        ("roll a die until the total reaches 20", {"total": "running"}),
        ("throws to see all six faces", {"faces seen": "running"}),
        (games.PIG.text, {"points": "running", "bust": "flag"}),
        ("start n = 0; repeat until n = 6; next n = d6; end; rounds", {"n": "replaced"}),
        ("start n = 0; repeat until n; a = d6 = 6; next n = max(n, a); end; rounds", {"n": "flag"}),
        ("start n = 2; repeat until n = 1; next n = d6 = 6; end; rounds", {"n": "replaced"}),
    ],
)
def test_changing_numbers_have_plain_labels_and_flags_are_no_bars(text, roles):
    game = games_of(text)[0]
    assert dict(zip(game["names"], game["roles"])) == roles
    assert not re.search(r"[a-z]#\w", Visit("odds", rolls=text, open=all_folds("odds")).text)


@pytest.mark.parametrize("text", [classroom.ALL_FACES.text, "throws to see all six faces"])
def test_a_face_that_comes_again_is_not_new(text):
    for game in games_of(text):
        seen = set()
        for number, each in enumerate(game["rounds"]):
            seen.update(each["faces"])
            assert each["round"] > number or sum(each["values"]) == len(seen)


def test_each_side_of_a_fight_has_its_own_dice():
    fed = set()
    for game in games_of(games.FIGHT.text.removesuffix("Rounds: rounds")):
        for before, now in pairwise(game["rounds"]):
            for place, (old, new) in enumerate(zip(before["values"], now["values"])):
                faces = [face for face, to in zip(now["faces"], now["feeds"]) if to == place]
                extra = {"you": 2, "monster": 3}[game["names"][place]]
                assert new == (max(0, old - faces[1] - extra) if len(faces) == 2 else old)
            fed.update(now["feeds"])
    assert fed == {0, 1}


def test_dice_that_two_numbers_read_belong_to_neither():
    assert not any("feeds" in each for each in games_of(games.PIG.text)[0]["rounds"])


def test_sweets_that_are_put_back_are_tokens_too():
    hands = Visit("odds", rolls=classroom.SWEETS.text).told("stage_odds")["setup"]["hands"]
    assert [kind["form"] for hand in hands for kind in hand["kinds"]] == ["token", "token"]
