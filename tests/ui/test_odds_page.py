import csv
import io
import re
import subprocess
import sys
from fractions import Fraction
from itertools import product
from urllib.parse import urlencode

import pytest

from dicelab import constants_in, evaluate, limits, with_constants
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.views.odds.gallery.classroom import SWEETS
from dicelab.ui.views.odds.gallery.examples import EXAMPLES, RULES, game_of
from dicelab.ui.views.odds.gallery.games import ATTACK, BATTLE, MOVE, PATTERNS
from tests.ui.visit import Visit


def labelled(visit, words):
    (button,) = (each for each in visit.app.button if words in each.label)
    return button.key.removeprefix("odds_")


def sliders(visit):
    return {each.label: each.value for each in visit.app.select_slider}


def csv_rows(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def printed(visit, capsys):
    exec(visit.app.code[0].value, {})
    return capsys.readouterr().out.splitlines()


def test_it_opens_on_2d6_and_a_d12():
    visit = Visit("odds")
    assert "2d6 makes at least 10 on 6 of 36 rolls: 16.7%" in visit.text
    assert visit.bars("totals_1") == dict.fromkeys(range(1, 13), 1 / 12)
    assert visit.chart("totals_1")["data"][0]["marker"]["opacity"] == [0.45] * 9 + [1] * 3


def pick(visit, title):
    (place,) = (place for place, each in enumerate(EXAMPLES) if each.title == title)
    return visit.menu("examples").click(f"example_{place}")


def lead(visit):
    return re.search(r'class="big">([^<]*)', visit.html)[1]


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda each: each.title)
def test_examples(example):
    start = Visit("odds", rolls="d2", horses=1, open="why,table,worksheet")
    visit = pick(start, example.title)
    assert not visit.problems and visit.told("stage_odds")["stops"]
    assert lead(visit) not in ("0%", "100%")
    assert visit.address["total"] == str(example.settings["total"])
    assert visit.download("odds-worksheet.html").count(b"<section>") == 2
    assert visit.undo().address["rolls"] == "d2"


def test_de_mere_wins_one_bet_and_loses_the_other():
    visit = pick(Visit("odds"), "De Méré's two bets")
    assert "one six happens with a chance of 51.8%" in visit.text
    assert "double six happens with a chance of 49.1%" in visit.text
    assert "double six happens with a chance of 50.6%" in visit.set("number_double", 25).text


@pytest.mark.parametrize(
    ("query", "said"),
    [
        ({"rolls": "3d6cs=6"}, "at least 1 on 91 of 216"),
        ({"rolls": "d6+9"}, "at least 12 on 4 of 6"),
        ({"rolls": "d6"}, "at least 3 on 4 of 6"),
        ({"rolls": "d10", "ask": "at_most"}, "at most 5 on 5 of 10"),
        ({"rolls": "3*d6", "ask": "exactly"}, "exactly 9 on 1 of 6"),
        ({"rolls": "d20\nd4"}, "d20 makes at least 10 on 11 of 20"),
        ({"rolls": "A:2d6\nB:d6"}, "A makes at least 10 on 6 of 36"),
        ({"rolls": "A:d6\nB:d20"}, "B makes at least 10 on 11 of 20"),
        ({"rolls": "6d6"}, "at least 10 with a chance of 99.82%"),
        ({"rolls": "3d6cs=6", "total": 0}, "at least 0 on 216 of 216"),
        ({"rolls": "d6+9", "total": 10}, "at least 10 on 6 of 6"),
    ],
)
def test_a_link_leads_with_a_question_in_doubt_unless_it_spells_out_its_own(query, said):
    visit = Visit("odds", **query)
    assert said in visit.text and said in visit.run().text and not visit.problems
    assert said in Visit("odds", urlencode(visit.address)).text


def test_a_typed_or_slid_roll_gets_a_question_that_suits_it():
    visit = Visit("odds", rolls="2d6", total=10)
    assert "at least 1 on 91 of 216" in visit.set("rolls", "3d6cs=6").text
    assert "8d6 makes at least 28" in visit.set("rolls", "2d6").set("dice", 8).text
    assert "d4 makes at least 4 on 1 of 4" in Visit("odds").set("rolls", "d20\nd4").text
    assert "8d6 makes at least 8 with a chance of 100%" in visit.set("total", 8).run().text


