import csv
import io
import re

import pytest

from dicelab import limits, odds
from dicelab.ui.views.twins import settings
from tests.ui.visit import Visit

TWO_D6 = {total: (6 - abs(total - 7)) / 36 for total in range(2, 13)}


def test_it_opens_on_sichermans_pair():
    visit = Visit("twins")
    assert "Yes: 1 other way" in visit.text
    assert visit.dice == ["1, 2, 3, 4, 5, 6"] * 2 + ["1, 2, 2, 3, 3, 4", "1, 3, 4, 5, 6, 8"]
    assert visit.bars("totals_0") == visit.bars("totals_1") == TWO_D6


def test_no_twin_comes_with_a_reason_and_a_way_on():
    visit = Visit("twins").set("sides", 7)
    assert "No." in visit.text
    assert "7 is a prime" in visit.text
    assert "Twin 1 of 3" in visit.click("nearby").text
    assert "35 ways" in visit.set("sides", 6).menu("options").set("each", "5, 7").text


@pytest.mark.parametrize(("name", "count"), list(zip(settings.TWINS, [1, 1, 3, 3, 4, 7])))
def test_examples(name, count):
    visit = Visit("twins", sides=9).set("example", name)
    assert f"Yes: {count} " in visit.text
    assert visit.bars("totals_0") == visit.bars("totals_1")


def test_stepping_through_twins_starts_again_with_new_dice():
    visit = Visit("twins", sides=8, twin=3)
    assert visit.dice[2:] == ["1, 2, 2, 3, 3, 4, 4, 5", "1, 3, 5, 5, 7, 7, 9, 11"]
    assert "Twin 1 of 7" in visit.set("sides", 12).text


def test_a_typed_target_brings_its_own_sides():
    visit = Visit("twins", target="d6+d8")
    assert "Yes: 5 other ways to number dice with 6 and 8 sides" in visit.text
    assert visit.app.select_slider("twins_sides").disabled


def test_the_folds():
    visit = Visit("twins", open="grids,differences,how")
    assert visit.html.count('class="marked"') == 12
    for words in (
        "4 of 36 rolls, 11.1%",
        "Die 2 4.5 1 to 8",
        "16,807",
        "462",
        "213,444",
        "above 8",
    ):
        assert words in visit.text
    assert "1 − x + x2 – ●●" in visit.text


def test_a_bonus_is_on_no_face():
    visit = Visit("twins", target="2d6+1", open="differences")
    assert visit.dice[:2] == ["1, 2, 3, 4, 5, 6"] * 2
    assert re.findall(r"Doubles: (\d+) of 36", visit.text)[0] == "6"


def test_a_rule_is_a_target():
    visit = Visit("twins", target="a = d6; b = d6; if a > b then a + b else b + a")
    assert "Yes: 2 ways" in visit.text
    assert visit.bars("totals_1") == TWO_D6


def test_a_rule_that_gives_words_is_no_target():
    visit = Visit("twins", target='if d6 > 3 then "hit" else "miss"')
    assert "gives words" in visit.problems[0]
    assert "Yes: 1 other way" in visit.click("undo_target").text


def test_hidden_options_are_shown_and_undone():
    visit = Visit("twins", target="d6+d8", each="4, 12", lowest=0)
    assert "In force: target d6+d8; sides 4, 12; lowest face 0." in visit.text
    assert "Yes: 1 other way" in visit.click("undo_target").text
    assert "In force" not in visit.text


@pytest.mark.parametrize("mode", [{}, {"find": 1}])
def test_no_twin_leads_to_the_closest_dice(mode):
    visit = Visit("twins", each="5, 7", lowest=0, **mode).click("closest")
    wanted = {"job": "closest", "target": "2d6", "each": "5,7", "low": "0"}
    assert visit.address.items() >= wanted.items()
    assert not visit.problems


def listed(visit):
    return [int(each.label[5:]) for each in visit.app.button if each.label.startswith("Twin ")]


