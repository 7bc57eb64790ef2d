"""Uses the stage on which a page rolls its dice."""

import re

from playwright.sync_api import expect


class Stage:
    def __init__(self, driver):
        self.driver, self.page = driver, driver.page
        self.root = driver.app.locator(".stage")
        self.count, self.caption = self.root.locator(".count"), self.root.locator(".caption")
        self.root.wait_for()

    def button(self, name):
        return self.root.get_by_role("button", name=name, exact=True)

    def press(self, *names):
        """All within one frame, faster than any hand. It may press what is not shown yet."""
        found = (
            self.root.get_by_role("button", name=name, exact=True, include_hidden=True)
            for name in names
        )
        buttons = [each.element_handle() for each in found]
        self.driver.app.evaluate("buttons => buttons.forEach(button => button.click())", buttons)
        return self

    def speed(self, name):
        self.root.get_by_label("Speed").select_option(label=name, force=True)
        return self

    def rests_at(self, rolls):
        expect(self.count).to_have_text(re.compile(rf"^{rolls:,} "))
        expect(self.page).to_have_url(re.compile(rf"rolled={rolls}(&|$)"))
        self.driver.settled()
        return self

    def picture(self):
        return self.root.locator("canvas").evaluate("canvas => canvas.toDataURL()")

    @property
    def link(self):
        return self.page.url.split("/", 3)[3]
