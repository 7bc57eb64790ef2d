"""One roll's text to a tree, by recursive descent. The depth of the recursion is limited.

line    = roll {"given" roll}
roll    = both {"or" both}
both    = negated {"and" negated}
negated = {"not"} sum ({test sum} | "is" ["not"] ("even" | "odd"))
sum     = product {("+" | "-") product}
product = signed {("*" | "x" | "/" | "mod") signed}
signed  = {"+" | "-"} atom
atom    = dice | number | name | word | "(" roll ")" | "|" roll "|" | call | group | choice
choice  = "if" roll "then" roll "else" roll
dice    = [number | "(" roll ")"] "d" (number | "%" | "f" | "{" faces "}" | "(" roll ")") modifiers
"""

import re
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager

from dicelab import limits
from dicelab.errors import LimitError
from dicelab.notation.dialects import prose, roll20
from dicelab.notation.parser import calls, chains, dice, faces, modifiers
from dicelab.notation.parser.quotients import floored
from dicelab.notation.parser.reader import EXAMPLES, Reader
from dicelab.notation.parser.vocabulary import DIALECTS, FUNCTIONS, can_be_name, example_of, is_dice
from dicelab.notation.tree.build import joined_by
from dicelab.notation.tree.nodes import (
    Call,
    Choice,
    Comparison,
    Given,
    Last,
    Logic,
    Name,
    Node,
    Number,
    Pool,
    Product,
    Remainder,
    Rule,
    Sum,
    Term,
    negated,
)
from dicelab.notation.tree.walk import has_dice

_CALL = re.compile(r"(\w++)\s*+\(|(m\s*+a\s*+x|m\s*+i\s*+n|a\s*+b\s*+s)\s*+\(")
_COUNTED_DICE = re.compile(r"(\w+?)d[0-9%]")
_PARITY = re.compile(r"is\s++(not\s++)?(even|odd)\b")
# With nothing to divide by after it, mod is just a word, as in "d20 + str mod".
_MOD = re.compile(r"mod\b\s*+(?:-\s*+)?(?:[0-9(|]|(?!(?:and|or|then|else|plus|minus)\b)(\w++))")
_GIVEN_AS_A_WORD = re.compile(r"given\s*+\+")  # as in "d8 damage given + 2"
_SIGN_WORDS = {"plus": "+", "minus": "-"}
_BETWEEN_ROLLS = {
    "and": "The word and joins tests, not rolls. To add these, write +.",
    "or": "The word or joins tests, not rolls. To compare these, give each its own line.",
}


def _is_a_test(node: Node, may_be_name: bool = True) -> bool:
    is_name = isinstance(node, Last) or (isinstance(node, Name | Number) and bool(node.name))
    return isinstance(node, Comparison | Logic | Rule) or (may_be_name and is_name)


