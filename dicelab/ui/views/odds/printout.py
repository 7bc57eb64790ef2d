"""The worksheets of Odds: for the rolls in the box, for their horse race, and for the bell."""

from collections.abc import Sequence
from fractions import Fraction

from dicelab import DiceError, LimitError, bell, limits
from dicelab.exact.distribution import faces_of
from dicelab.export.worksheet import (
    Columns,
    Tally,
    ThrowGrid,
    Worksheet,
    columns_by_total,
)
from dicelab.notation.tree.nodes import Given
from dicelab.questions.why.grid import grid_of
from dicelab.simulation.cost import checked_cost
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.markup import shortened
from dicelab.ui.render.numbers import decimal, percent, whole_percent
from dicelab.ui.render.sentences import some
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import OPEN
from dicelab.ui.views.odds import audience, wording
from dicelab.ui.views.odds.box import read_text
from dicelab.ui.views.odds.counting import has, is_a_game
from dicelab.ui.views.odds.drawn import Drawn, columns_of, drawn_from, like_the_first
from dicelab.ui.views.odds.gallery.examples import game_of
from dicelab.ui.views.odds.horses.screen import Meeting
from dicelab.ui.views.odds.overview import places_drawn
from dicelab.ui.views.odds.question import settle_total
from dicelab.ui.views.odds.reading import Reading
from dicelab.ui.views.odds.settings import ASK, BELL_DICE, BELL_DIE, FINISH, HORSES, ROLLS, TOTAL
from dicelab.ui.views.odds.sliders import label_of

_ROLLS, _FEW_ROLLS = 36, 10
_MANY_DICE = 15  # in one try of every roll. With more, a pupil has time for only a few tries
_RACES = 30  # one for each of a class
_HANDFUL = 10  # dice to add up, where the bell's slider is still on one
_COLUMNS, _GRIDS = 3, 2  # that fit across a page


def worksheet(page: Page) -> Worksheet:
    # The bell has a die of its own. With the worksheet open too, it is the rolls that are wanted.
    if "bell" in page[OPEN] and "worksheet" not in page[OPEN]:
        return _bell(page[BELL_DIE], page[BELL_DICE] if page[BELL_DICE] > 1 else _HANDFUL)
    reading = read_text(page, page[ROLLS])
    if reading.faults:
        fault = reading.faults[0]
        raise DiceError(f"Line {fault.line:,}: {fault.message}" if fault.line else fault.message)
    settle_total(page, reading)
    if not (rolls := drawn_from(reading, places_drawn(page, reading))):
        raise DiceError("No output is drawn, so there is nothing to roll. Choose one.")
    if page[HORSES]:
        return _race(Meeting(rolls[0], page[FINISH]))
    printed = like_the_first(rolls)[:_COLUMNS]
    sheet = _rolling(reading, printed, page[ASK], page[TOTAL])
    if len(printed) == len(reading.results):
        return sheet
    return sheet._replace(remark=f"The sheet has room only for {some([r.name for r in printed])}.")


def _rolling(reading: Reading, rolls: Sequence[Drawn], ask: str, total: int) -> Worksheet:
    question, first = audience.guess(rolls, ask, total, wording.counted_in(reading)), rolls[0]
    is_game = is_a_game(reading.results)
    tries = _FEW_ROLLS if is_game or _takes_many_dice(rolls) else _ROLLS
    modes = first.modes
    likeliest = some([first.label(mode) for mode in modes])
    chance = percent(first.chances.chance(modes[0]), 1)
    which = f"{first.name}: which" if len(rolls) > 1 else "Which"
    think = (
        f"{which} result came up most often? Is that the likeliest one?",
        f"The likeliest: {likeliest}, {'each ' * (len(modes) > 1)}with a chance of {chance}.",
    )
    return Worksheet(
        question=f"What can I expect from this {'game' if is_game else 'roll'}?",
        dice=_instructions(reading, rolls),
        guess=question.words,
        instructions=f"Try {'each' if len(rolls) > 1 else 'it'} {tries} times. "
        "Make a tally mark beside each result that you get."
        + " If a throw is ruled out, try again."
        * any(has(roll.result, Given) for roll in rolls),
        tally=Tally("Result" if first.words else "Total", _columns(rolls), tries),
        answer=question.answer,
        think=[think] if len(rolls) < _COLUMNS else [],  # a third roll takes its room
        grids=_grids(rolls),
    )


def _takes_many_dice(rolls: Sequence[Drawn]) -> bool:
    trees = tuple(roll.hand.tree for roll in rolls)
    try:
        return computed("Counting the dice", checked_cost, trees, None, 1).dice > _MANY_DICE
    except LimitError:
        return True


def _race(meeting: Meeting) -> Worksheet:
    roll, race = meeting.roll, meeting.race
    think = (
        "Would the favourite win more often on a longer track, or less?",
        "Neither: every horse has the same chance on any track."
        if len(race.favourites) == len(race.wins)
        else "More often. Luck counts for less in a longer race.",
    )
    return Worksheet(
        question="The horse race",
        dice={roll.name: wording.read_back(roll.result)},
        guess="Which horse is likeliest to win?",
        instructions=f"{meeting.rules} Cross off a box for each step.",
        tally=Tally("Horse", {"Races won": meeting.by_label}, _RACES, track=meeting.finish),
        answer="".join(meeting.verdict()),
        think=[think] * (len(race.wins) <= limits.WORKSHEET_ROWS),
        grids=_grids([roll]),
    )


def _bell(faces: str, dice: int) -> Worksheet:
    one, added = (computed("Adding up", bell, faces, each) for each in (1, dice))
    overlap = whole_percent(1 - Fraction(added.distance))
    answer = (
        f"The more dice are added up, the more like a bell. With {dice} dice, the bars and the "
        f"bell overlap by {overlap}. The average total is {decimal(added.mean, 2)}."
    )
    is_small = one.distribution.out_of <= limits.DIE_FACES_DRAWN
    return Worksheet(
        question="What happens when you add up many dice?",
        dice={"The die": [faces_of(one.distribution)] if is_small else shortened(faces, 200)},
        guess=f"Add up {dice} of these dice, again and again. What shape will the totals make?",
        instructions=f"Roll the die {dice} times, add up, and tally the total. "
        f"Do that {_FEW_ROLLS} times. With a plain die, let 1 stand for the first face, and so on.",
        tally=Tally("Total", columns_by_total({f"{dice} dice": added.distribution}), _FEW_ROLLS),
        answer=answer if added.deviation else "This die always shows the same number.",
        think=[
            (
                "Which totals came up least often? Why?",
                "Those at the ends are rare, since they need nearly every die to agree. "
                "A middling total can be made in many ways.",
            )
        ],
    )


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


def _grids(rolls: Sequence[Drawn]) -> list[ThrowGrid]:
    found = []
    for roll in rolls:
        grid = computed("Listing the throws", grid_of, roll.hand.tree)
        if grid and grid.down:
            down, across = grid.down.labels, grid.across.labels
            if max(len(down), len(across)) <= limits.WORKSHEET_GRID_SIDES:
                cells = [[roll.label(total) for total in row] for row in grid.cells]
                found.append(ThrowGrid(roll.name, grid.sign, down, across, cells))
    return found[:_GRIDS]
