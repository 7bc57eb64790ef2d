"""Back, Forward and reload give what was on the screen, however late the server's replies are."""

from playwright.sync_api import expect

from dicelab import limits
from tests.browser.marks import also_on_cloud


@also_on_cloud
def test_a_visit_is_one_step_and_back_forward_and_reload_give_what_was_on_screen(visit):
    page = visit("duel?a_dice=3")
    before = page.steps
    duel = page.slide("A's dice").has(a_dice=4).slide("B's sides").has(b_sides=7).page.url
    page.turn_to("Cut-off").slide("Cut-off").has(cutoff=13)
    page.turn_to("Duel").has(a_dice=4, b_sides=7).slide("A's dice").has(a_dice=5)
    assert page.steps == before + 2

    expect(page.go(-2).shows("A's dice", 4).page).to_have_url(duel)
    page.go(1).sees("passes 13").shows("Cut-off", 13)
    page.go(-1).shows("A's dice", 4).shows("B's sides", 7).has(a_dice=4)
    expect(page.reload().shows("B's sides", 7).page).to_have_url(duel)


def test_forward_works_after_a_reload(visit):
    """Not in Cloud's frame: a browser forgets the steps of a frame that a reload makes anew."""
    page = visit("duel").turn_to("Cut-off").slide("Cut-off").has(cutoff=13)
    before = page.steps
    page.go(-1).reload().page.evaluate("history.forward()")
    expect(page.page).to_have_title("Cut-off · dicelab")
    assert page.sees("passes 13").steps == before


@also_on_cloud
def test_a_second_back_before_the_first_is_answered_erases_nothing(visit):
    page = visit("duel?a_dice=3&a_sides=8")
    duel = page.page.url
    cutoff = page.turn_to("Cut-off").slide("Cut-off").has(cutoff=13).page.url
    odds = page.turn_to("Odds").slide("Dice").has(rolls="3d6\nd12").page.url
    before = page.steps

    page.relay.hold("down")
    page.go(-1).relay.wait_until_answered()
    expect(page.page).to_have_url(cutoff)
    expect(page.go(-1).page).to_have_url(duel)
    page.relay.release()

    assert page.shows("A's sides", 8).page.url == duel
    expect(page.go(1).shows("Cut-off", 13).page).to_have_url(cutoff)
    expect(page.go(1).shows("Dice", 3).page).to_have_url(odds)
    assert page.steps == before


@also_on_cloud
def test_back_straight_after_a_change_keeps_forward_and_the_change(visit):
    page = visit("duel?a_dice=3")
    duel = page.page.url
    page.turn_to("Cut-off").relay.hold("down")
    page.slide("Cut-off").relay.wait_until_answered()
    expect(page.go(-1).page).to_have_url(duel)
    page.relay.release()

    assert page.shows("A's dice", 3).page.url == duel
    page.go(1).shows("Cut-off", 13).has(cutoff=13)


@also_on_cloud
def test_a_reload_keeps_the_settings_the_seed_and_presenting(visit):
    page = visit("duel").slide("A's dice").press("Present").has(a_dice=10, present=1)
    address = page.page.url
    assert page.settings["seed"] != "1"
    expect(page.reload().sees("ten four-sided").app.locator(".stExpander")).to_have_count(0)
    page.quickly.press("Controls")
    page.slide("A's dice").has(a_dice=11)
    assert page.page.url == address.replace("a_dice=10", "a_dice=11")


@also_on_cloud
def test_a_reload_keeps_a_typed_room_code(visit, connect):
    code = visit("duel").press("Class").press("Ask the room").app.locator(".room-code").inner_text()
    phone = connect(width=390, height=844).quickly.open("room")
    phone.app.get_by_label("Type the code").fill(code.lower())
    phone.press("Join").has(code=code).reload()
    expect(phone.app.locator(".phone")).to_contain_text("Who wins")


def test_the_longest_link_opens(visit):
    visit(f"duel?a_dice=3&padding={'x' * limits.LINK_LENGTH}").shows("A's dice", 3)


def test_a_link_to_a_fold_scrolls_to_it(visit):
    page = visit("cutoff?open=landing", width=390, height=844).page
    expect(page.locator(".st-key-section_landing")).to_be_in_viewport()
    expect(page.locator("h1")).not_to_be_in_viewport()


def test_a_slow_browser_keeps_the_address_of_the_page_that_it_left(visit):
    page = visit("duel?a_dice=3")
    duel = page.slide("A's dice").has(a_dice=4).page.url
    session = page.page.context.new_cdp_session(page.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": 6})
    for title, setting in [("Cut-off", "cutoff"), ("Odds", "rolls"), ("Twin dice", "sides")]:
        assert setting in page.turn_to(title).settings
        history = session.send("Page.getNavigationHistory")
        assert history["entries"][history["currentIndex"] - 1]["url"] == duel
        duel = page.turn_to("Duel").has(a_dice=4).page.url
