"""What holds on every page: phones, keyboards and other people's text."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from dicelab.ui.catalogue import PAGES

EVERY_PAGE = pytest.mark.parametrize(
    "spec", [spec for spec in PAGES if spec.group], ids=lambda spec: spec.name
)


def unfolded(spec):
    return f"{spec.path}?rolled=101&open={','.join(spec.sections)}"


@EVERY_PAGE
def test_the_first_screen_has_the_answer_and_the_keyboard_reaches_every_control(visit, spec):
    page = visit(spec.path).page
    expect(page.locator(".cartesianlayer .subplot").nth(1)).to_be_visible()
    for element in page.locator(".answer, .js-plotly-plot").all():
        box = element.bounding_box()
        assert box["y"] + box["height"] <= 720

    page.evaluate(
        "window.reached = new Set(); addEventListener('focusin', e => reached.add(e.target))"
    )
    expect(page.locator(".save-chart")).to_have_count(page.get_by_test_id("stPlotlyChart").count())
    for _ in range(70):
        page.keyboard.press("Tab")
    controls = page.get_by_role("slider").or_(page.locator("summary"))
    assert controls.count() > 4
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
    charts = page.app.get_by_test_id("stPlotlyChart")
    expect(page.app.locator(".save-chart")).to_have_count(charts.count())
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
    for name in names:
        expect(main.get_by_role("radio", name=name).first).to_be_visible()
    expect(main.locator(".js-plotly-plot text", has_text="<img src=x>").first).to_be_visible()
    assert main.locator("img:not(.circle), a, em, .katex").count() == 0
