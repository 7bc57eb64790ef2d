import pytest

from tests.ui.visit import Visit


def test_it_opens_on_three_dice_in_a_circle():
    visit = Visit("tournament", open="grid,table")
    assert "Yes. You pick A, so the house picks C: it wins 69.4% and loses 30.6%" in visit.text
    assert visit.dice == ["3, 3, 3, 3, 3, 6", "1, 4, 4, 4, 4, 4"]
    assert visit.bars("pair_1") == {1: 1 / 6, 4: 5 / 6}
    assert "A beats B beats C beats A." in visit.text
    assert visit.html.count("row wins") == 25
    assert visit.chart("table")["data"][0]["text"][0][1:] == ["58%", "31%"]


def test_two_of_each_reverses_the_arrows():
    visit = Visit("tournament", open="table").set("each", 2)
    assert "A beats C beats B beats A. Reversed with 2 of each" in visit.text
    assert "671/1296" in visit.text
    assert [arrow.get("stroke-dasharray") for arrow in visit.circle("polyline")] == ["4 4"] * 3


@pytest.mark.parametrize(
    ("name", "credit", "fraction", "times", "arrows"),
    [
        ("Four dice", "Bradley Efron", "2/3", 4, 5),
        ("Five colours", "James Grime", "25/36", 1, 10),
        ("Equal averages", "Winkelmann", "17/36", 3, 3),
        ("Seven dice", "Oskar van Deventer", "5/9", 21, 21),
    ],
)
def test_the_famous_sets(name, credit, fraction, times, arrows):
    visit = Visit("tournament", open="table").set("example", name)
    assert "Yes." in visit.text
    assert credit in visit.text
    assert visit.html.count(f"<td>{fraction}</td>") == times
    assert len(visit.circle("polyline")) == arrows


def test_a_set_with_no_circle():
    visit = Visit("tournament", rolls="d4\nd6\nd8")
    assert "Not always." in visit.text
    assert "no circle" in visit.text
    assert "nothing here beats it" in visit.set("pick", 3).text


def test_designing_a_die():
    visit = Visit("tournament", rolls="d6\nd4", open="design")
    assert "None can." in visit.text
    assert "Widen the range" in visit.set("high_typed", 3).problems[0]
    visit.set("high_typed", 6).click("wider")
    assert "greatest lead" in visit.text
    assert "so the house picks Rival" in visit.click("add_rival").text


@pytest.mark.parametrize("rolls", ["", "d6", "d6\n" * 13])
def test_the_box_stays_when_there_is_no_contest(rolls):
    visit = Visit("tournament", rolls=rolls, open="own")
    assert visit.problems
    assert visit.app.text_area("tournament_rolls").value == rolls


MIWIN = "A: 1,2,5,6,7,9\nB: 1,3,4,5,8,9\nC: 2,3,4,6,7,8"


def test_the_rivals_faces_follow_the_set():
    for visit in (
        Visit("tournament", rolls=MIWIN, open="design"),
        Visit("tournament", open="design,own", low=2, high=5).set("rolls", MIWIN),
    ):
        assert "with faces from 1 to 9, this has the greatest lead" in visit.set("pick", 3).text


def test_a_range_that_was_chosen_survives_a_reload():
    visit = Visit("tournament", rolls=MIWIN, pick=3, open="design").set("high_typed", 6)
    assert "with faces from 1 to 6 loses" in Visit("tournament", **visit.address).text


def test_each_rival_has_a_name_of_its_own():
    visit = Visit("tournament", open="design").click("add_rival").click("add_rival")
    assert [line.split(":")[0] for line in visit.address["rolls"].splitlines()[3:]] == [
        "Rival",
        "Rival 2",
    ]


def test_long_names_are_not_cut():
    visit = Visit("tournament", rolls="Grandmother's die: d6\nGrandmother's other die: d8")
    assert [label.text for label in visit.circle("text")] == ["1", "2"]
    assert "2: Grandmother's other die" in visit.text


def test_guessing_first_hides_who_beats_whom():
    visit = Visit("tournament", guess=1, open="table")
    assert "Which is the best die" in visit.text
    assert " beats B" not in visit.text
    assert not visit.app.get("plotly_chart")
    next(button for button in visit.app.button if button.label == "There is none").click()
    assert "You got it! A beats B beats C beats A." in visit.run().text


def test_the_worksheet_is_for_the_dice_on_the_page():
    sheet = Visit("tournament", each=2, open="worksheet").download("worksheet.html").decode()
    assert "Roll 2 of each die" in sheet
    assert "A beats C beats B beats A." in sheet


def test_no_example_gives_away_what_is_to_be_guessed():
    examples = Visit("tournament", guess=1).app.get_by_key("tournament_example").options
    assert len(examples) == 5
    assert not [name for name in examples if "circle" in name]


def test_play_the_house_starts_a_match_with_the_die_picked():
    visit = Visit("tournament", pick=3, offer=1)
    visit.app.button("to_stage").click()
    setup = visit.run().told("stage_tournament")["setup"]
    assert (setup["yours"], setup["house"], setup["isOffer"]) == (2, 1, False)


@pytest.mark.parametrize("play", range(4))
@pytest.mark.parametrize("offer", [0, 1])
def test_the_headline_and_the_match_name_the_same_dice(offer, play):
    visit = Visit("tournament", offer=offer, each=2, play=play)
    setup = visit.told("stage_tournament")["setup"]
    if setup["house"] is not None:
        assert f"house picks {'ABC'[setup['house']]}" in visit.text
    if setup["yours"] is not None:
        assert f"{'your' if offer else 'You pick'} {'ABC'[setup['yours']]}" in visit.text
    other = int(visit.address["pick"]) % 3 + 1
    assert visit.set("pick", other).told("stage_tournament")["setup"]["house"] is None
