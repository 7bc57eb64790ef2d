"""Links are stored data. The links here must open the same in every release: never edit them."""

import re
from urllib.parse import parse_qsl, urlsplit

import pytest

from dicelab.ui.catalogue import PAGES
from dicelab.ui.state.links import link_to, query_for, values_from
from dicelab.ui.state.settings import OF_THE_VISIT
from tests.ui.visit import APP, SPECS, Visit

KEPT = {
    "twins": (
        "v=1&dice=2&sides=6&each=4%2C+9&lowest=1&target=2d6&order=distinct&twin=2&try1=1%2C2"
        "&try2=1%2C3&rolled=100&seed=7&open=differences%2Croll%2Ctry",
        ["Yes: 3 ways", "Twin 2 of 3", "Die 1 2 1 to 3"],
    ),
    "duel": (
        "v=1&a_dice=5&a_sides=10&a_bonus=0&a_roll=&b_dice=1&b_sides=2&b_bonus=-3&b_roll=6d7%2B0"
        "&ties=second&trials=1000&rolled=0&seed=7&open=figures",
        ["A wins 64.28%", "3781171969/5882450000", "Tie 0%"],
    ),
    "cutoff": (
        "v=1&dice=2&sides=6&roll=&cutoff=12&trials=3000&over=3&rows=1&steps=1&square=2&rolled=0"
        "&seed=7&open=landing%2Cwhy",
        ["stop on 15", "15 is reached", "exactly on 2 with a chance of 2.78%"],
    ),
    "odds": (
        "v=1&rolls=%C3%89p%C3%A9e%3A+2d6%2B3%0A4d6kh3&ask=at_most&total=5&bars=at_least"
        "&layout=overlaid&focus=2&rows=1&rules=Odd+one+%3D+7&rolled=0&seed=7&open=multiples%2Ctable",
        ["Épée makes at most 5 on 1 of 36", "18 21 1.62%", "Odd one 13.89% = 5/36"],
    ),
    "tournament": (
        "v=1&rolls=Red%3A+4%2C4%2C4%2C4%2C4%2C9%0ABlue%3A+2%2C2%2C2%2C7%2C7%2C7&pick=2&each=2"
        "&low=0&high=9&open=design%2Ctable",
        ["You picked Blue, and nothing here beats it", "59/144", "add up to 27"],
    ),
}


@pytest.mark.parametrize("name", KEPT)
def test_a_kept_link_opens_the_same(name):
    link, expected = KEPT[name]
    visit = Visit(name, link)
    assert not visit.problems
    assert visit.address.items() >= dict(parse_qsl(link, keep_blank_values=True)).items()
    for words in expected:
        assert words in visit.text


def test_a_kept_link_brings_its_trials_to_the_long_simulation():
    assert "3,000 runs" in Visit("cutoff", KEPT["cutoff"][0], open="simulation").text


def test_a_kept_link_brings_its_rolls_to_the_stage_and_its_attempt_to_the_board():
    visit = Visit("twins", KEPT["twins"][0])
    assert visit.told("stage_twins")["at"] == 100
    assert "Not yet" in str(visit.told("twins_board")["advice"])


@pytest.mark.parametrize("name", SPECS)
def test_the_address_spells_out_every_setting(name):
    assert set(Visit(name).address) == {"v", *SPECS[name].fields}


def test_settings_survive_a_visit_to_another_page():
    visit = Visit("duel").set("a_dice", 3).menu("options").click("type").set("b_roll", "d20")
    before = visit.address
    assert visit.go("cutoff").set("sides", 9).go("duel").address == before
    assert visit.app.text_area("duel_a_roll").value == "3d4"


@pytest.mark.parametrize(
    ("name", "key", "junk"),
    [
        ("duel", "a_dice", "101"),
        ("duel", "a_dice", "9" * 5000),
        ("duel", "a_dice", "1.5"),
        ("duel", "ties", "<b>"),
        ("duel", "open", "nothing"),
        ("duel", "a_roll", "d" * 20_000),
        ("duel", "v", "2"),
        ("twins", "twin", "2"),
        ("tournament", "pick", "4"),
        ("odds", "total", "99"),
    ],
    ids=lambda value: value[:12],
)
def test_junk_falls_back_with_a_notice(name, key, junk):
    visit = Visit(name, **{key: junk})
    (notice,) = visit.problems
    assert f"“{key}”" in notice
    assert visit.address[key] != junk
    assert visit.app.get("plotly_chart")


@pytest.mark.parametrize(
    ("here", "start"),
    [
        ("http://localhost:8501", "http://localhost:8501/odds?"),
        ("https://x.streamlit.app/~/+/duel", "https://x.streamlit.app/odds?"),
        ("https://x.streamlit.app/~/+/", "https://x.streamlit.app/odds?"),
        ("https://example.org/maths/dice/odds", "https://example.org/maths/dice/odds?"),
    ],
)
def test_the_link_to_share(here, start):
    spec = SPECS["odds"]
    values = values_from(spec, {"rolls": "a&b=c: 2d6+3\n#%", "open": "table,roll"})[0]
    link = link_to(spec, query_for(spec, values), here, [each.path for each in SPECS.values()])
    assert link.startswith(start)
    query = dict(parse_qsl(urlsplit(link).query, keep_blank_values=True))
    assert values_from(spec, query) == (values, [])


def test_a_kept_link_with_compressed_text():
    values, notices = values_from(SPECS["odds"], {"rolls.z": "eJwzSjEDAAGXAM0"})
    assert (values["rolls"], notices) == ("2d6", [])


def documented(heading):
    """Each key in the tables under that heading of the docs, with the words quoted in its row."""
    sections = (APP.parent / "docs" / "links.md").read_text("utf-8").split("\n## ")
    (section,) = (each for each in sections if each.splitlines()[0].endswith(heading))
    return {
        key: set(re.findall(r"`(\w+)`", value))
        for keys, value in re.findall(r"(?m)^\| (`.+?) \| (.+) \|$", section)
        for key in re.findall(r"`(\w+)`", keys)
    }


def undocumented(settings, rows):
    return [
        f"{setting}={option}"
        for setting in settings
        for option in getattr(setting, "options", ())
        if option not in rows[setting]
    ]


@pytest.mark.parametrize("spec", PAGES, ids=lambda spec: spec.name)
def test_the_docs_have_just_the_keys_and_options_of_a_page(spec):
    own, shared = documented(f"`/{spec.path}`"), documented("Shared keys")
    assert set(own) == set(spec.fields) - set(shared)
    assert undocumented(spec.fields.values(), shared | own) == []


def test_the_docs_have_just_the_keys_that_pages_share():
    shared = documented("Shared keys")
    of_pages = {key for spec in PAGES for key in spec.fields}
    assert set(shared) - of_pages == {"v", "embed", *OF_THE_VISIT}
    assert undocumented(OF_THE_VISIT, shared) == []
