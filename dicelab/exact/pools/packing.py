"""The ways of every value of some running answers, side by side in one integer.

Each combination of values has a field wide enough for any count. Adding to a running sum is then
a shift, and one multiplication moves them all. A running maximum keeps in its field m the ways
for it to be at most m, so raising it to n only clears the fields below n.
"""

from collections.abc import Hashable, Iterator, Sequence
from typing import Any, NamedTuple

from dicelab.budget import spend
from dicelab.exact.pools.questions import Question, Running

# Several answers are correlated, so most of their combinations never happen and waste a field.
_MOST_BITS = 1 << 19
_MOST_BITS_OF_SEVERAL = 1 << 16


class _Packed(NamedTuple):
    place: int  # among the questions
    question: Running
    span: range
    stride: int  # the bits between one value and the next


class Packing:
    """`spans` has the values of each answer that may be packed, by its question's place."""

    def __init__(self, questions: Sequence[Question], spans: dict[int, range], bits: float) -> None:
        self._questions = questions
        self._bytes = int(bits + 1) // 8 + 1
        chosen: list[tuple[int, Running]] = []
        self.bits = 8 * self._bytes
        for place in sorted(spans, key=lambda place: -len(spans[place])):
            question, length = questions[place], self.bits * len(spans[place])
            assert isinstance(question, Running)
            fits = length <= (_MOST_BITS_OF_SEVERAL if chosen else _MOST_BITS)
            if fits and not (question.is_maximum and any(q.is_maximum for _, q in chosen)):
                chosen.append((place, question))
                self.bits = length
        # A maximum has the longest stride, so that its low values are the integer's low bits.
        # Next comes the longest span, so that the integer stays short while that answer is low.
        self._packed: list[_Packed] = []
        self.start, stride = 1, 8 * self._bytes
        for place, question in sorted(chosen, key=lambda c: (c[1].is_maximum, len(spans[c[0]]))):
            self._packed.append(_Packed(place, question, span := spans[place], stride))
            if question.is_maximum:
                self.start *= ((1 << stride * len(span)) - 1) // ((1 << stride) - 1)
            else:
                self.start <<= -span.start * stride
            stride *= len(span)

    def take_gains(self, states: list[Hashable]) -> tuple[int, int]:
        """Clear the packed answers in these states. Gives the shifts, right then left, instead."""
        cleared = shift = 0
        for place, question, _, stride in self._packed:
            if gain := question.answer(states[place]) * stride:
                states[place] = question.cleared(states[place])
                if question.is_maximum:
                    cleared = gain
                else:
                    shift += gain
        return (cleared, cleared + shift) if shift >= 0 else (cleared - shift, cleared)

    def answers(self, states: Sequence[Any], packed: int) -> Iterator[tuple[tuple[Any, ...], int]]:
        """Each combination of answers that these last states stand for, with its ways."""
        answers = [question.answer(state) for question, state in zip(self._questions, states)]
        if not self._packed:
            yield tuple(answers), packed
            return
        if (last := self._packed[-1]).question.is_maximum:
            packed -= (packed << last.stride) & ((1 << self.bits) - 1)
        width = self._bytes
        fields = packed.to_bytes(packed.bit_length() // 8 + 1, "little")
        spend(len(fields) / width * (6 + 4 * len(self._packed)) + len(fields) / 20)
        for field, start in enumerate(range(0, len(fields), width)):
            if ways := int.from_bytes(fields[start : start + width], "little"):
                for place, _, span, _ in self._packed:
                    field, index = divmod(field, len(span))
                    answers[place] = span[index]
                yield tuple(answers), ways
