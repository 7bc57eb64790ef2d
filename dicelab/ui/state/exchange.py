"""Tells what a visitor did, from the widget values that the browser sends with every click.

When the page changes a widget, a browser that has not heard yet sends the old value back, which
looks like a choice. So every such change gets a number, and a hidden widget, the receipt, carries
the latest. The browser sends the receipt back with the rest, which says just what it has heard.
"""

from collections.abc import Callable, Hashable, MutableMapping
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from dicelab.ui.state.settings import Changes

State = MutableMapping[Any, Any]

# A slow page sends an early receipt, for the widgets that it has drawn so far.
EARLY_RECEIPT, RECEIPT = "early_receipt", "receipt"


@dataclass
class _Widget:
    held: object  # what the browser is known to have
    shape: Hashable
    changes: Callable[[Any], Changes]
    unheard: dict[int, object] = field(default_factory=dict)  # values sent to it since, by number
    earlier: tuple[int, object] = (0, None)  # a receipt's number, and what was held before it


class Exchange:
    def __init__(self) -> None:
        self.latest = 0
        # In a session that replaces a lost one, the browser's widgets are as new as its address.
        self.is_resuming = False
        self._widgets: dict[str, _Widget] = {}

    def forget_widgets(self) -> None:
        self._widgets = {}

    def show(
        self,
        state: State,
        key: str,
        value: object,
        changes: Callable[[Any], Changes],
        shape: Hashable,
        is_resumable: bool = True,
    ) -> None:
        """Make a widget that is about to be drawn show a value.

        It is not resumable if it cannot be given the value as its default.
        """
        if key not in self._widgets:
            self._widgets[key] = _Widget(value, shape, changes)
            if not (self.is_resuming and is_resumable):
                state[key] = value
            return
        if self.is_resuming:
            return
        widget = self._widgets[key]
        # Setting it every time would pull the widget back from under a moving hand.
        if widget.unheard or key not in state or (state[key], widget.shape) != (value, shape):
            self.latest += 1
            widget.unheard[self.latest] = state[key] = value
        widget.shape, widget.changes = shape, changes

    def chosen(self, state: State) -> list[Callable[[], Changes]]:
        """The changes that the visitor has asked for since this was last called.

        Each is to be made before the next is asked for, since two may touch one setting.
        """
        heard = max(state.get(key) or 0 for key in (EARLY_RECEIPT, RECEIPT))
        # Streamlit may stop a run at any look at the state, so all the looking comes first.
        sent = {key: state[key] for key in self._widgets if key in state}
        chosen: list[Callable[[], Changes]] = []
        for key, value in sent.items():
            widget = self._widgets[key]
            for number in [number for number in widget.unheard if number <= heard]:
                widget.earlier, widget.held = (number, widget.held), widget.unheard.pop(number)
            # Streamlit's request for another page has no receipt, and so passes for a new one.
            if heard < widget.earlier[0] and value == widget.earlier[1]:
                continue
            if value != widget.held and value not in widget.unheard.values():
                chosen.append(partial(widget.changes, value))
                widget.held = value
        return chosen
