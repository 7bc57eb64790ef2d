"""One pass through the faces, for any questions about any pools.

The ordered throws are never listed. At each face, every source in turn decides how many of its
dice show it, and then the questions take a step. All that matters later is each source's place
and each question's state, so throws that agree in those are counted together.

A key holds the states and the places as fields of one integer, and its ways hold every value of
the running answers in another. So a move is one addition and one multiplication.
"""

from bisect import bisect_right
from collections import Counter, defaultdict
from collections.abc import Hashable, Sequence
from itertools import accumulate
from math import prod
from operator import add
from typing import Any

from dicelab.budget import afford, paced, room_for, spend
from dicelab.exact.cost import COUNTLESS, check_table, steps_for, table_bytes
from dicelab.exact.pools.combined import Query, most_dice
from dicelab.exact.pools.dealers import Dealer, Decision, KeyLayout, Moves, dealer_for
from dicelab.exact.pools.packing import Packing
from dicelab.exact.pools.questions import Question, Running, Tally, WholeHand
from dicelab.exact.pools.sources import Bag, RolledDice, Source
from dicelab.exact.pools.transitions import STATE, STEPS_TO_SHARE, Transitions
from dicelab.exact.tables import FEW, paired

Answers = dict[tuple[Any, ...], int]
_Keys = dict[int, int]

_STEPS_A_KEY = 12
_STEPS_A_MOVE = 6
_BIT_PAIRS_A_STEP = 60_000  # in multiplying a key's ways by a move's


