"""A browser tab with a relay of its own, which one test after another can use.

A tab that has already compiled Streamlit and plotly opens a page in a third of the time.
"""

from functools import wraps

from tests.relay import BLANK_PAGE, Relay

# Calls whose effects outlast a page. A tab that has had one is not used again.
LASTING = {
    "page": ["add_init_script", "expose_function", "route", "route_web_socket", "on", "once"],
    "context": ["add_init_script", "grant_permissions", "new_cdp_session", "route", "set_offline"],
    "clock": ["install", "pause_at", "set_fixed_time", "set_system_time"],
}


class Tab:
    def __init__(self, browser, **options):
        context = browser.new_context(**options)
        self.page, self.relay = context.new_page(), Relay()
        self._faults = []
        self.page.on("pageerror", lambda error: self._faults.append(str(error)))
        self.page.on("request", self._note_request)
        self._is_reusable = not options
        self._devtools = context.new_cdp_session(self.page)
        for kind, owner in {"page": self.page, "context": context, "clock": context.clock}.items():
            for name in LASTING[kind]:
                setattr(owner, name, self._spoiling(getattr(owner, name)))

    def _note_request(self, request):
        if request.url.startswith("http") and not request.url.startswith("http://127.0.0.1:"):
            self._faults.append(f"A request to another site: {request.url}")

    def _spoiling(self, method):
        @wraps(method)
        def call(*arguments, **options):
            self._is_reusable = False
            return method(*arguments, **options)

        return call

    def news(self):
        """Scripts' errors and requests to other sites, since this was last asked."""
        faults, self._faults = self._faults, []
        return faults

    @property
    def is_reusable(self):
        return self._is_reusable and self.page.context.pages == [self.page]

    def wipe(self):
        """Leaves nothing of the last visit but the browser's cache of files."""
        self.relay.restore().release()
        self.page.goto(self.relay.address + BLANK_PAGE)
        self.page.evaluate("localStorage.clear(); sessionStorage.clear()")
        self.page.context.clear_cookies()
        self._devtools.send("Page.resetNavigationHistory")
        self.page.mouse.move(0, 0)
        self.page.emulate_media(reduced_motion="null", forced_colors="null", media="null")

    def close(self):
        self.page.context.close()
        self.relay.close()
