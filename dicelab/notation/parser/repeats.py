"""Gathers the statements from start to end into one repeat, and says which are out of place."""

import re
from dataclasses import dataclass, field
from typing import NoReturn

from dicelab.errors import DiceError
from dicelab.notation.parser.names import Names, key_of
from dicelab.notation.parser.reader import FollowOnError
from dicelab.notation.parser.statements import Statement, separator_in
from dicelab.notation.parser.vocabulary import bare_name
from dicelab.notation.tree.build import plus
from dicelab.notation.tree.nodes import (
    ROUNDS,
    Changing,
    Definition,
    Last,
    Name,
    Node,
    Number,
    Repeat,
)
from dicelab.notation.tree.walk import names_in, needed

_NEXT = re.compile(r"\bnext\s++(\w++)\s*+=(?!=)\s*+", re.IGNORECASE)
_OTHER_WORDS_FOR_ROUNDS = ("round", "turns", "throws", "rolls", "moves", "steps")
_COUNTER = Changing(ROUNDS, Number(0), plus(Name(ROUNDS), Number(1)))


@dataclass
class _OpenRepeat:
    firsts: dict[str, Node] = field(default_factory=dict)  # by name
    nexts: dict[str, Node] = field(default_factory=dict)
    opening: Statement | None = None  # the repeat line, once it has been met
    until: Node | None = None
    outside: set[str] = field(default_factory=set)  # the names that were rolled before it
    fault: DiceError | None = None


