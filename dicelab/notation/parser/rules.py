"""Reads statements from the top, each with the names defined above it."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from dicelab import limits
from dicelab.errors import DiceError, LimitError, bounded_number, kind_of, placed
from dicelab.notation.dialects.prose import without_asides
from dicelab.notation.english.parser.sentences import English
from dicelab.notation.english.phrases import listed
from dicelab.notation.parser import slips, whole_lines
from dicelab.notation.parser.grammar import Grammar
from dicelab.notation.parser.names import Names, key_of
from dicelab.notation.parser.outcomes import OutcomeKind, kind_of_roll, single
from dicelab.notation.parser.reader import Suggestion
from dicelab.notation.parser.repeats import Repeats
from dicelab.notation.parser.scanner import check_length, plain
from dicelab.notation.parser.statements import STATED_RANGE, Statement, as_an_if, notes_in
from dicelab.notation.parser.vocabulary import DIALECTS, bare_name
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import Name, Node, Number, Repeat, Rounded, Rule
from dicelab.notation.tree.walk import body_of, children, contains, has_dice, needed

Constants = Mapping[str, int] | None
# Keeps every walk of a rule's tree within Python's stack.
_DEEPEST = 3 * limits.NESTING


class Read(NamedTuple):
    statement: Statement
    tree: Node | DiceError
    passed_over: tuple[tuple[int, int], ...] = ()  # stretches that do not go into the roll
    others: tuple[Suggestion, ...] = ()
    is_english: bool = False
    subject: str = ""  # of a question in English, as a roll of its own


class _FailedReading(NamedTuple):
    error: DiceError
    grammar: Grammar
    undefined: dict[str, tuple[str, int | None]]

    def merit(self) -> tuple[bool, bool, bool]:
        """The error to show is one with offers, then a missing value, then an English one."""
        lacks_a_value = bool(self.grammar.unvalued) and self.grammar.is_whole
        return bool(self.error.offers), lacks_a_value, self.grammar.is_english


class RuleReader:
    def __init__(self, text: str, constants: Constants, dialect: str | None) -> None:
        check_text(text)
        self.text, self.dialect = text, checked_dialect(dialect)
        self.names = Names({key_of(name): n for name, n in checked_constants(constants).items()})
        self.numbers: dict[str, Statement] = {}  # the definitions that are just a number, by key
        self.constants: dict[str, Number] = {}  # and those numbers
        self._flat = plain(text)
        self._repeats = Repeats(text, self.names, [])
        self._depths: dict[str, int] = {}

    def read(self, statements: list[Statement]) -> list[Read]:
        defining = (each for each in statements if each.defines and each.role != "next")
        self.names.ahead = {key_of(each.defines) for each in defining}
        self._repeats = Repeats(self.text, self.names, statements)
        return [self.read_one(statement) for statement in statements]

    def read_one(self, statement: Statement) -> Read:
        try:
            self._repeats.check_place(statement)
            if statement.role == "end":
                return Read(statement, self._whole(self._repeats.close(), statement))
            statement, grammar, node = self._either_way(statement)
            if not statement.is_drawn:
                whole_lines.check_part(node, self.names.definitions, self._repeats.opened_at)
            if statement.defines and statement.role != "next":
                node = self._define(statement, node)
            if statement.role:
                _check_number(kind_of_roll(node, self.names.kinds))
                self._repeats.take(statement, node)
            found = tuple(grammar.passed_over), tuple(grammar.others)
            tree = self._whole(node, statement)
            return Read(statement, tree, *found, grammar.is_english, grammar.subject_typed)
        except DiceError as error:
            self._repeats.note(statement, error)
            if statement.defines:
                self.names.meanings.setdefault(key_of(statement.defines), error)
            return Read(statement, placed(error, statement.start).with_traceback(None))

    def check_constants(self) -> None:
        """A constant that the text does not have is a slip, not something to pass over."""
        known = {key: each.defines for key, each in self.numbers.items()}
        known |= {key: name for key, (name, _) in self.names.undefined.items()}
        for key in self.names.given:
            if key not in known and not isinstance(self.names.meanings.get(key), DiceError):
                has = f"It has {listed(list(known.values()))}" if known else "It has none"
                raise DiceError(f"The text has no constant called {key}. {has}.")

    def idle_notes(self) -> list[tuple[int, int]]:
        """The notes of the rule that was read, but for those that give a slider its range."""
        ranged = (STATED_RANGE.match(self._flat, each.end) for each in self.numbers.values())
        used = {found.start(1) for found in ranged if found}
        return [span for span in notes_in(self.text) if span[0] not in used]

    def _grammar(self, kind: type[Grammar], statement: Statement) -> Grammar:
        start, end = statement.roll_start, statement.end
        to_read = " " * start + without_asides(self._flat[start:end])
        return kind(self.text, to_read, self.names, self.dialect)

    def _either_way(self, statement: Statement) -> tuple[Statement, Grammar, Node]:
        """As notation if it is that, so that English cannot change what notation means."""
        slips.check_not_repeated(self.text, statement)
        ways: list[tuple[type[Grammar], Statement]] = [(Grammar, statement), (English, statement)]
        if statement.label and self._flat[statement.roll_start - 1] == ",":
            # What passed for a first cell may begin a sentence: "roll 4d6, drop the lowest".
            ways.insert(1, (English, Statement(statement.start, statement.start, statement.end)))
        known, rolled, faults = self.names.undefined, self.names.rolled, []
        for kind, way in ways:
            self.names.undefined, self.names.rolled = dict(known), dict(rolled)
            grammar = self._grammar(kind, way)
            try:
                return way, grammar, self._roll(grammar, way)
            except LimitError:
                raise
            except DiceError as error:
                faults.append(_FailedReading(error, grammar, self.names.undefined))
        fault, grammar, self.names.undefined = max(reversed(faults), key=_FailedReading.merit)
        self.names.rolled = rolled
        if mistaken := slips.label_as_name(grammar, fault):
            self.names.undefined = known  # or the label would get a slider
            raise mistaken
        better = slips.in_english(grammar, fault, self._reread)
        better = better or slips.in_dialects(grammar, fault, self._reread)
        raise better or slips.without_dead_ends(fault, grammar, self._leads_on)

    def _reread(self, text: str, dialect: str | None) -> Node | None:
        with suppress(DiceError):
            grammar = English(text, plain(text), self.names.for_a_trial(), dialect)
            node = grammar.whole()
            return None if grammar.unvalued else node
        return None

    def _leads_on(self, text: str) -> bool:
        """Whether it is a roll, or else asks a further question."""
        names = self.names.for_a_trial()
        try:
            English(text, without_asides(plain(text)), names, self.dialect).whole()
        except DiceError as error:
            return bool(error.offers)
        return True

    def _roll(self, grammar: Grammar, statement: Statement) -> Node:
        is_new = statement.defines and statement.role != "next"
        if is_new and key_of(statement.defines) in self.names.meanings:
            sign = statement.roll_start - 1
            grammar.fail(
                f"{statement.defines} is already defined. To test it, write ==. "
                "For another roll, choose another name.",
                statement.start,
                grammar.with_change(sign, sign + 1, "=="),
            )
        if choice := as_an_if(statement.label, self.text[statement.roll_start : statement.end]):
            mend = grammar.with_change(statement.start, statement.end, choice)
            grammar.fail("Write a condition as if a then b else c.", statement.start, mend)
        known = dict(self.names.undefined)
        try:
            node = grammar.whole()
        except DiceError:
            if grammar.unvalued and not grammar.next and not grammar.is_english:
                grammar.fail_on_unvalued()
            self.names.undefined = known
            raise
        if grammar.unvalued:
            if not (has_dice(node) or self.names.meanings or self.names.ahead):
                self.names.undefined = known  # or a stray word would get a slider
            grammar.fail_on_unvalued()
        return node

    def _define(self, statement: Statement, node: Node) -> Node:
        key, name = key_of(statement.defines), bare_name(statement.defines)
        if isinstance(node, Name) and node.name.startswith("hand#"):
            node = self.names.rolled.pop(node.name)  # it has a name of its own after all
        kind, depth = kind_of_roll(node, self.names.kinds), self._depth(node)
        if isinstance(node, Number) and not node.name:
            self.numbers[key] = statement
            node = self.constants[key] = Number(self.names.given.get(key, node.value), name)
        elif not kind.words and (value := fixed_value(node)) is not None:
            node = Number(value, name)
        elif not isinstance(node, Name):
            name = f"first {name}#start" if statement.role else name
            self.names.rolled[name], self.names.kinds[name], self._depths[name] = node, kind, depth
            node = Name(name, statement.start)
        self.names.meanings[key] = node
        return node

    def _whole(self, node: Node, statement: Statement) -> Node:
        """The roll, with the definitions that it needs and its words."""
        kind = kind_of_roll(node, self.names.kinds) if self.names.has_words else OutcomeKind()
        if statement.is_drawn:
            single(kind)
        definitions = needed(self.names.definitions, node) if self.names.rolled else ()
        if self._depth(node) + 2 * len(definitions) > _DEEPEST and (
            definitions or contains(node, Rule | Rounded)
        ):
            raise LimitError(
                "This rule rests on too many names and brackets. Use fewer.", "NESTING"
            )
        line = whole_lines.whole_line(definitions, node, kind.words)
        if statement.is_drawn:
            whole_lines.check_line(line)
        return line

    def _depth(self, node: Node) -> int:
        if isinstance(node, Name):
            if node.name not in self._depths and node.name in self.names.rolled:
                return 1 + self._depth(self.names.rolled[node.name])
            return 1 + self._depths.get(node.name, 0)
        own = 1 + 2 * len(node.definitions) if isinstance(node, Rule | Repeat) else 1
        return own + max(map(self._depth, children(node)), default=0)

    def drawn(self, read: Read) -> Read:
        """A definition, checked as a roll to draw."""
        if not isinstance(read.tree, DiceError) and read.statement.defines:
            try:
                body = body_of(read.tree)
                single(kind_of_roll(body, self.names.kinds))
                whole_lines.check_line(read.tree)
            except DiceError as error:
                return read._replace(tree=error)
        return read


def _check_number(kind: OutcomeKind) -> None:
    if kind.words:
        message = "A repeat keeps and tests numbers, not words. Use 1 and 0, or count the words."
        raise DiceError(message, kind.at)


def check_text(text: object) -> None:
    if not isinstance(text, str):
        raise DiceError(f"A roll is dice notation or a Distribution, not {kind_of(text)}.")
    check_length(text)


def checked_dialect(dialect: object) -> str | None:
    if dialect is None:
        return None
    if not isinstance(dialect, str) or dialect.lower() not in DIALECTS:
        raise DiceError('The dialect is "roll20", "foundry" or None. Choose one of those.')
    return dialect.lower()


def checked_constants(constants: object) -> dict[str, int]:
    if constants is None:
        return {}
    if not isinstance(constants, Mapping) or not all(isinstance(key, str) for key in constants):
        raise DiceError('Give the constants as names with numbers, as in {"bonus": 5}.')
    return {key: bounded_number(n, f"The constant {key}") for key, n in constants.items()}
