import json
import re

import pytest

from dicelab import limits
from dicelab.ui.classroom.lessons.playing import SHIPPED
from dicelab.ui.classroom.rooms import directory
from tests.ui.visit import Visit

ANSWER = "57.31%"


@pytest.fixture
def restart(monkeypatch):
    def start_afresh():
        monkeypatch.setattr(directory, "_ROOMS", directory.Directory())

    start_afresh()
    return start_afresh


def presenting(name="duel", **query):
    visit = Visit(name, **query).menu("class").press("ask_room")
    visit.open_menus.clear()
    return visit, room_of(visit)


def room_of(visit):
    return directory.server_rooms().presented(visit.app.session_state["room:secret"])


def code_shown(visit):
    return re.findall(r'room-code">(\w+)', visit.html)


def has_sign(visit):
    return "Room" in [each.proto.popover.label for each in visit.app.get("popover")]


def next_step(visit):
    if visit.app.button("tour_next").label == "Reveal":
        visit.press("tour_next")
    return visit.press("tour_next")


def kept_by(visit):
    """What keeper.js would hand to a new session of this tab."""
    told = visit.told("room_keeper")
    return {"secret": told["secret"], "tab": told["tab"], "backup": json.dumps(told["changes"])}


def hand_back(visit, kept):
    return visit.send(("room_keeper", kept | {"visit": visit.told("room_keeper")["visit"]})).run()


def test_a_hidden_room_frees_the_page_and_closes_the_guesses():
    visit, room = presenting()
    room.round.guess(1, 0)
    assert ANSWER not in visit.text
    assert ANSWER in visit.press("room_hide").text
    assert not room.round.takes_guesses
    assert code_shown(visit) == [] and has_sign(visit)
    assert code_shown(visit.menu("room_sign").press("room_show")) == [room.code]
    assert not room.round.takes_guesses


def test_a_question_that_nobody_had_answered_is_open_again_after_hide():
    visit, room = presenting()
    visit.press("room_hide").menu("class").press("ask_room")
    assert room.round.takes_guesses
    assert ANSWER not in visit.text


def test_phones_look_up_on_a_page_without_a_question_unless_they_are_rolling():
    visit, room = presenting()
    assert has_sign(visit.go("workshop"))
    assert not room.is_asking
    assert ANSWER not in visit.go("duel").text
    visit.press("room_mode").go("workshop")
    assert room.is_asking


def test_a_room_follows_every_step_of_the_tour_and_goes_on_after_it():
    visit, room = presenting(tour=4, guess=1)
    seen = {}
    for number in range(5, len(SHIPPED["tour"].steps) + 1):
        next_step(visit)
        assert bool(code_shown(visit)) != has_sign(visit)
        phones = "guess" if room.round.takes_guesses else "roll" if room.round.is_rolling else "see"
        seen[number] = phones if room.is_asking else "look up"
    assert list(seen.values()) == [
        *("see", "guess", "see", "see", "guess"),
        *("look up", "roll", "look up"),
    ]
    assert code_shown(visit.press("tour_end").go("cutoff")) == [room.code]


def test_a_lesson_asks_for_real_rolls_only_after_its_own_examples():
    visit, room = presenting("odds", lesson="fair", tour=2)
    asked = [bool(next_step(visit) and room.is_asking) for _ in SHIPPED["fair"].steps[2:]]
    assert asked == [False] * (len(asked) - 1) + [True]


def test_leaving_a_step_closes_the_guesses_that_it_took():
    visit, room = presenting("tournament", tour=9, guess=1)
    room.round.guess(1, 0)
    left = room.round
    visit.press("tour_back")
    assert not left.takes_guesses


def test_ending_a_lesson_in_mid_guess_gives_nothing_away():
    visit, room = presenting(tour=4, guess=1)
    room.round.guess(1, 0)
    assert ANSWER not in visit.press("tour_end").text
    assert room.round.takes_guesses


