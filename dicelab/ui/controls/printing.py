"""Sheets of dice to print, cut and fold."""

from collections.abc import Sequence
from functools import partial

import streamlit as st

from dicelab import printable_nets
from dicelab.notation.english.read_back import listed
from dicelab.ui.controls import show


def printable(dice: Sequence[Sequence[int]], prefix: str = "", names: Sequence[str] = ()) -> None:
    """Each sheet's preview, under its download. `prefix` starts the files' names."""
    order = [f"die {number} is {name}" for number, name in enumerate(names, 1)]
    show.say(
        "Open a sheet in your browser and print it, on card if you can. It fits A4 and Letter.",
        f" On the sheets, {listed(order)}." if order else "",
    )
    with st.container(horizontal=True, gap="medium"):
        for sheet in printable_nets(dice):
            with st.container(width=300):
                name = f"{prefix}{sheet.title.lower().replace(' ', '-')}.svg"
                show.download(f"{sheet.title} (SVG)", partial(str, sheet.svg), name)
                st.image(sheet.svg, width=300, alt=f"Preview: {sheet.title}")
