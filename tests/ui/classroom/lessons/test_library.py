"""The server's half of the editor. These tests send what the browser would."""

import json
import random
from base64 import b64decode
from pathlib import Path
from urllib.parse import urlsplit

import pytest

from dicelab.ui.state.links import packed
from tests.ui.visit import SPECS, Visit

SAMPLE = Path(__file__).with_name("format_1.json").read_text("utf-8")
STEPS = json.loads(SAMPLE)["steps"]


def text_of(*steps):
    return json.dumps({"dicelab_lesson": 1, "name": "Mine", "steps": steps})


def ask(visit, do, **request):
    return visit.send(("lessons", {"do": do, **request})).run()


def editing(visit):
    visit.menu("class").open_menus.clear()
    return visit.press("lesson_list")


def answer(visit, do, text, **request):
    return ask(visit, do, text=text, **request).told("lessons")["editor"]["answer"]


def on_screen(visit):
    return editing(visit).told("lessons")["editor"]["onScreen"]


def playing(text=SAMPLE, step=1, **query):
    return ask(editing(Visit("cutoff", **query)), "play", id="abc", text=text, step=step)


def test_a_page_without_a_lesson_or_the_editor_has_no_library():
    assert Visit("duel").told("lessons") == Visit("duel", tour=4).told("lessons") == {}


@pytest.mark.parametrize(
    ("name", "link"),
    [(name, "") for name in SPECS]
    + [
        ("odds", "rolls=4d6+drop+lowest%0A3d6&ask=at_least&total=15&open=table&rolled=30"),
        ("odds", "rolls=2d6&horses=1"),
        ("duel", "a_roll=d8%2B1&guess=1"),
        ("race", "game=board&goal=20"),
    ],
)
def test_a_step_opens_as_the_page_was(name, link):
    made = Visit(name, link)
    address, text = made.address, made.text
    played = playing(text_of(on_screen(made)))
    assert played.address == address | {"lesson": "abc", "tour": "1"}
    assert played.text.startswith(text)


def test_a_step_holds_text_that_is_too_long_for_a_link():
    rng = random.Random(1)
    pasted = " ".join(rng.choices("123456", k=40_000))
    step = {"page": "fair", "settings": {"entry": "paste", "pasted": pasted}}
    assert on_screen(playing(text_of(step)))["settings"]["pasted"] == pasted


@pytest.mark.parametrize(
    ("step", "kept"),
    [("guess", ("1", "")), ("picture", ("0", "")), ("why", ("0", "margin"))],
)
def test_a_step_saved_in_present_shows_the_same_outside_it(step, kept):
    saved = on_screen(Visit("duel", present=1, guess=1, step=step, open="margin"))["settings"]
    assert (saved["step"], saved["guess"], saved["open"]) == (step, *kept)


def test_a_lesson_plays_in_the_bar_and_its_words_stay_text():
    visit = playing()
    assert (visit.name, visit.address["a_dice"]) == ("duel", "3")
    assert STEPS[0]["note"] in visit.text
    assert "<img src=x" not in visit.html
    assert "editor" not in visit.told("lessons")
    assert "a chance of 51.8%" in visit.press("tour_next").text
    assert (visit.address["rolled"], visit.address["seed"]) == ("25", "7")
    assert "Twin dice Count the sevens." in visit.press("tour_next").text
    assert not {"lesson", "tour"} & visit.press("tour_end").address.keys()


def test_after_a_reload_the_browser_is_asked_for_the_lesson():
    visit = Visit("odds", lesson="abc", tour=2)
    assert visit.told("lessons")["playing"] == {"id": "abc", "isHeld": False, "arrived": None}
    assert STEPS[1]["name"] in ask(visit, "hold", id="abc", text=SAMPLE).text
    assert visit.press("tour_back").name == "duel"


def test_a_press_that_comes_before_the_lesson_counts():
    visit = Visit("odds", lesson="abc", tour=2).send(("tour_next", None)).run()
    assert ask(visit, "hold", id="abc", text=SAMPLE).address["tour"] == "3"


def test_a_lesson_that_the_browser_lacks_is_named_as_missing():
    visit = ask(Visit("odds", lesson="abc", tour=2), "hold", id="abc", text=None)
    assert "This browser does not have that lesson." in visit.text
    assert "lesson" not in visit.press("tour_end").address


