"""Is it fair?, while a room is open."""

import pytest

from dicelab.ui.classroom.rooms.directory import server_rooms
from dicelab.ui.views.fair.examples import EXAMPLES
from tests.ui.visit import Visit

VERDICT = "would look at least this uneven"
PASTED = {"entry": "paste", "pasted": "1 6 6"}


def with_room(**query):
    visit = Visit("fair", **query).menu("class").press("ask_room")
    return visit, server_rooms().presented(visit.app.session_state["room:secret"])


def roll(room, *faces, phone=1):
    for face in faces:
        room.round.roll(phone, (0, face - 1))
    return phone


def seen(visit):
    return visit.bars("counts_0", trace=1)


def is_above_the_room(visit):
    return any('"answer" "audience"' in each.proto.body for each in visit.app.get("html"))


def test_the_opening_example_never_passes_for_the_rooms_answer():
    visit, room = with_room()
    assert "Aim for about 280 rolls between you" in visit.text
    assert VERDICT not in visit.text
    assert visit.app.selectbox("fair_example").value is None
    assert room.round.poll.about == "Roll one six-sided die."


@pytest.mark.parametrize("name", ["Lots of sixes", "An unlucky twenty-sider"])
def test_an_example_that_is_chosen_stands_above_the_room(name):
    visit = with_room()[0].set("example", name)
    assert list(seen(visit).values()) == list(EXAMPLES[name].counts)
    assert VERDICT in visit.text
    assert is_above_the_room(visit)


def test_an_example_that_a_link_names_stands_above_the_room():
    visit = with_room()[0].go("fair", "counts=1:6,2:2,3:7,4:4,5:6,6:5").run()
    assert "An example: 30 rolls" in visit.text
    assert is_above_the_room(visit)


def test_a_test_of_no_rolls_changes_nothing():
    visit, room = with_room(**PASTED)
    assert visit.app.button("fair_test_class").disabled
    assert not is_above_the_room(visit)
    phone = roll(room, 2)
    before = visit.run().address
    room.round.undo(phone)  # between the drawing of the button and its press
    assert visit.click("test_class").address == before
    assert seen(visit) == {1: 1, 6: 2}


def test_pasted_rolls_wait_behind_the_classs():
    visit, room = with_room(**PASTED)
    roll(room, 2, 2)
    assert seen(visit.run().click("test_class")) == {2: 2}
    assert is_above_the_room(visit)
    assert seen(visit.click("entry")) == {1: 1, 6: 2}


@pytest.mark.parametrize(
    "take_away",
    [
        lambda room, phone: room.clear(),
        lambda room, phone: room.remove_entries(phone),
        lambda room, phone: room.round.undo(phone),
    ],
    ids=["Clear", "Remove", "Undo"],
)
def test_the_verdict_goes_with_its_rolls_and_stays_gone(take_away):
    visit, room = with_room()
    phone = roll(room, 1, 1, 2)
    visit.run().click("test_class")
    roll(room, 3, phone=2)
    assert "The class: 3 rolls" in visit.run().text
    take_away(room, phone)
    assert VERDICT not in visit.run().text
    roll(room, 1, 1, 2, phone=3)
    assert VERDICT not in visit.run().text


def test_a_nudged_slider_keeps_the_verdict():
    visit, room = with_room()
    roll(room, 1, 1, 2)
    assert VERDICT not in visit.run().click("test_class").set("sides", 7).text
    assert "The class: 3 rolls" in visit.set("sides", 6).text


def test_an_earlier_classs_counts_are_kept_and_named():
    visit, _ = with_room(source="class")
    assert "An earlier class: 60 rolls" in visit.text
    assert not is_above_the_room(visit)


def test_present_turns_to_the_picture_for_a_test_or_an_example():
    visit, room = with_room(present=1)
    roll(room, 1)
    assert visit.run().address["step"] == "guess"
    assert visit.click("test_class").address["step"] == "picture"
    visit.send(("step", {"to": "guess", "isSure": False})).run()
    assert visit.address["step"] == "guess"
    assert visit.set("example", "Hardly a two").address["step"] == "picture"


def test_the_verdict_goes_when_a_hidden_room_is_cleared():
    visit, room = with_room()
    roll(room, 2, 2)
    assert seen(visit.run().click("test_class").press("room_hide")) == {2: 2}
    room.clear()
    assert VERDICT not in visit.run().text
    assert "2:2" not in visit.address["counts"]
