"""Recognises each roll of a text, and names it, whatever values the constants have.

A result's place will not do: a faulty definition adds a result, and a loop may grow. Nor will its
name, which a program can make from a constant. So a rule's result is known by its statement, and a
program's by its `output` statement and the values of the loops around that. Only where a program
keeps its shape throughout, as with `loop B over {0, N}`, are its outputs known by their places.
"""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import NamedTuple

from dicelab import limits
from dicelab.anydice.parser.expressions import expression
from dicelab.anydice.parser.parse import parse_program
from dicelab.anydice.parser.recognise import is_program
from dicelab.anydice.parser.tokens import Cursor
from dicelab.anydice.parser.tree import Block, If, Loop, Show
from dicelab.errors import DiceError
from dicelab.questions.odds.results import Result, results_of

_VARIABLE = re.compile(r"(\[[A-Z_]+\])")
_BREAK = "\x1f"  # between the fields of a tagged label


class ResultKey(NamedTuple):
    statement: int  # a rule's line, or the index in a program's text
    detail: str  # a rule's roll, or the values of a program's loops
    repeat: int  # how many results before it had the same two


class Slot(NamedTuple):
    key: ResultKey
    place: int  # among the results at some value of the constant


class _OutputSource(NamedTuple):
    roll: str
    label: list[str]  # cut before and after each [VARIABLE]; empty if it has no label


class Rolls:
    def __init__(self, text: str, dialect: str | None) -> None:
        self._text, self._dialect = text, dialect
        self._tagged, self._outputs = _tagged(text) if is_program(text) else (text, {})
        self._names: dict[ResultKey, set[tuple[str, ...]]] = defaultdict(set)  # each as its pieces
        self._longest: list[ResultKey] = []
        self._slots: set[Slot] = set()
        self._lengths: set[int] = set()

    def results(self, constants: Mapping[str, int]) -> dict[Slot, Result]:
        found: dict[Slot, Result] = {}
        repeats: Counter[tuple[int, str]] = Counter()
        for place, result in enumerate(self._run(constants)):
            source, name = (result.line, result.text or result.name), [result.name]
            if self._outputs:
                statement, loops, *name = result.name.split(_BREAK)
                source = int(statement), loops
            key = ResultKey(*source, repeats[source])
            repeats[source] += 1
            found[Slot(key, place)] = result
            self._names[key].add(tuple(name))
        self._slots.update(found)
        self._lengths.add(len(found))
        self._longest = max(self._longest, [slot.key for slot in found], key=len)
        return found

    def met(self) -> list[tuple[str, list[Slot]]]:
        """The name and the slots of every roll met so far, in the order of the text."""
        by_key: dict[ResultKey, list[Slot]] = {key: [] for key in [*self._longest, *self._names]}
        by_place: list[list[Slot]] = [[] for _ in self._longest]
        for slot in sorted(self._slots):
            by_key[slot.key].append(slot)
            by_place[slot.place].append(slot)

        def is_one_roll(slots: list[Slot]) -> bool:
            """One statement, or the branches of an `if` that have the same label."""
            statements = {slot.key.statement for slot in slots}
            labels = {tuple(self._outputs[each].label) for each in statements}
            stay = all(len(by_key[slot.key]) == 1 for slot in slots)
            return len(statements) == 1 or (stay and len(labels) == 1)

        is_steady = len(self._lengths) == 1 and self._outputs and all(map(is_one_roll, by_place))
        rolls = by_place if is_steady else by_key.values()
        has_moved = len(self._slots) > len(by_place) and not is_steady
        return [(self._name(slots, has_moved), slots) for slots in rolls]

    def _run(self, constants: Mapping[str, int]) -> list[Result]:
        try:
            return results_of(
                self._tagged, constants, self._dialect, explained=False, means_only=True
            )
        except DiceError:
            if self._outputs:  # raises the same fault, placed in the text as it was written
                results_of(self._text, constants, self._dialect, explained=False)
            raise

    def _name(self, slots: list[Slot], has_moved: bool) -> str:
        """A variable that changes during the sweep stays in its brackets, as in "[N]d6"."""
        key, place = slots[0]
        output = self._outputs.get(key.statement)
        names = set().union(*(self._names[slot.key] for slot in slots))
        if output and output.label:
            pieces = zip(output.label, map(set, zip(*names)))
            return "".join(seen.pop() if len(seen) == 1 else written for written, seen in pieces)
        if output and has_moved:
            return f"{output.roll} for {key.detail}" if key.detail else output.roll
        return f"output {place + 1}" if output else min(names)[0]


def _tagged(text: str) -> tuple[str, dict[int, _OutputSource]]:
    """The program with each output's statement and loops at the start of its label."""
    loops = dict(_loops_around(parse_program(text), ()))
    cursor, copied, parts, outputs = Cursor(text), 0, list[str](), {}
    while (start := cursor.take()).kind != "end":
        if start.at in loops:
            expression(cursor)
            end = cursor.previous.end
            label = cursor.take().text.replace(_BREAK, " ") if cursor.takes_word("named") else ""
            pieces = _VARIABLE.split(label) if label else []
            outputs[start.at] = _OutputSource(" ".join(text[start.end : end].split()), pieces)
            values = ", ".join(f"{name} = [{name}]" for name in loops[start.at])
            parts += text[copied:end], f' named "{_BREAK.join([str(start.at), values, *pieces])}"'
            copied = cursor.previous.end
    tagged = "".join(parts) + text[copied:]
    # With no room for the tags, outputs are known by their names.
    return (tagged, outputs) if len(tagged) <= limits.PROGRAM_LENGTH else (text, {})


def _loops_around(block: Block, loops: tuple[str, ...]) -> Iterator[tuple[int, tuple[str, ...]]]:
    """Where each `output` starts, with the variables of the loops that it is in."""
    for statement in block:
        if isinstance(statement, Show):
            yield statement.at, loops
        elif isinstance(statement, Loop):
            yield from _loops_around(statement.body, (*loops, statement.name))
        elif isinstance(statement, If):
            for branch in statement.branches:
                yield from _loops_around(branch.body, loops)
