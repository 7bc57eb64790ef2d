import pickle
import re
import subprocess
import sys
from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from dicelab import DiceError, LimitError, odds, play_turn, race, raised_limits
from dicelab.notation.parser.parse import parse
from dicelab.ui.views.race.board import screen as board_screen
from dicelab.ui.views.race.board.distance import distance_of
from dicelab.ui.views.race.board.jumps import Jumps
from dicelab.ui.views.race.settings import EXAMPLES
from dicelab.ui.views.race.stopping.calculations import compared_plans, mean_scores, stakes_of
from dicelab.ui.views.race.stopping.match import PlayedTurns
from dicelab.ui.views.race.typed_lists import read_busts, read_jumps
from tests.boards import CHUTES_AND_LADDERS
from tests.ui.visit import Visit, all_folds


def board(**query):
    return Visit("race", game="board", **query)


def drawn_jumps(visit):
    return dict(visit.told("stage_race")["setup"]["jumps"])


def test_it_opens_on_pig():
    visit = Visit("race", open="why,stops,exact")
    assert "Stop at 20 or 21 to average 8.14 points a turn." in visit.text
    assert "Stopping at 10 is too cautious: it averages 6.87." in visit.text
    assert "balance when you hold 20 points." in visit.text
    assert "492303203/60466176" in visit.text
    assert visit.bars("scores_1")[0] == 9440899 / 15116544
    assert list(visit.bars("scores_0")) == [0, *range(10, 16)]
    averages = visit.bars("averages_0")
    assert averages[20] == averages[21] == max(averages.values()) == 492303203 / 60466176


def test_each_game_is_headed_by_its_question_and_has_one_picture():
    visit = Visit("race")
    assert visit.app.title[0].value == "When should I stop?"
    assert len(visit.app.get("plotly_chart")) == 1
    assert visit.click("other_game").app.title[0].value == "How long is this board?"
    assert len(visit.app.get("plotly_chart")) == 1
    assert "Stop at 20 or 21" in visit.set("example", "Pig").text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({}, "Lose 10 Win 2 Win 3 Win 4 Win 5 Win 6 The 5 ways to score win 23456 20 "),
        ({}, "Holding 10, the one way to bust loses 10 10: throw again"),
        ({"stop": 25}, "Holding 25, the one way to bust loses 25 25: stop"),
        ({"dice": 2, "bust": 7}, "balance when you hold 210 ÷ 6 = 35 points"),
        ({"bust": "1,2,3,4"}, "balance when you hold 11 ÷ 4 = 2.75 points"),
        ({"roll": "d{0,1,5}"}, "0 Nothing 1 Lose 10 5 Win 5 The one way to score wins"),
        ({"dice": 6, "bust": "6 to 15"}, "On average, the throws that score win"),
        ({"bust": ""}, "There is a choice only when"),
    ],
)
def test_one_more_throw_is_counted_face_by_face(query, said):
    visit = Visit("race", open="why", **query)
    assert said in " ".join(visit.text.split())


@pytest.mark.parametrize(
    "query",
    [
        {"roll": "d{2,9}", "bust": 9, "stop": 1},
        {"roll": "d{1,9}", "bust": 9, "stop": 1},
        {"roll": "d{1,4000000000}", "bust": 4000000000, "stop": 1},
        {"game": "board", "goal": 1, "jumps": "", "throws": 1, "overshoot": "pass"},
        {"game": "board", "goal": 1, "jumps": "5:2", "throws": 1, "a_roll": "d1"},
        {"game": "board", "goal": 1, "jumps": "", "a_roll": "d1", "versus": "dice"},
        {"game": "board", "goal": 2, "jumps": "1:2", "throws": 1, "a_sides": 2, "versus": "pass"},
    ],
)
def test_one_of_anything_is_singular(query):
    text = Visit("race", open=all_folds("race"), **query).text
    units = "points|throws|ways|squares|turns|snakes|ladders|dice|sides|others|totals"
    assert not re.findall(rf"(?<![\d.,])1 (?:{units})\b", text)


