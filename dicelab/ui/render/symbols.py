"""Pictures for the words that dice often carry, as even-odd SVG paths in a square of 24."""

_PATHS = {
    "skull": "M12 1.5C6.5 1.5 2.5 5.3 2.5 10.4c0 2.8 1.3 5 3.5 6.3V20.5"
    "q0 2 2 2h1.3v-3.2h1.6v3.2h2.2v-3.2h1.6v3.2H16q2 0 2-2v-3.8"
    "c2.2-1.3 3.5-3.5 3.5-6.3C21.5 5.3 17.5 1.5 12 1.5z"
    "M8 8.3a2.6 2.6 0 1 0 .01 0zM16 8.3a2.6 2.6 0 1 0 .01 0zM12 13.6l-1.6 3h3.2z",
    "shield": "M12 1l9.5 3.3V11c0 5.5-3.8 9.8-9.5 12C6.3 20.8 2.5 16.5 2.5 11"
    "V4.3zM12 3.7v16.6c4.3-2 7-5.2 7-9.3V6.1z",
    "sword": "M22.5 1.5l-.7 4.9L11.4 16.2l2.4 2.4-1.7 1.7-3.1-3.1-3.7 3.7"
    "L3.7 22.5 1.5 20.3l5.3-5.3-3.1-3.1 1.7-1.7 2.4 2.4L17.6 2.2z",
    "star": "M12 1l3.2 7.3 7.8.7-5.9 5.3 1.7 7.7-6.8-4-6.8 4 1.7-7.7L1 9l7.8-.7z",
    "heart": "M12 22C5 16 1.5 12.7 1.5 8.3a5.7 5.7 0 0 1 10.5-3 5.7 5.7 0 0 1 "
    "10.5 3C22.5 12.7 19 16 12 22z",
    "lightning": "M14.5 1L4 13.8h6.5L9 23l11-13.3h-6.8z",
    "moon": "M10 2a10.2 10.2 0 1 0 12 12.5A8.5 8.5 0 0 1 10 2z",
    "crown": "M1.5 6l5.5 5 5-8 5 8 5.5-5-2.3 11.5H3.8zM3.8 19h16.4v2.5H3.8z",
    "profile": "M12.5 1C7.5 1 4.3 4.2 4.3 8.5c0 2.8 1.4 4.7 2.9 6.5.8 1.5.3 4"
    "-1.7 7.5q5-1.5 10.5.5c-1.3-2-1.7-3.4-1.4-4.8 2.6.5 4.5.2 4.4-1.7"
    "l.5-1.5-.3-.8.4-1.3 1.5-.7-1.8-3.5C19.8 4 17 1 12.5 1z",
    "plus": "M9.7 3h4.6v6.7H21v4.6h-6.7V21H9.7v-6.7H3V9.7h6.7z",
    "minus": "M3 9.7h18v4.6H3z",
    "blank": "M0 0",
}
_ON_COINS = {"head": "profile", "tail": "crown"}


def symbol_for(word: str, is_on_coin: bool = False) -> str | None:
    """
    >>> symbol_for("Skulls") == symbol_for("skull"), symbol_for("Hit")
    (True, None)
    """
    name = word.casefold()
    name = name if name in _PATHS else name.removesuffix("s")
    return _PATHS.get(_ON_COINS.get(name, name) if is_on_coin else name)