class Repeats:
    def __init__(self, text: str, names: Names, statements: list[Statement]) -> None:
        self._text, self._names, self._statements = text, names, statements
        self._block = _OpenRepeat()
        self._counts_rounds = ROUNDS not in names.ahead  # unless the text has its own use for it

    @property
    def is_inside(self) -> bool:
        return self._block.opening is not None

    @property
    def opened_at(self) -> int | None:
        return self._block.opening.start if self._block.opening else None

    def check_place(self, statement: Statement) -> None:
        """Called before each statement is read."""
        role, name, block = statement.role, bare_name(statement.defines), self._block
        if " " in statement.defines:
            mend = re.sub(re.escape(statement.defines), name, self._text, flags=re.IGNORECASE)
            self._fail(f"A name is one word. Write {name}.", statement, mend)
        if role in ("start", "repeat") and self.is_inside:
            inner = "A repeat cannot be inside another. Close the first with end."
            outer = "start gives a first value, so it goes above the repeat line. Move it there."
            self._fail(inner if role == "repeat" else outer, statement)
        if role == "start" and not self._later(statement, "repeat"):
            self._fail(f"No repeat follows. Add a line such as repeat until {name} = 0.", statement)
        if role == "repeat":
            self._open(statement)
        elif role in ("next", "end") and not self.is_inside:
            self._fail(f"This {role} has no repeat until above it. Add one.", statement)
        elif role == "next":
            self._check_next(statement)
        elif self.is_inside and statement.is_drawn:
            self._fail_on_drawn(statement)
        elif self.is_inside and not role and key_of(name) in map(key_of, block.firsts):
            message = f"{name} changes from round to round. Write next {name} = for its new value."
            self._fail(message, statement, self._with_word("next", statement))
        elif not self.is_inside and not role and key_of(name) in self._names.out_of_reach:
            self._fail(f"{name} is a name inside the repeat. Choose another here.", statement)

    def take(self, statement: Statement, node: Node) -> None:
        if statement.role == "start":
            self._block.firsts[bare_name(statement.defines)] = node
        elif statement.role == "repeat":
            self._block.until = node
        elif statement.role == "next":
            self._block.nexts[key_of(statement.defines)] = node

    def note(self, statement: Statement, fault: DiceError) -> None:
        """So that later lines point back to the fault, and do not report others that it causes."""
        if statement.role == "start":
            self._block.firsts.setdefault(bare_name(statement.defines), Number(0))
        if statement.role or self.is_inside:
            self._block.fault = self._block.fault or fault

    def close(self) -> Node:
        """Gives each changing number its last value, and returns the number of rounds."""
        block, names, self._block = self._block, self._names, _OpenRepeat()
        assert block.opening
        inside = [name for name in names.rolled if name not in block.outside]
        definitions = [Definition(name, names.rolled.pop(name)) for name in inside]
        for key in self._round_keys(block.opening):
            if not isinstance(names.meanings.get(key), Number):
                names.meanings.pop(key, None)
                names.out_of_reach[key] = (
                    "is rolled afresh in each round, so it has no value after end. "
                    "Keep it in a number that has a start and a next."
                )
        if self._counts_rounds:
            for key in {*_OTHER_WORDS_FOR_ROUNDS} - {*names.ahead, *names.given, *names.undefined}:
                names.out_of_reach[key] = "has no value. For how many were played, write rounds."
        game = block.fault or names.hoisted("game", self._repeat(block, definitions))
        for name in [*block.firsts, *[ROUNDS] * self._counts_rounds]:
            names.meanings[key_of(name)] = Last(game, name) if isinstance(game, Name) else game
        return Last(game, ROUNDS) if isinstance(game, Name) else Number(0)

    def _repeat(self, block: _OpenRepeat, definitions: list[Definition]) -> Repeat:
        assert block.opening
        assert block.until
        numbers = [
            Changing(name, first, block.nexts.get(key_of(name), Name(name)))
            for name, first in block.firsts.items()
        ]
        used = needed(definitions, plus(*(each.next for each in numbers)))
        repeat = Repeat(tuple(numbers), block.until, used, block.opening.start)
        if self._counts_rounds and ROUNDS in names_in(repeat):
            repeat = Repeat((*numbers, _COUNTER), block.until, used, repeat.at)
        return self._names.with_first_rolls_inside(repeat)

    def _open(self, statement: Statement) -> None:
        block, names = self._block, self._names
        block.opening, block.outside = statement, set(names.rolled)
        for name in [*block.firsts, *[ROUNDS] * self._counts_rounds]:
            if not isinstance(names.meanings.get(key_of(name)), DiceError):
                names.meanings[key_of(name)] = Name(name)
        for key in self._round_keys(statement):
            names.out_of_reach[key] = (
                "has not been rolled yet: the test comes before each round, and a round goes from "
                "the top. To test it, keep it in a number that has a start and a next."
            )
        if not self._later(statement, "end"):
            last = [statement, *self._later(statement, "next")][-1].end
            line_end = last + len([*self._text[last:].splitlines(), ""][0].partition(";")[0])
            mend = f"{self._text[:line_end]}{separator_in(self._text)}end{self._text[line_end:]}"
            self._fail("This repeat is never closed. Put end after its last line.", statement, mend)
        self._check_wording(statement)

    def _check_wording(self, statement: Statement) -> None:
        start, end = statement.roll_start, statement.end
        if self._text[statement.start : start].lower().split() != ["repeat", "until"]:
            test, mend = self._text[start:end].strip(), None
            if self._text[:start].lower().endswith("while"):
                mend = f"{self._text[: statement.start]}repeat until not ({test}){self._text[end:]}"
            message = "Say when to stop, as in repeat until health <= 0 or repeat until rounds = 3."
            self._fail(message, statement, mend)

    def _fail_on_drawn(self, statement: Statement) -> NoReturn:
        line = self._text[statement.start : statement.end]
        if self._block.opening and not self._later(self._block.opening, "end"):
            raise FollowOnError("The repeat above has no end. Mend that first.", statement.start)
        if not line.lower().startswith("if "):
            self._fail(
                "A round has only definitions and next lines. Move this below end.", statement
            )
        mend = None
        if len(changed := set(_NEXT.findall(line))) == 1:
            [name] = changed
            value = _NEXT.sub("", line) + f" else {name}" * (" else " not in line.lower())
            before, after = self._text[: statement.start], self._text[statement.end :]
            mend = f"{before}next {name} = {value}{after}"
        message = "The choice goes inside the next line, as in next x = if a then x + 1 else x."
        self._fail(message, statement, mend)

    def _check_next(self, statement: Statement) -> None:
        name, key = bare_name(statement.defines), key_of(statement.defines)
        if key in self._block.nexts:
            self._fail(f"{name} has a next already. Join the two in one line.", statement)
        if key not in map(key_of, self._block.firsts):
            above = self._statements[: self._statements.index(self._block.opening or statement)]
            plain = [each for each in above if not each.role and key_of(each.defines) == key]
            self._fail(
                f"{name} has no first value. Put a line such as start {name} = 0 above the repeat.",
                statement,
                self._with_word("start", plain[0]) if plain else None,
            )

    def _round_keys(self, opening: Statement) -> list[str]:
        """The names that are defined between this repeat line and its end."""
        end = next((each.start for each in self._later(opening, "end")), opening.start)
        keys = [key_of(s.defines) for s in self._later(opening, "") if s.defines and s.start < end]
        changing = {key_of(each.defines) for each in self._statements if each.role == "start"}
        return [key for key in keys if key not in changing]

    def _later(self, statement: Statement, role: str) -> list[Statement]:
        return [s for s in self._statements if s.role == role and s.start > statement.start]

    def _with_word(self, word: str, statement: Statement) -> str:
        return f"{self._text[: statement.start]}{word} {self._text[statement.start :]}"

    def _fail(self, message: str, statement: Statement, mend: str | None = None) -> NoReturn:
        raise DiceError(message, statement.start, mend)