def test_the_visitors_number_is_judged():
    visit = Visit("race", open="stops")
    assert "That is your choice, and no number does better" in visit.set("stop", 21).text
    assert "Stopping at 100 is too greedy" in visit.set("stop", 100).text
    assert max(visit.bars("averages_0")) == 100


def test_close_averages_are_told_apart():
    text = Visit("race", sides=20, stop=205).text
    best, mine = text.split("average ")[1].split()[0], text.split("averages ")[1].split()[0]
    assert float(mine.rstrip(".")) < float(best)


def test_busts_are_tapped():
    visit = Visit("race").menu("options").set("bust_pills", [1, 2])
    assert "Stop at 9 or 10" in visit.text
    assert visit.address["bust"] == "1,2"
    assert "No throw busts" in visit.set("bust_pills", []).text
    assert "No throw scores" in visit.set("bust_pills", [1, 2, 3, 4, 5, 6]).text


def test_many_totals_have_a_box_and_a_typo_keeps_the_answer():
    visit = Visit("race", sides=30, bust="1 to 10").menu("options").set("bust", "1 to ten")
    assert "“ten” cannot be read here" in visit.problems[0]
    assert "Stop at 41 or 42" in visit.text
    assert visit.address["bust"] == "1 to ten"


def test_the_match_follows_each_stopping_number():
    hands = Visit("race").told("stage_race")["setup"]["hands"]
    bins = tuple(tuple(hand["lane"]["bins"]) for hand in hands)
    stops = PlayedTurns(parse("d6"), (1,), (10, 20), bins).stops(3, tuple(range(1, 3001)))
    cards, player, held = ([], []), 0, 0
    for stop in stops:
        assert (stop["player"], stop["held"]) == (player, held)
        (face,) = stop["throws"][player]["faces"]
        held = 0 if face == 1 else held + face
        if face == 1 or held >= (10, 20)[player]:
            cards[player].append(held)
            player, held = 1 - player, 0
        assert stop["scores"] == [sum(card) for card in cards]
    for card, lowest, tally in zip(cards, bins, stops[-1]["tallies"], strict=True):
        assert {score: n for score, n in zip(lowest, tally) if n} == Counter(card)
    # Released links show these turns.
    first = [play_turn("d6", (10, 20)[turn % 2], [1], 60 + turn)[-1].total for turn in range(20)]
    assert (cards[0][:10], cards[1][:10]) == (first[::2], first[1::2])


def test_the_board_opens_on_snakes_and_ladders():
    visit = board(open="first").menu("options")
    assert drawn_jumps(visit) == CHUTES_AND_LADDERS
    assert "39.23 throws on average" in visit.text
    assert "first of two players wins 50.79%" in visit.text
    assert "too low by at most 1 in 1 trillion" in visit.text
    assert min(visit.bars("lengths_0")) == 7
    assert "Not drawn: 4.9% that take more than 89 throws." in visit.text
    assert sum(visit.bars("lengths_0").values()) == pytest.approx(1 - 0.049, abs=0.0005)
    assert "43.32 throws" in visit.set("overshoot", "bounce").text


def test_a_solved_board_states_no_bound():
    visit = board(goal=2, jumps="", overshoot="pass", throws=1, open="where,first,exact")
    assert visit.bars("lengths_0") == {1: 5 / 6, 2: 1 / 6}
    assert visit.bars("squares_0") == {1: 1 / 6}
    assert "31/36" in visit.text
    assert "second player wins 13.8889%" in visit.text
    assert "too low" not in visit.text
    assert "Not drawn" not in visit.text


def test_the_throws_move_the_chance_the_bars_and_the_shading():
    visit = board(goal=12, jumps="", open="where").set("throws_shown", 2)
    assert "2.8%" in visit.text
    assert visit.bars("squares_0") == {n: (6 - abs(n - 7)) / 36 for n in range(2, 12)}
    assert visit.told("stage_race")["setup"]["exact"]["shades"]["7"] == 1


