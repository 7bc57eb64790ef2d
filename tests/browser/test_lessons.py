import json
from pathlib import Path

from playwright.sync_api import expect

from tests.browser.marks import also_on_cloud

SAMPLE = Path(__file__).parents[1] / "ui/classroom/lessons/format_1.json"
KEPT = """Object.keys(localStorage).filter((key) => key.startsWith('dicelab.lesson.')).sort()
  .map((key) => localStorage.getItem(key))"""


def dialog(page):
    return page.app.get_by_role("dialog").filter(has=page.app.locator("#title"))


def tap(page, name, exact=True):
    """A button of the editor. Most need no trip to the server."""
    dialog(page).get_by_role("button", name=name, exact=exact).click()


def close(page):
    with page.causing_a_run():
        tap(page, "Close")


def add(page, name, line=""):
    page.press("Class").press("Add to my lesson")
    dialog(page).get_by_label("Name of the step").fill(name)
    dialog(page).get_by_label("A line of your own").fill(line)
    tap(page, "Add")
    close(page)


def has_steps(page, *names):
    expect(dialog(page).locator("li .title > span")).to_have_text(list(names))


def open_file(page, contents):
    file = {"name": "lesson.json", "mimeType": "application/json", "buffer": contents}
    dialog(page).locator("input[type=file]").set_input_files(file)


@also_on_cloud
def test_a_lesson_is_built_and_changed_and_plays_after_a_reload(visit, axe):
    page = visit("duel?a_dice=3")
    add(page, "Three small dice", "Vote <b>first</b>")
    add(page.slide("A's dice"), "Four")
    add(page.open("odds?rolls=2d8"), "Eights")
    page.type("Your rolls", "3d10").press("Class").press("Lessons")
    tap(page, "My lesson 3 steps")
    tap(page, "Eights", exact=False)
    tap(page, "Replace with this page")
    tap(page, "Rename it", exact=False)
    has_steps(page, "Three small dice", "Four", "3d10")
    dialog(page).get_by_label("Name of the step").fill("Tens")
    dialog(page).get_by_label("Ask for a guess first").check()
    dialog(page).get_by_label("Move to").select_option("Step 1")
    tap(page, "Down")
    has_steps(page, "Three small dice", "Tens", "Four")
    assert page.violations(axe, "dialog[open]") == []
    tap(page, "Remove")
    has_steps(page, "Three small dice", "Four")
    page.page.keyboard.press("Control+z")
    has_steps(page, "Three small dice", "Tens", "Four")
    tap(page, "Delete the lesson")
    tap(page, "Undo")
    tap(page, "Play")
    page.has(tour=1, a_dice=3).sees("Vote <b>first</b>")
    page.reload().sees("Three small dice").press("Next").has(tour=2, rolls="3d10", guess=1)
    page.press("2 of 3")
    tap(page, "Down")
    close(page)
    page.has(tour=3, rolls="3d10").press("Back").has(tour=2, a_dice=4)


def test_a_lesson_travels_as_a_file_and_as_a_link(visit, connect):
    page = visit("cutoff").press("Class").press("Lessons")
    open_file(page, b"\xef\xbb\xbf" + SAMPLE.read_bytes())
    expect(dialog(page).locator("#title")).to_have_text("Year 8: <b>dice</b> & *chance*")
    with page.page.expect_download() as download:
        tap(page, "Download")
    assert Path(download.value.path()).read_bytes() == SAMPLE.read_bytes()
    tap(page, "Link")
    link = dialog(page).get_by_label("The lesson's link").input_value().split("/", 3)[3]
    friend = connect()
    for _ in range(2):
        friend.open(link).has(tour=1, a_dice=3).sees("Vote first. [No peeking]")
        assert friend.app.evaluate(KEPT) == [SAMPLE.read_text("utf-8")]
    friend.reload().sees("Vote first.").press("Next").sees("Méré’s bet")


def test_a_bad_file_or_a_full_browser_harms_nothing_that_is_kept(visit):
    page = visit("cutoff")
    page.app.evaluate("localStorage.setItem('dicelab.lesson.new', '{\"dicelab_lesson\": 2}')")
    add(page, "First")
    kept, text = page.app.evaluate(KEPT), SAMPLE.read_bytes()
    page.press("Class").press("Lessons")
    expect(dialog(page)).to_contain_text("A lesson that this dicelab cannot read")
    for contents, cause in [
        (text[:-30], "damaged or cut short"),
        (text + b" " * 3_000_000, "at most 500,000 bytes"),
        (bytes(range(256)) * 5000, "not a dicelab lesson"),
        (text + bytes(400_000), "too large to send"),
        (text.replace(b": 1,", b": 2,"), "newer dicelab"),
    ]:
        open_file(page, contents)
        expect(dialog(page).get_by_role("alert")).to_contain_text(cause)
    page.app.evaluate("""() => {
      for (let size = 1 << 22, key = 0; size; ) {
        try { localStorage.setItem(key++, 'x'.repeat(size)); } catch { size >>= 1; }
      }
    }""")
    tap(page, "Add to my lesson")
    dialog(page).get_by_label("Name of the step").fill("Second")
    tap(page, "Add")
    expect(dialog(page).get_by_role("alert")).to_contain_text("no room left")
    expect(dialog(page).get_by_label("Name of the step")).to_have_value("Second")
    assert page.app.evaluate(KEPT) == kept


def test_two_tabs_add_to_a_copy_of_the_tour_and_lose_nothing(visit):
    page = visit("cutoff", width=390, height=844).press("Class").press("Lessons")
    tap(page, "The tour 12 steps")
    tap(page, "Copy it, to change it")
    assert dialog(page).evaluate("box => box.scrollWidth <= box.clientWidth")
    other = type(page)(page.page.context.new_page(), page.relay).open("duel")
    add(other, "From the other tab")
    expect(dialog(page).locator("li").last).to_contain_text("From the other tab")
    expect(dialog(page).locator("[data-name=undo]")).to_be_disabled()
    close(page)
    add(page, "From this one")
    (text,) = page.app.evaluate(KEPT)
    names = [step["name"] for step in json.loads(text)["steps"]]
    assert names[12:] == ["From the other tab", "From this one"]
