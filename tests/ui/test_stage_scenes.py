"""What the browser is told, without a page around it."""

import json
from fractions import Fraction
from itertools import pairwise

import pytest

from dicelab import odds, race
from dicelab.notation.parser.parse import parse
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared, named_bars
from dicelab.ui.stage import scenes
from dicelab.ui.stage.boards import board_game
from dicelab.ui.stage.hands import Entrant
from dicelab.ui.stage.reel import stops_between


def hand(text, **options):
    return Entrant(text, "#4595e0", parse(text), odds(text), **options)


def bars_of(hands, **options):
    return compared([Series.of(each.name, each.colour, each.chances) for each in hands], **options)


def piles(hands, **options):
    return scenes.piles(hands, bars_of(hands), **options)


def lane(scene, place=0):
    return scene.setup["hands"][place]["lane"]


@pytest.mark.parametrize(
    "text", ["2d6", "7", "d100", "d1000", "100d6", "d6!", "d6*d6*d6", "d4*1000-d2", "d9000"]
)
def test_each_pile_stands_on_the_bars_whose_chance_it_has(text):
    scene, (trace,) = piles([hand(text)]), bars_of([hand(text)]).figures[0]["data"]
    (stop,) = scene.source.stops(1, (40_000,))
    under = [
        sum(y for x, y in zip(trace["x"], trace["y"]) if span and span[0] < x < span[1])
        for span in lane(scene)["spans"]
    ]
    assert sum(under) == pytest.approx(sum(trace["y"]))
    assert sum(stop["tallies"][0]) == 40_000
    assert [count / 40_000 for count in stop["tallies"][0]] == pytest.approx(under, abs=0.008)


def test_piles_that_hold_several_totals_say_so():
    grouped = [lane(piles([hand(text)]))["isGrouped"] for text in ("2d6", "d100", "d1000")]
    assert grouped == [False, False, True]


def test_overlaid_hands_share_a_panel_and_words_keep_their_order():
    numbered, worded = [hand("d4"), hand("d6")], hand("d20>=16", words=((1, "Hit"), (0, "Miss")))
    words = named_bars(
        [(worded.name, worded.colour, {"Hit": Fraction(1, 4), "Miss": Fraction(3, 4)})], "Result"
    )
    scene = scenes.piles([*numbered, worded], bars_of(numbered, overlaid=True), words)
    places = [(lane(scene, place)["panel"], lane(scene, place)["slot"]) for place in range(3)]
    assert places == [(0, (0, 2)), (0, (1, 2)), (1, (0, 1))]
    spans = dict(zip(lane(scene, 2)["bins"], lane(scene, 2)["spans"]))
    assert (spans[1], spans[0]) == ((-0.5, 0.5), (0.5, 1.5))


def test_the_line_counts_the_rolls_that_were_asked_about():
    scene = piles([hand("d4"), hand("2d6")], asked=[None, (10, 12, "at least 10")])
    (line,), stop = scene.exact["lines"], scene.source.stops(1, (500,))[-1]
    seen = dict(zip(lane(scene, 1)["bins"], stop["tallies"][1]))
    assert (line["lane"], line["chance"]) == (1, 1 / 6)
    assert stop["tallies"][2][1] == seen[10] + seen[11] + seen[12] > 0


def test_showing_a_withheld_hand_changes_no_roll():
    hands = [hand("2d6"), hand("d4+d8")]
    hidden = piles(hands, withheld=(1,))
    assert hidden.source == piles(hands).source
    assert not hidden.setup["hands"][1]["kinds"]


def test_dice_that_are_dropped_or_not_drawn_are_told():
    (stop,) = piles([hand("4d6kh3"), hand("100d6")]).source.stops(1, (9,))
    kept, many = stop["throws"]
    (dropped,) = kept["dropped"]
    assert kept["faces"][dropped] == min(kept["faces"]) == sum(kept["faces"]) - kept["total"]
    assert len(many["faces"]) + many["more"] == 100


@pytest.mark.parametrize(("reach", "lowest"), [(False, 201), (True, 200)])
def test_a_long_run_sends_its_last_hops(reach, lowest):
    final = odds(f"d6+{lowest - 1}")  # only its totals matter here
    scene = scenes.hops(hand("d6"), compared([Series.of("", "", final)]), 200, reach)
    ends = {
        stop["earlier"]["total"] + sum(throw["total"] for throw in stop["throws"])
        for stop in scene.source.stops(1, tuple(range(1, 200)))
    }
    assert ends == set(final.ways)


@pytest.mark.parametrize("texts", [("2d6", "2d6"), ("1000d6",), ("30d6", "9d20", "d100")])
def test_one_small_reel_lasts_a_whole_play(texts):
    source = piles(list(map(hand, texts))).source
    stops = source.stops(1, stops_between(0, 10_000, source.extent(1)))
    assert {*range(1, 21), 10_000} <= {stop["n"] for stop in stops}
    assert len(json.dumps(stops)) < 300_000


def test_a_game_on_a_board_is_played_to_the_end():
    board = race("d6", 20, jumps={3: 11, 17: 4}, overshoot="bounce").board
    scene = board_game(hand("d6"), board, lambda jumps: {"jumps": jumps}, None, "")
    turned = 0
    for seed in range(10):
        stops = scene.source.stops(seed, tuple(range(1, scene.source.extent(seed).rolls + 1)))
        assert [20 in stop["squares"] for stop in stops] == [False] * (len(stops) - 1) + [True]
        for stop in stops:
            walk = stop["walk"]
            assert sum(abs(a - b) for a, b in pairwise(walk)) == stop["throws"][0]["total"]
            assert stop["squares"][stop["player"]] == board.jumps.get(walk[-1], walk[-1])
            turned += len(walk) == 3
    assert turned
    assert scene.on_choice([5, 9]) == {"jumps": {3: 11, 5: 9, 17: 4}}
    assert scene.on_choice([3, 3]) == {"jumps": {17: 4}}
    assert scene.on_choice("junk") == {}