@pytest.mark.parametrize(
    ("sort", "column"), [("largest", "Largest face"), ("distinct", "Distinct faces")]
)
def test_the_list_and_the_csv_are_sorted_over_all_rows(sort, column):
    visit = Visit("twins", sides=24, twin=30, open="all")
    assert listed(visit) == list(range(21, 31))
    visit.set("sort", sort).set("reverse", True)
    rows = list(csv.DictReader(io.StringIO(visit.download("twins.csv").decode("utf-8-sig"))))
    figures = [int(row[column]) for row in rows]
    assert len(rows) == 32
    assert figures == sorted(figures, reverse=True)
    assert all(odds(f"{row['Die 1']}+{row['Die 2']}") == odds("2d24") for row in rows)
    assert listed(visit) == [int(row["Twin"]) for row in rows[:10]]
    (chosen,) = (row for row in rows if row["Twin"] == "30")
    assert chosen["Die 2"] == "d{" + visit.dice[3].replace(" ", "") + "}"


def test_only_a_row_changes_the_chosen_twin():
    visit = Visit("twins", sides=24, twin=7, open="all")
    chosen = visit.dice[2:4]
    visit.set("sort", "distinct").set("reverse", True)
    visit.app.session_state["twins_sheet"] = 3
    assert visit.run().address["sheet"] == "3"
    assert "Twin 7 of 32" in visit.text
    assert visit.dice[2:4] == chosen
    number, row = listed(visit)[0], visit.dice[4:6]
    assert f"Twin {number} of 32" in visit.click(f"row_{number}").text
    assert visit.dice[2:4] == row


def test_the_stage_rolls_both_sets():
    told = Visit("twins", rolled=100, seed=7).told("stage_twins")
    assert [hand["name"] for hand in told["setup"]["hands"]] == ["Ordinary dice", "Twin"]
    assert told["setup"]["hands"][1]["kinds"][1]["faces"] == [1, 3, 4, 5, 6, 8]
    assert told["at"] == 100


@pytest.mark.parametrize(
    ("sides", "right"), [(7, "Not at all"), (6, "In just one way"), (8, "In several ways")]
)
def test_nothing_gives_the_answer_away_before_the_guess(sides, right):
    visit = Visit("twins", guess=1, sides=sides, open="all,grids,try,print")
    assert not re.search(r"Yes|No\.|[Tt]win", visit.text)
    assert len(visit.dice) == 2
    assert len(visit.told("stage_twins")["setup"]["hands"]) == 1
    assert not visit.app.expander
    next(each for each in visit.app.button if each.label == right).click()
    assert "You got it!" in visit.run().text
    assert "You got it!" not in visit.set("sides", 9).text


def test_the_worksheet_follows_the_settings():
    sheet = Visit("twins", sides=4, open="worksheet").download("twin-dice.html").decode()
    assert "<kbd>1</kbd><kbd>3</kbd><kbd>3</kbd><kbd>5</kbd>" in sheet
    assert "Ordinary dice: 4 of 16 rolls, 25%. Strange dice: 3 of 16 rolls" in sheet
    none = Visit("twins", sides=5, open="worksheet").download("twin-dice.html").decode()
    assert "No other way of numbering two five-sided dice" in none


SICHERMAN = [[1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8]]
ORDINARY = [1, 2, 3, 4, 5, 6]


def board(visit):
    return visit.told("twins_board")


def tap(visit, dice, first=None, **sent):
    now = {"puzzle": board(visit)["puzzle"], "dice": dice}
    return board(visit.send(("twins_board", now | sent), first=first).run())


def test_finding_the_twin_without_being_shown_it():
    visit = Visit("twins").click("find")
    assert (visit.dice, list(visit.app.expander)) == ([], [])
    assert (board(visit)["dice"], board(visit)["standing"]) == ([ORDINARY] * 2, "ordinary")

    near = tap(visit, [SICHERMAN[0], [1, 3, 4, 5, 6, 7]])
    assert near["headline"] == "7 of 11 totals match"
    assert "Too often (▲): 8 and 9. Too seldom (▼): 11 and 12." in near["advice"]
    assert [bar["ways"] for bar in near["bars"]] == [1, 2, 3, 4, 5, 6, 6, 5, 3, 1, 0]
    assert board(Visit("twins", **visit.address))["dice"] == near["dice"]
    assert "Print your dice" not in visit.text

    assert tap(visit, [ORDINARY[::-1], ORDINARY])["standing"] == "ordinary"
    assert tap(visit, [SICHERMAN[1][::-1], SICHERMAN[0]])["standing"] == "won"
    assert visit.download("my-cut-and-fold-sheet.svg").count(b'class="face"') == 12


