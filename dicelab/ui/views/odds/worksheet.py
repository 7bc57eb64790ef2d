"""A worksheet for the rolls in the box, with a grid of all throws to fill in."""

from collections.abc import Sequence
from functools import partial

from dicelab import limits
from dicelab.export.worksheet import Columns, ThrowGrid, Worksheet, worksheet_html
from dicelab.notation.tree.nodes import Given
from dicelab.questions.why.grid import grid_of
from dicelab.ui.controls import show
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.numbers import percent
from dicelab.ui.render.sentences import some
from dicelab.ui.views.odds import audience, wording
from dicelab.ui.views.odds.counting import has, is_a_game
from dicelab.ui.views.odds.drawn import Drawn, columns_of, like_the_first
from dicelab.ui.views.odds.gallery.examples import game_of
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.sliders import label_of

_ROLLS, _GAMES = 36, 10
_COLUMNS, _GRIDS = 3, 2  # that fit across a page


def offer(reading: Reading, rolls: Sequence[Drawn], ask: str, total: int) -> None:
    printed = like_the_first(rolls)[:_COLUMNS]
    show.say(
        "One page to guess, roll and tally with real dice, and one of answers. "
        "A roll of two dice also gets a grid of all throws to fill in.",
        f" It has room for {some([roll.name for roll in printed])}." * (len(printed) < len(rolls)),
    )
    make = partial(_worksheet, reading, printed, ask, total)
    show.download("Download the worksheet", make, "odds-worksheet.html")


def _worksheet(reading: Reading, rolls: Sequence[Drawn], ask: str, total: int) -> str:
    question, first = audience.guess(rolls, ask, total, wording.counted_in(reading)), rolls[0]
    is_game = is_a_game(reading.results)
    tries = _GAMES if is_game else _ROLLS
    modes = first.modes
    likeliest = some([first.label(mode) for mode in modes])
    chance = percent(first.chances.chance(modes[0]), 1)
    think = (
        f"{first.name}: which result came up most often? Is that the likeliest one?",
        f"The likeliest: {likeliest}, {'each ' * (len(modes) > 1)}with a chance of {chance}.",
    )
    sheet = Worksheet(
        question=f"What can I expect from this {'game' if is_game else 'roll'}?",
        dice=_instructions(reading, rolls),
        guess=question.words,
        instructions=f"Try {'each' if len(rolls) > 1 else 'it'} {tries} times. "
        "Make a tally mark beside each result that you get."
        + " If a throw is ruled out, try again."
        * any(has(roll.result, Given) for roll in rolls),
        rolls=tries,
        row_title="Result" if first.words else "Total",
        columns=_columns(rolls),
        answer=f"{question.words} {question.answer}",
        think=[think] if len(rolls) < _COLUMNS else [],  # a third roll takes its room
        grids=grids(rolls),
    )
    return worksheet_html(sheet)


def _instructions(reading: Reading, rolls: Sequence[Drawn]) -> dict[str, str]:
    """A story is easier for a pupil to follow than the reading of a rule."""
    if game := game_of(reading.text):
        numbers = (f"{label_of(each, reading.text)}: {each.value}." for each in reading.constants)
        return {game.title: " ".join((game.story, *numbers))}
    return dict(zip((roll.name for roll in rolls), wording.read_backs(rolls)))


def _columns(rolls: Sequence[Drawn]) -> Columns:
    if not rolls[0].words:
        return columns_of(rolls, limits.WORKSHEET_ROWS)
    return {roll.name: roll.commonest_words(limits.WORKSHEET_ROWS, rolls[0]) for roll in rolls}


def grids(rolls: Sequence[Drawn]) -> list[ThrowGrid]:
    found = []
    for roll in rolls:
        grid = computed("Listing the throws", grid_of, roll.hand.tree)
        if grid and grid.down:
            down, across = grid.down.labels, grid.across.labels
            if max(len(down), len(across)) <= limits.WORKSHEET_GRID_SIDES:
                cells = [[roll.label(total) for total in row] for row in grid.cells]
                found.append(ThrowGrid(roll.name, grid.sign, down, across, cells))
    return found[:_GRIDS]
