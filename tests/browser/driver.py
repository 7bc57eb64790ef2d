"""Uses a page as a person would: by its labels, with the keyboard and the mouse."""

import re
from contextlib import contextmanager
from pathlib import Path
from urllib.parse import parse_qsl, quote_plus, urlsplit

from playwright.sync_api import expect

from dicelab.ui.catalogue import PAGES
from dicelab.ui.controls.signposts import menu_name
from tests.server import IDLE

PATIENCE = 90_000  # milliseconds. A busy machine is slow to load a page, and that is no fault
CONNECTION = "data-test-connection-state"
RUNS = "Number(document.documentElement.dataset.runs ?? 0)"
SETTLED = f"""(document.documentElement.dataset.ready === 'true' && {IDLE}
  && !document.querySelector('[data-testid=stSkeleton], .stPlotlyChart:not(:has(.main-svg))'))"""


class Driver:
    """Each action returns when the run that it causes has been drawn.

    `page` is the browser's tab, with the address bar, the keyboard and the mouse. `app` is the
    frame that holds the app, which on Community Cloud is not the top one.
    """

    def __init__(self, page, relay, waits=True):
        self.page, self.relay, self.address, self._waits = page, relay, relay.address, waits
        page.set_default_timeout(PATIENCE)

    @property
    def app(self):
        if self.relay.cloud:
            return self.page.wait_for_selector("iframe").content_frame()
        return self.page.main_frame

    @property
    def quickly(self):
        """The same visitor, whose actions wait for nothing."""
        return Driver(self.page, self.relay, waits=False)

    @property
    def settings(self):
        return dict(parse_qsl(urlsplit(self.page.url).query))

    @property
    def steps(self):
        return self.page.evaluate("history.length")

    @contextmanager
    def causing_a_run(self):
        """Waits for the run at the end, unless the relay is keeping it from coming."""
        if not (self._waits and self.relay.is_open):
            yield
            return
        before = self.app.evaluate(RUNS)
        yield
        self.app.wait_for_function(f"{RUNS} > {before} && {SETTLED}")

    def settled(self):
        """Waits for what is under way. It cannot know of a run that is still to start."""
        if self._waits:
            self.app.wait_for_function(SETTLED)
        return self

    def open(self, path):
        self.page.goto(f"{self.address}/{path}")
        return self.settled()

    def reload(self):
        self.page.reload()
        return self.settled()

    def go(self, steps):
        """Back, if negative, or Forward."""
        with self.causing_a_run():
            self.page.evaluate("steps => history.go(steps)", steps)
        return self

    def during_a_trip(self, *parts):
        """Yields three parts of what a quick hand does: the first before the server has heard
        anything, the second while its reply is held, and the third as that reply arrives."""
        unheard, unanswered, answered = parts
        self.relay.hold()
        yield unheard
        self.relay.wait_until_holding("up").release("up").wait_until_holding("down")
        yield unanswered
        self.relay.release()
        yield answered

    @contextmanager
    def with_time_stopped(self):
        """Timers and animation move only by the clock that is yielded. See `visit(clock=True)`."""
        # The clock refuses a time that has passed when the request reaches it.
        self.page.clock.pause_at((self.page.evaluate("Date.now()") + PATIENCE) / 1000)
        yield self.page.clock
        self.page.clock.resume()

    def sees(self, words):
        expect(self.app.get_by_test_id("stMain")).to_contain_text(words)
        return self.settled()

    def has(self, **settings):
        """In the address bar."""
        for key, value in settings.items():
            text = re.escape(quote_plus(str(value)))
            expect(self.page).to_have_url(re.compile(f"[?&]{key}={text}(&|$)"))
        return self.settled()

    def shows(self, label, value):
        """In the box beside a slider."""
        expect(self.app.get_by_label(f"{label}, typed")).to_have_value(str(value))
        return self.settled()

    def loses_the_line(self):
        self.relay.drop()
        expect(self.app.get_by_test_id("stApp")).not_to_have_attribute(CONNECTION, "CONNECTED")
        return self

    def reconnects(self, server=None):
        """To another server, as after a restart, or to the same."""
        self.relay.point_at(server.address) if server else self.relay.restore()
        expect(self.app.get_by_test_id("stApp")).to_have_attribute(CONNECTION, "CONNECTED")
        return self

    def click(self, element):
        with self.causing_a_run():
            element.click()
        return self

    def key(self, key):
        with self.causing_a_run():
            self.page.keyboard.press(key)
        return self

    def slide(self, label, key="ArrowRight"):
        with self.causing_a_run():
            self.app.get_by_role("group", name=label, exact=True).get_by_role("slider").press(key)
        return self

    def step(self, label, way):
        """Presses the "Increment" or "Decrement" beside a slider."""
        box = self.app.get_by_label(f"{label}, typed")
        return self.click(box.locator("..").get_by_role("button", name=way))

    def turn_to(self, title):
        """By the menu at the top of a wide screen."""
        spec = next(spec for spec in PAGES if spec.title == title)
        name = menu_name(spec)
        self.app.get_by_test_id("stTopNav").get_by_role("button", name=spec.group).click()
        self.click(self.app.get_by_test_id("stTopNavDropdownLink").filter(has_text=name))
        if self._waits and self.relay.is_open:
            expect(self.page).to_have_title(f"{title} · dicelab")
            self.page.wait_for_url(f"**/{spec.path}?v=1*")
        return self

    def press(self, name):
        buttons = self.app.get_by_role("button", name=name)
        return self.click(buttons.or_(self.app.get_by_role("radio", name=name)).first)

    def example(self, name):
        self.app.get_by_role("combobox", name="Examples").click()
        return self.click(self.app.get_by_role("option", name=name).first)

    def undo(self):
        return self.click(self.app.locator(".st-key-undo button:visible"))

    def stop(self):
        """Streamlit's Stop button."""
        self.app.get_by_role("button", name="Stop").click()
        return self

    def type(self, label, text):
        box = self.app.get_by_label(label).and_(self.app.locator("input, textarea")).first
        with self.causing_a_run():
            box.fill(text)
            box.press("Control+Enter" if box.evaluate("e => e.tagName") == "TEXTAREA" else "Enter")
        return self

    def unfold(self, label):
        return self.click(self.app.locator("summary", has_text=label))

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
            self.quickly.press(name)
        self.settled()
        return Path(download.value.path()).read_bytes()

    def violations(self, axe, selector="[data-testid=stMain]"):
        """What axe-core finds wrong with the element, once nothing is fading in."""
        self.app.add_script_tag(path=axe)
        self.app.wait_for_function("!document.getAnimations().some(a => a.playState === 'running')")
        found = self.app.locator(selector).evaluate(
            "async root => (await axe.run(root, {resultTypes: ['violations']})).violations"
        )
        return [(each["id"], node["html"][:150]) for each in found for node in each["nodes"]]