@pytest.mark.parametrize(
    ("steps", "name", "number"),
    [
        ([STEPS[1], STEPS[0]], "odds", "1"),
        ([STEPS[2], STEPS[0], STEPS[1] | {"name": "Renamed"}], "odds", "3"),
        ([STEPS[0], STEPS[2]], "twins", "2"),
        ([STEPS[0]], "duel", "1"),
        ([], "odds", None),
    ],
)
def test_the_bar_and_the_page_agree_after_an_edit(steps, name, number):
    visit = ask(playing(step=2), "hold", id="abc", text=text_of(*steps))
    assert (visit.name, visit.address.get("tour")) == (name, number)


def test_a_link_carries_fifty_steps_and_opens_on_the_first():
    maker = Visit("odds")
    step = on_screen(maker)
    steps = [
        step | {"name": f"Rule {n}", "settings": step["settings"] | {"rolls": f"{n}d6 + {n * n}"}}
        for n in range(1, 51)
    ]
    link = answer(maker, "link", text_of(*steps))["link"]
    visit = Visit("twins", urlsplit(link).query)
    assert (visit.name, visit.address["rolls"], visit.address["tour"]) == ("odds", "1d6 + 1", "1")
    assert visit.told("lessons")["playing"]["arrived"]["steps"] == steps
    ask(visit, "hold", id="older", text=text_of(*steps))
    assert visit.app.toast[0].value.startswith("Mine is now kept in this browser")
    assert (visit.address["lesson"], visit.press("tour_next").address["rolls"]) == (
        "older",
        "2d6 + 4",
    )


def test_a_link_of_format_1_opens():
    link = (
        "v=1&lesson.z=eNpdkU1OwzAQha8y8gK1VdWqPwQUtWHBGpYgVKrKiQfHIrUj24FKVSROwJ4V6265Qm_CCTgC46g"
        "loit75s17-sbeMqEyLHi6KtA5o1k86jPN18hi9oDcwmUMszQJQ7NhmsAZ9LKc6wx7rM-cx9KxeLE9Ou5zA9YUhYN"
        "cyRxtDBMxBWNhLKIrMmjjw9gdHfCkrPMDWNwaKBGflZbLTu596eLhEDd8XRY4MFZ2YabWEpzN5puEIkouQ4SosAg"
        "E6D05CWLL-CpQkjYhga-cEkh9NqUqPUrjpjhKEVWyor3pPmJ13f9b5Ga_s_vd99uHgxQ9_Hy-f7X4LYURwp1QNOu"
        "TVBpTwBymInrUmam07xw6UReSOYzIFkZRBKrzJqS5XxzeNUSozFcW_4G1FNchFHyO4PAFtRu0WP5V6VMuUyJ9LpN"
        "WEXJdL-tfawmiig"
    )
    assert Visit("twins", link).told("lessons")["playing"]["arrived"] == json.loads(SAMPLE)


def test_a_lesson_too_long_for_a_link_is_pointed_to_its_file():
    rng = random.Random(1)
    steps = [{"page": "odds", "note": rng.randbytes(150).hex()} for _ in range(100)]
    assert "Download its file" in answer(editing(Visit("duel")), "link", text_of(*steps))["problem"]


@pytest.mark.parametrize(
    ("query", "cause"),
    [
        ({"lesson.z": packed(SAMPLE)[:-40]}, "The lesson in this link is cut short"),
        ({"lesson.z": packed(" " * 5_000_000)}, "The lesson in this link is past the limit"),
        ({"lesson": '{"dicelab_lesson": 7}'}, "newer dicelab"),
        ({"lesson": text_of({"page": "https://example.org"})}, "does not lead to a page"),
        ({"lesson": text_of()}, "has no steps"),
    ],
)
def test_a_bad_link_says_why_and_leaves_a_working_page(query, cause):
    visit = Visit("duel", **query)
    assert cause in visit.text
    assert 'class="answer"' in visit.html


def test_only_a_file_that_passes_is_handed_back_to_be_kept():
    visit = editing(Visit("duel"))
    assert answer(visit, "open", SAMPLE)["opened"] == json.loads(SAMPLE)
    assert answer(visit, "open", SAMPLE[:-9]).keys() == {"id", "problem"}


@pytest.mark.parametrize("kind", ["worksheets", "answers"])
def test_a_printout_is_saved_and_leaves_the_page_as_it_was(kind):
    visit = editing(Visit("cutoff", cutoff=20))
    address = visit.address
    assert answer(visit, kind, SAMPLE, file="mine.html")["saved"] == "mine.html"
    html = b64decode(visit.told("reply")["file"]["base64"]).decode()
    assert f"*chance*: {kind}</title>" in html
    assert "&lt;b&gt;dice" in html
    assert visit.address == address
