from playwright.sync_api import expect


def test_tournament(visit):
    page = visit("tournament").sees("A beats B beats C").draws("pair_0", 6)
    page.slide("How many of each die are rolled").sees("A beats C beats B").draws("pair_0", 9)
    page.press("Five colours").sees("James Grime").press("Olive").sees("You pick Olive")
    page.unfold("Design a die").press("Add it to the set").sees("Rival")
    page.press("Your own dice").type("one a line", "d4\nd6").sees("no circle")


def test_play_the_house_brings_the_match_into_view(visit):
    page = visit("tournament").press("Play the house").sees("Your A against the house’s C")
    expect(page.app.get_by_role("button", name="Roll", exact=True)).to_be_in_viewport()
    assert page.app.get_by_test_id("stMain").evaluate("main => main.scrollTop") > 0
