import re

import pytest
from playwright.sync_api import expect

from dicelab import simulate
from tests.browser.marks import also_on_cloud
from tests.browser.stage import Stage

DUEL_OF_COINS = "duel?a_dice=1&a_sides=2&b_dice=1&b_sides=2&ties=again"
# The height of one roll in each pile, as the stage is made to draw again.
UNITS = """async () => {
  const files = performance.getEntriesByType("resource").map(({ name }) => name);
  const { Pile } = await import(files.find((name) => name.endsWith("/pile.js")));
  const [draw, units] = [Pile.prototype.draw, []];
  Pile.prototype.draw = function (...rest) { units.push(this.unit); draw.apply(this, rest); };
  dispatchEvent(new Event("resize"));
  return units;
}"""


@pytest.mark.parametrize("path", ["", "cutoff"])
def test_the_link_shows_another_visitor_the_same_pile_and_dice(visit, path):
    stage = Stage(visit(path))
    empty = stage.picture()
    stage.speed("Fast").press("+100 runs" if path else "+100 rolls", "Roll").rests_at(101)
    other = Stage(visit(stage.link)).rests_at(101)
    assert other.caption.inner_text() == stage.caption.inner_text()
    assert other.picture() == stage.picture() != empty


def test_the_total_shown_is_the_one_that_python_rolls(visit):
    stage = Stage(visit("odds?rolls=3d20&seed=9&rolled=40")).press("Roll").rests_at(41)
    before, after = (simulate("3d20", rolls, seed=9).ways for rolls in (40, 41))
    (total,) = [total for total in after if after[total] != before.get(total)]
    expect(stage.root.get_by_role("status")).to_have_text(f"41 rolls. 3d20: {total}.")


@also_on_cloud
def test_no_press_is_lost_on_a_slow_line(visit):
    stage = Stage(visit())
    for names in stage.driver.during_a_trip(
        ["Roll"] * 30, ["+1,000 rolls", "Roll"], ["+100 rolls"]
    ):
        stage.press(*names)
    seed = stage.rests_at(1131).driver.settings["seed"]
    for names in stage.driver.during_a_trip(["Roll", "Start again", "Roll"], ["Roll"], []):
        stage.press(*names)
    assert stage.rests_at(2).driver.settings["seed"] != seed
    assert Stage(visit(stage.link)).rests_at(2).picture() == stage.picture()


def test_play_needs_no_trip_for_each_roll_and_then_costs_nothing(visit):
    stage = Stage(visit("duel", clock=True))
    stage.page.evaluate(
        """() => {
          const [send, ask] = [WebSocket.prototype.send, requestAnimationFrame];
          window.trips = window.asked = 0;
          WebSocket.prototype.send = function (data) { trips++; send.call(this, data); };
          window.requestAnimationFrame = draw => { asked++; return ask(draw); };
        }"""
    )
    stage.speed("Fast").press("Play").rests_at(10_000)
    assert stage.page.evaluate("trips") <= 4
    with stage.driver.with_time_stopped() as clock:
        clock.run_for(1000)
        before = stage.page.evaluate("[trips, asked]")
        clock.run_for(10_000)
        assert stage.page.evaluate("[trips, asked]") == before


def test_play_outlasts_an_unrelated_rerun_but_not_a_new_question(visit):
    driver = visit("duel")
    stage = Stage(driver).speed("Slow").press("Play")  # at this speed it would go on for hours
    expect(stage.count).to_have_text(re.compile("^[1-9]"))
    driver.unfold("Won by how much?")
    stage.press("Pause")
    stage.page.wait_for_function(  # the roll in the air lands, and then the address is told
        "count => location.search.split('&').includes(`rolled=${parseInt(count.textContent)}`)",
        arg=stage.count.element_handle(),
    )
    expect(stage.page).to_have_url(re.compile("rolled=[1-9]"))
    stage.rests_at(int(stage.driver.settings["rolled"])).press("Play")
    driver.app.get_by_role("slider").first.press("ArrowRight")
    stage.rests_at(0)
    expect(stage.button("Play")).to_be_visible()


def test_undo_brings_back_rolls_that_were_cleared_before_they_came_to_rest(visit):
    stage = Stage(visit("duel?rolled=1")).rests_at(1).press("+100 rolls", "Start again")
    stage.driver.has(rolled=0).undo()
    stage.rests_at(101)


def test_undo_brings_back_the_rolls_of_a_play_that_a_slider_cut_short(visit):
    stage = Stage(visit("duel")).speed("Slow").press("Play")
    expect(stage.count).to_have_text(re.compile("^[1-9]"))
    seen = int(stage.count.inner_text().split()[0])
    stage.driver.slide("A's dice").has(a_dice=10)
    stage.rests_at(0).driver.undo().has(a_dice=9)
    assert int(stage.driver.settings["rolled"]) >= seen
    stage.rests_at(int(stage.driver.settings["rolled"]))


def test_piles_side_by_side_are_lowered_by_the_same_factor(visit):
    stage = Stage(visit("odds?rolled=50&seed=4")).rests_at(50)
    units = stage.root.evaluate(UNITS)
    assert len(units) == 2 and units[0] == units[1] < 1 / 50


