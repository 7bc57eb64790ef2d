"""Uses a page as a person would: by its labels, with the keyboard and the mouse."""

from pathlib import Path

from playwright.sync_api import expect

from dicelab.ui.catalogue import PAGES
from tests.server import IDLE

PATIENCE = 90_000  # milliseconds. A busy machine is slow to load a page, and that is no fault
SETTLED = f"{IDLE} && !document.querySelector('[data-testid=stSkeleton]')"


class Driver:
    """`page` is the browser's tab, with the address bar, the keyboard and the mouse. `app` is the
    frame that holds the app, which on Community Cloud is not the top one."""

    def __init__(self, page, relay):
        self.page, self.relay, self.address = page, relay, relay.address
        page.set_default_timeout(PATIENCE)

    @property
    def app(self):
        if self.relay.cloud:
            return self.page.wait_for_selector("iframe").content_frame()
        return self.page.main_frame

    def open(self, path):
        self.page.goto(f"{self.address}/{path}")
        self.app.wait_for_selector("h1")
        return self.settled()

    def lagging(self, round_trip):
        self.relay.round_trip = round_trip
        return self

    def settled(self):
        self.app.wait_for_function(SETTLED)
        return self

    def sees(self, words):
        expect(self.app.get_by_test_id("stMain")).to_contain_text(words)
        return self.settled()

    def slide(self, label, key="ArrowRight"):
        self.app.get_by_role("group", name=label, exact=True).get_by_role("slider").press(key)
        return self

    def step(self, label, way):
        """Presses the "Increment" or "Decrement" beside a slider."""
        box = self.app.get_by_label(f"{label}, typed")
        box.locator("..").get_by_role("button", name=way).click()
        return self

    def turn_to(self, title):
        """By the menu at the top of a wide screen."""
        spec = next(spec for spec in PAGES if spec.title == title)
        self.app.get_by_test_id("stTopNav").get_by_role("button", name=spec.group).click()
        self.app.locator("a:visible", has_text=title).last.click()
        expect(self.page).to_have_title(f"{title} · dicelab")
        self.page.wait_for_url(f"**/{spec.path}?v=1*")
        return self.settled()

    def press(self, name):
        buttons = self.app.get_by_role("button", name=name).or_(
            self.app.get_by_role("radio", name=name)
        )
        buttons.first.click()
        return self

    def stop(self):
        """Streamlit's Stop button. It slides in, and a search could end before it stood still."""
        self.app.get_by_role("button", name="Stop").dispatch_event("click")
        return self

    def type(self, label, text):
        box = self.app.get_by_label(label).and_(self.app.locator("input, textarea")).first
        box.fill(text)
        box.press("Control+Enter" if box.evaluate("e => e.tagName") == "TEXTAREA" else "Enter")
        return self

    def unfold(self, label):
        self.app.locator("summary", has_text=label).click()
        return self

    def draws(self, chart, count, marks=".bars .point"):
        """`chart` is a key, or one panel of the first row of charts, such as totals_1."""
        stem, _, place = chart.rpartition("_")
        within = f".st-key-{chart}"
        if place.isdigit():
            panel = int(place) + 1 if int(place) else ""
            within = f".st-key-{stem}_0 .cartesianlayer :is(.x{panel}y{panel}, .x{panel}y)"
        expect(self.app.locator(f"{within} {marks}")).to_have_count(count)
        return self

    def download(self, name):
        with self.page.expect_download() as download:
            self.press(name)
        return Path(download.value.path()).read_bytes()
