"""A visitor without a browser, who speaks Streamlit's protocol and our channel over loopback."""

import json
import time

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg

LOST_AFTER = 5  # seconds, as in channel.js


class Client:
    def __init__(self, socket, path, query=""):
        self.socket, self.path, self.query = socket, path, query
        self.ids, self.told = {}, {}  # by key: each widget's id, and each component's data
        self.outbox, self.made, self.messages = [], 0, 0
        self.html, self.charts, self.errors = "", 0, 0
        self.fragments = {}  # by the seconds between their runs

    def act(self, topic, value=None):
        self.made += 1
        self.outbox.append([self.made, 0, topic, value])
        return self

    def send(self, changes=(), fragment=""):
        message = BackMsg()
        run = message.rerun_script
        run.page_name, run.query_string, run.fragment_id = self.path, self.query, fragment
        for key, value in changes:
            run.widget_states.widgets.add(**self._state(key, value))
        if "channel" in self.ids:
            self.messages += 1
            place = [0, "", self.path, self.query]
            said = {"number": self.messages, "done": 0, "place": place, "actions": self.outbox}
            state = json.dumps({"message": said})
            run.widget_states.widgets.add(id=self.ids["channel"], json_value=state)
        self.html, self.charts = "", 0
        self.socket.send(message.SerializeToString())

    def _state(self, key, value):
        """Of a menu, of the box beside a slider, or of a slider that has no box."""
        if isinstance(value, bool):
            return {"id": self.ids[key], "bool_value": value}
        if box := self.ids.get(f"{key}_typed"):
            return {"id": box, "double_value": value}
        return {"id": self.ids[key], "string_array_value": {"data": [str(value)]}}

    def request(self, changes=(), fragment=""):
        """Gives the seconds until the reply to this message, or the end of the fragment."""
        start = sent = time.perf_counter()
        self.send(changes, fragment)
        while True:
            message = ForwardMsg.FromString(self.socket.recv(timeout=300))
            self._note(message)
            if message.script_finished == message.FINISHED_FRAGMENT_RUN_SUCCESSFULLY:
                break
            if (reply := self.told.pop("reply", None)) and reply["heard"] == self.messages:
                self.outbox = [action for action in self.outbox if action[0] > reply["done"]]
                self.query = reply["place"]["query"]
                self.errors += "went wrong" in self.html
                break
            if reply and time.perf_counter() - sent > LOST_AFTER:
                sent = time.perf_counter()
                self.send(changes, fragment)
        return time.perf_counter() - start

    def _note(self, message):
        element, menu = message.delta.new_element, message.delta.add_block.popover
        for widget in (element.number_input, element.slider, element.bidi_component, menu):
            if widget.id:
                self.ids[widget.id.split("-", 2)[2]] = widget.id
        if (part := element.bidi_component).id:
            self.told[part.id.split("-", 2)[2]] = json.loads(part.json)[0]
        self.html += element.html.body
        if message.auto_rerun.fragment_id:
            self.fragments[message.auto_rerun.interval] = message.auto_rerun.fragment_id
        self.charts += element.HasField("plotly_chart")
        self.errors += element.HasField("exception")