def test_reports_that_are_old_or_malformed_change_nothing():
    visit = Visit("twins", find=1)
    tap(visit, SICHERMAN, first=5)
    for dice, report in [
        ([ORDINARY] * 2, {"first": 4}),
        ([ORDINARY] * 2, {"puzzle": "another"}),
        ([ORDINARY], {}),
        ([ORDINARY, ["1"] * 6], {}),
    ]:
        assert tap(visit, dice, **report)["dice"] == SICHERMAN


def test_the_board_follows_the_dice_and_sides_and_hints_come_singly():
    visit = Visit("twins", find=1).click("hint")
    assert "Hint 1 of 10. The lowest total is 2" in visit.text
    assert "Hint 2" not in visit.text
    tap(visit, SICHERMAN)
    assert board(visit.set("dice", 3).set("sides", 4))["dice"] == [[1, 2, 3, 4]] * 3
    assert "Hint" not in visit.text
    assert "add up to 4 × 15/2 = 30" in visit.click("hint").click("hint").click("hint").text


@pytest.mark.parametrize(
    "query", [{"each": "4, 9"}, {"target": "2d6kh2*1"}, {"target": "d36-1", "lowest": 0}]
)
def test_no_game_starts_won(query):
    assert board(Visit("twins", find=1, **query))["standing"] == "trying"


@pytest.mark.parametrize(
    ("query", "dice"),
    [
        ({}, [SICHERMAN[0], [1, 3, 4, 5, 6, 7]]),
        ({"try1": "1-6", "try2": "1–3, 7"}, [ORDINARY, [1, 2, 3, 7]]),
        ({"try1": "2d6", "try2": "-1 0 1"}, [ORDINARY, ORDINARY, [-1, 0, 1]]),
        ({"sides": 4}, [[1, 2, 3, 4]] * 2),
    ],
)
def test_links_with_typed_dice_open_them(query, dice):
    assert board(Visit("twins", open="try", **query))["dice"] == dice


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [("try1", "1,,2", "face is missing"), ("faces", "1;2", "a slash"), ("try2", "d9999", "2,000")],
)
def test_faulty_dice_in_a_link_are_named(key, text, cause):
    visit = Visit("twins", find=1, **{key: text})
    assert key in visit.problems[0]
    assert cause in visit.problems[0]
    assert board(visit)["dice"] == [ORDINARY] * 2


def test_a_search_cut_short_never_passes_for_complete(fresh_server, monkeypatch, downloads, capsys):
    with monkeypatch.context() as patch:
        patch.setattr(limits, "SEARCH_SETS", 5)
        visit = Visit("twins", sides=24, open="all")
    for _ in range(2):  # the second time comes from the cache
        assert "Yes: at least 5 other ways" in visit.text
        visit.run()
    assert list(downloads) == ["some-twins.csv"]
    exec(visit.app.code[0].value, {})
    assert len(capsys.readouterr().out.splitlines()) == 33
    assert "Yes: 32 other ways" in visit.click("again").text


def test_a_search_out_of_time_with_nothing_does_not_say_no(fresh_server, monkeypatch):
    monkeypatch.setattr(limits, "SEARCH_SECONDS", -1)
    assert "Not known." in Visit("twins").text


@pytest.mark.parametrize(
    ("key", "text", "cause"),
    [
        ("each", "four", "as in 4, 9"),
        ("each", "0, 6", "at least 1"),
        ("target", "2d", "how many sides"),
    ],
)
def test_bad_options_stay_as_typed(key, text, cause):
    visit = Visit("twins").menu("options").set(key, text)
    assert cause in visit.problems[0]
    assert visit.app.text_input(f"twins_{key}").value == text
    assert "Yes: 1 other way" in visit.text


def test_a_prime_number_of_sides_is_blamed_only_for_ordinary_dice():
    assert "5 is a prime" in Visit("twins", target="d5+d5").text
    text = Visit("twins", target="d5+d{1,1,1,1,1}").text
    assert "Every other way of sharing" in text and "prime" not in text
