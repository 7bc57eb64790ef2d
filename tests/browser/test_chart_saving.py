"""A saved picture shows what is on the screen, and its file's name says what that is."""

import io
from pathlib import Path
from urllib.parse import urlencode
from xml.etree import ElementTree

from PIL import Image
from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud
from tests.browser.stage import Stage


def save(page, what, kind):
    page.app.get_by_label(f"Save this {what}").first.click()
    with page.page.expect_download() as download:
        page.app.get_by_role("button", name=kind).click()
    return download.value.suggested_filename, Path(download.value.path()).read_bytes()


def words_in(svg):
    texts = ElementTree.fromstring(svg).findall(".//{*}text")
    return " ".join("".join(text.itertext()) for text in texts)


@also_on_cloud
def test_the_picture_is_saved_with_its_answer_its_dice_and_its_piles(visit):
    page = visit("duel?rolled=500")
    Stage(page).rests_at(500)
    name, svg = save(page, "picture", "SVG")
    assert name == "duel-9d4-vs-6d6-500-rolls.svg"
    for words in ("Who rolls higher?", "57.31%", "four-sided", "Player B", "Chance", "500 rolls"):
        assert words in words_in(svg)
    assert b"fill-opacity: 0.2" in svg  # so the solid colour below is the piles and the dice
    name, png = save(page, "picture", "PNG")
    assert name == "duel-9d4-vs-6d6-500-rolls.png"
    image = Image.open(io.BytesIO(png)).convert("RGB")
    assert image.width == 3 * int(ElementTree.fromstring(svg).get("width"))
    counts = {colour: count for count, colour in image.getcolors(2**24)}
    assert min(counts[0x45, 0x95, 0xE0], counts[0xE6, 0x9F, 0x00]) > 20_000


def test_every_row_is_saved_under_one_button_whatever_the_names(visit):
    rolls = "Кубик: d4\n<b> & co: d6\n骰子: d8\nFourth: 2d4\nFifth: d10"
    page = visit(f"odds?{urlencode({'rolls': rolls})}")
    expect(page.app.locator(".st-key-picture .save-chart")).to_have_count(1)
    name, svg = save(page, "picture", "SVG")
    assert name == "odds-кубик-vs-b-co-vs-骰子-and-2-more.svg"
    assert all(line.split(":")[0] in words_in(svg) for line in rolls.splitlines())
    assert words_in(svg).count("Total") == 5


def test_a_horse_race_is_saved_by_the_one_button_that_is_left(visit):
    page = visit("odds").press("Example").press("The horse race")
    Stage(page).press("Roll").rests_at(1)
    expect(page.app.locator(".save-chart")).to_have_count(1)
    name, svg = save(page, "picture", "SVG")
    assert name == "odds-2d6-1-throw.svg"
    assert "Horse 7 is the favourite" in words_in(svg) and b"data:image/png" in svg


def test_a_saved_picture_does_not_give_a_guess_away(visit):
    page = visit("duel?guess=1&rolled=50")
    _, svg = save(page, "picture", "SVG")
    assert "Who wins more often?" in words_in(svg)
    assert not any(words in words_in(svg) for words in ("%", "Score"))


def test_another_chart_is_saved_with_its_title_its_note_and_its_dice(visit):
    page = visit("duel?open=margin")
    expect(page.app.locator(".stage")).to_be_attached()
    name, svg = save(page, "chart", "SVG")
    assert name.startswith("duel-9d4-vs-6d6-the-chance-of-each-margin")
    for words in ("margin of victory", "Player A: 9d4", "Player B: 6d6", "The full range"):
        assert words in words_in(svg)