def test_two_rules_side_by_side():
    visit = board().set("versus", "pass")
    assert visit.text.index("39.23 throws") < visit.text.index("35.83 throws")
    assert visit.bars("lengths_0") != visit.bars("lengths_1")
    visit.menu("options").set("overshoot", "pass")
    assert visit.text.index("35.83 throws") < visit.text.index("39.23 throws")


def test_two_dice_side_by_side():
    visit = board(goal=4, jumps="", overshoot="pass", versus="dice", b_dice=2, open="where")
    assert (visit.bars("lengths_0")[1], visit.bars("lengths_1")[1]) == (3 / 6, 33 / 36)
    assert "2 dice with 4 sides" in visit.set("b_sides", 4).text


def test_a_board_that_may_never_finish_says_why():
    visit = board(goal=3, jumps="", a_dice=2, a_sides=2, open=all_folds("race"))
    assert "may never finish: a token can be trapped on or before square 2" in visit.text
    assert "ever finishing is 66.67%" in visit.text
    assert "Neither ever finishes 11.1111%" in visit.text
    walled = board(goal=9, jumps="3:1,4:1", a_sides=2, open=all_folds("race"))
    assert "never finishes" in walled.text
    assert "jump that leads back" in walled.text
    assert not walled.problems


def test_jumps_past_the_goal_are_kept_for_later():
    visit = board(jumps="4:14,16:6,28:84").set("goal", 20)
    assert drawn_jumps(visit) == {4: 14, 16: 6}
    assert "1 snake or ladder lies past the goal" in visit.text
    assert 28 in drawn_jumps(visit.set("goal", 100))
    assert Jumps({4: 14}, {28: 84}).replaced({5: 2}) == {"jumps": "5:2,28:84"}


def test_clearing_the_board_can_be_undone():
    visit = board()
    assert drawn_jumps(visit.click("clear")) == {}
    assert drawn_jumps(visit.undo()) == CHUTES_AND_LADDERS


def test_a_circle_from_a_link_is_drawn_and_mended_by_a_tap():
    visit = board(goal=20, jumps="2:4, 4:14, 14:4")
    assert "4 → 14 → 4 go round for ever" in visit.text
    assert drawn_jumps(visit) == {2: 4, 4: 14, 14: 4}
    assert visit.told("stage_race")["setup"]["circle"] == [4, 14]
    visit.send(("stage_race", {"choice": [14, 14]})).run()
    assert "throws on average" in visit.text
    assert "go round for ever" in visit.undo().text


def test_a_board_that_cannot_be_read_opens_its_box():
    visit = board(jumps="4:14, 4:9")
    assert "both to 14 and to 9" in visit.problems[0]
    assert drawn_jumps(visit.set("jumps", "4:9")) == {4: 9}


def squares_by_following(throw, rules):
    """Slid, climbed and wasted, added up over the first 2,000 throws in floats."""
    here, sums = {0: 1.0}, [0.0] * 3
    for _ in range(2_000):
        after = Counter()
        for (square, chance), (thrown, ways) in product(here.items(), throw.ways.items()):
            chance, at = chance * ways / throw.out_of, square + thrown
            if at > rules.goal:
                at = {"pass": rules.goal, "stay": square}.get(rules.overshoot, 2 * rules.goal - at)
            at = max(at, 0)
            sums[2] += chance * (square + thrown - at)
            while at in rules.jumps:
                sums[rules.jumps[at] > at] += chance * abs(rules.jumps[at] - at)
                at = rules.jumps[at]
            after[at] += chance * (at != rules.goal)
        here = +after
    return sums


