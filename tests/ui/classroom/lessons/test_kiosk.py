import json

from tests.ui.visit import Visit


def looping(*steps):
    lesson = {"dicelab_lesson": 1, "steps": [{"page": p, "settings": s} for p, s in steps]}
    return Visit("twins", lesson=json.dumps(lesson), loop=1)


def place(visit):
    return visit.told("kiosk")["place"]


def ask(visit, what=None):
    """As the browser's clock does."""
    return visit.send(("kiosk", what or place(visit))).run()


def places(visit, count):
    return [place(visit), *(place(ask(visit)) for _ in range(count - 1))]


def test_a_question_is_followed_by_its_answer_and_its_why_and_is_then_asked_again():
    visit = looping(("duel", {"guess": 1}))
    entry = visit.place["entry"]
    assert "57.31%" not in visit.text
    assert "57.31%" in ask(visit).text
    assert places(visit, 3) == ["1 picture", "1 why", "1 guess"]
    assert "57.31%" not in visit.text
    assert visit.place["entry"] == entry  # so the browser's history does not grow


def test_what_a_later_step_shows_is_not_shown_twice():
    visit = looping(("cutoff", {"guess": 1}), ("cutoff", {"open": "why"}), ("cutoff", {}))
    assert not ask(visit).told("kiosk")["mayRoll"]
    assert places(visit, 3) == ["1 picture", "2 why", "3 picture"]
    assert visit.told("kiosk")["mayRoll"]
    assert place(ask(visit)) == "1 guess"


def test_a_request_for_a_place_that_has_been_left_does_nothing():
    visit = looping(("duel", {}), ("cutoff", {})).press("tour_next")
    assert place(ask(visit, "1 picture")) == "2 picture"


def test_it_starts_again_from_any_page_and_presents():
    visit = looping(("duel", {"guess": 1}), ("cutoff", {})).press("tour_next").go("odds")
    visit.press("present")
    assert "present" not in visit.address
    assert (place(ask(visit, "start")), visit.name) == ("1 guess", "duel")


def test_laps_roll_differently_but_their_seeds_come_round_again():
    visit = looping(("duel", {"open": "why"}))
    seeds = [ask(visit).address["seed"] for _ in range(4)]
    assert len(set(seeds)) == 3 and seeds[0] == seeds[3]


def test_a_step_keeps_the_rolls_that_it_was_saved_with():
    visit = ask(looping(("duel", {"open": "why", "rolled": 20, "seed": 7})))
    assert (visit.address["rolled"], visit.address["seed"]) == ("20", "7")


def test_an_open_room_is_neither_revealed_nor_moved_on():
    visit = Visit("duel", guess=1).menu("class").press("ask_room")
    visit.go("duel", "tour=4&guess=1&loop=1&present=1&step=guess")
    assert visit.told("kiosk")["hasRoom"]
    for what in (None, "start"):
        assert place(ask(visit, what)) == "4 guess"
        assert "57.31%" not in visit.text