def test_this_total_comes_back_when_the_range_grows_again():
    visit = Visit("odds", rolls="3d6").set("total", 17)
    assert "2d6 makes at least 7 " in visit.set("dice", 2).text
    assert "3d6 makes at least 17 " in visit.set("dice", 1).set("dice", 3).text


def test_questions_and_chart_forms():
    visit = Visit("odds", rolls="d4\n2d2").set("ask", "at_most").set("total", 2)
    assert "d4 makes at most 2 on 2 of 4 rolls: 50%" in visit.text
    visit.menu("options")
    assert visit.set("bars", "at_least").bars("totals_1") == {1: 1, 2: 1, 3: 0.75, 4: 0.25}
    assert visit.set("bars", "at_most").bars("totals_1") == {2: 0.25, 3: 0.75, 4: 1}
    overlaid = visit.set("layout", "overlaid").chart("totals_0")
    assert [trace["name"] for trace in overlaid["data"]] == ["d4", "2d2"]


def test_sliders_show_only_when_they_change_a_roll_in_the_box():
    visit = Visit("odds").set("dice", 3).menu("options").set("bonus", -1)
    assert visit.address["rolls"] == "3d6-1\nd12"
    assert list(sliders(Visit("odds", rolls="Mine: 4d6kh3").menu("options"))) == ["This total"]
    visit = Visit("odds", rolls="Mine: 4d6kh3\nYours: 3d6").set("sides", 8)
    assert visit.address["rolls"] == "Mine: 4d6kh3\nYours: 3d8"
    assert sliders(visit)["Sides (roll 2)"] == 8


def test_a_faulty_line_leaves_the_others():
    text = "d4\n\nOops: 2d6 3\nd6"
    visit = Visit("odds").set("rolls", text)
    assert visit.problems[0].startswith("Line 3, character 11: Oops: 2d6 3 Two rolls")
    assert "<mark>3</mark>" in visit.html
    assert len(visit.bars("totals_1")) == 6
    assert visit.app.text_area("odds_rolls").value == text


def test_rolls_too_big_together():
    visit = Visit("odds", rolls="4000d6\n4001d6\nd6")
    assert (
        "Line 2, " in visit.problems[0] and "Together the rolls are too much" in visit.problems[0]
    )
    assert "d6 makes" in visit.text


def test_identical_chances():
    assert "A and C have identical chances" in Visit("odds", rolls="A: d6\nB: d4\nC: 7-d6").text


def test_a_test_is_one_chance_and_offers_to_count():
    visit = Visit("odds", rolls="d4\nPool: 5d10>=8")
    assert "Pool says yes with a chance of 99.98%" in visit.text
    assert visit.click(labelled(visit, "Count the dice")).address["rolls"] == "d4\nPool: 5d10cs>=8"


def test_explosions_state_their_cap():
    assert "reaching that cap is 1 in 10 million" in Visit("odds", rolls="d6!").text


@pytest.mark.parametrize(
    ("rolls", "note"),
    [
        ("1000d6", "99.99% or more"),
        ("d10000", "groups of 50"),
        ("d{1,2,1000000}", "evenly spaced"),
        ("d1000", "one shape"),
    ],
)
def test_big_charts_say_what_they_did(rolls, note):
    visit = Visit("odds", rolls=rolls)
    assert note in visit.text
    assert sum(visit.bars("totals_0").values()) == pytest.approx(1, abs=1e-4)


def test_the_tables_the_csv_and_the_python(downloads, capsys):
    visit = Visit("odds", rolls="Épée: 2d6\n30d6", open="summary,table,python")
    assert "7 6 16.67% 58.33% 58.33% 1/6" in visit.text
    assert f"30 1 1 in 2.2 × 10²³ 100% 1 in 2.2 × 10²³ 1/{6**30}" in visit.set("in_full", 2).text
    data = downloads["odds.csv"]()
    assert data.startswith(b"\xef\xbb\xbf")
    rows = csv_rows(data)
    assert rows[6] == [
        "Épée",
        "7",
        "16.6666666666",
        *["58.3333333333"] * 2,
        "6",
        "36",
        "1 out of 6",
    ]
    assert len(rows) == 1 + 11 + 151
    exec(visit.app.code[0].value, {})
    assert capsys.readouterr().out == "Épée 1/6 7\n30d6 1 105\n"


