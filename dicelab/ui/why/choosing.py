"""Picks what a teacher would draw for each hand, and lays the panels out as views."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress

from dicelab import limits
from dicelab.budget import budgeted
from dicelab.errors import DiceError
from dicelab.questions.duel.outcome import Ties
from dicelab.questions.why.branches import tree_of_throws
from dicelab.questions.why.building import building_of
from dicelab.questions.why.complement import through_none
from dicelab.questions.why.grid import grid_of_throws
from dicelab.questions.why.ladder import ladder_of
from dicelab.questions.why.throws import Throws, has_no_dice, throws_of
from dicelab.ui.stage.hands import Asked, Json
from dicelab.ui.why.building import building_panel
from dicelab.ui.why.duels import duel_panel
from dicelab.ui.why.grids import grid_panel
from dicelab.ui.why.hundred import hundred_panel
from dicelab.ui.why.ladder import ladder_panel
from dicelab.ui.why.listing import listing_panel
from dicelab.ui.why.misses import misses_panel
from dicelab.ui.why.nodes import nodes_of
from dicelab.ui.why.panel import PIP_RULES, Hand, Panel, Subject
from dicelab.ui.why.trees import tree_panel

TITLES = {
    "grid": "Every throw",
    "none": "Count the misses",
    "tree": "As a tree",
    "building": "One at a time",
    "listing": "List the throws",
    "ladder": "Throw by throw",
    "hundred": "In 100 rolls",
}
# Of one answer's work, for all the hands. A reason that would cost more is passed over.
_SHARE = 0.5
_GRID_BESIDE_A_TREE = 9  # throws


def about_rolls(hands: Sequence[Hand], asked: Sequence[Asked | None]) -> Json:
    """A view for each kind of panel. A hand that lacks that kind shows its best."""
    subjects = [Subject(hand, question) for hand, question in zip(hands, asked)]
    found = [panels_for(subject, _SHARE / len(hands)) for subject in subjects]
    flat = [(subject, panel) for subject, own in zip(subjects, found) for panel in own]
    places = {id(panel): place for place, (_, panel) in enumerate(flat)}
    views: dict[tuple[int, ...], str] = {}
    for kind in dict.fromkeys(panel.kind for _, panel in flat):
        shown = (next((each for each in own if each.kind == kind), own[0]) for own in found)
        views.setdefault(tuple(places[id(panel)] for panel in shown), TITLES[kind])
    if len(hands) == 1 and _grid_fits_beside_tree(hands[0], found[0]):
        views = {(0, 1): ""}
    return _component_data(
        [_panel_data(panel, subject) for subject, panel in flat], views, len(hands)
    )


def about_duels(pairs: Sequence[tuple[Hand, Hand]], ties: Ties) -> Json:
    panels = [_panel_data(duel_panel(first, second, ties), None) for first, second in pairs]
    return _component_data(panels, {tuple(range(len(panels))): ""}, 0)


def panels_for(subject: Subject, share: float = _SHARE) -> list[Panel]:
    """The best first, and never none."""
    panels: list[Panel] = []
    if not has_no_dice(subject.tree):
        with suppress(DiceError), budgeted(share):
            throws = throws_of(subject.tree, may_rule_out=True)
            for make in _makers(subject, throws, panels):
                with suppress(DiceError), budgeted(share / 2):
                    panels += filter(None, [make()])
            if not panels:
                panels.append(hundred_panel(subject, throws))
    return panels or [hundred_panel(subject, None)]


def _makers(
    subject: Subject, throws: Throws | None, made: list[Panel]
) -> Iterator[Callable[[], Panel | None]]:
    """A function to try for each kind of panel. `made` grows as the caller tries them."""
    tree, grid = subject.tree, None
    with suppress(DiceError):  # a cell that is ruled out may divide by zero
        grid = grid_of_throws(throws, limits.WHY_FINE_SIDES) if throws else None
    if grid and throws:
        yield lambda: grid_panel(subject, grid, throws)
    yield lambda: (m := through_none(tree, subject.low, subject.high)) and misses_panel(subject, m)
    if throws:
        yield lambda: (t := tree_of_throws(throws)) and tree_panel(subject, t, throws)
    # A grid that is small enough to read needs no other reason beside it.
    if grid and (
        not grid.down or max(len(grid.cells), len(grid.cells[0])) <= limits.WHY_GRID_SIDES
    ):
        return
    yield lambda: (ladder := ladder_of(tree)) and ladder_panel(subject, ladder)
    is_covered = bool(made)
    yield lambda: (building := building_of(tree)) and building_panel(subject, building, throws)
    is_few = len(subject.chances.ways) <= limits.WHY_BARS
    if throws and len(throws.dice) > 1 and throws.can_be_listed and is_few and not is_covered:
        yield lambda: listing_panel(subject, throws)


def _grid_fits_beside_tree(hand: Hand, panels: Sequence[Panel]) -> bool:
    if [panel.kind for panel in panels] != ["grid", "tree"]:
        return False
    throws = throws_of(hand.tree)
    return throws is not None and throws.number <= _GRID_BESIDE_A_TREE


def _panel_data(panel: Panel, subject: Subject | None) -> Json:
    data = panel._asdict() | {
        "figure": nodes_of(panel.figure),
        "opening": [*map(nodes_of, panel.opening)],
        "captions": {str(total): [*map(nodes_of, each)] for total, each in panel.captions.items()},
    }
    if subject is None:
        return data
    hand = subject.hand
    labels = {str(total): subject.wording(total) for total in subject.words}
    return data | {"name": hand.name, "colour": hand.colour, "words": labels}


def _component_data(panels: list[Json], views: dict[tuple[int, ...], str], hands: int) -> Json:
    listed = [{"title": title, "panels": list(places)} for places, title in views.items()]
    return {"panels": panels, "views": listed, "hands": hands, "rules": PIP_RULES}
