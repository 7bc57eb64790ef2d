from tests.browser.marks import also_on_cloud


def test_duel(visit):
    page = visit("duel").sees("57.31%").draws("totals_0", 31)
    page.slide("A's dice").sees("ten four-sided").draws("totals_0", 35)
    page.example("A head start").sees("58.33%")
    page.press("More options").press("Roll again").sees("67.74%").key("Escape")
    page.unfold("Won by how much?").sees("ahead by 1.16")
    page.app.get_by_role("button", name="Roll", exact=True).click()
    page.unfold("Make it fair").press("Take 1 off the total").sees("Player A wins 50%")


@also_on_cloud
def test_a_rule_is_typed_on_several_lines_and_a_typo_loses_nothing(visit):
    page = visit("duel?a_roll=d4&b_roll=d2").type("A's roll", "face = d2\nface + face")
    page.sees("A wins 75%").type("A's roll", "2d").sees("last good answer").sees("A wins 75%")


def test_a_phone_starts_with_the_answer_and_both_charts(visit):
    page = visit("duel", width=390, height=844).draws("totals_1", 31).app
    assert page.get_by_role("slider").count() == 4
    assert page.locator(".st-key-totals_0").bounding_box()["y"] < 844 - 100
