"""Dice that were found for a target: rolled beside it, counted, printed and taken to Odds."""

from collections import Counter

from dicelab import Distribution, is_rule, limits
from dicelab.notation.writing import written_set
from dicelab.search.twins.find import DiceSet
from dicelab.ui.controls import layout, show, widgets
from dicelab.ui.controls.charts import side_by_side
from dicelab.ui.controls.folds import fold, section, why
from dicelab.ui.controls.printing import printable
from dicelab.ui.host.navigation import link_button
from dicelab.ui.render import markup, pictures
from dicelab.ui.render.charts.axis import Series
from dicelab.ui.render.charts.bars import compared
from dicelab.ui.render.markup import Html, tag
from dicelab.ui.render.numbers import counted, percent
from dicelab.ui.render.sentences import die_or_dice
from dicelab.ui.render.tables import on_page
from dicelab.ui.stage.hands import Contestant, Entrant
from dicelab.ui.stage.picture import Charts, show_picture
from dicelab.ui.stage.scenes import piles
from dicelab.ui.state.page import Page
from dicelab.ui.views.workshop.order import NEW_COLOUR, TARGET_COLOUR, Order, Target
from dicelab.ui.why import explain


def show_result(page: Page, order: Order, dice: DiceSet, which: str = "") -> None:
    target = order.target
    wanted: Contestant = Entrant(target.name, TARGET_COLOUR, target.tree, target.chances)
    if drawn := _drawn(target):  # the dice that roll must have the heading's faces, bonus and all
        wanted = explain.hand_from_faces(target.name, TARGET_COLOUR, drawn)
    made = explain.hand_from_faces(f"Your new {die_or_dice(dice)}", NEW_COLOUR, dice)
    hands: list[Contestant] = [wanted, made]
    comparison = compared([Series.of(hand.name, hand.colour, hand.chances) for hand in hands])
    headings = [_target_heading(target), _heading(made.name, dice, order.owned, which)]
    show_picture(page, piles(hands, comparison), Charts(comparison, "totals", headings))
    why(
        page,
        section("count", "Count the ways", explain.rolls, page, hands),
        section("totals", "Every total", _every_total, page, target, made.name, made.chances),
    )
    print_fold(page, dice)
    # A rule names its own lines. Odds makes a name the subject of a singular verb.
    first = target.text if is_rule(target.text) else f"{target.name}: {target.text.strip()}"
    name = "Your new die" if len(dice) == 1 else "Your new set"
    with layout.more():
        odds_button(f"{first}\n{name}: {written_set(dice)}")


def target_alone(target: Target) -> None:
    series = Series.of(target.name, TARGET_COLOUR, target.chances)
    side_by_side(compared([series], height=220), "totals", [_target_heading(target)])


def _drawn(target: Target) -> DiceSet:
    own = target.ordinary or ()
    return own if sum(map(len, own)) <= limits.TARGET_FACES else ()


def _target_heading(target: Target) -> Html:
    drawn = pictures.dice(own, TARGET_COLOUR) if (own := _drawn(target)) else ""
    return markup.heading(target.name, TARGET_COLOUR, markup.small(target.words), drawn)


def _heading(name: str, dice: DiceSet, owned: DiceSet, which: str) -> Html:
    drawn = pictures.dice(dice, NEW_COLOUR)
    if owned and (new := not_owned(dice, owned)):
        rows = (
            markup.joined(pictures.dice(each, NEW_COLOUR), markup.small(words))
            for each, words in ((owned, "your own"), (new, "to add"))
        )
        drawn = tag("div", *rows, css="owned")
    return markup.heading(name, NEW_COLOUR, markup.small(which), drawn)


def not_owned(dice: DiceSet, owned: DiceSet) -> DiceSet:
    return tuple((Counter(dice) - Counter(owned)).elements())


def odds_button(rolls: str) -> None:
    icon = ":material/bar_chart:"
    link_button("Open on Odds", "odds", {"rolls": rolls}, "workshop_odds", icon=icon)


def print_fold(page: Page, dice: DiceSet, names: tuple[str, ...] = ()) -> None:
    nets = section("print", "Print", printable, dice, names=names)
    fold(page, f"Print and fold {'this die' if len(dice) == 1 else 'these dice'}", nets)


def _every_total(page: Page, target: Target, name: str, made: Distribution) -> None:
    totals = sorted({*made.ways, *target.chances.ways})
    shown = on_page(totals, widgets.table_page(page, len(totals)))
    rows = (_row(total, target.chances, made) for total in shown)
    show.html(markup.table("Every total", ["Total", target.name, name, "Off by"], rows))


def _row(total: int, wanted: Distribution, made: Distribution) -> list[str]:
    gap = made.chance(total) - wanted.chance(total)
    off = f"{percent(abs(gap), 1)} too {'often' if gap > 0 else 'seldom'}" if gap else "exact"
    counts = (counted(each.ways.get(total, 0), each.out_of) for each in (wanted, made))
    return [f"{total:,}", *counts, off]
