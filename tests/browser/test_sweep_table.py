"""The table of two numbers: its looks, and what it puts on the clipboard."""

from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from dicelab.ui.views.odds.gallery.games import WAR

RULE = "n = 5  # Pool size, 1 to 10\nneed = 2  # Difficulty, 1 to 21\n<Hit>: (n)d4 >= need"
LINK = "odds?" + urlencode({"rolls": RULE, "open": "sweep"})
PASTED = """async () => {
  const [item] = await navigator.clipboard.read();
  const [html, text] = await Promise.all(["text/html", "text/plain"].map(async (type) => (await item.getType(type)).text()));
  const pasted = new DOMParser().parseFromString(html, "text/html");
  const rows = [...pasted.querySelector("table").rows].map((row) => [...row.cells].map((cell) => cell.textContent));
  return [pasted.querySelector("b").textContent, rows, text];
}"""  # noqa: E501
LINES_OF_FIRST_WORD = """(cell) => {
  const word = new Range();
  word.setStart(cell.firstChild, 0);
  word.setEnd(cell.firstChild, cell.textContent.indexOf(" "));
  return word.getClientRects().length;
}"""


@pytest.mark.parametrize("is_secure", [True, False], ids=["clipboard", "copy command"])
def test_one_press_copies_a_table(visit, is_secure):
    page = visit(f"{LINK}&against=need", permissions=["clipboard-read", "clipboard-write"])
    if not is_secure:
        page.page.evaluate("delete window.ClipboardItem")
    page.app.get_by_role("button", name="Copy the table").click()
    page.sees("Copied")
    title, rows, text = page.page.evaluate(PASTED)
    assert title == "<Hit>: chance"
    assert rows[0] == ["Pool size", "Difficulty"] and len(rows) == 12
    assert rows[2][:6] == ["1", "100%", "75%", "50%", "25%", "0%"]
    lines = [line.split("\t") for line in text.splitlines()]
    assert lines[2] == ["Pool size", *rows[1]] and lines[3:] == rows[2:]


@pytest.mark.parametrize("theme", ["light", "dark"])
def test_the_table_follows_the_sliders_and_can_be_read_on_a_phone(visit, axe, theme):
    page = visit(LINK, width=390, height=844, theme=theme)
    page.click(page.app.locator(".st-key-odds_against").get_by_text("Difficulty"))
    now = page.app.locator("td[aria-current]")
    expect(now).to_have_text("100%")
    page.slide("Pool size", "Home")
    expect(now).to_have_text("75%")
    page.reload()
    expect(now).to_have_text("75%")
    main = page.app.locator("[data-testid=stMain]")
    assert main.evaluate("main => main.scrollWidth <= main.clientWidth")
    assert page.violations(axe) == []


@pytest.mark.parametrize("width", [1280, 390])
def test_a_wars_headline_is_above_its_chart_and_nothing_is_cut(visit, width):
    page = visit("odds?" + urlencode({"rolls": WAR.text, "open": "sweep"}), width=width, height=800)
    tables = page.app.locator(".swept")
    expect(tables).to_have_count(2)
    expect(page.app.locator(".overtakes")).to_contain_text("Attacker wins overtakes")
    expect(page.app.locator("[class*=sweep_] .legend").first).to_contain_text("Attacker wins")
    assert tables.evaluate_all("all => all.every((t) => t.scrollWidth <= t.clientWidth)")
    page.click(page.app.locator(".st-key-odds_against").get_by_text("Defending armies"))
    assert page.app.locator("thead .side").evaluate(LINES_OF_FIRST_WORD) == 1
