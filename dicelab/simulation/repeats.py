"""`repeat until`: plays many games at once, a round at a time, and drops each as it ends."""

from collections.abc import Sequence

import numpy as np

from dicelab import limits
from dicelab.errors import DiceError, LimitError
from dicelab.notation.english.idioms import SEEN, goal_of
from dicelab.notation.tree.nodes import ROUNDS, Changing, Definition, Given, Node, Repeat, Rule
from dicelab.notation.tree.walk import contains, names_in
from dicelab.simulation.pool_arrays import Totals
from dicelab.simulation.record import Record, RecordedDie, RecordedGame, RecordedRound
from dicelab.simulation.scope import RollFunction, Scope

# Of a watched game, so many rounds are recorded at its start and at its end.
FIRST_ROUNDS = 30
LAST_ROUNDS = 10


def has_repeat(node: Node) -> bool:
    return contains(node, Repeat)


def joined_lines(lines: Sequence[Node]) -> tuple[list[Definition], list[Node]] | None:
    """The definitions of them all and the body of each, if one game can settle every line."""
    named: dict[str, Node] = {}
    bodies: list[Node] = []
    for line in lines:
        if not (isinstance(line, Rule) and has_repeat(line)) or isinstance(line.body, Given):
            return None
        if any(named.setdefault(name, node) != node for name, node in line.definitions):
            return None
        bodies.append(line.body)
    return [Definition(*each) for each in named.items()], bodies


def row_of(repeat: Repeat, number: str) -> int:
    """Where `play` puts a number."""
    return [*(each.name for each in repeat.numbers), ROUNDS].index(number)


def play(repeat: Repeat, scope: Scope, roll: RollFunction) -> Totals:
    """A row for the last value of each changing number, and then one for the rounds played."""
    names = [each.name for each in repeat.numbers]
    last = np.zeros((len(names) + 1, scope.trials), np.int64)
    games = {trial: RecordedGame(repeat, []) for trial in scope.watch}
    fed = _numbers_fed(repeat) if games else {}
    is_collecting = (goal := goal_of(repeat)) and goal[0] == SEEN
    orders: dict[int, dict[int, int]] = {trial: {} for trial in games}
    going, outer, played = np.arange(scope.trials), scope, 0
    # The records of the round in hand, which the dice of the test that follows it join.
    scope = _with_new_records(scope)
    values = [roll(each.first, scope) for each in repeat.numbers]
    while True:
        is_over = roll(repeat.until, scope.knowing(dict(zip(names, values)))) != 0
        for place, record in scope.watch.items():
            rounds = games[int(going[place])].rounds
            if is_collecting and record.dice:
                _relabel(record.dice[0], rounds[-1].values[0], orders[int(going[place])])
            rounds.append(RecordedRound(played, record.dice, [int(each[place]) for each in values]))
            del rounds[1 + FIRST_ROUNDS : -LAST_ROUNDS]
        if is_over.any():
            for row, value in enumerate(values):
                last[row, going[is_over]] = value[is_over]
            last[-1, going[is_over]] = played
            if not len(still := np.flatnonzero(~is_over)):
                break
            going, scope, values = going[still], scope.only(still), [v[still] for v in values]
        scope, played = _with_new_records(scope), played + 1
        inner = scope.knowing(dict(zip(names, values))).naming(repeat.definitions, fed)
        values = [_next_value(each, inner.feeding(each.name), roll) for each in repeat.numbers]
    for trial, record in outer.watch.items():
        # Named dice that keep one value for the whole game are shown at its start.
        games[trial].rounds[0].dice[:0], record.dice = record.dice, []
        record.games.append(games[trial])
    return last


def _numbers_fed(repeat: Repeat) -> dict[str, str]:
    """For a round's named rolls, the changing number that reads each most directly, if one does."""
    readers: dict[str, list[tuple[int, str]]] = {}  # how many names away, and which number
    for number in repeat.numbers:
        for name in names_in(number.next):
            readers.setdefault(name, []).append((0, number.name))
    fed = {}
    for name, node in reversed(repeat.definitions):
        if name not in readers:
            continue
        away = min(readers[name])[0]
        nearest = {number for steps, number in readers[name] if steps == away}
        for used in names_in(node):
            readers.setdefault(used, []).extend((away + 1, number) for number in nearest)
        if len(nearest) == 1:
            fed[name] = nearest.pop()
    return fed


def _relabel(die: RecordedDie, seen: int, order: dict[int, int]) -> None:
    """`collecting` takes the faces seen to be the lowest. A watcher is shown the real ones.

    `order` is a shuffle of the faces, which keeps those seen at its front.
    """
    place, die.face = die.face, order.get(die.face, die.face)
    if place > seen:
        order[place] = order.get(seen + 1, seen + 1)
        order[seen + 1] = die.face


def _next_value(number: Changing, scope: Scope, roll: RollFunction) -> Totals:
    """The exact answer skips a number that the line never reads, so its faults show only here."""
    name = number.name.partition("#")[0]
    try:
        with np.errstate(divide="raise"):
            values = roll(number.next, scope)
    except FloatingPointError:
        message = f"The next value of {name} divides by 0. Keep the divisor from being 0."
        raise DiceError(message) from None
    if np.abs(values).max() > limits.NUMBER:
        raise LimitError(
            f"In a game that was rolled, {name} passed the limit of {limits.NUMBER:,}. "
            f"Put a cap on it, as in min({name}, 1000).",
            "NUMBER",
        )
    return values


def _with_new_records(scope: Scope) -> Scope:
    return Scope(scope.trials, {place: Record() for place in scope.watch}, scope.names)
