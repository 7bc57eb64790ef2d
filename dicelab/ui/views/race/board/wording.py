"""The board question's sentences."""

from collections import Counter
from collections.abc import Sequence
from fractions import Fraction

from dicelab import Board
from dicelab.notation.writing import simple_parts
from dicelab.questions.race.ties import TwoPlayers
from dicelab.ui.render.markup import Html, big, heading, joined, named, shortened, small, tag
from dicelab.ui.render.numbers import digits, percent, roughly, several, share
from dicelab.ui.render.rolls import Roll
from dicelab.ui.views.race.amounts import amount
from dicelab.ui.views.race.board.entries import Entry, Length, Position

RULE_NAMES = {"pass": "Past the goal wins", "stay": "Stay put", "bounce": "Bounce back"}
SHADE = "#9d8be8"  # of the stage's squares

NO_POSITION = "Following the token for this many throws is too much to work out. Choose fewer."
NO_PLAYERS = "What going first is worth is too much to work out for this board."
NO_COMPARISON = "Your board is shown alone: the one to compare it with is too much to work out."

_CIRCLE_NAMED = 6
_UNSEEN = Fraction(1, 10**6)  # an error that cannot show in a rounded percentage


def dice_name(throw: Roll) -> str:
    dice, sides, bonus = simple_parts(throw.text) or (0, 0, 0)
    if bonus or not dice:
        return shortened(throw.text, 40)
    return several(dice, "die", "dice") + f" with {several(sides, 'side')}" * (sides != 6)


def answer(entries: Sequence[Entry]) -> Html:
    if len(entries) == 1:
        return _alone(entries[0])
    lengths = (
        tag("span", name_of(each), ": ", _length(each.length), " ", css="entry") for each in entries
    )
    reasons = {each.length.never_finishes: each for each in entries}
    whose = {
        why: joined(name_of(each), ": ") if len(reasons) > 1 else ""
        for why, each in reasons.items()
    }
    return joined(*lengths, *(tag("span", whose[why], why, css="reason") for why in reasons if why))


def name_of(entry: Entry) -> Html:
    return named(entry.throw.name, entry.throw.colour)


def _length(race: Length) -> Html:
    if race.expected_throws is not None:
        return joined(amount(race.expected_throws, "throw", big), " on average.")
    if not race.finish_chance:
        return joined("no game finishes.")
    return joined("the chance of ever finishing is ", big(percent(race.finish_chance)), ".")


def _alone(entry: Entry) -> Html:
    race = entry.length
    if race.never_finishes:
        if not race.finish_chance:
            return joined(race.never_finishes)
        chance = joined(" The chance of ever finishing is ", big(percent(race.finish_chance)), ".")
        return joined(race.never_finishes, chance)
    parts = ["A token gets home in ", _length(race)]
    if position := entry.position:
        parts.append(f" Its chance within {several(position.throws, 'throw')} is ")
        parts += big(percent(position.finished, 1)), "."
    if entry.players:
        parts += " The first of two players wins ", big(_first_wins(entry.players)), "."
    return joined(*parts)


def circle(squares: Sequence[int]) -> Html:
    way = " → ".join(f"{square:,}" for square in [*squares[:_CIRCLE_NAMED], squares[0]])
    if len(squares) > _CIRCLE_NAMED:
        way = " → … → ".join(way.rsplit(" → ", 1))
    return joined(
        *("The jumps ", big(way), " go round for ever, so a token that lands there never gets "),
        "home. Tap the start of one, and press Remove, or change it in “Type a board”.",
    )


def _first_wins(players: TwoPlayers) -> str:
    return "at least " * (players.error > _UNSEEN) + percent(players.first)


def bound(entries: Sequence[Entry]) -> str:
    """Nothing where the first player's chance is exact."""
    error = max((each.players.error for each in entries if each.players), default=0)
    if not error:
        return ""
    most = f"1 in {roughly(10 ** (len(digits(error.denominator // error.numerator)) - 1))}"
    return (
        "A game can go on for ever, so the first player’s chance is added up, not solved: "
        f"it is too low by at most {most}."
    )


def length_heading(entry: Entry, not_drawn: str) -> Html:
    race = entry.length
    quickest = f"The quickest takes {several(race.fewest_throws or 0, 'throw')}."
    facts = _chances(entry) if race.never_finishes else quickest
    return _heading(entry.throw, f"{facts} {not_drawn}")


def compared_heading(entry: Entry) -> Html:
    return _heading(entry.throw, _chances(entry))


def _heading(throw: Roll, facts: str) -> Html:
    return heading(throw.name, throw.colour, tag("div", small(facts)))


def _chances(entry: Entry) -> str:
    facts = []
    if at := entry.position:
        facts.append(f"Home within {several(at.throws, 'throw')}: {percent(at.finished, 1)}.")
    if entry.players:
        facts.append(f"First player wins: {_first_wins(entry.players)}.")
    return " ".join(facts)


def where_heading(position: Position, compared: Roll | None = None) -> Html:
    title = f"Where it is after {several(position.throws, 'throw')}"
    name, colour = (compared.name, compared.colour) if compared else (title, SHADE)
    return heading(name, colour, tag("div", small(_likeliest(position))))


def _likeliest(position: Position) -> str:
    if not (ways := position.unfinished):
        return "Every token is home."
    most = max(ways.values())
    first, *ties = (square for square, count in ways.items() if count == most)
    which = f"{first:,}" + f" and {several(len(ties), 'other')}" * bool(ties)
    short = " short of the goal" * bool(position.finished)
    return f"Likeliest square{short}: {which} ({share(most, position.out_of, 1)})."


def jumps_effect(board: Board, empty: Fraction | None) -> str:
    if empty is None:
        return ""
    kinds = Counter("ladder" if end > start else "snake" for start, end in board.jumps.items())
    names = " and ".join(kind + "s" * (kinds[kind] > 1) for kind in sorted(kinds, reverse=True))
    return f"Without the {names} it would take {amount(empty, 'throw')}."


def left_out(count: int) -> str:
    jumps = several(count, "snake or ladder lies", "snakes and ladders lie")
    return f"{jumps} past the goal, unused."


def shading(entries: Sequence[Entry]) -> str:
    """What the board's colours mean, and whose board it is."""
    throw, _, _, _, position = entries[0]
    if not (position and position.unfinished):
        return f"Played with “{throw.name}”." * (len(entries) > 1)
    whose = f", with “{throw.name}”" * (len(entries) > 1)
    return f"Purple: likely squares after {several(position.throws, 'throw')}{whose}."
