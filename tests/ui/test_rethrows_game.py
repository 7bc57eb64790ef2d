"""What the Odds page tells the browser for the game of rethrows."""

import pytest

from dicelab.exact.best_play import Keeps
from tests.ui.visit import Visit

YAHTZEE = """hand = best_rerolls(5d6, 2)
Five alike: most_alike(hand) = 5
Plain: 5d6
Total: hand"""
PLACE = Keeps(dict.fromkeys(range(1, 7), 1), 5).place


def setup_of(rolls, **query):
    return Visit("odds", rolls=rolls, **query).told("stage_odds")["setup"]


def test_each_line_that_rethrows_has_a_game_in_the_order_written():
    setup = setup_of(YAHTZEE)
    names = [setup["hands"][game["lane"]]["name"] for game in setup["games"]]
    assert names == ["Five alike", "Total"]
    alike, total = setup["games"]
    assert (alike["isChance"], total["isChance"]) == (True, False)

    def worth(game, keep, left):
        return game["worths"][game["ranks"][left - 1][PLACE[keep]]]

    assert worth(alike, (4, 4, 4), 2) == "9.3%"  # 11/36 for each of two dice
    assert worth(alike, (4, 4, 4), 1) == "2.8%"
    assert worth(alike, (4, 3), 1) == "0%"
    assert worth(total, (6,), 2) == "23"  # 6, and four dice that are each worth 4.25
    hand = PLACE[6, 5, 4, 2, 1] - len(total["ranks"][0])
    assert [each[hand] for each in total["best"]] == [PLACE[6, 5, 4], PLACE[6, 5]]
    assert (total["totals"][hand], total["worths"][total["finalRanks"][hand]]) == (18, "18")


def test_weighted_words_and_other_dice():
    rolls = 'p = best_rerolls(1d{"<b>Hit</b>", "Miss": 3}, 1); count(p = "<b>Hit</b>") * d6'
    (game,) = setup_of(rolls)["games"]
    assert dict(zip(game["names"], game["shares"])) == {"<b>Hit</b>": 0.25, "Miss": 0.75}
    assert dict(zip(game["names"], game["totals"])) == {"<b>Hit</b>": None, "Miss": 0}
    assert game["worths"] == ["0", "0.88", "3.5"]


@pytest.mark.parametrize("rolls", ["5d6", "best_rerolls(5d6, 0)"])
def test_there_is_no_game_without_a_choice(rolls):
    visit = Visit("odds", rolls=rolls)
    assert "games" not in visit.told("stage_odds")["setup"]
    assert "by hand" not in visit.text


def test_the_advice_is_not_sent_while_the_answer_is_hidden():
    assert "games" not in setup_of(YAHTZEE, guess=1)


@pytest.mark.parametrize("rolls", ["best_rerolls(13d2, 1)", "best_rerolls(5d6, 50)"])
def test_a_pool_that_is_too_large_for_the_game_says_so_and_still_rolls(rolls):
    visit = Visit("odds", rolls=rolls)
    told = visit.told("stage_odds")
    assert "games" not in told["setup"]
    assert told["stops"]
    assert "too many dice, sides or rethrows to play by hand" in visit.text
