"""The dice that the visitor has ordered: their target, sides and faces, with the controls."""

from collections import Counter
from typing import NamedTuple

from dicelab import DiceError, Distribution, limits, twin_puzzle
from dicelab.errors import whole_number
from dicelab.paste.lists.reader import sides_from
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import widgets
from dicelab.ui.controls.roll_input import one_roll
from dicelab.ui.controls.typed import last_good
from dicelab.ui.host.workers.work import computed
from dicelab.ui.render.palette import COLOURS
from dicelab.ui.render.sentences import read_back
from dicelab.ui.state.page import Page
from dicelab.ui.state.settings import Changes, Whole
from dicelab.ui.views.workshop.settings import EACH, HIGH, LOW, OWN, TARGET

TARGET_COLOUR, NEW_COLOUR, OWN_COLOUR = COLOURS[:3]
_COUNT = Whole("count", 2, 1, 6)
_SIZE = Whole("size", 6, 1, limits.PAGE_SIDES, everyday=range(2, 21))


class Target(NamedTuple):
    name: str
    text: str
    words: str
    chances: Distribution
    drawn: DiceSet | None = None  # `ordinary`, if they have few faces
    ordinary: DiceSet | None = None  # a plain roll's own dice, with any bonus counted in


class Order(NamedTuple):
    target: Target
    sides: tuple[int, ...]
    low: int
    high: int
    owned: DiceSet = ()  # dice that the set must have

    @property
    def useful_high(self) -> int:
        """A higher face could only make totals that the target never has."""
        others = [*map(min, self.owned), *[self.low] * (len(self.sides) - len(self.owned) - 1)]
        highest_owned = max(map(max, self.owned), default=self.low)
        return max(self.low, highest_owned, self.target.chances.maximum - sum(others))

    @property
    def own_dice(self) -> DiceSet | None:
        """The target's own dice, if they fill the order and other dice could too."""
        dice = () if self.owned else self.target.ordinary or ()
        if sorted(map(len, dice)) != sorted(self.sides) or self.low == self.useful_high:
            return None
        fit = all(self.low <= min(die) and max(die) <= self.high for die in dice)
        return dice if fit and len(self.target.chances.ways) > 1 else None

    @property
    def is_capped(self) -> bool:
        return self.high < self.useful_high


def target_box(page: Page) -> None:
    # A box of one line would join the lines of a rule that came in a link.
    box = widgets.text_area if "\n" in page[TARGET] else widgets.text_box
    box(page, TARGET, "Roll to match", placeholder="such as 2d6")


def typed_target(page: Page) -> Target | None:
    """The target, or the last good one after showing what is wrong, or else None."""
    if not (roll := one_roll(page, TARGET, "Roll to match", TARGET_COLOUR, page[TARGET])):
        return None
    puzzle = computed("Working out the chances", twin_puzzle, roll.text, (1,))
    is_small = sum(map(len, puzzle.ordinary or ())) <= limits.TARGET_FACES
    drawn = puzzle.ordinary if is_small else None
    return Target("The target", roll.text, read_back(roll), roll.chances, drawn, puzzle.ordinary)


def lowest_box(page: Page) -> None:
    widgets.number(page, LOW, "Lowest face", width=130)


def mixed_sides(page: Page) -> None:
    widgets.text_box(page, EACH, "Sides of each die", placeholder="such as 4, 9")


def owned_box(page: Page) -> None:
    widgets.text_box(page, OWN, "A die that I own", placeholder="none")


def owned_dice(page: Page) -> DiceSet | None:
    return last_good(page, OWN, "A die that I own", page[OWN], _owned)


def _owned(text: str) -> DiceSet:
    if not text.strip():
        return ()
    puzzle = computed("Reading your die", twin_puzzle, text, (1,))
    if not puzzle.shown or puzzle.shown != puzzle.ordinary:
        raise DiceError("Name the die, as in d6, or list its faces, as in 1, 2, 2, 3.")
    if max(map(len, puzzle.shown)) > limits.PAGE_SIDES:
        raise DiceError(f"This page has a limit of {limits.PAGE_SIDES} sides. Try a smaller die.")
    return puzzle.shown


def sides_with(sides: tuple[int, ...], owned: DiceSet) -> tuple[int, ...]:
    """An owned die takes the place of one of its size, or else of the first.

    >>> sides_with((6, 4), ((1, 2, 3, 4),)), sides_with((6, 6), ((1, 2),))
    ((4, 6), (2, 6))
    """
    own = [len(die) for die in owned]
    others = list((Counter(sides) - Counter(own)).elements())
    return (*own, *others[len(others) - max(0, len(sides) - len(own)) :])


def order_for(page: Page, target: Target | None, owned: DiceSet | None) -> Order | None:
    """Draws the sliders. They stay through a typo, since one of them may be its mend."""
    sides = last_good(page, EACH, "Sides of each die", page[EACH], _sides)
    order = None
    if target and sides and owned is not None:
        order = Order(target, sides_with(sides, owned), page[LOW], page[HIGH], owned)
    shown = sides or _sides(EACH.default)
    with widgets.slider_row(3):
        widgets.value_slider(
            page, _COUNT, "Dice", len(shown), lambda n: with_sides((shown + shown[-1:] * n)[:n])
        )
        widgets.value_slider(
            page, _SIZE, "Sides", shown[-1], lambda n: with_sides((n,) * len(shown))
        )
        if order:
            _highest_face(page, order)
    if len(set(shown)) > 1:
        widgets.in_force(page, {EACH: f"dice with {', '.join(map(str, shown))} sides"})
    return order


def with_sides(sides: tuple[int, ...]) -> Changes:
    return {EACH: ",".join(map(str, sides))}


def _highest_face(page: Page, order: Order) -> None:
    """Until it is moved, it rests on the highest face that could be of use."""
    useful = min(order.useful_high, HIGH.default)
    scale = Whole(HIGH, HIGH.default, HIGH.low, HIGH.high, range(order.low, useful + 1))
    value = useful if order.high == HIGH.default else order.high
    widgets.value_slider(page, scale, "Highest face", value, lambda face: {HIGH: face})


def _sides(text: str) -> tuple[int, ...]:
    sides = sides_from(text)
    if len(sides) > _COUNT.high:
        raise DiceError(f"This page has a limit of {_COUNT.high} dice. List fewer.")
    return tuple(
        whole_number(n, "The number of sides on this page", 1, limits.PAGE_SIDES) for n in sides
    )
