"""What holds on every page: the first screen, phones, keyboards and other people's text."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from dicelab.ui.catalogue import PAGES
from tests.browser.stage import Stage

EVERY_PAGE = pytest.mark.parametrize(
    "spec", [spec for spec in PAGES if spec.group], ids=lambda spec: spec.name
)


def unfolded(spec):
    return f"{spec.path}?rolled=101&open={','.join(spec.sections)}"


# A slider with its box, − and + counts four.
MOST_CONTROLS = {
    "twins": 18,
    "duel": 28,
    "cutoff": 21,
    "tournament": 13,
    "odds": 24,
    "fair": 18,
    "workshop": 20,
    "race": 17,
}
WITHOUT_ROLL = ("fair",)
FILLED = "rgb(22, 96, 176)"
# A drop-down's arrow is part of its box.
CONTROLS = "button:not(.react-aria-ComboBox *), input, textarea, select, summary"
IN_VIEW = """all => all
    .filter(e => e.checkVisibility({visibilityProperty: true}))
    .map(e => [e, e.getBoundingClientRect()])
    .filter(([e, box]) => box.width > 0 && box.y + box.height / 2 < innerHeight)
    .map(([e]) => [e.ariaLabel || e.innerText, getComputedStyle(e).backgroundColor])"""
IS_DRAWN_ON = """canvas => canvas.getContext("2d")
    .getImageData(0, 0, canvas.width, canvas.height).data.some(Boolean)"""
PICTURE = ".st-key-answer :is(.answer, .js-plotly-plot), .stage .roll"
SLIDERS = ".st-key-controls .stSlider"


def places(page, selector):
    return [each.bounding_box() for each in page.locator(selector).filter(visible=True).all()]


def wait_for_saves(page):
    """They come last: one for the picture, and one for each other chart."""
    others = page.locator(".stPlotlyChart:not(.st-key-picture *)").count()
    expect(page.locator(".save-chart")).to_have_count(
        others + page.locator(".st-key-picture").count()
    )


def bottom(page, selector):
    return max(box["y"] + box["height"] for box in places(page, selector))


@EVERY_PAGE
def test_the_first_screen_has_few_controls_and_one_filled_button(visit, spec):
    main = visit(spec.path).page.get_by_test_id("stMain")
    wait_for_saves(main)
    controls = main.locator(CONTROLS).evaluate_all(IN_VIEW)
    assert len(controls) <= MOST_CONTROLS[spec.name], ", ".join(name for name, _ in controls)
    filled = [name for name, colour in controls if colour == FILLED]
    assert len(filled) == 1
    assert spec.name in WITHOUT_ROLL or filled == ["Roll"]


@EVERY_PAGE
@pytest.mark.parametrize(("width", "height"), [(1280, 720), (390, 844)])
def test_the_first_screen_has_the_whole_picture_and_roll_moves_nothing(visit, spec, width, height):
    driver = visit(spec.path, width=width, height=height)
    page = driver.page
    expect(page.locator(".cartesianlayer .subplot").first).to_be_visible()
    expect(page.locator("h1")).to_be_in_viewport(ratio=1)
    assert places(page, ".st-key-answer .answer")
    assert bottom(page, PICTURE) <= height
    if width > height:
        assert bottom(page, SLIDERS) <= height
    else:
        assert bottom(page, PICTURE) <= min(box["y"] for box in places(page, SLIDERS))
    if spec.name not in WITHOUT_ROLL:
        everything = f"h1, {PICTURE}, {SLIDERS}, .stExpander"
        stage = Stage(driver)
        before = places(page, everything)
        assert stage.root.locator("canvas").evaluate(IS_DRAWN_ON)
        stage.button("Roll").click()
        stage.rests_at(1)
        assert places(page, everything) == before


@EVERY_PAGE
def test_the_keyboard_reaches_every_control(visit, spec):
    page = visit(spec.path).page
    page.evaluate(
        "window.reached = new Set(); onkeyup = e => reached.add(e.composedPath()[0]); null"
    )
    wait_for_saves(page)
    for _ in range(70):
        page.keyboard.press("Tab")
    controls = page.get_by_role("slider").or_(page.locator("summary"))
    assert controls.count() > 2
    assert (
        controls.evaluate_all("all => all.filter(e => !reached.has(e)).map(e => e.outerHTML)") == []
    )


@EVERY_PAGE
def test_a_phone_never_scrolls_sideways_and_a_thumb_can_hit_every_step(visit, spec):
    page = visit(unfolded(spec), width=390, height=844).page
    assert page.get_by_test_id("stMain").evaluate("e => e.scrollWidth") <= 390
    pixels_a_step = """all => all.map(e =>
        e.closest('[role=group]').firstChild.offsetWidth / ((e.max - e.min) / e.step))"""
    assert min(page.locator(".stSlider [type=range]").evaluate_all(pixels_a_step)) >= 10


@EVERY_PAGE
@pytest.mark.parametrize("theme", ["light", "dark"])
def test_axe_finds_nothing(axe, visit, spec, theme):
    # Tall, because axe cannot judge the contrast of what is scrolled out of sight.
    page = visit(unfolded(spec), height=5500, theme=theme)
    wait_for_saves(page.app)
    assert page.violations(axe) == []


@pytest.mark.parametrize("path", ["odds", "tournament"])
def test_names_show_as_typed(visit, path):
    names = ["<img src=x>", "![a](http://127.0.0.1:1/b)", "2*d6*3 :red[x] $x$", "<a href='x'>y</a>"]
    folds = "table,roll,multiples" if path == "odds" else "table,grid"
    query = {
        "rolls": "\n".join(f"{name}: d6" for name in names),
        "layout": "overlaid",
        "open": folds,
    }
    main = visit(f"{path}?{urlencode(query)}").page.get_by_test_id("stMain")
    role = "radio" if path == "odds" else "button"
    for name in names:
        expect(main.get_by_role(role, name=name).first).to_be_visible()
    expect(main.locator(".js-plotly-plot text", has_text="<img src=x>").first).to_be_visible()
    assert main.locator("img:not(.circle), a:not(.signposts *), em, .katex").count() == 0