@pytest.mark.parametrize("overshoot", ["pass", "stay", "bounce"])
@pytest.mark.parametrize("throw", ["d6", "d{1,1,3,3}", "d6-2"])
@pytest.mark.parametrize("jumps", [{2: 7}, {3: 9, 9: 5, 5: 6, 11: 3, 8: 12}])
def test_the_squares_thrown_are_all_accounted_for(throw, jumps, overshoot):
    found = race(throw, 12, jumps=jumps, overshoot=overshoot)
    distance = distance_of(found.throw, found.board, found.expected_throws)
    followed = squares_by_following(found.throw, found.board)
    assert [float(each) for each in distance[:3]] == pytest.approx(followed)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({}, "(1 + 2 + 3 + 4 + 5 + 6) ÷ 6 = 3.5 squares.So it takes 137.29 ÷ 3.5 = 39.23 throws"),
        ({"goal": 30, "jumps": "", "a_dice": 2}, "caught on square 29"),
        ({"goal": 9, "jumps": "3:1,4:1", "a_sides": 2}, "3, then down to 1"),
        ({"goal": 5, "jumps": "", "a_roll": "d{-1,1}"}, "there is no short count"),
    ],
)
def test_why_a_board_is_as_long_as_it_is(query, said):
    assert said in board(open="why", **query).text


def test_what_each_jump_is_worth():
    # Without the ladder a coin takes 9/4 throws to pass 3, and with it 3/2.
    visit = board(goal=3, jumps="1:3", a_sides=2, overshoot="pass", open="jumps")
    assert f"Ladder from 1 to 3 Saves {float(Fraction(9, 4) - Fraction(3, 2))}" in visit.text


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_example_answers(name):
    visit = Visit("race", open=all_folds("race"), **EXAMPLES[name])
    assert not visit.problems
    assert visit.app.get_by_key("race_example").value == name
    assert visit.told("stage_race")["most"]


@pytest.mark.parametrize(
    "text",
    [
        "4:14,16:6",
        "Ladder from 4 to 14, and snake 16 → 6.",
        "\ufeffStart\tEnd\r\n4\t14\r\n\r\n16\t6\r\n",
        '"4","14"\n"16","6"',
        "4.0;14.0\n16.0;6.0",
        "{4: 14, 16: 6}",
        "４–１４\u00a016 - 6",
    ],
)
def test_jumps_as_people_write_them(text):
    assert read_jumps(text) == {4: 14, 16: 6}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("4:14, 16", "“16” cannot"),
        ("4\n14", "“4” cannot"),
        ("1,4,14\n2,16,6", "“14” cannot"),
        ("4:14.5", "“4” cannot"),
        ("10:-5", "“10” cannot"),
        ("4:14, 4:9", "both to 14 and to 9"),
    ],
)
def test_jumps_that_are_refused(text, message):
    with pytest.raises(DiceError, match=message):
        read_jumps(text)


@pytest.mark.parametrize(
    ("text", "busts"),
    [("1-3", (1, 2, 3)), ("3 – 1", (1, 2, 3)), ("−2 −1", (-2, -1)), ("1 or 6", (1, 6)), ("", ())],
)
def test_busts_as_people_write_them(text, busts):
    assert read_busts(text, range(-6, 7)) == busts


@pytest.mark.parametrize("text", ["1.5", "1,000", "ones", "d6"])
def test_busts_that_are_refused(text):
    with pytest.raises(DiceError, match="cannot be read here"):
        read_busts(text, range(7))


def test_a_best_number_too_far_off_to_draw_is_still_given():
    visit = Visit("race", sides=60, open="stops")
    assert "Stop at 1,829 or 1,830" in visit.text
    assert "Only the numbers up to 1,000 are drawn" in visit.text


def test_the_why_gives_the_length_without_snakes_and_ladders():
    # With a coin's 1 or 2, the goal of 3 takes 9/4 throws. A ladder from 1 to 3 makes it 3/2.
    rules = {"goal": 3, "a_sides": 2, "overshoot": "pass", "open": "why"}
    said = "1.5 throws.Without the ladder it would take 2.25 throws."
    assert said in board(jumps="1:3", **rules).text
    assert "Without the snakes and ladders it would take 33.33 " in board(open="why").text
    assert "Without the" not in board(jumps="", **rules).text
    assert "Without the snake and ladders it" in board(jumps="2:9,3:8,7:1", open="why").text


