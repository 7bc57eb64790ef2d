"""The general pool evaluator: the joint answers to any questions about any mixture of dice.

The ordered throws are never listed. Go through the faces from the top and decide how many dice
show each, with a binomial weight. All that matters later is the place (the dice still undecided,
to be skipped and to be kept) and each question's state.
"""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from math import log2
from typing import Any, NamedTuple

from dicelab.budget import afford, paced, room_for, spend
from dicelab.exact.arithmetic import relabel
from dicelab.exact.cost import Ways, check_table, steps_for, table_bytes
from dicelab.exact.pools import alike_dice
from dicelab.exact.pools.questions import MostAlike, Question, Tally, WholeHand
from dicelab.exact.tables import FEW, add_row, binomial_terms, throws

Answers = dict[tuple[Any, ...], int]
_Place = tuple[tuple[int, ...], int, int]
_Move = tuple[tuple[int, ...], int, int]  # the dice left of each kind, those showing, the weight


class Table(NamedTuple):
    """The dice on the table: each possible number of every kind, with a weight for each throw."""

    kinds: Sequence[Ways]
    counts: Mapping[tuple[int, ...], int]
    # For a number of dice: how many of the highest are passed over, and how many are then kept.
    window: Callable[[int], tuple[int, int]] | None = None


def answers(table: Table, questions: Sequence[Question]) -> Answers:
    """
    >>> sorted(answers(Table([{1: 1, 2: 1}], {(2,): 1}), [MostAlike(), Tally(int)]).items())
    [((1, 3), 2), ((2, 2), 1), ((2, 4), 1)]
    """
    spend(20 * len(table.counts) * len(table.kinds) + 10 * sum(map(len, table.kinds)))
    logs = [log2(sum(kind.values())) for kind in table.kinds]
    bits = max(log2(w) + sum(n * x for n, x in zip(c, logs)) for c, w in table.counts.items())
    check_table(1, bits)
    if not table.window:
        if (quick := _of_alike_dice(table, questions)) is not None:
            return quick
        if len(tallies := [q for q in questions if isinstance(q, Tally)]) == len(questions):
            table = _with_faces_merged(table, tallies)
    return _face_by_face(table, questions, bits)


def _of_alike_dice(table: Table, questions: Sequence[Question]) -> Answers | None:
    if len(table.kinds) > 1 or len(table.counts) > 1 or len(set(table.kinds[0].values())) > 1:
        return None
    ((dice,),), faces = table.counts, list(table.kinds[0])
    if list(questions) == [MostAlike()] and dice:
        return {(size,): ways for size, ways in alike_dice.most_alike(dice, len(faces)).items()}
    if all(question.sees_only_faces for question in questions):
        return alike_dice.by_faces_showing(dice, faces, questions)
    return None


def _with_faces_merged(table: Table, tallies: list[Tally]) -> Table:
    """Faces that score alike are one face: to two counts, a d10 has three."""
    first: dict[tuple[int, ...], int] = {}
    spend(15 * len(tallies) * sum(map(len, table.kinds)))

    def stand_in(face: int) -> int:
        return first.setdefault(tuple(tally.score(face) for tally in tallies), face)

    return table._replace(kinds=[relabel(kind, stand_in) for kind in table.kinds])


def _face_by_face(table: Table, questions: Sequence[Question], bits: float) -> Answers:
    start, steps = tuple(q.start for q in questions), [q.step for q in questions]
    places: dict[_Place, Answers] = {
        (dice, *(table.window(sum(dice)) if table.window else (0, sum(dice)))): {start: weight}
        for dice, weight in table.counts.items()
    }
    lower = [sum(kind.values()) for kind in table.kinds]
    length = max(map(sum, table.counts)) * (WholeHand() in questions)
    each = 10 + 8 * len(steps) + length / 4 + steps_for(1, bits / 2, bits / 8)
    state_bytes = table_bytes(1, bits) + 80 * len(steps) + 8 * length
    done: Answers = defaultdict(int)
    faces = sorted({face for kind in table.kinds for face in kind}, reverse=True)
    for seen, face in enumerate(faces, 1):
        _finish(places, lower, done)
        if len(lower) == 1:
            # Every place lasts until the last face, since no die need show this one.
            moves_a_face = sum(undecided[0] + 1 for undecided, _, _ in places)
            afford((len(faces) - seen) * moves_a_face * (20 + each))
        here = [kind.get(face, 0) for kind in table.kinds]
        lower = [below - ways for below, ways in zip(lower, here)]
        following: defaultdict[_Place, Answers] = defaultdict(lambda: defaultdict(int))
        live = sum(map(len, places.values())) + len(done)
        for (undecided, skip, keep), states in places.items():
            moves = _moves(undecided, here, lower, bits)
            spend(len(moves) * (20 + each * len(states)))
            for left, showing, weight in paced(moves):
                kept = min(keep, showing - skip) if showing > skip else 0
                reached = following[left, (skip - showing if skip > showing else 0), keep - kept]
                live -= len(reached)
                for state, ways in states.items():
                    after = [step(s, face, kept, keep - kept) for step, s in zip(steps, state)]
                    reached[tuple(after)] += ways * weight
                live += len(reached)
            room_for(live * state_bytes + 400 * len(following))
        places = following
    _finish(places, lower, done)
    return alike_dice.answered(done, questions)


def _finish(places: dict[_Place, Answers], lower: list[int], done: Answers) -> None:
    """Where no dice are left to keep, the undecided ones may show any lower face."""
    for place in [place for place in places if not place[2]]:
        add_row(done, places.pop(place), throws(lower, place[0]), size=1)


def _moves(
    undecided: tuple[int, ...], here: list[int], lower: list[int], bits: float
) -> list[_Move]:
    """Every way to choose how many dice of each kind show a face."""
    moves: list[_Move] = [((), 0, 1)]
    for dice, ways, below in zip(undecided, here, lower):
        if not ways:
            options = [(dice, 0, 1)]
        elif not below:
            options = [(0, dice, throws([ways], [dice]))]
        else:
            terms = binomial_terms(dice, ways, dice + 1)
            options = [(dice - n, n, term) for n, term in enumerate(terms)]
        count = len(moves) * len(options)
        spend(5 + count * (4 + steps_for(1, bits / 4, dice if len(moves) > 1 else 0)))
        if count > FEW:
            room_for(table_bytes(count, 800 + bits / 2))
        moves = [
            ((*a, left), b + n, c * weight) for a, b, c in moves for left, n, weight in options
        ]
    return moves