def test_multiples():
    visit = Visit("odds", rolls="d21", open="multiples").set("rules", "Fizz=3\nBuzz=5\nBazz=7")
    traces = {t["name"]: t["x"] for t in visit.chart("multiples_0")["data"]}
    assert (traces["FizzBazz"], traces["Buzz"]) == ([21], [5, 10, 20])
    assert "Buzz 14.29% = 1/7" in visit.text
    assert "is 0" in visit.set("rules", "Fizz = 0").problems[0]
    assert "no word" in visit.set("rules", " = 4").problems[0]


def test_the_python_lines_print_fractions_of_any_length():
    code = Visit("odds", rolls="Best: 6000d6kh3", total=18, open="python").app.code[0].value
    output = subprocess.check_output([sys.executable, "-c", code], text=True)
    assert output.startswith("Best ")
    assert len(output) > 4 * 4300


def test_sliders_follow_a_named_first_roll_under_a_title():
    visit = Visit("odds", rolls="Weapons\nSword,2d8+1\nAxe,d12")
    assert "Line 1: This looks like a title" in visit.text
    assert sliders(visit).items() >= {"Dice": 2, "Sides": 8}.items()
    assert visit.set("dice", 3).address["rolls"] == "Weapons\nSword: 3d8+1\nAxe,d12"


@pytest.mark.parametrize(
    ("text", "button", "mended"),
    [
        ("Sword 2d6\nd8", "Sword", "Sword: 2d6\nd8"),
        ("d4\n2d+2", "2d6+2", "d4\n2d6+2"),
        ("5d10>8", "Roll20", "5d10cs>=8"),
        ("6d10cs>=6 - 6d10cs=1", "once", "pool = 6d10; count(pool >= 6) - count(pool = 1)"),
        ("output 3d6 +", "output 3d6", "output 3d6"),
    ],
)
def test_one_click_mends(text, button, mended):
    visit = Visit("odds").set("rolls", text)
    assert visit.click(labelled(visit, button)).address["rolls"] == mended
    assert not visit.problems


def test_a_typo_in_a_program_keeps_the_answer_and_stills_the_sliders():
    visit = Visit("odds", rolls="N: 3\noutput Nd6", total=17)
    answer = visit.bars("totals_0")
    (problem,) = visit.set("rolls", "N: 3\noutput Nd6 ?").problems
    assert problem.startswith("Line 2, character 12: ") and "last good answer" in problem
    assert visit.bars("totals_0") == answer
    assert visit.app.select_slider("odds_number_N").disabled
    assert visit.set("rolls", "N: 4\noutput Nd6").address["total"] == "17"


def test_a_slider_that_goes_too_far_can_come_back():
    visit = Visit("odds", rolls="n = 2\n(n)d6").set("number_n", 99_999)
    assert "last good answer" in visit.problems[0]
    assert not visit.set("number_n", 3).problems
    assert visit.address["rolls"] == "n = 3\n(n)d6"


def test_hidden_options_are_said_to_be_in_force():
    visit = Visit("odds", rolls="5d10>8", dialect="roll20", bars="at_most", open="python")
    assert "chance of at most its total; rolls are read as Roll20" in visit.text
    assert visit.bars("totals_0")[0] == pytest.approx(0.7**5)
    assert "dialect='roll20'" in visit.app.code[0].value
    assert "says yes" in visit.click("undo_bars").text
    assert "In force" not in visit.text


def test_an_unknown_number_gets_a_slider(capsys):
    visit = Visit("odds", rolls="d20 + MOD", total=20, open="python")
    assert not visit.problems
    assert "MOD has no value yet, so it counts as 0" in visit.text
    assert printed(visit, capsys) == ["d20 + MOD 1/20 21/2"]
    assert visit.set("number_MOD", 3).address["rolls"] == "MOD = 3; d20 + MOD"
    assert printed(visit, capsys) == ["d20 + MOD 1/5 27/2"]


def test_constants_past_six_wait_in_a_menu():
    text = "\n".join(f"{name}: 1" for name in "ABCEFGH") + "\noutput d6+A+B+C+E+F+G+H"
    visit = Visit("odds", rolls=text).menu("more_numbers").set("number_H", 4)
    assert min(visit.bars("totals_0")) == 11


