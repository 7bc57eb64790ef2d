"""The score of a match, against one kept throw by throw."""

import pytest

from dicelab import limits
from dicelab.notation.parser.parse import parse
from dicelab.simulation.trials import Experiment
from dicelab.ui.views.tournament.scoring import WINS_NEEDED, FirstToWin, Scored


def source(kind, *rolls):
    return kind(Experiment(tuple(map(parse, rolls))), ((0,),) * len(rolls))


def kept_by_hand(stops, visitors):
    scores = [[0, 0] for _ in range(visitors)]
    for stop in stops:
        yours, house, *friends = (throw["total"] for throw in stop["throws"])
        for score, own in zip(scores, (yours, *friends)):
            score[0] += own > house
            score[1] += house > own
        yield [list(score) for score in scores]


def test_each_visitor_is_scored_against_the_same_throw():
    match = source(Scored, "d4", "d6", "2d3")
    stops = match.stops(3, tuple(range(1, 151)))
    assert [stop["scores"] for stop in stops] == list(kept_by_hand(stops, 2))
    assert match.stops(3, (140,))[0]["scores"] == stops[139]["scores"]


@pytest.mark.parametrize("seed", range(20))
def test_a_match_ends_on_the_winning_throw(seed):
    match = source(FirstToWin, "d4", "d4")
    stops = match.stops(seed, tuple(range(1, match.extent(seed).rolls + 1)))
    *_, (before,), (last,) = kept_by_hand(stops, 1)
    assert max(before) + 1 == max(last) == WINS_NEEDED


def test_endless_ties_are_cut_short():
    assert source(FirstToWin, "3", "3").extent(1).rolls == limits.MATCH_THROWS
