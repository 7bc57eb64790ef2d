"""The server's end of the channel, which carries every action from the browser exactly once.

The browser (web/channel.js) numbers its actions, and repeats each in every message until a reply
acknowledges it. So a message that is lost or overtaken does no harm, and the server need only
remember the number of the last action that it has carried out.

The same reply holds the page's address. A browser therefore has either the old address and the
action, or the new address without it, and a new session can resume from whichever it is sent.
"""

from collections.abc import Callable
from typing import Any, NamedTuple

from dicelab import limits

Handler = Callable[[Any], None]


class Place(NamedTuple):
    """Where the browser is."""

    moves: int  # how often the visitor has used the menu, Back or Forward
    entry: str  # names the entry in the browser's history
    path: str
    query: str


class Action(NamedTuple):
    number: int
    moves: int  # as in `Place`, when the action was made
    topic: str  # the key of a button or a component
    value: Any


class Channel:
    def __init__(self, done: int = 0) -> None:
        self.done = done  # the number of the last action that was carried out or dropped
        self.heard = 0  # the number of the last message
        self.file: dict[str, str] | None = None  # for the browser to save
        self._actions: list[Action] = []
        self._handlers: dict[str, Handler] = {}

    def receive(self, message: object) -> Place | None:
        """Take in the browser's latest message. It has none until the visitor acts."""
        match message:
            case {
                "number": int(number),
                "done": int(done),
                "place": [int(moves), str(entry), str(path), str(query)],
                "actions": list(actions),
                **rest,
            }:
                if self.file and self.file["id"] == rest.get("saved"):
                    self.file = None
                self.heard, self.done = number, max(self.done, done)
                self._actions = list(filter(None, map(_action, actions[: limits.ACTIONS_AT_ONCE])))
                return Place(moves, entry, path, query)
        return None

    @property
    def waiting(self) -> list[Action]:
        return [action for action in self._actions if action.number > self.done]

    def acknowledge(self, action: Action) -> None:
        self.done = action.number

    def listen(self, topic: str, handle: Handler) -> None:
        self._handlers[topic] = handle

    def handle_next(self) -> bool:
        """Carry out the oldest action, if its topic has a handler."""
        action = next(iter(self.waiting), None)
        if action is None or action.topic not in self._handlers:
            return False
        try:
            self._handlers[action.topic](action.value)
        except Exception:  # when Streamlit interrupts a run instead, the next run tries again
            self.acknowledge(action)
            raise
        self.acknowledge(action)
        self.forget_handlers()
        return True

    def forget_handlers(self) -> None:
        """A handler holds the settings that it was drawn with, so any change outdates it."""
        self._handlers = {}


def _action(sent: object) -> Action | None:
    match sent:
        case [int(number), int(moves), str(topic), value]:
            return Action(number, moves, topic, value)
    return None
