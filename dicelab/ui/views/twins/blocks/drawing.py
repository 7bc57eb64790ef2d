"""The three steps from the target's dice to the twin's, with each building block as a tile."""

from collections import Counter
from collections.abc import Callable, Sequence
from math import prod
from pathlib import Path
from string import ascii_uppercase
from zlib import crc32

from dicelab import limits
from dicelab.exact.distribution import reduced, ways_of
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import show
from dicelab.ui.host.mounting import Component
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render import pictures
from dicelab.ui.render.markup import Html, joined, tag
from dicelab.ui.render.palette import COLOURS, NEUTRAL
from dicelab.ui.views.twins.blocks.algebra import term, written
from dicelab.ui.views.twins.blocks.dealing import (
    Block,
    Deal,
    Holding,
    Terms,
    deal_of,
    moves,
    origins,
)
from dicelab.ui.views.twins.question import TWIN_COLOUR, TwinQuestion

_MOVER = Component("twin_blocks", Path(__file__).with_name("web"), "mover.js", "mover.css")
_TILE_COLOURS = [COLOURS[place] for place in (9, 7, 10, 8, 5, 6, 3, 11, 2, 4)]
_TERMS_IN_A_ROW = 14  # with more, the tiles show letters, and a key spells them out
_X = tag("i", "x")
_RULES = "each die must multiply out to the right number of faces, with no minus left."


def show_blocks(question: TwinQuestion, twin: DiceSet | None) -> None:
    target = question.target
    deal = computed(
        "Splitting into blocks", deal_of, target.chances, question.puzzle.ordinary, twin
    )
    rows = deal.before + deal.after
    is_lettered = any(
        sum(len(block.terms) for block in row.blocks) > _TERMS_IN_A_ROW for row in rows
    )
    steps = [_writing(question, deal), _splitting(question, deal, is_lettered)]
    steps.append(_dealing(deal, is_lettered) if twin else _no_other_deal())
    show.html(
        tag(
            "ol",
            *(tag("li", step) for step in steps),
            css="blocks lettered" if is_lettered else "blocks",
        )
    )
    if twin:
        _MOVER.show("twins_blocks", {"deal": crc32(repr(deal).encode())})


def _step(title: str, words: str, *drawn: str) -> Html:
    return joined(tag("p", tag("strong", title), " ", words), *drawn)


def _writing(question: TwinQuestion, deal: Deal) -> Html:
    chances, dice = question.target.chances, question.puzzle.ordinary
    if not dice:
        words = joined(
            "Each total is a power of ", _X, ", and the number before it counts its ways."
        )
        whole = tag("p", written(deal.before[0].product), css="sum")
        return _step("Write the target with powers.", words, whole)
    alike = Counter(row.product for row in deal.before)
    brackets = [
        joined("(", written(terms, 4), ")", tag("sup", str(times)) if times > 1 else "")
        for terms, times in alike.items()
    ]
    words = joined("A face of 3 is ", term(3, 1), ".")
    if len(dice) == 1:
        return _step(
            "Write the die with powers.",
            words,
            tag("p", written(deal.before[0].product), css="sum"),
        )
    product = _product(reduced(ways_of(chances)), dice)
    power, ways = max(product, key=lambda each: each[1])
    words = joined(
        words,
        " Multiplying adds powers, just as rolling adds faces: ",
        term(power, ways) if power else joined(term(1, ways), tag("sup", "0")),
        f" is the {'one way' if ways == 1 else f'{ways:,} ways'} to roll {power:,}.",
    )
    line = tag("p", *brackets, " = ", written(product), css="sum")
    return _step("Write each die with powers.", words, line)


def _product(ways: dict[int, int], dice: DiceSet) -> Terms:
    """The ways out of all the throws of these dice."""
    scale = prod(map(len, dice)) // sum(ways.values())
    return tuple((total, n * scale) for total, n in ways.items())


