import csv
import io
import re
from collections import Counter
from itertools import combinations, product
from math import prod

import pytest

from dicelab import find_dice, gather_twins, limits, odds, twin_puzzle
from dicelab.ui.views.twins import settings
from dicelab.ui.views.twins.blocks.dealing import deal_of, origins
from dicelab.ui.views.twins.parts import parts_of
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
    visit = Visit("twins", open="differences,pairs")
    for words in ("4 of 36 rolls, 11.1%", "Die 2 4.5 1 to 8", "16,807", "213,444", "above 8"):
        assert words in visit.text


def test_why_counts_both_grids():
    told = str(Visit("twins", open="grids").told("twins_why_panels"))
    assert "Ordinary dice" in told and "Twin" in told


def test_why_writes_out_the_polynomial_and_deals_its_factors_the_other_way():
    visit = Visit("twins", open="how")
    for words in (
        "(x + x2 + … + x6)2 = x2 + 2x3 + 3x4 + 4x5 + 5x6 + 6x7 + 5x8 + 4x9 + 3x10 + 2x11 + x12",
        "x·1 + x·1 + x + x2·1 − x + x2= x + x2 + x3 + x4 + x5 + x6",
        "x·1 + x·1 + x + x2= x + 2x2 + 2x3 + x4",
        "x·1 + x·1 + x + x2·1 − x + x2·1 − x + x2= x + x3 + x4 + x5 + x6 + x8",
    ):
        assert words in visit.text
    assert visit.html.count("tile moved") == 2  # one block, where it was and where it goes


def test_long_polynomials_say_what_they_leave_out():
    text = Visit("twins", sides=24, open="how").text
    assert "+ 6x7 + … 40 more terms … + x48" in text
    assert "G = 1 − x4 + x8" in text
    assert "(1 + x)100·" in Visit("twins", target="100d6", open="how").text


@pytest.mark.parametrize(
    ("target", "sides", "lowest"),
    [
        ("2d12", (12, 12), 1),
        ("3d4", (4, 4, 4), 0),
        ("2d6+9", (4, 9), 1),
        ("d12", (6, 6), 0),
        ("d6-d6", (6, 6), -6),
        ("2d{0,10,20,30}", (4, 4), 0),
        ("2d6kh2*1", (6, 6), 1),
        ("d{1,1,2,4}+d4", (2, 8), 0),
        ("5", (2, 2), 0),
    ],
)
def test_every_dies_blocks_multiply_to_its_faces(target, sides, lowest):
    puzzle, twins = twin_puzzle(target, sides, lowest), list(find_dice(target, sides, lowest))
    assert twins
    for twin in twins:
        deal = deal_of(puzzle.target, puzzle.ordinary, twin)
        assert tuple(row.faces for row in deal.after) == twin
        for row in deal.before + deal.after:
            made = Counter()
            for terms in product(*(block.terms for block in row.blocks)):
                made[sum(power for power, _ in terms)] += prod(n for _, n in terms)
            assert {power: n for power, n in made.items() if n} == dict(row.product)
            assert not row.faces or dict(row.product) == Counter(row.faces)
        came_from = origins(deal)
        assert len(set(came_from.values())) == len(came_from)
        for die, row in enumerate(deal.after):
            for place, block in enumerate(row.blocks):
                if origin := came_from.get((die, place)):
                    assert deal.before[origin[0]].blocks[origin[1]] == block
                else:
                    assert block.kind is None


@pytest.mark.parametrize(
    ("query", "words"),
    [
        ({"dice": 3}, "Just a twin pair and an ordinary die."),
        ({"dice": 4, "twin": 2}, "Just a twin pair and two ordinary dice."),
        ({"dice": 4}, "Just two twin pairs."),
        ({"target": "2d6+d5"}, "Just a twin pair and one of the target's own dice."),
    ],
)
def test_a_set_that_is_only_smaller_twins_says_so_beside_it_and_in_the_list(query, words):
    assert Visit("twins", open="all", **query).text.count(words) >= 2


@pytest.mark.parametrize(("dice", "sides"), [(2, 8), (3, 8), (3, 12), (4, 4), (4, 8), (5, 4)])
def test_a_set_has_parts_just_when_some_of_its_dice_roll_like_ordinary_ones(dice, sides):
    def totals(some):
        return Counter(map(sum, product(*some)))

    ordinary = (tuple(range(1, sides + 1)),) * dice
    for twin in gather_twins(f"{dice}d{sides}").by_largest_face:
        groups = (some for size in range(1, dice) for some in combinations(twin, size))
        splits = any(totals(some) == totals(ordinary[: len(some)]) for some in groups)
        parts = parts_of(twin, ordinary)
        assert bool(parts) == splits
        if parts:
            assert (parts.kept, sum(parts.groups)) == (kept := twin.count(ordinary[0]), dice - kept)