class Grammar(Reader):
    depth = 0.0
    is_whole = False  # once all the text has been read

    def whole(self) -> Node:
        if not self.next:
            self.fail(f"There is no roll here. {EXAMPLES}", min(self.at, len(self.text.rstrip())))
        die = faces.lone_die(self)
        node = Pool(Number(1), die) if die else self.given(self._rounded_roll())
        self.finish()
        if self.next:
            self.fail_on_leftover()
        self.is_whole = True
        return node

    def given(self, node: Node) -> Node:
        """The line, with the tests that are known to hold."""
        at, tests = self.at, []
        while not self.match(_GIVEN_AS_A_WORD) and self.take_word("given"):
            tests.append(test := self.roll())
            choices = test.parts if isinstance(test, Logic) else (test,)
            if all(isinstance(each, Number) and not each.name for each in choices):
                self.fail("Put a whole test after given, as in t = 2d6; t given t > 6.", at)
        if not tests:
            return node
        return Given(node, joined_by("and", tests), at)

    def finish(self) -> None:
        """English may end with a full stop or a question mark."""

    def _rounded_roll(self) -> Node:
        start = self.at
        return floored(self.roll(), start) if self.dialect else self.roll()

    def roll(self) -> Node:
        return self._joined("or", lambda: self._joined("and", self._negated))

    def _joined(self, word: str, read: Callable[[], Node]) -> Node:
        before, parts = len(self.passed_over), [read()]
        while self.take_word(word):
            at = self.last_end - len(word)
            parts.append(read())
            # "2d6 fire and 1d4 cold" is English, and as logic it would always be 1.
            is_described = self.passed_over[before:] and not _is_a_test(
                parts[-1], may_be_name=False
            )
            if is_described or (self.is_english and not all(map(_is_a_test, parts[-2:]))):
                mend = self.with_change(at, at + len(word), "+") if word == "and" else None
                self.fail(_BETWEEN_ROLLS[word], at, mend)
        return joined_by(word, parts)

    def _negated(self) -> Node:
        nots = 0
        while self.take_word("not"):
            nots += 1
        node = self.comparison()
        for _ in range(nots and 2 - nots % 2):
            node = Logic("not", (node,))
        return node

    def comparison(self) -> Node:
        return self.compared(self.sum())

    def compared(self, left: Node) -> Node:
        at = self.at
        # Of dice at the top of a line it is a question in English, which also names its subject.
        if (parity := self.match(_PARITY)) and (self.depth or not has_dice(left)):
            self.move_to(parity.end())
            is_odd = (parity[2] == "odd") != bool(parity[1])
            return Comparison("=", Remainder(left, Number(2), at), Number(int(is_odd)), at)
        links: list[Comparison] = []
        while test := self.test():
            if links and self.dialect:
                self.fail("Comparisons do not chain in other tools. Use only one.", at)
            links.append(Comparison(test, links[-1].right if links else left, self.sum(), at))
            at = self.at
        if len(links) != 1:
            return chains.chained(links) if links else left
        return roll20.compared(links[0]) if self.dialect == "roll20" else links[0]

    def sum(self) -> Node:
        terms = [Term("+", self.product())]
        while (sign := self.next) in ("+", "-") or (sign := self.word) in _SIGN_WORDS:
            self.take(sign)
            terms.append(Term(_SIGN_WORDS.get(sign, sign), self.product()))
        return Sum(tuple(terms)) if len(terms) > 1 else terms[0].node

    def product(self) -> Node:
        places, terms = [self.at], [Term("*", self.signed())]

        def so_far() -> Node:
            return Product(tuple(terms), tuple(places)) if len(terms) > 1 else terms[0].node

        with ExitStack() as nested:
            while (at := self.at, sign := self._take_mod() or self.product_sign())[1]:
                if sign == "mod":
                    nested.enter_context(self.deeper())
                    places, terms = places[:1], [Term("*", Remainder(so_far(), self.signed(), at))]
                else:
                    places.append(at)
                    terms.append(Term(sign, self.signed()))
        return so_far()

    def _take_mod(self) -> str:
        found = self.next == "m" and not self.dialect and self.match(_MOD)
        if not found or (
            (word := found[1]) and not (is_dice(word) or word in FUNCTIONS or self.knows(word))
        ):
            return ""
        return "mod" * self.take_word("mod")

    def product_sign(self) -> str:
        if self.sees("//"):
            mend = self.with_change(self.at, self.at + 2, "/")
            self.fail("Divide with one /, which rounds down. For a note, write #.", mend=mend)
        return "/" if self.take("/") else "*" * (self.take("*") or self.take("x"))

    def after_atom(self, node: Node, start: int) -> Node:
        """Where English says what is done to dice."""
        return node

    def signed(self) -> Node:
        is_negative = False
        while (sign := self.next) in ("+", "-"):
            self.take(sign)
            is_negative ^= sign == "-"
        start = self.at
        node = self.after_atom(self.atom(), start)
        return negated(node) if is_negative else node

    def atom(self) -> Node:
        start = self.at
        if self.next == "(":
            return self._round_brackets()
        if self.next == "{":
            return dice.group(self, self.bracketed("{"), start)
        if self.next == '"':
            return self.quoted_word()
        if self.next == "|":
            return self._bars()
        if self.at_digit:
            number = Number(self.number(""))
            if prose.is_printed_average(self, start):
                return self.single()
            return self._perhaps_dice(number, start)
        if is_dice(self.word):
            self.take("d")
            return dice.dice(self, Number(1), start)
        if self.take_word("if"):
            return self._choice(start)
        if self.next in "*/)},<>=":
            self.fail(f"A roll or a number is missing here. {EXAMPLES}")
        if not self.name:
            self.fail_on_unexpected()
        return self._named(self.name)

    def _bars(self) -> Node:
        start = self.at
        with self.deeper():
            self.take("|")
            node = self.roll()
        if not self.take("|"):
            mend = None if self.next else self.with_change(self.last_end, self.last_end, "|")
            self.fail("This bar has no partner. Write a difference as |d6-d6|.", start, mend)
        return Call("abs", (node,))

    def _perhaps_dice(self, how_many: Node, start: int) -> Node:
        if self.next == "d" and (self.touching or is_dice(self.word)) and self.take("d"):
            return dice.dice(self, how_many, start)
        return how_many

    def _round_brackets(self) -> Node:
        start = self.at
        members = self.bracketed("(")
        if len(members) > 1:
            if not (modifiers.starts_modifier(self) and self.next in "kdc"):
                self.fail_on_list(start)
            return dice.group(self, members, start)
        if not self.dialect and (reroll := modifiers.rerolls(self)):
            return Pool(Number(1), members[0], reroll, at=start, end=self.last_end)
        return self._perhaps_dice(members[0], start)

    def _named(self, typed: str) -> Node:
        start, word = self.at, self.word
        call = self.match(_CALL)
        if call and (name := "".join((call[1] or call[2]).split())) in FUNCTIONS:
            self.move_to(call.end() - 1)
            node = self._in_dialect(name) if name in DIALECTS else calls.call(self, name, start)
            return self._perhaps_dice(node, start) if self.touching and is_dice(self.word) else node
        if not self.knows(typed):
            if call and self.text[call.end() - 2] != " " and word != "x":
                self.fail_on_function(typed)
            if word in ("max", "min", "abs"):
                self.move_to(start + len(word))
                self.fail(f"{word} needs brackets, as in {example_of(word)}.")
            # In Nd6, the N is the number of dice.
            count = self.match(_COUNTED_DICE)
            if count and can_be_name(count[1]) and (len(count[1]) == 1 or self.knows(count[1])):
                return self._perhaps_dice(self.take_name(typed[: len(count[1])]), start)
        may_count = self.knows(typed) or typed[0] in "@?"
        node = self.take_name(typed)
        return self._perhaps_dice(node, start) if may_count else node

    def _in_dialect(self, dialect: str) -> Node:
        start, outside, self.dialect = self.at, self.dialect, dialect
        node = floored(self.single(), start)
        self.dialect = outside
        return node

    def condition(self) -> Node:
        """The test after an if."""
        return self.roll()

    def take_branch(self, word: str) -> bool:
        """Move past the then or the else of a choice, if it is next."""
        return self.take_word(word)

    def _choice(self, start: int) -> Choice:
        tests, outcomes = [], []
        with self.deeper():
            while True:
                tests.append(self.condition())
                if not self.take_branch("then"):
                    self._fail_on_missing("then", start)
                outcomes.append(self.roll())
                if not self.take_branch("else"):
                    self._fail_on_missing("else", start)
                start = self.at
                if not self.take_word("if"):
                    return Choice(tuple(tests), (*outcomes, self.roll()))

    def _fail_on_missing(self, word: str, start: int) -> None:
        message = f"This if needs its {word}. Write if a then b else c."
        end, is_over = self.last_end, self.next in ("", ")")
        if word == "else" and is_over:
            nothing = '"Nothing"' if self.text[end - 1] == '"' else "0"
            self.fail(message, start, self.with_change(end, end, f" else {nothing}"))
        if is_over or self.word == "else":
            self.fail(message, start)
        gap_end = self.at + (self.next in ",:")
        self.fail(message, mend=self.with_change(end, gap_end, f" {word} "))

    @contextmanager
    def deeper(self, levels: float = 1) -> Iterator[None]:
        self.depth += levels
        if self.depth > limits.NESTING:
            message = f"Brackets are nested past the limit of {limits.NESTING}. Remove some."
            raise LimitError(message, "NESTING", self.at)
        yield
        self.depth -= levels

    def bracketed(self, opening: str) -> list[Node]:
        start, closing = self.at, ")" if opening == "(" else "}"
        with self.deeper():
            self.take(opening)
            nodes = [self.roll()]
            while self.take(",") or self.take(";"):
                nodes.append(self.roll())
        if not self.next:
            mend = self.with_change(self.last_end, self.last_end, closing)
            self.fail(
                f"This bracket is never closed. Add {closing} after its contents.", start, mend
            )
        if not self.take(closing):
            self.fail_on_leftover()
        return nodes
