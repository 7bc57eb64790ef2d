"""Present, as the server sees it: which step each press leads to, and what that step holds."""

from urllib.parse import parse_qsl, urlencode, urlsplit
from xml.etree import ElementTree

import pytest

from dicelab.ui.host.mounting import UI
from tests.ui.visit import SPECS, Visit

ANSWER = "57.31%"


def step(visit, to, is_sure=False):
    return visit.send(("step", {"to": to, "isSure": is_sure})).run()


def shown(visit):
    return visit.told("reply")["screen"]["step"]


def reloaded(visit):
    return Visit(visit.name, urlencode(visit.address))


def test_next_goes_through_each_section_of_the_why_and_stops_at_the_end():
    visit = Visit("twins", present=1)
    places = [(shown(step(visit, "next")), visit.address["open"]) for _ in range(4)]
    assert places == [("why", "grids"), ("why", "how"), ("why", "pairs"), ("why", "pairs")]
    assert [shown(step(visit, "back")) for _ in range(5)] == [
        *("why", "why", "picture", "guess", "guess")
    ]
    assert visit.address["guess"] == "1"
    assert not visit.app.expander


@pytest.mark.parametrize("name", SPECS)
def test_every_page_has_a_why_that_survives_a_reload(name):
    visit = Visit(name, present=1)
    assert shown(visit) == "picture"
    again = reloaded(step(visit, "why"))
    assert (shown(visit), shown(again)) == ("why", "why")
    assert again.address["open"] == visit.address["open"]
    assert not again.problems


@pytest.mark.parametrize(
    ("name", "link", "expected", "words"),
    [
        ("duel", "open=figures", "why", "Exact fraction"),
        ("duel", "open=roll", "picture", ANSWER),
        ("duel", "open=figures,roll", "picture", ANSWER),
        ("duel", "open=figures&guess=1", "guess", "Who wins more often?"),
        ("fair", "open=roll", "why", "loaded die"),
    ],
)
def test_a_links_section_chooses_the_step(name, link, expected, words):
    visit = Visit(name, link, present=1)
    assert shown(visit) == expected
    assert words in visit.text
    assert shown(reloaded(visit)) == expected


def test_present_starts_on_the_picture_and_leaves_no_step_behind():
    visit = Visit("duel", open="figures").press("present")
    assert shown(visit) == "picture"
    assert visit.app.button("undo").disabled
    assert shown(step(visit, "why").go("cutoff")) == "picture"
    assert "step" not in visit.press("present").address


def test_stepping_keeps_the_answer_hidden_until_it_is_sure():
    visit = Visit("duel", present=1, guess=1)
    for to, expected in [("why", "guess"), ("next", "dice"), ("next", "dice"), ("picture", "dice")]:
        assert shown(step(visit, to)) == expected
        assert ANSWER not in visit.text
    assert ANSWER not in reloaded(visit).text
    assert shown(step(visit, "next", is_sure=True)) == "picture"
    assert ANSWER in visit.text
    assert ANSWER in reloaded(visit).text
    assert shown(visit.set("a_sides", 5)) == "guess"


def test_a_room_is_revealed_only_by_a_sure_press_and_shows_its_guesses_first():
    visit = Visit("duel", present=1).menu("class").press("ask_room")
    assert ANSWER not in step(visit, "next").text
    assert shown(step(visit, "next", is_sure=True)) == "guess"
    assert "The exact answer" in visit.text
    assert shown(step(visit, "next")) == "picture"


@pytest.mark.parametrize("press", [None, {"to": "nowhere", "isSure": True}, {"to": 3, "isSure": 1}])
def test_a_press_that_means_nothing_does_nothing(press):
    assert shown(Visit("duel", present=1).send(("step", press)).run()) == "picture"


def test_the_snippet_embeds_the_same_page_and_keeps_text_as_text():
    rolls = 'A "><b>: 2d6+1'
    visit = Visit("odds", rolls=rolls, present=1, open="table").menu("share")
    (snippet,) = [each.value for each in visit.app.code if each.value.startswith("<iframe")]
    frame = ElementTree.fromstring(snippet)
    query = dict(parse_qsl(urlsplit(frame.attrib["src"]).query))
    assert (frame.attrib["width"], frame.attrib["height"], len(frame)) == ("760", "500", 0)
    assert (query["rolls"], query["embed"]) == (rolls, "true")
    assert not {"present", "step", "open"} & query.keys()


def test_no_style_sheet_has_a_tag_in_it():
    """Streamlit would drop the whole sheet."""
    for sheet in UI.rglob("*.css"):
        if sheet.parent.name != "web":
            text = sheet.read_text("utf-8")
            assert not [rest for rest in text.split("<")[1:] if rest[0].isalpha()], sheet
