import re

from tests.ui.visit import Visit


def press(visit, key):
    visit.app.button(key).click()
    return visit.run()


def code_shown(visit):
    return re.findall(r'room-code">(\w+)', visit.html)


def test_a_hidden_room_frees_the_page_and_comes_back_the_same():
    visit = press(Visit("duel").menu("class"), "ask_room")
    (code,) = code_shown(visit)
    assert "57.31%" not in visit.text
    assert "57.31%" in press(visit, "room_hide").text
    assert code_shown(visit) == []
    assert code_shown(press(visit, "ask_room")) == [code]


def test_the_tour_shows_a_room_only_where_it_takes_a_guess():
    visit = press(Visit("duel", tour=4, guess=1).menu("class"), "ask_room")
    assert code_shown(press(visit, "tour_next")) == []
    assert "57.31%" in visit.text
    assert len(code_shown(press(visit, "tour_next"))) == 1


def test_real_rolls_close_the_guessing():
    visit = press(Visit("duel").menu("class"), "ask_room")
    assert "The exact answer" in press(press(visit, "room_mode"), "room_mode").text