def test_one_press_settles_a_duel_that_begins_with_a_tie(visit):
    stage = Stage(visit(f"{DUEL_OF_COINS}&seed=4")).speed("Fast").press("Roll").rests_at(3)
    expect(stage.caption).to_contain_text(re.compile("Score: (1–0|0–1), leaving out 2 ties."))


def test_with_reduced_motion_the_dice_do_not_tumble(visit):
    stage = Stage(visit(clock=True))
    stage.page.emulate_media(reduced_motion="reduce")
    with stage.driver.with_time_stopped() as clock:
        stage.button("Roll").press("Enter")
        clock.run_for(20)  # one frame
        first = stage.picture()
    assert stage.rests_at(1).picture() == first


@pytest.mark.parametrize("width", [1280, 390])
def test_the_first_roll_brings_more_controls_and_moves_nothing(visit, width):
    stage = Stage(visit("duel", width=width, height=844))
    parts = stage.page.locator(".js-plotly-plot, .roll, .play, .bar, summary, [role=slider]")
    places = "all => all.map(each => JSON.stringify(each.getBoundingClientRect()))"
    before = parts.evaluate_all(places)
    expect(stage.root.locator("button:visible, select:visible")).to_have_text(["Roll", "Play"])
    stage.button("Roll").click()
    stage.rests_at(1).button("+1,000 rolls").click()
    expect(stage.rests_at(1001).button("Start again")).to_be_visible()
    assert parts.evaluate_all(places) == before


# For each of plotly's bars: whether the canvas is painted just inside its end, and just past it.
PAINTED = """(canvas, isLevel) => {
  const frame = canvas.getBoundingClientRect();
  const painted = (x, y) =>
    canvas.getContext("2d").getImageData(x - frame.x, y - frame.y, 1, 1).data[3] > 0;
  return [...document.querySelectorAll(".st-key-picture .bars .point > path")]
    .map(bar => bar.getBoundingClientRect())
    .filter(bar => Math.min(bar.width, bar.height) > 5)
    .map(bar => [-4, 4].map(off => isLevel
      ? painted(bar.right + off, bar.y + bar.height / 2)
      : painted(bar.x + 2, bar.y - off)));
}"""


@pytest.mark.parametrize(
    ("query", "width"),
    [
        ("", 390),
        ("&layout=overlaid", 1280),
        ("&bars=at_least", 1280),
        ("&bars=at_most&present=1", 1280),
        ("&rolls=d4%0A2d3%0A2*d3%0Ad6>4", 1280),
        ('&rolls=d{"a":3,"b","c":2,"d","e","f"}', 1280),
    ],
)
def test_many_rolls_pile_up_to_the_ends_of_plotlys_own_bars(visit, query, width):
    stage = Stage(visit(f"odds?rolled=900000{query}", width=width)).rests_at(900_000)
    expect(stage.page.locator("[data-piling]")).to_be_attached()
    painted = stage.root.locator("canvas").evaluate(PAINTED, '"' in query)
    assert len(painted) >= 6
    assert painted == [[True, False]] * len(painted)


def test_a_guess_hides_the_score_and_the_piles_and_keeps_the_rolls(visit):
    stage = Stage(visit("duel?guess=1&rolled=500")).rests_at(500)
    assert not re.search(r"\d", stage.caption.inner_text())
    expect(stage.page.locator("[data-piling]")).to_have_count(0)
    stage.driver.press("Dead even")
    expect(stage.rests_at(500).caption).to_contain_text("Score: ")


@pytest.mark.parametrize(
    ("path", "theme"),
    [
        ("?rolled=500", "light"),
        ("duel?rolled=500", "dark"),
        ("cutoff?rolled=500", "dark"),
    ],
)
def test_on_a_phone_it_fits_reads_and_passes_axe(axe, visit, path, theme):
    stage = Stage(visit(path, width=390, height=844, theme=theme))
    fonts = stage.root.evaluate_handle(
        """root => {
          const [fonts, pen] = [[], root.querySelector("canvas").getContext("2d")];
          pen.fillText = () => fonts.push(pen.font);
          root.style.paddingRight = "1px";  // a new size is painted afresh
          return fonts;
        }"""
    )
    fonts = stage.page.wait_for_function("fonts => fonts.length && fonts", arg=fonts).json_value()
    assert min(int(re.search(r"(\d+)px", font)[1]) for font in fonts) >= 12
    assert stage.root.evaluate("root => root.scrollWidth <= root.clientWidth")
    assert stage.driver.violations(axe, ".stage") == []


@also_on_cloud
def test_a_roll_pressed_while_a_slider_is_answered_is_made_with_the_new_dice(visit):
    stage = Stage(visit("duel"))
    stage.driver.relay.hold("down")
    stage.driver.slide("A's dice").relay.wait_until_holding("down")
    stage.press("Roll", "Roll").driver.relay.release()
    expect(stage.page).to_have_url(re.compile("a_dice=10"))
    assert stage.rests_at(2).driver.settings["a_dice"] == "10"
    stage.driver.slide("A's dice")
    expect(stage.page).to_have_url(re.compile("a_dice=11"))
    expect(stage.count).to_have_text("0 rolls")
