"""The Odds page's sweep of two numbers."""

import csv
import io
from fractions import Fraction

from dicelab.questions.sweep.points import Points
from dicelab.ui.views.odds.gallery.games import ATTACK, WAR
from tests.questions.test_sweep_tables import SOMETIMES, WAIT
from tests.ui.visit import Visit

POOL = (
    "n = 5  # Pool size, 1 to 10\nneed = 2  # Difficulty, 1 to 6\n"
    "Success: count((n)d10 >= 8) >= need\nHits: count((n)d10 >= 8)"
)
# Links are stored data: never edit this one.
KEPT = (
    "v=1&rolls=a+%3D+1%0Ab+%3D+2%0AOne%3A+d6+%2B+a+%2B+b%0ATwo%3A+d4+*+a+-+b&swept=b&against=a"
    "&tabled=Two&measure=mean&open=sweep"
)


def texts(visit):
    return [[text for text, *_ in row] for row in visit.told("odds_heat")["cells"]]


def saved(visit):
    return list(csv.reader(io.StringIO(visit.download("sweep.csv").decode("utf-8-sig"))))


def test_a_kept_link_opens_the_same():
    visit = Visit("odds", KEPT)
    table = visit.told("odds_heat")
    assert (table["title"], table["rows"]["title"], table["columns"]["title"]) == (
        "Two: average",
        "B",
        "A",
    )
    row, column = table["rows"]["labels"].index("3"), table["columns"]["labels"].index("5")
    assert texts(visit)[row][column] == "9.5"
    assert (visit.address["against"], visit.address["tabled"]) == ("a", "Two")


def test_a_second_number_turns_the_chart_into_a_table_and_back():
    visit = Visit("odds", rolls=POOL, open="sweep")
    assert not visit.told("odds_heat")
    table = visit.set("against", "need").told("odds_heat")
    assert table["title"] == "Success: chance"
    assert texts(visit)[0] == ["30%", *["0%"] * 5] and texts(visit)[5][5] == "<0.1%"
    marked = [(y, x) for y, row in enumerate(table["cells"]) for x, c in enumerate(row) if c[2]]
    assert marked == [(4, 1)]
    assert (table["cells"][0][1][1], table["cells"][-1][0][1]) == (0, 1)
    assert visit.set("tabled", "Hits").told("odds_heat")["title"] == "Hits: average"
    assert "Hits: chance of at least" in visit.set("measure", "chance").told("odds_heat")["title"]
    assert visit.set("against", "-").address["against"] == ""
    assert visit.chart("sweep_chance") and not visit.told("odds_heat")


def test_to_sweep_the_number_of_the_columns_turns_the_table_round():
    visit = Visit("odds", rolls=POOL, open="sweep", against="need")
    before = texts(visit)
    assert texts(visit.set("swept", "need")) == [*map(list, zip(*before))]


def test_a_slider_of_the_table_moves_its_outline_and_works_nothing_out_again(
    fresh_server, monkeypatch
):
    visit = Visit("odds", rolls=POOL, open="sweep", against="need")
    monkeypatch.delattr(Points, "add")
    cells = visit.set("number_n", 7).set("number_need", 3).told("odds_heat")["cells"]
    assert cells[6][2][2] and not cells[4][1][2]


def test_names_that_the_text_lacks_fall_back():
    visit = Visit("odds", rolls=POOL, open="sweep", against="luck", tabled="Gone")
    assert visit.chart("sweep_mean") and not visit.problems
    assert visit.set("against", "need").told("odds_heat")["title"] == "Success: chance"


def test_the_file_is_exact():
    headers, *rows = saved(Visit("odds", rolls=POOL, open="sweep", against="need"))
    assert headers == ["Pool size", "Difficulty", "Success: chance (%)", "Exactly", "Note"]
    exact = {(int(n), int(need)): each for n, need, _, each, _ in rows}
    assert len(exact) == 60
    assert Fraction(*map(int, exact[6, 6].split(" out of "))) == Fraction(3, 10) ** 6


def test_a_plain_list_has_dice_by_sides():
    visit = Visit("odds", rolls="7\n2d6", open="sweep", against="sides")
    table = visit.told("odds_heat")
    assert table["title"] == "The sliders' roll: average"
    assert texts(visit)[2][table["columns"]["labels"].index("6")] == "10.5"


