"""What a die looks like: its form, such as a coin, a solid or a card, and what is on its faces."""

import unicodedata
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from dicelab import limits
from dicelab.notation.tree.nodes import Die, Stretch, Word
from dicelab.simulation.record import BagDie
from dicelab.ui.render.palette import COLOURS, word_colours
from dicelab.ui.render.symbols import symbol_for

Form = Literal["coin", "spinner", "die", "token", "card"]

_SOLIDS = (4, 6, 8, 10, 12, 20)
_METALS = ("#f0c24b", "#cfd5dd")
_FUDGE = {-1: ("−", "minus"), 0: ("blank", "blank"), 1: ("+", "plus")}
# Blue, red and green are last, so that a few plain words are not taken for colours.
_SECTORS = tuple(COLOURS[place] for place in (5, 1, 9, 3, 8, 7, 10, 6, 11, 0, 4, 2))
_MOST_NUMBERED_SECTORS = 48
_DECK = 52
_RANKS = {1: "A", 11: "J", 12: "Q", 13: "K", 14: "A"}
_RANK_WORDS = {"ace": "A", "jack": "J", "queen": "Q", "king": "K"}
_RED = "#c81e1e"
_SUITS = {"heart": ("♥", _RED), "diamond": ("♦", _RED), "club": ("♣", None), "spade": ("♠", None)}


class Mark(NamedTuple):
    """What a face shows in place of its number."""

    text: str
    colour: str | None = None  # if not the contestant's
    symbol: str | None = None  # a path from `symbols`
    parts: tuple["Mark", ...] = ()  # of a face with several symbols


class Look(NamedTuple):
    form: Form
    marks: dict[int, Mark]  # by value. Empty for a die with plain numbers
    sectors: tuple[tuple[int, int], ...] = ()  # a spinner's values and weights, clockwise


def look_of(die: Die) -> Look:
    if isinstance(die, BagDie):
        return _cards(die) or _tokens(die)
    if die.words:
        return _worded(die)
    if die.is_coin:
        return _worded(Die((Stretch(1, 1), Stretch(0, 0)), (Word(1, "Heads"), Word(0, "Tails"))))
    if sum(high - low + 1 for low, high, _ in die.faces) > _MOST_NUMBERED_SECTORS:
        return Look("die", {})
    weights = _weights(die)
    is_even = len(set(weights.values())) == 1
    if len(weights) == die.sides == 2:
        return Look("coin", {})
    if is_even and set(weights) == set(_FUDGE):
        return Look("die", {n: Mark(text, None, symbol_for(s)) for n, (text, s) in _FUDGE.items()})
    if is_even or die.sides <= max(_SOLIDS):
        return Look("die", {})
    # No solid has so many faces, and only a spinner can show how uneven they are.
    texts = [f"{value:,}".replace("-", "−") for value in weights]
    marks = dict(zip(weights, map(Mark, texts, _sector_colours(texts))))
    return Look("spinner", marks, tuple(weights.items()))


def dice_named(pools: Iterable[tuple[Die | None, int]]) -> str:
    """Such as "2d6 and a coin (Heads, Tails)". Nothing, if that would be only a part of them."""
    counts: Counter[Die] = Counter()
    for die, count in pools:
        if die is None:
            return ""
        counts[die] += count
    if len(counts) > limits.HAND_KINDS:
        return ""
    return " and ".join(_named(die, count) for die, count in counts.items())


def _named(die: Die, count: int) -> str:
    if die.is_flat and die.faces[0].low == 1 and not (die.words or isinstance(die, BagDie)):
        return f"{count if count > 1 else ''}d{die.sides}"
    form = look_of(die).form
    things = f"{count:,} {'dice' if form == 'die' else form + 's'}" if count > 1 else f"a {form}"
    if len(die.faces) > limits.HAND_FACES or die.sides > limits.SIDES:
        return things
    numbers = [str(low) if low == high else f"{low} to {high}" for low, high, _ in die.faces]
    faces = zip([word.text for word in die.words] or numbers, die.faces)
    listed = (face + f" × {times}" * (times > 1) for face, (_, _, times) in faces)
    return f"{things} ({', '.join(listed)})"


