"""What the browser is told, without a page around it."""

import json
from itertools import pairwise

import pytest

from dicelab import odds, race
from dicelab.notation.parser.parse import parse
from dicelab.ui.stage.boards import board_game
from dicelab.ui.stage.hands import Entrant
from dicelab.ui.stage.reel import stops_between
from dicelab.ui.stage.scenes import hops, piles


def hand(text, **options):
    return Entrant(text, "#4595e0", parse(text), odds(text), **options)


def axis(scene, lane=0):
    return scene.setup["hands"][lane]["axis"]


@pytest.mark.parametrize("text", ["2d6", "7", "d100", "100d6", "d6!", "d6*d6*d6", "d4*1000-d2"])
def test_the_pile_takes_the_shape_of_the_outline(text):
    scene = piles([hand(text)])
    (outline,) = scene.exact["outlines"]
    (stop,) = scene.source.stops(1, (40_000,))
    assert len(outline) == len(axis(scene)["labels"]) <= 50
    assert sum(stop["tallies"][0]) == 40_000
    assert [count / 40_000 for count in stop["tallies"][0]] == pytest.approx(outline, abs=0.008)


def test_bars_that_hold_several_totals_say_so():
    assert axis(piles([hand("2d6")]))["labels"] == [str(total) for total in range(2, 13)]
    assert axis(piles([hand("d100")]))["title"] == "Total, in groups of 5"
    labels = axis(piles([hand("12d6")]))["labels"]
    assert labels[0].startswith("≤")
    assert labels[-1].endswith("+")


def test_rolls_share_an_axis_unless_one_would_be_crushed():
    near, far = piles([hand("2d6"), hand("d20")]), piles([hand("2d6"), hand("100d6")])
    assert axis(near, 0) == axis(near, 1)
    assert axis(far, 0)["bars"] == tuple(range(2, 13))


def test_words_name_their_bars():
    scene = piles([hand("d20>=16", words=((0, "Miss"), (1, "Hit"))), hand("d4")])
    assert axis(scene)["labels"] == ["Miss", "Hit"]
    assert scene.exact["outlines"] == [[0.75, 0.25], [0.25] * 4]


def test_dice_that_are_dropped_or_not_drawn_are_told():
    (stop,) = piles([hand("4d6kh3"), hand("100d6")]).source.stops(1, (9,))
    kept, many = stop["throws"]
    (dropped,) = kept["dropped"]
    assert kept["faces"][dropped] == min(kept["faces"]) == sum(kept["faces"]) - kept["total"]
    assert len(many["faces"]) + many["more"] == 100


@pytest.mark.parametrize(("reach", "lowest"), [(False, 201), (True, 200)])
def test_a_long_run_sends_its_last_hops(reach, lowest):
    final = odds(f"d6+{lowest - 1}")  # only its totals matter here
    scene = hops(hand("d6"), 200, final, reach)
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
    scene = board_game(hand("d6"), board, lambda jumps: {"jumps": jumps})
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
