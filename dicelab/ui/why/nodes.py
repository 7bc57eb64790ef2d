"""A panel's HTML as plain data, from which web/nodes.js builds elements and text."""

from html.parser import HTMLParser
from typing import Any

from dicelab.ui.render.markup import Html

Nodes = list[Any]  # each is text, or [tag, attributes, *nodes]

_CAPITALS = {name.lower(): name for name in ("viewBox", "preserveAspectRatio")}


def nodes_of(html: Html) -> Nodes:
    """
    >>> from dicelab.ui.render.markup import tag
    >>> nodes_of(tag("p", "<b>", tag("i"), css="note"))
    [['p', {'class': 'note'}, '<b>', ['i', {}]]]
    """
    reader = _Reader()
    reader.feed(html)
    reader.close()
    return reader.open[0]


class _Reader(HTMLParser):
    """`markup.tag` closes every tag that it opens."""

    def __init__(self) -> None:
        super().__init__()
        self.open: list[Nodes] = [[]]

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        node = [tag, {_CAPITALS.get(name, name): value for name, value in attrs}]
        self.open[-1].append(node)
        self.open.append(node)

    def handle_endtag(self, tag: str) -> None:
        self.open.pop()

    def handle_data(self, data: str) -> None:
        self.open[-1].append(data)
