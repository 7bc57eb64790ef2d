"""Opens the dashboard in AppTest, and reads what a visitor would see."""

import json
import re
from base64 import b64decode
from html import unescape
from pathlib import Path
from urllib.parse import parse_qsl

import plotly.graph_objects as go
from streamlit.components.v2.component_manager import BidiComponentManager
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

from dicelab.ui.catalogue import PAGES

APP = Path(__file__).parents[2] / "app.py"
CARDS = '<nav class="dl signposts"'
SPECS = {spec.name: spec for spec in PAGES if not spec.is_bare}


def all_folds(name):
    return ",".join(SPECS[name].sections)


class Visit:
    def __init__(self, name, link="", **query):
        self.open_menus, self.moves, self.sent, self.message = [], 0, 0, None
        self.app = AppTest.from_file(str(APP), default_timeout=120)
        # Or it would search every installed package for components, which is half a visit's time.
        self.app._bidi_component_manager = BidiComponentManager()
        self._turn_to(name)
        query = dict(parse_qsl(link, keep_blank_values=True)) | query
        self.app.query_params.update({key: str(value) for key, value in query.items()})
        self.run()

    def _turn_to(self, name):
        # `switch_page` can open only a page that Streamlit was given as a file.
        self.name, self.app._page_hash = name, calc_hash(SPECS[name].path or name)

    def run(self):
        for key in self.open_menus:  # a browser says so on every run, and AppTest does not
            self.app.session_state[key] = True
        self.app.session_state["channel"] = {"message": self.message}
        self.app.run()
        assert not self.app.exception
        assert "went wrong on our side" not in self.text
        for chart in self.app.get("plotly_chart"):
            go.Figure(json.loads(chart.proto.spec))  # plotly's checks, which the pages skip
        self.place = self.told("reply")["place"]
        self._turn_to(next(each.name for each in PAGES if each.path == self.place["path"]))
        return self

    def send(self, *actions, first=None):
        """A message as channel.js makes it. An action is a topic and a value."""
        first = first or self.sent + 1
        numbered = [[number, self.moves, *each] for number, each in enumerate(actions, first)]
        self.sent = max(self.sent, first + len(actions) - 1)
        place = [self.moves, *(self.place[part] for part in ("entry", "path", "query"))]
        self.message = {"number": self.sent, "done": 0, "place": place, "actions": numbered}
        return self

    def go(self, name, link=""):
        """As by the menu or, with a link, by Back or Forward."""
        self._turn_to(name)
        self.moves += 1
        self.place = {"entry": f"entry {self.moves}", "path": SPECS[name].path, "query": link}
        return self.send().run()

    def menu(self, key):
        self.open_menus.append(f"{self.name}_{key}")
        return self.run()

    def set(self, key, value):
        """A value that a slider has no stop for is typed in the box beside it."""
        widget = self.app.get_by_key(f"{self.name}_{key}")
        if widget.type == "select_slider" and f"{value:,}" not in widget.options:
            widget = self.app.number_input(f"{self.name}_{key}_typed")
        widget.set_value(value)
        return self.run()

    def click(self, key):
        return self.press(f"{self.name}_{key}")

    def undo(self):
        return self.press("undo")

    def press(self, key):
        assert not self.app.button(key).disabled
        return self.send((re.sub(r"[^\w-]", "-", key), None)).run()

    @property
    def html(self):
        """The page's own: without its styles, or the cards of the other pages."""
        bodies = (element.proto.body for element in self.app.get("html"))
        return "\n".join(body for body in bodies if not body.startswith(("<style>", CARDS)))

    @property
    def cards(self):
        bodies = (element.proto.body for element in self.app.get("html"))
        return "".join(body for body in bodies if body.startswith(CARDS))

    @property
    def text(self):
        return _words(self.html)

    @property
    def problems(self):
        return [_words(each) for each in re.findall(r'role="alert">(.*?)</div>', self.html, re.S)]

    @property
    def dice(self):
        return re.findall(r"A die with faces ([-\d, ]+)", self.html)

    @property
    def address(self):
        return dict(parse_qsl(self.place["query"], keep_blank_values=True))

    def told(self, key):
        """The data given to the custom component with this key, or {} if there is none."""
        found = [
            each for each in self.app.get("bidi_component") if each.proto.id.endswith(f"-{key}")
        ]
        return json.loads(found[0].proto.json)[0] if found else {}

    def download(self, file_name):
        return b64decode(self.press(file_name).told("reply")["file"]["base64"])

    def chart(self, key):
        """A figure. For one panel of a row, such as totals_1: its traces and axes alone."""
        stem, _, place = key.rpartition("_")
        for chart in self.app.get("plotly_chart"):
            figure = json.loads(chart.proto.spec)
            meta = figure["layout"]["meta"]
            if "panels" not in meta:
                if chart.proto.id.endswith(f"-{key}"):
                    return figure
            elif chart.proto.id.endswith(f"-{stem}_{meta['first']}"):
                panel = int(place) - meta["first"]
                if 0 <= panel < len(meta["panels"]):
                    return _panel(figure, str(panel + 1) if panel else "")
        raise KeyError(key)

    def bars(self, key, trace=0):
        data = self.chart(key)["data"][trace]
        return {x: y for x, y in zip(data["x"], data["y"]) if y}


def _panel(figure, number):
    layout = figure["layout"]
    axes = {axis: layout.get(axis + number, layout[axis]) for axis in ("xaxis", "yaxis")}
    traces = [trace for trace in figure["data"] if trace.get("xaxis", "x") == f"x{number}"]
    return {"data": traces, "layout": layout | axes}


def _words(html):
    return unescape(re.sub(r"<[^>]+>", "", re.sub(r"</(td|th|h2)>", " ", html)))
