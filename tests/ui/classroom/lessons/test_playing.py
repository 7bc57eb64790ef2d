import pytest

from dicelab.ui.classroom.lessons.playing import SHIPPED
from dicelab.ui.controls import layout
from tests.ui.visit import SPECS, Visit

STOPS = SHIPPED["tour"].steps


def test_the_stops_keep_their_numbers():
    pages = ["twins"] * 3 + ["duel"] * 2 + ["cutoff"] * 3 + ["tournament", "odds", "fair", "twins"]
    assert [stop.page for stop in STOPS] == pages


@pytest.mark.parametrize("name", SPECS)
def test_the_tour_starts_from_any_page(name):
    visit = Visit(name).menu("class").press("tour_start")
    assert (visit.name, visit.address["tour"]) == ("twins", "1")


@pytest.mark.parametrize("present", [0, 1])
def test_every_stop_opens_without_a_problem(present):
    visit = Visit("twins", present=present).menu("class")
    for number, stop in enumerate(STOPS):
        if visit.address.get("step") == "dice":  # its answer comes first
            visit.press("tour_next")
        assert stop.name in visit.press("tour_next" if number else "tour_start").text
        assert not visit.problems
        is_hidden = 'class="answer"' not in visit.html
        assert is_hidden == ("guess" in stop.settings)


def test_present_shows_a_pages_picture_before_the_tour_leaves_it():
    visit = Visit("tournament", present=1, tour=9, guess=1)
    assert visit.press("tour_next").address.items() >= {"tour": "9", "step": "dice"}.items()
    assert visit.press("tour_next").address.items() >= {"tour": "9", "step": "picture"}.items()
    assert 'class="answer"' in visit.html
    assert visit.press("tour_next").address["tour"] == "10"


@pytest.mark.parametrize("present", [0, 1])
def test_a_rooms_guesses_are_revealed_before_the_lesson_goes_on(present):
    visit = Visit("duel", present=present, tour=4, guess=1).menu("class").press("ask_room")
    assert visit.app.button("tour_next").label == "Reveal"
    assert "The exact answer" in visit.press("tour_next").text
    assert visit.address["tour"] == "4"
    assert visit.press("tour_next").address["tour"] == "5"


@pytest.mark.parametrize(("sides", "rolled"), [(6, "101"), (8, "0")])
def test_rolls_go_on_to_the_next_stop_if_it_has_the_same_dice(sides, rolled):
    visit = Visit("twins", tour=1, guess=1, sides=sides, rolled=101, seed=7).press("tour_next")
    assert (visit.address["tour"], visit.address["rolled"]) == ("2", rolled)
    assert (visit.address["seed"] == "7") == (sides == 6)


@pytest.mark.parametrize("name", SHIPPED)
def test_a_link_that_names_a_shipped_lesson_opens_on_its_first_step(name):
    visit, first = Visit("workshop", lesson=name), SHIPPED[name].steps[0]
    assert (visit.name, visit.address["tour"]) == (first.page, "1")
    assert first.name in visit.text


def test_a_loop_presents_has_no_class_menu_and_goes_on_from_its_last_step_to_its_first():
    assert Visit("duel", loop=1).address.items() >= {"present": "1", "tour": "1"}.items()
    visit = Visit("twins", loop=1, present=1, tour=12, open="print")
    assert not {"tour_steps", "tour_end"} & {button.key for button in visit.app.button}
    assert "twins_class" not in visit.app.session_state
    assert "twins_class" in Visit("twins", present=1).app.session_state
    assert visit.press("tour_next").address["tour"] == "1"
    assert not {"loop", "tour"} & visit.send(("tour_end", None)).run().address.keys()


def test_an_embedded_page_plays_no_lesson(monkeypatch):
    monkeypatch.setattr(layout, "is_embedded", lambda: True)
    visit = Visit("duel", lesson="chance", loop=1)
    assert (visit.name, {"lesson", "loop", "tour"} & visit.address.keys()) == ("duel", set())


def test_a_last_step_of_real_rolls_leads_straight_to_finish():
    visit = Visit("fair", present=1, lesson="fair", tour=len(SHIPPED["fair"].steps))
    assert visit.menu("class").press("ask_room").app.button("tour_end").label == "Finish"
