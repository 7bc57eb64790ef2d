"""Every action counts once, in order, and on the settings that the visitor had made before it."""

import pytest

from dicelab import limits
from tests.ui.visit import Visit

NEXT, PRESENT = ("tour_next", None), ("present", None)


def done(visit):
    return visit.told("reply")["done"]


def test_an_action_that_is_sent_again_counts_once():
    visit = Visit("twins", tour=1).send(NEXT).run()
    assert (visit.address["tour"], done(visit)) == ("2", 1)
    assert visit.send(NEXT, NEXT, first=1).run().address["tour"] == "3"
    assert visit.run().address["tour"] == "3"


def test_presses_in_one_message_each_count_even_across_pages():
    visit = Visit("twins", tour=1).send(*[NEXT] * 6).run()
    assert (visit.address["tour"], done(visit)) == ("7", 6)
    assert visit.name != "twins"


def test_an_action_whose_button_has_gone_does_not_hold_up_the_next():
    visit = Visit("duel").send(("no_such_button", None), PRESENT).run()
    assert (visit.address["present"], done(visit)) == ("1", 2)


def test_a_button_acts_on_a_value_that_was_typed_just_before_it():
    visit = Visit("workshop", job="circle")
    visit.app.number_input("workshop_sides_typed").set_value(5)
    dice = visit.press("workshop_play").address["rolls"].splitlines()
    assert visit.name == "tournament"
    assert [die.count(",") + 1 for die in dice] == [5] * 3


def test_a_new_session_resumes_from_the_message_and_not_from_streamlits_address():
    lost = Visit("duel", a_dice=3).set("a_dice", 4)
    visit = Visit("cutoff")
    del visit.app.session_state["visit"], visit.app.session_state["visit:bookmark"]
    visit.place = lost.place
    assert visit.send(PRESENT).run().address == lost.address | {"present": "1", "step": "picture"}


def test_an_update_of_the_code_repeats_no_action():
    visit = Visit("twins", tour=1).send(NEXT).run()
    before = visit.address
    visit.app.session_state["visit"] = "an object of a class that has been replaced"
    assert visit.run().address == before


def test_an_entry_that_was_left_before_its_reply_keeps_its_last_change():
    visit = Visit("duel", a_dice=3)
    left = visit.place
    visit.set("a_dice", 4).go("cutoff")
    visit.moves, visit.place = visit.moves + 1, left
    assert visit.send().run().address["a_dice"] == "4"


def test_a_flood_is_taken_a_part_at_a_time():
    visit = Visit("duel").send(*[("nothing", None)] * 1000).run()
    assert done(visit) == limits.ACTIONS_AT_ONCE


@pytest.mark.parametrize("message", [7, {}, {"number": 1, "done": 0, "place": [], "actions": []}])
def test_a_garbled_message_changes_nothing(message):
    visit = Visit("duel", a_dice=3)
    visit.message = message
    assert visit.run().address["a_dice"] == "3"
