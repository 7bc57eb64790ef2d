from xml.etree import ElementTree

from tests.browser.marks import also_on_cloud


@also_on_cloud
def test_a_chart_saves_with_its_title_and_labels(visit):
    page = visit("tournament?rolls=%3Cb%3E+%26+co%3A+d4%0AOther%3A+d6")
    page.app.get_by_label("Save this chart").first.click()
    svg = ElementTree.fromstring(page.download("SVG"))
    words = {"".join(text.itertext()) for text in svg.findall(".//{*}text")}
    assert {"The chance of each result", "<b> & co", "Other", "Chance", "Total", "1/4"} <= words
    page.app.get_by_label("Save this chart").first.click()
    png = page.download("PNG")
    assert png.startswith(b"\x89PNG")
    assert int.from_bytes(png[16:20]) == 3 * int(svg.get("width"))
