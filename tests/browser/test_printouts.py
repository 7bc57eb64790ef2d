import re
from pathlib import Path

from tests.browser.test_lessons import close, tap


def test_the_tour_prints_a_page_for_each_sheet_and_leaves_the_visitors_page_alone(visit):
    page = visit("duel?a_dice=3").press("Class").press("Lessons")
    tap(page, "The tour 12 steps")
    files = []
    for name in ("Worksheets", "Answers"):
        with page.page.expect_download() as download:
            tap(page, name)
        files.append(Path(download.value.path()).read_text("utf-8"))
    close(page)
    page.has(a_dice=3).sees("Roll three four-sided dice")

    paper = page.page.context.new_page()
    sheets, answers = files
    assert "57.31%" in answers and "57.31%" not in sheets
    paper.set_content(sheets)
    for size in ("A4", "Letter"):
        pages = re.findall(rb"/Type /Page\b", paper.pdf(format=size))
        assert len(pages) == sheets.count("<section>") == 6