def test_the_attack_has_a_table_of_the_chance_to_hit():
    asked = {"measure": "chance", "total": 1, "swept": "bonus", "against": "armour"}
    visit = Visit("odds", rolls=ATTACK.text, open="sweep", **asked)
    assert visit.told("odds_heat")["title"] == "Normal: chance to hit"
    assert [text for row in visit.told("odds_heat")["cells"] for text, _, now in row if now] == [
        "55%"
    ]


def test_a_program_has_a_table():
    program = 'N: 2 B: 1 output Nd6 + B named "[N]d6"'
    visit = Visit("odds", rolls=program, open="sweep", swept="N", against="B")
    assert visit.told("odds_heat")["title"] == "Nd6: average" and texts(visit)[2][3] == "10"


def test_a_wide_table_is_never_rounded_to_none_or_all():
    text = "a = 1  # 0 to 20\nb = 1  # 0 to 20\n4d6 + a > b + 4"
    cells = texts(Visit("odds", rolls=text, open="sweep", against="b"))
    assert [cells[0][0], cells[1][0], cells[0][19], cells[0][20]] == [">99%", "100%", "<1%", "0%"]


def test_cells_without_an_answer_say_why():
    text = "a = 1  # 1 to 3\nb = 2  # 1 to 3\nd6 / (a - b)"
    visit = Visit("odds", rolls=text, open="sweep", against="b")
    assert texts(visit)[1][1] == "no answer"
    [note] = visit.told("odds_heat")["notes"]
    assert note.startswith("“No answer” in 3 cells. At A = 1, B = 1: This could divide by zero")
    assert saved(visit)[1][2:] == ["", "", "No answer. " + note.split(": ")[1]]


def test_cells_past_a_limit_say_so():
    text = "a = 1  # 1 to 2\nb = 1  # 1 to 2\n(if a + b = 4 then 900 else 1)d900"
    visit = Visit("odds", rolls=text, open="sweep", against="b")
    assert texts(visit) == [["450.5", "450.5"], ["450.5", "cut short"]]
    assert "“Cut short” in 1 cell." in visit.told("odds_heat")["notes"][0]


def test_a_game_without_a_last_round_has_exact_figures():
    text = WAIT.replace("sides = 6", "sides = 6  # 2 to 6").replace("= 1\n", "= 1  # 1 to 2\n", 1)
    visit = Visit("odds", rolls=text, open="sweep", swept="sides", against="need", total=2)
    assert texts(visit)[-1] == ["6", "12"]
    assert texts(visit.set("measure", "chance"))[0] == ["50%", "100%"]


def test_a_figure_that_leaves_out_rolls_is_marked():
    visit = Visit("odds", rolls=SOMETIMES, open="sweep", against="B")
    assert [texts(visit)[a][0] for a in (0, 2, 6)] == ["3.5", "4.5*", "no answer"]
    assert (
        "* Among the rolls that have a result. Up to 83.33%" in visit.told("odds_heat")["notes"][0]
    )


def test_a_name_is_not_pasted_as_a_formula():
    program = 'A: 1 B: 1 output d6 + A + B named "=1+1"'
    title = Visit("odds", rolls=program, open="sweep", against="B").told("odds_heat")["title"]
    assert title == "\N{LEFT-TO-RIGHT MARK}=1+1: average"


def test_the_table_opens_beside_the_full_table():
    visit = Visit("odds", rolls=POOL, against="need", open="sweep,table")
    assert "Exact fraction Yes 47.18%" in visit.text
    assert visit.told("odds_heat")["title"].startswith("Success")


def test_a_war_has_the_small_armies_and_says_which_are_left_out():
    table = Visit("odds", rolls=WAR.text, open="sweep", against="defenders").told("odds_heat")
    sizes = [*map(str, [*range(1, 13), 15, 20, 25, 30])]
    assert table["rows"]["labels"] == table["columns"]["labels"] == sizes
    [note] = table["notes"]
    assert "“Defending armies” has every value up to 12, and then only 15, 20, 25 and 30." in note


def test_average_is_offered_only_above_a_table_that_it_changes():
    def choices(visit):
        return [each.label for each in visit.app.get("button_group")]

    visit = Visit("odds", rolls=POOL, open="sweep")
    assert "Show “Hits” as" in choices(visit)
    assert "Show “Hits” as" not in choices(visit.set("against", "need"))
    assert "Show “Hits” as" in choices(visit.set("tabled", "Hits"))