def test_a_board_is_answered_although_its_empty_form_is_too_much_work():
    ladders = ",".join(f"{square}:1000" for square in range(10, 25))
    visit = board(goal=1000, a_roll="d20-5", jumps=ladders, open="why")
    assert not visit.problems
    assert "So it takes" in visit.text
    assert "Without the" not in visit.text


def test_a_lagging_browser_may_send_a_comparison_that_is_no_longer_offered():
    visit = board(goal=20, versus="bounce").menu("options")
    visit.app.get_by_key("race_overshoot").set_value("bounce")
    sent = visit.app._tree.get_widget_states()
    for _ in range(2):
        visit.app._run(sent, timeout=60)
    assert not visit.run().problems
    assert (visit.address["overshoot"], visit.address["versus"]) == ("bounce", "stay")


def test_a_comparison_says_which_side_each_remark_is_about():
    text = board(versus="dice", b_dice=2).text
    assert "more than 89 throws, 4.9% with “1 die” and 1 in 1,640 with “2 dice”." in text
    assert re.search(r"2 dice ?: This board may never finish", text)


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"dice": 5, "bust": "5"}, "too cautious: the best number is 136,075 or 136,076, but"),
        ({"sides": 100, "dice": 10, "bust": "10"}, "The best number is too large to find."),
        ({"roll": "d{1,2,3,4000,30000}"}, "Stopping at 10 averages"),
    ],
)
def test_the_visitors_turn_is_shown_although_the_best_is_too_much(query, said):
    visit = Visit("race", open=all_folds("race"), **query)
    assert not visit.problems
    assert "Stopping at 10 averages" in visit.text and said in visit.text
    assert sum(visit.bars("scores_0").values()) == pytest.approx(1, abs=0.001)


def test_millions_of_best_numbers_are_never_listed():
    throw = odds("d{1,2000000}")
    assert len(pickle.dumps(stakes_of(throw, [1]))) < 1_000
    assert "Stop at 1 to 4,000,000" in Visit("race", roll="d{1,2000000}").text


def test_a_long_turn_comes_back_small():
    assert len(pickle.dumps(compared_plans(odds("d100"), [1], (3_000, 5_049)))) < 100_000


def test_fewer_averages_are_drawn_where_all_are_too_much():
    with raised_limits(steps=50_000):
        means = mean_scores(odds("d6"), [1], 1_000)
    assert 20 < len(means) < 1_000
    assert means[19] == 492303203 / 60466176


def test_a_board_is_shown_although_its_throws_are_too_many_to_follow():
    visit = board(goal=200, jumps="", a_sides=100, throws=2_000, open=all_folds("race"))
    assert not visit.problems
    assert "throws on average" in visit.text and "first of two players wins" in visit.text
    assert "for this many throws is too much" in visit.text


def test_a_board_is_shown_although_its_comparison_is_too_much(monkeypatch):
    def refusing(doing, function, throw, *arguments):
        if throw == odds("2d6"):
            raise LimitError("Too much.")
        return function(throw, *arguments)

    monkeypatch.setattr(board_screen, "computed", refusing)
    visit = board(versus="dice")
    assert not visit.problems
    assert "39.23 throws" in visit.text and "shown alone" in visit.text


@pytest.mark.slow
def test_every_link_of_a_long_chain_is_weighed():
    jumps = ",".join(f"{square}:{square + 1}" for square in range(1, 999))
    visit = board(goal=1_000, jumps=jumps, open=all_folds("race"))
    assert not visit.problems
    assert "Ladder from 500 to 501 Saves 1" in visit.text


def test_the_calculations_do_not_load_streamlit():
    names = "board.calculations", "board.distance", "stopping.calculations", "stopping.match"
    modules = ", ".join(f"dicelab.ui.views.race.{name}" for name in names)
    code = f"import sys, {modules}; sys.exit('streamlit' in sys.modules)"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_busts_that_overlap_are_listed_once():
    assert read_busts("5 to 9, 1 to 6, 2, 9", range(12)) == tuple(range(1, 10))
