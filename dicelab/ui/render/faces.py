"""One face of a coin, a spinner or a die with words, in HTML."""

from urllib.parse import quote

from dicelab.notation.tree.nodes import Die
from dicelab.ui.render import pictures
from dicelab.ui.render.looks import Form, Mark, look_of
from dicelab.ui.render.markup import Html, tag
from dicelab.ui.render.palette import INK, NEUTRAL, ink_on

_ROUND = "border-radius:var(--face);"
_RIM = f"box-shadow:inset 0 0 0 1px {NEUTRAL};"
_COIN = f"{_ROUND}box-shadow:inset 0 0 0 2px rgb(0 0 0/22%),0 0 0 1px {NEUTRAL};"
_WORD = (
    "display:inline-block;max-width:9em;padding:0 .5em;overflow:hidden;text-overflow:ellipsis;"
    "line-height:var(--face);text-align:center;font-size:max(.8rem,var(--face)*.46);"
)
_INITIALS = {"heads": "H", "head": "H", "tails": "T", "tail": "T"}


def face_of(die: Die, value: int) -> Html:
    look = look_of(die)
    if value in look.marks:
        return marked_face(look.marks[value], look.form)
    if look.form == "coin":
        return tag("span", str(value).replace("-", "−"), css="face", style=_COIN)
    has_pips = all(low >= 0 and high <= 9 for low, high, _ in (*die.faces, (value, value, 1)))
    return pictures.face(value, has_pips)


def marked_face(mark: Mark, form: Form) -> Html:
    ink = ink_on(mark.colour) if mark.colour else INK
    style = f"background-color:{mark.colour};color:{ink};{_RIM}" if mark.colour else ""
    style += {"coin": _COIN, "spinner": _ROUND, "die": ""}[form]
    text = _INITIALS.get(mark.text.casefold(), mark.text) if form == "coin" else mark.text
    if mark.symbol and form == "die":
        text, style = "", style + _drawn(mark.symbol, ink)
    elif len(text) > 2:
        style += _WORD
    spoken = {"role": "img", "aria_label": mark.text, "title": mark.text}
    return tag("span", text, css="face", style=style, **spoken)


def _drawn(path: str, ink: str) -> str:
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="-4 -4 32 32">'
        f'<path d="{path}" fill="{ink}" fill-rule="evenodd"/></svg>'
    )
    return f"background-image:url(data:image/svg+xml,{quote(svg)});background-size:100% 100%;"
