"""The menu, sharing and presenting."""

from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud


def shared_link(page):
    page.press("Share")
    expect(page.app.get_by_alt_text("QR code")).to_be_visible()
    return page.app.get_by_test_id("stPopoverBody").locator("code").first.inner_text().strip()


@also_on_cloud
def test_a_shared_link_opens_the_same_and_its_code_fills_the_screen(visit):
    page = visit("duel?a_roll=2d6%2B3&present=1")
    link = shared_link(page)
    copy = page.app.get_by_test_id("stPopoverBody").get_by_role("button", name="Copy").first
    assert copy.evaluate(
        "e => e.checkVisibility({opacityProperty: true, visibilityProperty: true})"
    )
    code = page.quickly.press("Fill the screen").app.locator("dialog img")
    assert code.bounding_box()["height"] == 720
    page.quickly.press("Close")
    expect(code).to_have_count(0)
    assert "present" not in link
    visit(link.removeprefix(page.address + "/")).sees("then add 3")


def test_a_link_keeps_the_servers_base_path(visit, serve):
    server = serve("--client.showErrorDetails=full", "--server.baseUrlPath=maths/dice", fresh=True)
    page = visit("maths/dice/odds?rolls=3d6%2B1&total=junk", server=server)
    link = shared_link(page.sees("then add 1").sees("“total” is not a whole number"))
    assert link.startswith(f"{page.address}/maths/dice/odds?v=1&rolls=3d6%2B1&")


@also_on_cloud
def test_a_phones_menu_closes_after_a_choice(visit):
    page = visit(width=390, height=844).app
    page.get_by_test_id("stExpandSidebarButton").click()
    menu = page.get_by_test_id("stSidebar")
    expect(menu).to_contain_text("Puzzles")
    menu.get_by_role("link", name="Who rolls higher?").click()
    expect(page.locator("h1")).to_contain_text("higher")
    expect(menu).not_to_be_in_viewport()


@also_on_cloud
def test_presenting_enlarges_the_answer_and_lasts_across_pages(visit):
    page = visit("duel")

    def type_size():
        answer = page.app.locator(".answer").first
        return answer.evaluate(
            "e => parseFloat(getComputedStyle(e).fontSize) * e.currentCSSZoom * e.currentCSSZoom"
        )

    usual = type_size()
    expect(page.press("Present").app.locator(".stExpander")).to_have_count(0)
    page.page.mouse.move(600, 3)
    page.turn_to("Cut-off").sees("passes 12")
    assert type_size() > 1.3 * usual
    expect(page.app.locator(".stExpander")).to_have_count(0)
    page.page.mouse.move(600, 400)
    expect(page.press("Leave").app.locator(".stExpander").first).to_be_attached()


def test_on_cloud_nothing_covers_a_phones_header_or_the_tours_next(visit):
    page = visit("duel?tour=5", cloud=True, width=390, height=844)
    expect(page.app.get_by_role("button", name="Fork", include_hidden=True)).to_be_hidden()
    for width, height in [(390, 844), (1280, 720)]:
        page.page.set_viewport_size({"width": width, "height": height})
        corner = page.page.get_by_role("button", name="Manage app").bounding_box()
        for button in page.app.locator(".st-key-tour_bar button:visible").all():
            box = button.bounding_box()
            assert box["x"] + box["width"] <= corner["x"] or box["y"] + box["height"] <= corner["y"]
    page.press("Next").has(tour=6)
