"""The board question, from its controls to its folds."""

from contextlib import suppress

from dicelab import Board, Distribution, LimitError
from dicelab.ui.controls import folds, layout, show
from dicelab.ui.controls.folds import section
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.charts.bars import Comparison
from dicelab.ui.render.markup import Html, heading, tag
from dicelab.ui.render.palette import COLOURS, NEUTRAL
from dicelab.ui.render.rolls import Roll
from dicelab.ui.stage.boards import board_game, board_to_mend
from dicelab.ui.stage.picture import Charts, show_picture
from dicelab.ui.state.page import Page
from dicelab.ui.views.race.board import calculations, charts, sections, why, wording
from dicelab.ui.views.race.board.controls import chosen_game
from dicelab.ui.views.race.board.entries import Entry
from dicelab.ui.views.race.board.jumps import Jumps
from dicelab.ui.views.race.settings import GOAL, OVERSHOOT, THROWS, VERSUS

_FOLLOWING = "Following every game"
_LENGTH = "How long a game takes"


def how_long(page: Page) -> None:
    with layout.controls():
        chosen = chosen_game(page)
    if chosen is None:
        return
    throw, other, jumps = chosen
    if circle := jumps.circle():
        _answer(wording.circle(circle))
        scene = board_to_mend(throw, page[GOAL], jumps.on, circle, jumps.replaced)
        show_picture(
            page, scene, Charts(charts.no_lengths(), "lengths", [heading(_LENGTH, NEUTRAL)])
        )
        return
    entries = entries_of(page, throw, other, jumps)
    _answer(wording.answer(entries))
    _picture(page, entries, jumps)
    if page[VERSUS] != "none" and len(entries) == 1:
        show.note(wording.NO_COMPARISON)
    if not all(each.position for each in entries):
        show.note(wording.NO_POSITION)
    folds.why(
        page,
        section("why", "Count the squares", why.reasons, entries),
        section("where", "Where is the token?", sections.where, page, entries),
        section("first", "Does going first matter?", sections.first, entries),
        section("jumps", "Which snake or ladder matters most?", sections.jumps, entries),
    )
    exact = section("exact", "Fractions", sections.fractions, entries)
    folds.fold(page, "The exact fractions", exact)


def _answer(words: Html) -> None:
    show.html(tag("p", words, css="answer of-board", role="status"))


def entries_of(page: Page, throw: Roll, other: Roll, jumps: Jumps) -> list[Entry]:
    rule, versus = page[OVERSHOOT], page[VERSUS]
    if versus == "none":
        sides = [(throw, _LENGTH, rule)]
    elif versus == "dice":
        sides = [(each, wording.dice_name(each), rule) for each in (throw, other)]
    else:
        sides = [(throw, wording.RULE_NAMES[each], each) for each in (rule, versus)]
    # The stage's tokens are blue and orange, and must not be taken for the two that are compared.
    colours = COLOURS[2:] if len(sides) > 1 else COLOURS
    entries: list[Entry] = []
    for (roll, name, its), colour in zip(sides, colours):
        named, board = roll._replace(name=name, colour=colour), Board(page[GOAL], jumps.on, its)
        try:
            entries.append(_entry(named, board, page[THROWS]))
        except LimitError:
            if not entries:
                raise
    return entries


def _entry(throw: Roll, board: Board, throws: int) -> Entry:
    """Only the length is essential. A limit on another figure leaves the rest to be shown."""
    length = computed(_FOLLOWING, calculations.length_of, throw.chances, board)
    players = position = None
    with suppress(LimitError):
        finish = length.finish_chance
        players = computed(_FOLLOWING, calculations.players_on, throw.chances, board, finish)
    with suppress(LimitError):
        position = computed(_FOLLOWING, calculations.position_after, throw.chances, board, throws)
    return Entry(throw, board, length, players, position)


def _picture(page: Page, entries: list[Entry], jumps: Jumps) -> None:
    throw, board, _, _, position = entries[0]
    where = Distribution(position.unfinished) if position and position.unfinished else None
    scene = board_game(throw, board, jumps.replaced, where, wording.shading(entries))
    lengths = _lengths(entries, page[THROWS])
    headings = [wording.compared_heading(each) for each in entries]
    if len(entries) == 1:
        headings = [wording.length_heading(entries[0], lengths.note)]
        lengths = lengths._replace(note="")
    show_picture(page, scene, Charts(lengths, "lengths", headings))


def _lengths(entries: list[Entry], throws: int) -> Comparison:
    """Empty axes if they are too much to work out, so that the board is still drawn."""
    games = [
        calculations.Charted(roll.name, roll.colour, roll.chances, board, length.finish_chance)
        for roll, board, length, *_ in entries
    ]
    try:
        return charts.shaded(computed(_FOLLOWING, calculations.length_charts, games), throws)
    except LimitError as error:
        return charts.no_lengths(len(entries))._replace(note=error.message)
