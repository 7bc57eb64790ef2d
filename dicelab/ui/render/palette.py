"""The contestants' colours, built on Okabe and Ito's set for colour-blind readers.

All are of middling lightness, so they show on both themes and carry dark ink.
"""

import re
from collections.abc import Sequence

INK = "#10141a"
NEUTRAL = "#8c96a3"
_BY_NAME = {
    "blue": "#4595e0",
    "orange": "#e69f00",
    "green": "#12a87e",
    "magenta": "#d478b4",
    "red": "#e5643c",
    "sky": "#7cc7ee",
    "olive": "#a0a436",
    "purple": "#9d8be8",
    "yellow": "#dcc728",
    "teal": "#55bfb6",
    "pink": "#f2929f",
    "brown": "#b98a5c",
}
COLOURS = tuple(_BY_NAME.values())

# A word that names a colour gets that very colour. These need an outline and `ink_on`, since some
# are as pale or as dark as a page.
_NAMED = {
    "red": "#d92d2d",
    "blue": "#2470d8",
    "green": "#27a84a",
    "yellow": "#f7d524",
    "orange": "#f58a1f",
    "purple": "#8447c9",
    "violet": "#a877e8",
    "indigo": "#4b3fb0",
    "pink": "#f78fbd",
    "magenta": "#d12aa5",
    "brown": "#8a5630",
    "black": "#22252b",
    "white": "#fbfbf8",
    "grey": "#9aa1ab",
    "gray": "#9aa1ab",
    "silver": "#ccd2da",
    "gold": "#ecbc3c",
    "bronze": "#c0803c",
    "copper": "#cc7a4a",
    "amber": "#fbb315",
    "cyan": "#38cfe6",
    "turquoise": "#3fd0c0",
    "teal": "#0f7f80",
    "navy": "#223a82",
    "maroon": "#82202f",
    "crimson": "#c4183c",
    "scarlet": "#d92d2d",
    "lilac": "#c8a8e6",
    "beige": "#e8dab8",
}
_NO_COLOUR = "#d8d2c4"  # for a word such as Lose, among colours
_TOWARDS = {"light": 255, "pale": 255, "dark": 0}


def colours_for(names: Sequence[str]) -> list[str]:
    """A different colour for each. A die named Red is red."""
    keys = [name.lower() for name in names]
    own = {keys.index(name): colour for name, colour in _BY_NAME.items() if name in keys}
    spare = (colour for colour in COLOURS if colour not in own.values())
    return [own.get(place) or next(spare) for place in range(len(names))]


def word_colour(word: str) -> str | None:
    """The one colour that a word or a phrase names.

    >>> word_colour("Red ball") == word_colour("reds"), word_colour("Red or blue")
    (True, None)
    """
    parts = re.findall(r"\w+", word.casefold())
    named = [_NAMED[name] for part in parts if (name := part.removesuffix("s")) in _NAMED]
    if len(named) != 1 or {"no", "not", "non"} & set(parts):
        return None
    if (towards := _TOWARDS.get(parts[0])) is None:
        return named[0]
    return "#" + bytes((3 * part + 2 * towards) // 5 for part in bytes.fromhex(named[0][1:])).hex()


def word_colours(words: Sequence[str]) -> list[str] | None:
    """A colour for each word's bar or sector, or None if no word names a colour."""
    named = [word_colour(word) for word in words]
    return [colour or _NO_COLOUR for colour in named] if any(named) else None


def off_the_page(colour: str) -> str:
    """For a shape with no outline, which in white or black would be lost on one theme."""
    return {_NAMED["white"]: "#e2e2de", _NAMED["black"]: "#3b3f48"}.get(colour, colour)


def ink_on(colour: str) -> str:
    """Dark or white, whichever is easier to read."""
    red, green, blue = ((part / 255) ** 2.2 for part in bytes.fromhex(colour[1:]))
    return INK if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.19 else "#ffffff"