def _splitting(question: TwinQuestion, deal: Deal, is_lettered: bool) -> Html:
    target, leaving = question.target, moves(deal).values()

    def tile(block: Block, die: int, place: int) -> Html:
        css = "moved" * ((die, place) in leaving)
        return _tile(block, is_lettered, css, data_block=f"{die}-{place}")

    rows = _rows(deal, deal.before, tile)
    key = (
        tag("p", _tile(kind, True), " = ", written(kind.terms), css="sum") for kind in deal.kinds
    )
    return _step(
        "Split it into building blocks," if len(rows) == 1 else "Split each into building blocks,",
        "as a number splits into primes.",
        tag("div", *key, css="key") if is_lettered else "",
        _table(target.name, target.colour, rows),
    )


def _dealing(deal: Deal, is_lettered: bool) -> Html:
    came_from, arriving = origins(deal), moves(deal)

    def tile(block: Block, die: int, place: int) -> Html:
        if not (origin := came_from.get((die, place))):
            return _tile(block, is_lettered)
        css = "moved" * ((die, place) in arriving)
        return _tile(block, is_lettered, css, data_from=f"{origin[0]}-{origin[1]}")

    rows = _rows(deal, deal.after, tile)
    plain = [
        Counter(block for row in each for block in row.blocks if block.kind is None)
        for each in (deal.before, deal.after)
    ]
    grey = " Grey blocks only repeat a die's faces, or add the same to them all."
    note = tag(
        "p", "Not every deal makes dice: ", _RULES, grey * (plain[0] != plain[1]), css="note"
    )
    return _step(
        "Deal the same blocks another way,",
        "and multiply out. The same blocks make the same totals.",
        _table("Twin", TWIN_COLOUR, rows),
        note,
    )


def _no_other_deal() -> Html:
    words = f"But {_RULES} And no face may be too low."
    return _step("A twin would hold the same blocks, dealt another way.", words)


def _tile(block: Block, is_lettered: bool, css: str = "", **attributes: str) -> Html:
    kind = block.kind
    colour = NEUTRAL if kind is None else _TILE_COLOURS[kind % len(_TILE_COLOURS)]
    words: str = written(block.terms, _TERMS_IN_A_ROW)
    if is_lettered and kind is not None:
        lap, letter = divmod(kind, len(ascii_uppercase))
        words = ascii_uppercase[letter] + "′" * lap
    if block.copies > 1:
        words = joined("(", words, ")", tag("sup", str(block.copies)))
    return tag("span", words, css=f"tile {css}".strip(), style=f"--tile:{colour}", **attributes)


def _rows(
    deal: Deal, dice: Sequence[Holding], tile: Callable[[Block, int, int], Html]
) -> list[Html]:
    return [
        _row(row, [tile(block, die, place) for place, block in enumerate(row.blocks)], deal)
        for die, row in enumerate(dice)
    ]


def _row(row: Holding, tiles: Sequence[Html], deal: Deal) -> Html:
    """The blocks, and their product. Where they fit, each term has its faces under it."""
    dice = deal.before + deal.after
    faces = [face for each in dice for face in each.faces]
    product = written(row.product, 8)
    if row.faces and max(len(each.faces) for each in dice) <= limits.HAND_FACES:
        has_pips = all(0 <= face <= 9 for face in faces)
        terms = (
            tag(
                "span",
                tag("span", term(power, n)),
                tag("span", *[pictures.face(power, has_pips)] * n),
                css="term",
            )
            for power, n in row.product
        )
        product = joined(*(joined(" + " * bool(place), each) for place, each in enumerate(terms)))
    times = (
        joined(tag("span", "·", css="times") if place else "", each)
        for place, each in enumerate(tiles)
    )
    return joined(tag("div", *times, css="tiles"), tag("div", "= ", product, css="product"))


def _table(name: str, colour: str, rows: Sequence[Html]) -> Html:
    return tag("div", *rows, css="held", style=f"--colour:{colour}", role="group", aria_label=name)
