"""In Chromium: start to first chart, and slider move to redraw, against a bare Streamlit app.

Both run with the project's config. The apps take turns, so that noise falls on them alike.
An argument sets the number of rounds: 1 is a quick look.
"""

import sys
import time
from pathlib import Path
from statistics import median

from playwright.sync_api import sync_playwright

from tests.benchmarks.timing import duration, header, row, times
from tests.server import IDLE, launched, serving, streamlit_run

BARE = Path(__file__).with_name("bare_app.py")
ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 6
# name: (path, slider)
CASES = {
    "Twin dice": ("", "Dice"),
    "Duel": ("duel", "B's dice"),
    "Cut-off": ("cutoff", "Cut-off"),
    "Odds": ("odds", "Sides"),
    "Rock-paper-scissors": ("tournament", "How many dice each player throws"),
    "Is it fair?": ("fair", "Sides"),
    "Games, when to stop": ("race", "I stop when I have"),
    "Games, a board of 100 squares": ("race?game=board&goal=100", "The goal is square"),
    "Workshop": ("workshop", "Sides"),
    "100d100 against 100d100": (
        "duel?a_dice=100&a_sides=100&b_dice=100&b_sides=100&a_bonus=1",
        "A's bonus",
    ),
}
# From the key press until the script has ended and every chart has drawn the new data.
WATCH = f"""() => {{
  const plots = () => [...document.querySelectorAll('.js-plotly-plot')];
  const data = () => JSON.stringify(plots().map(plot => plot.data?.map(t => [t.x, t.y])));
  const drawn = () => plots().every(plot => plot.querySelector('.point path, .js-line'));
  const before = data(), count = plots().length;
  window.redrawn = new Promise((done, fail) => addEventListener('keydown', () => {{
    setTimeout(() => fail(new Error('No chart changed')), 5000);
    const start = performance.now();
    const look = () => plots().length >= count && {IDLE} && drawn() && data() !== before
      ? requestAnimationFrame(() => done((performance.now() - start) / 1000))
      : requestAnimationFrame(look);
    look();
  }}, {{once: true, capture: true}}));
}}"""


def opened(browser, url):
    page = browser.new_context(viewport={"width": 1280, "height": 720}).new_page()
    page.goto(url)
    page.wait_for_function("document.querySelector('.js-plotly-plot :is(.point path, .js-line)')")
    return page


def start(browser, script, path):
    """From launching the server, with nothing cached in it or in the browser."""
    began = time.perf_counter()
    with serving(streamlit_run(script)) as (address, _):
        page = opened(browser, f"{address}/{path}")
        took = time.perf_counter() - began
        page.context.close()
    return took


def move(page, label):
    slider = page.get_by_role("group", name=label, exact=True).get_by_role("slider")
    slider.focus()
    page.wait_for_timeout(400)
    page.evaluate(WATCH)
    page.keyboard.press("ArrowRight")
    return page.evaluate("redrawn")


def redraws(browser, servers, path, label):
    """Four moves on a page, each followed by one in the bare app."""
    ours, bare = opened(browser, f"{servers[0]}/{path}"), opened(browser, servers[1])
    bare.wait_for_timeout(1000)
    pairs = [(move(ours, label), move(bare, "Shift")) for _ in range(4)]
    for page in (ours, bare):
        page.context.close()
    return pairs


def main():
    starts, moves = ({name: [] for name in CASES} for _ in range(2))
    with sync_playwright() as playwright:
        browser = launched(playwright)
        for _ in range(ROUNDS):
            bare = start(browser, BARE, "")
            for name, (path, _) in CASES.items():
                starts[name].append((start(browser, "app.py", path), bare))
            # Each round has new servers, so that every move timed is to an answer not yet cached.
            with serving(streamlit_run()) as (ours, _), serving(streamlit_run(BARE)) as (theirs, _):
                for name, (path, label) in CASES.items():
                    moves[name] += redraws(browser, (ours, theirs), path, label)
    header("Page", "Start to first chart", "Ratio", "Move to redraw", "Ratio")
    for name in CASES:
        medians = [[median(side) for side in zip(*each[name])] for each in (starts, moves)]
        cells = [cell for ours, bare in medians for cell in (duration(ours), times(ours / bare))]
        row(name, *cells)


if __name__ == "__main__":
    main()