def _weights(die: Die) -> Counter[int]:
    weights: Counter[int] = Counter()
    for low, high, times in die.faces:
        weights.update(dict.fromkeys(range(low, high + 1), times))
    return weights


def _worded(die: Die) -> Look:
    words = {word.value: word.text for word in die.words}
    texts = list(words.values())
    form = _form(die, texts)
    colours: Sequence[str | None] = word_colours(texts) or [None] * len(texts)
    if form == "spinner":
        colours = _sector_colours(texts)
    elif form == "coin" and not any(colours):
        colours = _METALS[::-1] if texts[0].casefold().startswith("tail") else _METALS
    symbols = (symbol_for(text, form == "coin") for text in texts)
    marks = _with_parts(die, dict(zip(words, map(Mark, texts, colours, symbols))))
    sectors = tuple((value, times) for value, _, times in die.faces)
    return Look(form, marks, sectors if form == "spinner" else ())


def _with_parts(die: Die, marks: dict[int, Mark]) -> dict[int, Mark]:
    for word in (word for word in die.words if word.symbols):
        parts = tuple(Mark(each.text, None, symbol_for(each.text)) for each in word.symbols)
        marks[word.value] = marks[word.value]._replace(parts=parts)
    return marks


def _tokens(bag: Die) -> Look:
    words = {word.value: word.text for word in bag.words}
    texts = list(words.values())
    marks = map(Mark, texts, _sector_colours(texts), map(symbol_for, texts))
    return Look("token", _with_parts(bag, dict(zip(words, marks))))


def _cards(bag: Die) -> Look | None:
    """A deck is 13 ranks of four, or has words for ranks or suits. No card gets a made-up suit."""
    if not bag.words:
        ranks = range(bag.lowest, bag.lowest + 13)
        is_deck = (
            bag.sides == _DECK and bag.lowest in (1, 2) and _weights(bag) == Counter([*ranks] * 4)
        )
        return Look("card", {n: Mark(_RANKS.get(n, str(n))) for n in ranks}) if is_deck else None
    names = {word: word.text.casefold().removesuffix("s") for word in bag.words}
    known = set(names.values()) & {*_RANK_WORDS, *_SUITS}
    is_named = len(known) > 1 or "ace" in known or {"a", "j", "q", "k"} <= set(names.values())
    if not (is_named or (known and bag.sides == _DECK)):
        return None
    marks = {
        word.value: Mark(*_SUITS[name])
        if name in _SUITS
        else Mark(_RANK_WORDS.get(name, word.text))
        for word, name in names.items()
    }
    return Look("card", _with_parts(bag, marks))


def _form(die: Die, texts: Sequence[str]) -> Form:
    if die.sides <= max(_SOLIDS) and any(word.symbols for word in die.words):
        return "die"
    is_even = len(set(_weights(die).values())) == 1
    if is_even and len(texts) == 2 and len(die.faces) == 2:
        return "coin"
    if die.sides not in _SOLIDS or word_colours(texts):
        return "spinner"
    if all(symbol_for(text) or _is_sign(text) for text in texts):
        return "die"
    # Faces written out one by one are a die's. Only a cube's have room for whole words.
    is_written_out = is_even or len(die.faces) == die.sides
    is_short = all(len(text) <= 2 for text in texts)
    has_symbols = any(symbol_for(text) for text in texts if text.casefold() != "blank")
    fits = (is_written_out or has_symbols) and (die.sides == 6 or is_short)
    return "die" if fits else "spinner"


def _is_sign(text: str) -> bool:
    """An emoji, or a character such as ★."""
    return len(text) <= 8 and all(unicodedata.category(each)[0] in "SMCP" for each in text)


def _sector_colours(texts: Sequence[str]) -> list[str]:
    return word_colours(texts) or [_SECTORS[place % len(_SECTORS)] for place in range(len(texts))]