@pytest.mark.parametrize("chosen", RULES, ids=lambda each: each.title)
def test_each_game_is_one_click_away_and_is_only_a_rule(chosen):
    visit = pick(Visit("odds", open="sweep"), chosen.title)
    assert not visit.problems and not visit.app.text_area
    assert chosen.story in visit.text
    constants = [each for each in constants_in(chosen.text) if each.name in chosen.sliders]
    assert constants
    for label, constant in zip(sliders(visit), constants[: limits.SLIDERS_IN_VIEW]):
        assert f"{constant.name} = {constant.value}  # {label}, " in chosen.text
    assert visit.set("edit", True).app.text_area("odds_rolls").value == chosen.text
    assert ", in plain words: " in visit.text and "Line " not in visit.text
    corners = list(product(*((each.low, each.high) for each in constants)))
    for ends in corners if len(corners) <= 32 else corners[::51]:  # a fight has 256
        values = {c.name: n for c, n in zip(constants, ends)}
        text = with_constants(chosen.text, values)
        assert game_of(text) is chosen
        if chosen is not SWEETS or values["taken"] <= values["red"] + values["blue"]:
            assert all(result.distribution for result in evaluate(text))


def test_the_games_give_their_known_figures():
    defenders, attackers = (each.distribution for each in evaluate(BATTLE.text))
    assert [7776 * defenders.chance(n) for n in range(3)] == [2275, 2611, 2890]
    assert [7776 * attackers.chance(n) for n in range(3)] == [2890, 2611, 2275]
    normal, _, power = (each.distribution for each in evaluate(ATTACK.text))
    assert (normal.mean, power.mean) == (Fraction(10 * 15 + 24, 40), Fraction(5 * 35 + 44, 40))


def test_words_get_a_bar_each_and_keep_their_names_in_files(capsys):
    visit = Visit("odds", rolls=MOVE.text, open="table,python,multiples")
    assert "Your move most often gives “Partial success”, with a chance of 44.4%" in visit.text
    assert list(visit.bars("words_0").values()) == [10 / 36, 16 / 36, 10 / 36]
    assert sliders(visit) == {"Your skill": 1}
    visit.set("number_skill", 0)
    assert printed(visit, capsys)[0] == "Your move Miss 5/12"
    miss = csv_rows(visit.download("odds.csv"))[1]
    assert (miss[1], miss[3], miss[-1]) == ("Miss", "", "5 out of 12")


def test_many_words_lie_across_the_page():
    rows = Visit("odds", rolls=PATTERNS.text).chart("word_rows_0_0")
    chances = dict(zip(rows["layout"]["yaxis"]["ticktext"], rows["data"][0]["x"]))
    assert (chances["Yahtzee "], chances["Full house "]) == (6 / 7776, 300 / 7776)


def test_a_lost_chance_is_said_plainly():
    text = (
        "function: f N:n { if N > 2 { result: N } }\n"
        'output [f d8] named "Some" output [f d2] named "None"'
    )
    visit = Visit("odds", rolls=text, total=8, open="table")
    assert "There is never a result for None. There is no result 25% of the time" in visit.text
    assert "total is at least 8: Some, when it gives a result, 16.7%" in visit.text
    lost = [row[:3:2] for row in csv_rows(visit.download("odds.csv")) if "No result" in row[1]]
    assert lost == [["Some", "25"], ["None", "100"]]


def test_the_sweep_says_where_one_overtakes_another():
    visit = Visit(
        "odds", rolls="n = 1  # Dice, 1 to 5\nPool: (n)d6\nFlat: 10", open="sweep", total=10
    )
    assert "Pool overtakes Flat at Dice = 3." in visit.text
    assert visit.bars("sweep_mean") == {n: 3.5 * n for n in range(1, 6)}
    assert csv_rows(visit.download("sweep.csv"))[3] == ["3", "10.5", "10.0"]
    assert visit.set("measure", "chance").bars("sweep_chance")[2] == 1 / 6
    assert "None overtakes" in visit.text


def test_a_sweep_looks_past_a_guessed_range_and_says_when_a_stated_one_is_short():
    assert "overtakes 100 at Dice = 29." in Visit("odds", rolls="d6\n100", open="sweep").text
    visit = Visit("odds", rolls="n = 1  # Dice, 1 to 5\nPool: (n)d6\nFlat: 70", open="sweep")
    assert "goes from 1 to 5. A gap is still closing there" in visit.text