def test_each_set_has_one_chart_and_no_button_but_roll_is_filled():
    visit = Visit("twins", sides=8, open="all")
    assert len(visit.app.get("plotly_chart")) == 1
    assert not [each for each in visit.app.button if each.proto.type == "primary"]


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
    assert [hand["name"] for hand in told["setup"]["hands"]] == ["Ordinary dice", "The twin"]
    assert told["setup"]["hands"][1]["kinds"][1]["faces"] == [1, 3, 4, 5, 6, 8]
    assert told["at"] == 100


@pytest.mark.parametrize(
    ("sides", "right"), [(7, "Not at all"), (6, "In just one way"), (8, "In several ways")]
)
def test_nothing_gives_the_answer_away_before_the_guess(sides, right):
    visit = Visit("twins", guess=1, sides=sides, open="all,grids,try,print")
    assert not re.search(r"Yes|No\.|[Tt]win", visit.text)
    assert not visit.bars("totals_1")
    assert len(visit.dice) == 2
    other = visit.told("stage_twins")["setup"]["hands"][1]
    assert (other["name"], other["kinds"], other["isWithheld"]) == ("Other dice", [], True)
    assert not visit.app.expander
    next(each for each in visit.app.button if each.label == right).click()
    assert "You got it!" in visit.run().text
    assert "You got it!" not in visit.set("sides", 9).text


@pytest.mark.parametrize("sides", [6, 7])
def test_a_guess_keeps_the_rolls_made_before_it(sides):
    visit = Visit("twins", guess=1, sides=sides, rolled=50, seed=3)
    before = visit.told("stage_twins")
    next(each for each in visit.app.button if each.label == "Not at all").click()
    after = visit.run().told("stage_twins")
    assert (after["at"], after["stops"], after["id"]) == (50, before["stops"], before["id"])
    assert len(after["setup"]["hands"]) == (2 if sides == 6 else 1)


def test_the_worksheet_follows_the_settings():
    sheet = Visit("twins", sides=4, open="worksheet").download("twins-worksheet.html").decode()
    assert "<kbd>1</kbd><kbd>3</kbd><kbd>3</kbd><kbd>5</kbd>" in sheet
    assert "Ordinary dice: 4 of 16 rolls, 25%. Strange dice: 3 of 16 rolls" in sheet
    none = Visit("twins", sides=5, open="worksheet").download("twins-worksheet.html").decode()
    assert "No other way of numbering two five-sided dice" in none


SICHERMAN = [[1, 2, 2, 3, 3, 4], [1, 3, 4, 5, 6, 8]]
ORDINARY = [1, 2, 3, 4, 5, 6]


def board(visit):
    return visit.told("twins_board")


def tap(visit, dice, first=None, **sent):
    now = {"puzzle": board(visit)["puzzle"], "dice": dice}
    return board(visit.send(("twins_board", now | sent), first=first).run())


def test_the_game_is_offered_on_a_twin_that_has_not_been_shown():
    visit = Visit("twins")
    assert visit.app.button("twins_find").label == "Puzzle: find four-sided twins"
    assert board(visit.click("find"))["dice"] == [[1, 2, 3, 4]] * 2
    assert "1, 3, 3, 5" in visit.click("find").dice
    assert visit.app.button("twins_find").label == "Puzzle: find eight-sided twins"


def test_a_guess_above_the_game_does_not_list_the_faces():
    visit = Visit("twins", guess=1, find=1)
    next(each for each in visit.app.button if each.label == "In just one way").click()
    assert "1, 2, 2" not in visit.run().text


def test_tapped_dice_come_back_by_undo():
    visit = Visit("twins", find=1)
    tap(visit, SICHERMAN)
    assert board(visit.set("sides", 8).undo())["dice"] == SICHERMAN
    assert board(visit.click("over").undo())["dice"] == SICHERMAN


def test_the_games_dice_can_be_rolled():
    told = Visit("twins", find=1, open="roll", rolled=20).told("stage_twins")
    assert (told["at"], told["setup"]["hands"][1]["name"]) == (20, "Your dice")


def test_one_die_and_one_total_are_singular():
    visit = Visit("twins", find=1, target="d{1,2}", each="2", faces="1,1")
    assert visit.app.expander[0].label == "Roll your die"
    assert tap(visit, [[1, 3]])["headline"] == "1 of 2 totals matches"


def test_finding_the_twin_without_being_shown_it():
    visit = Visit("twins", guess=1).click("find")
    assert (visit.dice, visit.told("stage_twins"), list(visit.app.get("plotly_chart"))) == (
        [],
        {},
        [],
    )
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