def test_clear_on_the_closing_screen_leaves_the_question_open_for_the_next_class():
    visit, room = presenting("twins", tour=len(SHIPPED["tour"].steps))
    room.round.guess(1, 0)
    visit.press("tour_end").menu("room_sign").press("room_clear").press("room_clear_yes")
    assert room.round.is_empty and room.round.takes_guesses


def test_real_rolls_close_the_guessing_and_a_second_press_changes_nothing():
    visit, room = presenting()
    visit.send(("room_mode", None), ("room_mode", None)).run()
    assert room.round.is_rolling
    assert "The exact answer" in visit.press("room_back").text


def test_clear_and_end_ask_first():
    visit, room = presenting()
    room.round.guess(1, 0)
    visit.press("room_mode").menu("room_menu")
    for key in ("room_clear", "room_end"):
        assert "cannot be undone" in visit.press(key).text
        visit.press("room_keep")
    assert room.round.guesses and room.is_on_server
    assert ANSWER not in visit.press("room_clear").press("room_clear_yes").text
    assert room.round.is_empty
    visit.press("room_end").press("room_end_yes")
    assert room.has_ended
    assert visit.told("room_keeper")["spent"] == room.secret


def test_a_second_tab_neither_moves_the_room_nor_shows_its_answer_until_asked():
    first, room = presenting()
    duel, kept = room.round, kept_by(first) | {"tab": ""}
    assert ANSWER not in hand_back(Visit("duel"), kept).text
    second = hand_back(Visit("cutoff"), kept)
    assert room.round is duel and has_sign(second)
    assert "changes" not in second.told("room_keeper")
    second.menu("room_sign").press("room_lead")
    first.press("room_reveal")
    assert room.round is not duel
    assert room.round.takes_guesses and duel.takes_guesses
    assert ANSWER not in first.text


def test_a_new_tab_takes_a_room_whose_own_tab_has_gone_silent(restart):
    first, room = presenting()
    kept = kept_by(first) | {"tab": ""}
    room.tab_seen_at -= 1001 * limits.ROOM_LEFT_SECONDS
    assert not code_shown(hand_back(Visit("duel"), kept | {"tab": "one that was open"}))
    assert code_shown(hand_back(Visit("duel"), kept))
    restart()
    assert code_shown(hand_back(Visit("duel"), kept))


def test_a_hidden_room_comes_back_on_any_page(restart):
    visit, _ = presenting()
    kept = kept_by(visit.press("room_hide"))
    restart()
    visit = hand_back(Visit("workshop"), kept)
    assert has_sign(visit)
    assert room_of(visit).is_hidden


@pytest.mark.parametrize(
    ("key", "effect"),
    [
        ("room_clear_yes", "cleared_at"),
        ("room_lock", "is_locked"),
        ("room_end_yes", "has_ended"),
    ],
)
def test_a_press_that_a_restart_overtook_is_carried_out(restart, key, effect):
    visit, old = presenting()
    kept = kept_by(visit)
    restart()
    hand_back(Visit("duel").send((key, None)).run(), kept)
    rooms = directory.server_rooms()
    assert rooms.has_ended(old.id) == (effect == "has_ended")
    assert rooms.has_ended(old.id) or getattr(rooms.with_id(old.id), effect)


def test_the_answer_stays_hidden_while_the_room_is_away(restart):
    visit, _ = presenting()
    visit.go("cutoff").go("duel", "guess=0")
    restart()
    assert ANSWER not in visit.run().text
    assert "Your room has ended" in visit.send(("room_keeper", "none")).run().text


def test_a_room_that_cannot_come_back_says_why(restart, monkeypatch):
    kept = kept_by(presenting()[0])
    restart()
    damaged = hand_back(Visit("duel"), kept | {"backup": "{}"})
    assert "damaged" in damaged.text
    assert damaged.told("room_keeper")["spent"] == kept["secret"]
    with monkeypatch.context() as patch:
        patch.setattr(limits, "ROOMS", 0)
        visit = hand_back(Visit("duel"), kept)
        assert "cannot come back yet" in visit.text
        assert not visit.told("room_keeper")["wants"]
    assert code_shown(hand_back(visit.press("room_retry"), kept))