class Pass:
    """Each pool is the dice of several sources."""

    def __init__(
        self, pools: Sequence[Sequence[Source]], asked: Sequence[Query], is_upward: bool = False
    ) -> None:
        sources = [source for pool in pools for source in pool]
        spend(1_000 + 400 * (len(sources) + len(asked)))
        self._bits = sum(source.bits() for source in sources)
        check_table(1, self._bits)
        self._faces = sorted({f for each in sources for f in each.faces()}, reverse=not is_upward)
        sizes = [sum(source.most_kept() for source in pool) for pool in pools]
        questions = [each.question for each in asked]
        self._packing = Packing(questions, _spans(asked, self._faces, sizes), self._bits)
        self._steps = Transitions(asked, self._packing, sizes)
        self._dealers: list[Dealer] = []
        for index, pool in enumerate(pools):
            for source in pool:
                at = self._dealers[-1].end if self._dealers else self._steps.bits
                layout = KeyLayout(at, *self._steps.units(index), is_upward)
                self._dealers.append(dealer_for(source, layout))
        self._done: defaultdict[tuple[Hashable, ...], int] = defaultdict(int)
        self._goes_to_the_end = _goes_to_the_end(sources, questions, len(self._faces))
        self._faces_left = len(self._faces)
        self._growing_faces = _growing_faces(sources, asked, self._faces)
        if self._goes_to_the_end:
            step = STEPS_TO_SHARE * self._steps.counts_lower
            each = _STEPS_A_MOVE + step + steps_for(1, self._bits / 2, self._bits / 8)
            *others, last = (source.most_kept() for source in sources)
            moves = prod(kept + 1 for kept in others) * last * last // 2
            afford(min(moves, COUNTLESS) * (len(self._faces) - 2) * each)

    def answers(self) -> Answers:
        keys = {0: self._packing.start}
        for dealer in self._dealers:
            keys = paired(keys, dealer.starts, add, 3, size=1)
        for face in self._faces:
            self._set_aside_finished(keys)
            if not keys:
                break
            self._faces_left -= 1
            self._growing_faces -= 1
            afford(len(keys) * (_STEPS_A_KEY + _STEPS_A_MOVE) * self._growing_faces)
            self._steps.turn_to(face)
            turns = [(dealer, turn) for dealer in self._dealers for turn in dealer.turns(face)]
            for place, (dealer, turn) in enumerate(turns, 1):
                keys = self._moved(keys, dealer.mask, turn, is_last=place == len(turns))
        self._set_aside_finished(keys)
        found: Answers = defaultdict(int)
        for states, packed in paced(self._done.items(), 20):
            for answers, ways in self._packing.answers(states, packed):
                found[answers] += ways
            if len(found) > FEW:
                room_for(table_bytes(len(found), self._bits + 800))
        return dict(found)

    def _set_aside_finished(self, keys: _Keys) -> None:
        """Take out the keys whose answers are known. Their other dice may show any later face."""
        spend(60 + 3 * len(keys) + 5 * len(self._dealers))
        low, settled, states = self._steps.bits, self._steps.settled, self._steps.states.listed
        finished = [key for key in keys if not key >> low or key & STATE in settled]
        throws = {0: 1}
        for key in finished:
            if (places := key >> low) not in throws:
                throws[places] = prod(each.throws(key & each.mask) for each in self._dealers)
            ways, rest = keys.pop(key), throws[places]
            spend(15 + steps_for(1, ways.bit_length(), rest.bit_length()))
            self._done[states[key & STATE]] += ways * rest

    def _moved(self, keys: _Keys, mask: int, turn: Decision, is_last: bool) -> _Keys:
        """The keys after one source's turn. After a face's last turn the questions take a step."""
        moves, held, key_bytes = self._paid_moves(keys, mask, turn)
        steps, low = self._steps, (1 << self._steps.bits) - 1
        following: _Keys = defaultdict(int)
        measured = FEW
        for key, ways in paced(keys.items()):
            if is_last:
                for change, weight in moves[key & mask]:
                    moved = key + change
                    step, right, left = steps[moved & low]
                    more = (ways >> right if right else ways) * weight
                    following[moved + step] += more << left if left else more
            else:
                for change, weight in moves[key & mask]:
                    following[key + change] += ways * weight
            if len(following) + len(steps) > measured:
                room_for(held + len(following) * key_bytes + steps.bytes())
                measured = len(following) + len(steps) + FEW
        return following

    def _paid_moves(
        self, keys: _Keys, mask: int, turn: Decision
    ) -> tuple[dict[int, Moves], float, float]:
        """The moves from each place, the bytes in use, and the bytes of each new key."""
        spend(250 + _STEPS_A_KEY * len(keys))
        sharing = Counter([key & mask for key in keys])
        moves: dict[int, Moves] = {}
        listed = made = weight = 0
        for place, count in sharing.items():
            moves[place] = own = turn(place) if place else [(0, 1)]
            listed, made = listed + len(own), made + len(own) * count
            weight = max(weight, own[len(own) // 2][1].bit_length())
            if listed > FEW:
                room_for(table_bytes(listed, 300 + weight))
        length = sum(map(int.bit_length, keys.values())) / len(keys)
        each = _STEPS_A_MOVE + steps_for(2, length) + length * weight / _BIT_PAIRS_A_STEP
        if self._goes_to_the_end:
            afford(made * each * (self._faces_left - 1) / 2)
        spend(15 * len(moves) + each * made)
        key_bytes = table_bytes(1, 400 + 1.1 * min(self._packing.bits, 2 * length + weight))
        held = (len(keys) + len(self._done)) * key_bytes + table_bytes(listed, 300 + weight)
        return moves, held, key_bytes


def _goes_to_the_end(sources: list[Source], questions: list[Question], faces: int) -> bool:
    """Whether every key lasts until the last face, so that a heavy pass can be refused early.

    No die need show a face until its last, but kinds may merge and a bag runs low.
    """
    can_settle = all(type(each).is_settled is not Question.is_settled for each in questions)
    return not can_settle and all(
        isinstance(each, RolledDice) and list(map(len, each.kinds)) == [faces] for each in sources
    )


def _growing_faces(sources: list[Source], asked: Sequence[Query], faces: list[int]) -> int:
    """For tallies of one draw: through how many faces the keys cannot become fewer.

    Each key leads to a different one by taking none of a face, as long as enough things are left,
    or by taking all of it, as long as the draw is not full. So a heavy draw is refused early.
    """
    match sources:
        case [Bag(things, how_many)] if all(isinstance(each.question, Tally) for each in asked):
            sure = max(sum(things.values()) - max(how_many), min(how_many) - 1)
            return bisect_right(list(accumulate(things[face] for face in faces)), sure)
    return 0


def _spans(asked: Sequence[Query], faces: list[int], sizes: list[int]) -> dict[int, range]:
    """The values of each running answer. Beside a list of dice there would be only one of them."""
    spend(10 * len(asked) * len(faces))
    spans = {}
    for place, (question, part, other) in enumerate(asked):
        if isinstance(question, WholeHand):
            return {}
        dice = min(most_dice(each, sizes) for each in (part, other or part))
        if isinstance(question, Running) and (span := question.span(faces, dice)):
            spans[place] = span
    return spans
