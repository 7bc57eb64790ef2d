"""Why a board takes as long as it does, or why it may never finish."""

from fractions import Fraction

from dicelab import Board
from dicelab.ui.controls import show
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.markup import Html, big, joined, tag
from dicelab.ui.render.numbers import decimal
from dicelab.ui.render.rolls import Roll
from dicelab.ui.views.race import pictures
from dicelab.ui.views.race.amounts import amount
from dicelab.ui.views.race.board import calculations, wording
from dicelab.ui.views.race.board.distance import Distance, distance_of, trap_on
from dicelab.ui.views.race.board.entries import Entry
from dicelab.ui.views.race.pictures import BAD, GOOD, PLAIN, Piece, Strip

_COUNTING = "Counting the squares"
_ADDED_UP = 8  # the most faces that are written out as a sum
_WASTE = {
    "pass": "The last throw goes past the goal",
    "stay": "Throws past the goal are wasted",
    "bounce": "Throws past the goal bounce back",
}


def reasons(entries: list[Entry]) -> None:
    for entry in entries:
        title = tag("p", wording.name_of(entry), css="answer") if len(entries) > 1 else ""
        mean = entry.length.expected_throws
        show.html(
            tag("div", title, _trap(entry) if mean is None else _count(entry, mean), css="counting")
        )


def _count(entry: Entry, mean: Fraction) -> Html:
    throw, board = entry.throw, entry.board
    step = throw.chances.mean
    if step <= 0:
        return tag(
            "p",
            "The average throw does not move forward, so there is no short count: a token gets "
            "home only by a lucky run. “Where is the token?” follows it throw by throw.",
        )
    distance = computed(_COUNTING, distance_of, throw.chances, board, mean)
    thrown = decimal(distance.thrown, 2)
    division = f"So it takes {thrown} ÷ {decimal(step, 2)} = "
    empty = None
    if board.jumps:
        empty = computed(_COUNTING, calculations.empty_length, throw.chances, board)
    return joined(
        tag("p", "Count the squares that a token must throw, in an average game:"),
        pictures.strips(_strips(throw, board, distance)),
        tag("p", _average_throw(throw)),
        tag("p", division, amount(mean, "throw", big), ".", css="answer"),
        tag("p", wording.jumps_effect(board, empty), css="note"),
    )


def _strips(throw: Roll, board: Board, distance: Distance) -> list[Strip]:
    waste = _WASTE[board.overshoot]
    if throw.chances.minimum < 0:
        waste = "Throws are cut short at the two ends"
    changes = (
        ("Snakes send it back, to go again", distance.slid),
        (waste, distance.wasted),
        ("Ladders carry it for free", -distance.climbed),
    )
    rows = [Strip("From the start to the goal", [Piece(board.goal, PLAIN)], f"{board.goal:,}")]
    so_far = Fraction(board.goal)
    for words, change in changes:
        if change:
            sign, colour = ("+", BAD) if change > 0 else ("−", GOOD)
            figure = f"{sign} {decimal(abs(change), 2)}"
            start = min(so_far, so_far + change)
            rows.append(Strip(words, [Piece(abs(change), colour)], figure, start))
            so_far += change
    total = Piece(distance.thrown, throw.colour)
    return [*rows, Strip("Squares to throw in all", [total], f"= {decimal(distance.thrown, 2)}")]


def _average_throw(throw: Roll) -> str:
    chances = throw.chances
    squares = amount(chances.mean, "square")
    if 1 < chances.out_of == len(chances.ways) <= _ADDED_UP and chances.minimum >= 0:
        faces = " + ".join(f"{total:,}" for total in chances.ways)
        return f"The average throw is ({faces}) ÷ {chances.out_of} = {squares}."
    return f"The average throw is {squares}."


def _trap(entry: Entry) -> Html:
    throw, board = entry.throw, entry.board
    square = computed(_COUNTING, trap_on, throw.chances, board) or 0
    place = f"square {square:,}" if square else "the start"
    opening = f"A token can be caught on {place}, and never get further."
    if not pictures.has_cards(throw):
        return joined(tag("p", opening, css="answer"), tag("p", entry.length.never_finishes or ""))
    outcomes = [(total, _leads(board, square, total), BAD) for total in throw.chances.ways]
    return joined(
        tag("p", opening, " Try every throw from there:", css="answer"),
        pictures.cards(throw, outcomes),
        tag("p", "None gets further, and nor does any throw after that."),
    )


def _leads(board: Board, square: int, thrown: int) -> str:
    landed = board.landing(square, thrown)
    if chain := board.chain(landed):
        return f"{landed:,}, then {'down' if chain[-1] < landed else 'up'} to {chain[-1]:,}"
    if square + thrown <= board.goal:
        return f"To {landed:,}"
    return "Too far: stays" if board.overshoot == "stay" else f"Bounces to {landed:,}"