def test_a_line_whose_label_changes_keeps_the_colour_of_its_bars():
    visit = Visit("odds", rolls='N: 3 output 9 output Nd6 named "[N]d6" output 1', open="sweep")
    assert "Nd6 overtakes output 1 at N = 3." in visit.text
    assert visit.chart("sweep_mean")["data"][1]["name"] == "Nd6" and "[N]" not in visit.text
    assert [line["line"]["color"] for line in visit.chart("sweep_mean")["data"]] == [*COLOURS[:3]]


def test_a_plain_lists_first_roll_can_be_swept():
    visit = Visit("odds", rolls="d6\n2d6", open="sweep").set("swept", "sides")
    assert "The sliders' roll overtakes 2d6 at Sides = 14." in visit.text


MANY = 'B: 0\nloop N over {1..1170} { output d6 + N + B named "Plus [N]" }'


def test_many_outputs_get_an_overview_and_a_choice_of_bars():
    visit = Visit("odds", rolls=MANY, open="sweep,table")
    assert not visit.problems
    assert "1,170 outputs, the average runs from 4.5 (Plus 1) to 1,173.5" in visit.text
    assert visit.bars("overview") == {n: n + 3.5 for n in range(1, 1171)}
    assert "1,170. Plus 1170 1,173.5" in visit.set("listed", 47).text
    assert visit.set("drawn", [6, 8]).address["drawn"] == "7,9"
    assert min(visit.bars("totals_1")) == 10
    assert [line["name"] for line in visit.chart("sweep_mean")["data"]] == ["Plus 7", "Plus 9"]
    assert len(csv_rows(visit.download("summary.csv"))) == 1 + 1170
    assert len(csv_rows(visit.download("odds.csv"))) == 1 + 6 * 1170
    assert not visit.set("drawn", []).problems


def test_a_long_program_travels_in_a_link():
    text = "".join(f"\\ a note on the line below, number {n} \\\nX: {n}\n" for n in range(300))
    text += "output d6 + X"
    assert len(text) > 13_000
    link = urlencode(Visit("odds").set("rolls", text).address)
    assert "rolls.z=" in link
    assert min(Visit("odds", link).bars("totals_0")) == 300


def test_the_bell_forms_from_any_die():
    visit = Visit("odds", open="bell")
    assert visit.bars("bell") == {1: 4 / 6, 2: 1 / 6, 6: 1 / 6}
    visit.set("bell_pick", "A coin").set("bell_dice", 30)
    assert "With 30 dice, the bars and the bell overlap by >99%" in visit.text
    assert max(visit.bars("bell", 1).values()) == pytest.approx(visit.bars("bell")[15], rel=0.01)
    assert "last good answer" in visit.set("bell_die", "1,2,d").problems[0]
    assert "never makes a bell" in visit.set("bell_die", "4,4").text


@pytest.mark.parametrize("die", ["1,2,1000000", "d1000", "0,10"])
def test_the_bell_is_on_the_scale_of_its_bars(die):
    dice = 2 if "1000000" in die else 30
    bars, curve = Visit("odds", open="bell", bell_die=die, bell_dice=dice).chart("bell")["data"]
    assert min(curve["x"]) < min(bars["x"]) and max(bars["x"]) < max(curve["x"])
    if dice == 30:
        assert max(curve["y"]) == pytest.approx(max(bars["y"]), rel=0.02)


@pytest.mark.parametrize("button", ["try_rule", "try_game", "try_program"])
def test_the_guides_examples_work(button):
    visit = Visit("odds", open="writing,programs").set("rolls", "Mine: d7").click(button)
    assert not visit.problems and visit.told("reply")["sections"] == ["box"]
    assert {"Prize for a double", "Health", "KEEP"} & sliders(visit).keys()
    assert visit.click("text_back").address["rolls"] == "Mine: d7"
    assert visit.click(button).undo().address["rolls"] == "Mine: d7"


def test_the_sliders_follow_a_first_roll_with_spaces_in_it():
    visit = Visit("odds", rolls="2d6 + 3\nd12")
    assert visit.set("sides", 8).address["rolls"] == "2d8+3\nd12"


def test_a_game_leads_to_its_sweep_with_its_sliders_as_they_stand():
    visit = Visit("odds", **ATTACK.settings | {"edit": 0, "horses": 0}).set("number_bonus", 7)
    rolls = visit.address["rolls.z"]
    assert "overtakes" in visit.click("to_sweep").text
    assert (visit.address["rolls.z"], visit.told("reply")["sections"]) == (rolls, ["sweep"])
