"""Drives an ordinary Firefox by WebDriver BiDi. Playwright needs a Firefox build of its own."""

import json
import subprocess
import time
from contextlib import contextmanager, suppress
from itertools import count

from websockets.sync.client import connect

from tests.browser.driver import PATIENCE
from tests.relay import Relay
from tests.server import end

QUIET = {
    "app.normandy.enabled": False,
    "app.update.disabledForTesting": True,
    "browser.newtabpage.enabled": False,
    "browser.region.update.enabled": False,
    "browser.safebrowsing.malware.enabled": False,
    "browser.safebrowsing.phishing.enabled": False,
    "browser.startup.homepage_override.mstone": "ignore",
    "browser.startup.page": 0,
    "datareporting.healthreport.uploadEnabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "dom.push.connection.enabled": False,
    "extensions.update.enabled": False,
    "media.gmp-manager.updateEnabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "network.dns.disabled": True,
    "network.proxy.allow_bypass": False,
    "network.proxy.failover_direct": False,
    "network.proxy.type": 1,
    "network.trr.mode": 5,
}


class Firefox:
    def __init__(self, socket):
        self._socket, self._numbers, self.errors = socket, count(), []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        size = {"width": 1280, "height": 720}
        self._ask("browsingContext.setViewport", context=self._tab, viewport=size)

    def open(self, address):
        self._ask("browsingContext.navigate", context=self._tab, url=address, wait="complete")

    def back(self):
        self._ask("browsingContext.traverseHistory", context=self._tab, delta=-1)

    def value(self, expression):
        return self._evaluate(expression).get("value")

    def until(self, condition):
        self._evaluate(
            f"""new Promise((done, fail) => {{
              setTimeout(() => fail(new Error("never came true")), {PATIENCE});
              const look = () => (({condition}) ? done() : setTimeout(look, 50));
              look();
            }})"""
        )

    def click(self, element):
        """With the mouse. `element` is an expression that finds it."""
        self.until(element)
        self._evaluate(f"{element}.scrollIntoView({{ block: 'nearest', behavior: 'instant' }})")
        origin = {"type": "element", "element": {"sharedId": self._evaluate(element)["sharedId"]}}
        move = {"type": "pointerMove", "x": 0, "y": 0, "origin": origin}
        down, up = ({"type": kind, "button": 0} for kind in ("pointerDown", "pointerUp"))
        self._perform("pointer", [move, down, up])

    def press(self, element, key):
        self._evaluate(f"{element}.focus()")
        self._perform("key", [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")])

    def _perform(self, device, actions):
        source = {"type": device, "id": device, "actions": actions}
        self._ask("input.performActions", context=self._tab, actions=[source])

    def _evaluate(self, expression):
        target = {"context": self._tab}
        reply = self._ask(
            "script.evaluate", expression=expression, target=target, awaitPromise=True
        )
        assert reply["type"] == "success", (expression, reply["exceptionDetails"]["text"])
        return reply["result"]

    def _ask(self, method, **parameters):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": parameters}))
        while (reply := json.loads(self._socket.recv(2 * PATIENCE / 1000))).get("id") != number:
            entry = reply.get("params", {})
            if (entry.get("type"), entry.get("level")) == ("javascript", "error"):
                self.errors.append(entry["text"])
        assert reply["type"] == "success", reply
        return reply["result"]


@contextmanager
def launched_firefox(path, profile):
    # Firefox sends all but loopback requests to its proxy, and this one refuses them.
    with Relay().drop() as dead_end:
        preferences = dict(QUIET)
        for scheme in ("http", "ssl"):
            preferences[f"network.proxy.{scheme}"] = "127.0.0.1"
            preferences[f"network.proxy.{scheme}_port"] = dead_end.port
        lines = (f'user_pref("{key}", {json.dumps(value)});' for key, value in preferences.items())
        (profile / "user.js").write_text("\n".join(lines))
        options = ["--headless", "--no-remote", "--remote-debugging-port=0", "--profile", profile]
        process = subprocess.Popen([path, *options])
        try:
            address = f"ws://127.0.0.1:{_port(process, profile)}/session"
            with connect(address, proxy=None, open_timeout=None, ping_interval=None) as socket:
                yield Firefox(socket)
        finally:
            end(process)


def _port(process, profile):
    deadline = time.monotonic() + PATIENCE / 1000
    while process.poll() is None and time.monotonic() < deadline:
        with suppress(FileNotFoundError, json.JSONDecodeError):
            return json.loads((profile / "WebDriverBiDiServer.json").read_text())["ws_port"]
        time.sleep(0.05)
    raise AssertionError("Firefox did not start")
