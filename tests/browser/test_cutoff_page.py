from tests.browser.marks import also_on_cloud


@also_on_cloud
def test_cutoff(visit):
    page = visit("cutoff").sees("27.93%").draws("finals_0", 6)
    page.slide("Cut-off").sees("passes 13").sees("stop on 14")
    page.press("More options").press("On it or past it").sees("reaches 13").sees("stop on 13")
    page.key("Escape")
    page.unfold("Why?").slide("List the steps that overshoot by").sees("14 is reached by 5")
    page.example("Two dice past 12").sees("stop on 15").draws("finals_0", 12)
    page.unfold("Will I land").type("Square, typed", "20").sees("14.08%")
