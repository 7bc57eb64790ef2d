"""The grammar of English rolls. It extends the notation's, so the two mix freely.

line       = roll {"given" test}
test       = a roll whose comparisons may be clauses, such as "it is over 6"
comparison = [opening] (question | sentence) [", and call that" name ";" roll]
sentence   = head {step | action | "until" test} [predicate {step}]
head       = "take" list | "ask whether" roll | sum {"and" dice}
signed     = (noun | the notation's atom) {step | description}

Signs and their words keep the usual precedence. Actions work on the total so far.
"""

import re
from typing import NoReturn

from dicelab.notation.english.parser import (
    actions,
    clauses,
    description,
    dice,
    draws,
    given,
    hands,
    lists,
    nouns,
    predicates,
    questions,
    waiting,
)
from dicelab.notation.english.parser.applying_claims import Subject
from dicelab.notation.english.parser.lexicon import (
    ADVANTAGE,
    AT_DICE,
    AT_DRAW,
    BONUS,
    DROP,
    END,
    GIVEN,
    JOINER,
    KEEP,
    NUMBER,
    ROLLED,
)
from dicelab.notation.english.parser.operands import take_step
from dicelab.notation.english.parser.word_reader import Operand, Referents, WordReader
from dicelab.notation.parser import modifiers
from dicelab.notation.parser.vocabulary import KEYWORDS, is_modifiers
from dicelab.notation.tree.build import added
from dicelab.notation.tree.nodes import (
    AnyPool,
    BestRerolls,
    Comparison,
    Definition,
    Logic,
    Name,
    Node,
    Number,
    Pool,
    Product,
    Rule,
    Sum,
    Term,
)
from dicelab.notation.tree.walk import has_dice, pools_in

_CALLED = r",\s*+and call that (?=\w[\w\s]{0,40};)"
# As in "if a, b; otherwise, c".
_BRANCHES = {
    "then": r",(?:\s*+then)?(?=.*\botherwise\b)",
    "else": r"(?:[,;]\s*+)?otherwise(?:\s*+,)?",
}
_YES_OR_NO = r"\(1 yes, 0 no\)"
_AFTER_DICE = (
    rf"(?:(?:is|are) {ROLLED}(?! (?:twice|thrice|again|{NUMBER} times))(?: once| together)?"
    rf"|(?:{ROLLED} )?together|{ROLLED}(?: once)?(?=\s*+(?:$|[,.?])))"
    r"|(?:dice |die )?(?:rolls?|throws?)(?=\s*+(?:$|[-+,.)?]|with))"
)
_TOGETHER = f"(?:(?:are )?{ROLLED} )?together"
_LOOKS_AT_DICE = r",\s*+(?:add them up|keep|drop|count|take away|score|subtract each)|\)"


class English(WordReader):
    _thrown: tuple[Referents, float] | None = None  # what clauses speak of, and at what depth
    _line_names = 0  # those that "call that" has given for the whole line

    def given(self, node: Node) -> Node:
        draws.after_a_question(self)
        return given.given(self, node)

    def test_of(self, thrown: Referents) -> Node:
        with self.deeper(), self.within("test"):
            start, outside, self._thrown = self.at, self._thrown, (thrown, self.depth)
            test, self._thrown = self.roll(), outside
        if isinstance(test, AnyPool):
            self.fail("Say what should be so, as in “it is over 6” or “one shows a six”.", start)
        return test

    def compared(self, left: Node) -> Node:
        """The notation's "is even" is one of many predicates here, and they can be joined."""
        return left if self.word == "is" else super().compared(left)

    def comparison(self) -> Node:
        thrown, depth = self._thrown or (None, -1)
        is_a_clause = depth == self.depth
        if thrown and is_a_clause and (test := clauses.clause(self, thrown)):
            return test
        if self.eat("it is not so that"):
            with self.deeper():
                return Logic("not", (self.comparison(),))
        outside, self.operands = self.operands, []
        is_opened = not self.knows(self.word) and bool(self.eat(predicates.OPENING))
        self.eat(questions.SUPPOSING)
        asked = None if self._is_name() else questions.question(self, is_opened)
        node = self.settled(asked or self._sentence(is_opened))
        self.operands = outside
        return self._with_name(node) if not is_a_clause and self.eat(_CALLED) else node

    def subject(self) -> Node:
        outside, self.operands = self.operands, []
        node = self._rolls_joined_by_and()
        while take_step(self):
            pass
        node, self.operands = self.settled(node), outside
        return node

    def each_throw(self) -> Node:
        """Its bonus and steps are its own, but for a count, and a keep among single dice."""
        outside, self.operands, start = self.operands, [], self.at
        self.add_operand(node := self.atom(), start)
        for_all = r",|(?:and|then|count\w*+)\b" + rf"|(?:{KEEP}|{DROP}|{END})\b" * dice.is_one_die(
            node
        )
        while not self.is_at(for_all) and (take_step(self) or self.is_at(BONUS)):
            if self.is_at(BONUS) and not self.is_at(for_all):
                sign = self.eat("[-+]")
                node = Sum((Term("+", node), Term(sign, Number(self.number("")))))
                self.check_size(node)
        node, self.operands = self.settled(node), outside
        return node

    def product_sign(self) -> str:
        words = {r"times(?=\s*+[\w(])(?! (?:and|then))|multiplied by": "*", "divided by": "/"}
        return self.eat_one(words) or super().product_sign()

    def atom(self) -> Node:
        for words, name in sorted(self.called.items(), reverse=True):
            if self.eat(rf"{words}\b(?! (?:of|dice)\b)"):
                return Name(name, self.last_end)
        if self.next in ("(", "|", "{") or self.is_at(rf"(?!{ADVANTAGE}\()\w++\("):
            with self.within("sentence" if self.next in ("(", "|") else "arguments"):
                return super().atom()
        with self.deeper(levels=0.5):
            node = None if self._is_name() else nouns.noun(self)
        node = node or super().atom()
        if isinstance(node, Pool) and node.is_plain:
            if self.is_english and is_modifiers(self.word):
                return modifiers.with_modifiers(self, node)
            self.eat(r"(?<!\s)['’]?s(?![<>=\w])")
        return node

    def after_atom(self, node: Node, start: int) -> Node:
        if has_dice(node):
            self.eat(_AFTER_DICE)
            self.add_operand(node, start)
        while take_step(self) or description.pass_over(self, start):
            pass
        return node

    def condition(self) -> Node:
        with self.within("test"):
            return self.roll()

    def take_branch(self, word: str) -> bool:
        return super().take_branch(word) or bool(self.eat(_BRANCHES[word]))

    def finish(self) -> None:
        self.eat(r"(?:\.|\?++)(?=\s*+$)")

    def fail_on_unexpected(self) -> NoReturn:
        if self._is_a_sentence():
            description.fail_on_phrase(self)
        if self.word.isalpha() and self.word not in KEYWORDS:
            description.fail_on_word(self)
        super().fail_on_unexpected()

    def fail_on_leftover(self) -> NoReturn:
        if self._is_a_sentence() and self.next not in ")}]!":
            description.fail_on_phrase(self)
        super().fail_on_leftover()

    def _is_a_sentence(self) -> bool:
        """As against notation with a stray word, whose own messages are more exact."""
        is_wordy = (
            not self.names.meanings and len(re.findall(r"(?<!\S)[a-z]{2,}(?!\S)", self.text)) > 3
        )
        return self.is_english or (is_wordy and not self.passed_over and "if " not in self.text)

    def _is_name(self) -> bool:
        """A name wins over the English word that it is spelled like, unless dice follow it."""
        is_called = any(self.peek(rf"{words}\b") for words in self.called)
        leads_to_dice = rf"\w++ (?:of\b|(?!d\s*+[0-9%({{]){AT_DICE})"
        return is_called or (self.knows(self.word) and not self.is_at(leads_to_dice))

    def _sentence(self, must_ask: bool) -> Node:
        start = self.at
        node, is_answered = self._head(), False
        while True:
            while take_step(self):
                pass
            before = node
            if is_answered:
                return node
            if test := self._test(node, start):
                # Arithmetic goes on with a yes or no only where the read-back says what they are.
                node, is_answered, must_ask = test, not self.eat(_YES_OR_NO), False
            elif self.place != "test" and (
                new := waiting.until(self, node, start) or actions.action(self, node)
            ):
                node = new
            elif must_ask and not self.is_at(r"[?.]*+\s*+$"):
                description.fail_on_phrase(self)
            elif must_ask:
                self.fail("Say what the roll should make, as in “two dice make 7”.")
            else:
                return node
            if not (isinstance(node, Sum | Product) and type(node) is type(before)):
                self.check_size(node)

    def _head(self) -> Node:
        if self.eat("ask whether"):
            with self.deeper(), self.within("test"):
                node = self.roll()
            self.eat(_YES_OR_NO)
            return node
        if not self._is_name() and self.eat(
            rf"(?!{AT_DRAW})take(?! {NUMBER} (?:of|from|{END})\b)(?= \S)"
        ):
            return self._taken()
        return self._rolls_joined_by_and()

    def _taken(self) -> Node:
        """In the read-back's "take a and b, keep the highest", each roll counts as one die."""
        start, is_bracketed = self.at, self.next == "("
        rolls = lists.items(self, node := self.atom())
        is_dice = isinstance(node, AnyPool) and not (is_bracketed or self.is_total(node))
        if rolls[1:] or (not is_dice and self.peek(_LOOKS_AT_DICE)):
            node = lists.as_group(
                self, [self.as_total(r) if is_bracketed else r for r in rolls], start
            )
        self.add_operand(node, start)
        return node

    def _rolls_joined_by_and(self) -> Node:
        """They are added, unless a step then chooses among their dice."""
        start, first = self.at, self.sum()
        comma = "|," * self.may_be_in_a_list
        has_more = self.peek(rf"(?:(?:,\s*+)?(?:and\b|&){comma})\s*+(?={AT_DICE})")
        if self.place == "test" or self.passed_over or not (has_more and has_dice(first)):
            return first
        has_own_steps = any(each.now is not each.read for each in self.operands)
        rolls = [self.settled(first)]
        if not has_own_steps:
            rolls = lists.items(self, rolls[0], of_dice=True)
            is_one_pool = all(map(self.names.is_pool, rolls)) and self.eat(_TOGETHER)
            node = hands.together(self, rolls, start) if is_one_pool else added(rolls)
            if len({getattr(pool.die, "is_coin", False) for pool in pools_in(node)}) > 1:
                self.fail(
                    "Coins and dice have no total. Give each its own line, or write +.", start
                )
            self.add_operand(node, start)
            return node
        while self.eat(rf"(?:,\s*+)?(?:and|&) (?={AT_DICE})"):
            rolls.append(self.settled(self.sum()))
        return added(rolls)

    def _test(self, node: Node, start: int) -> Node | None:
        typed = self.said(start)
        if (compared := self.compared(node)) is not node:
            self.subject_typed = typed
            return compared
        if not self.at_own_comma and self.eat(f"{JOINER}ask whether (?:the total|it)"):
            with self.within("test"):
                asked = predicates.predicate(
                    self, Subject(self.as_total(self.settled(node)), typed)
                )
            return asked or self.fail("Say what it should be, as in “is at least 7”.")
        if not self.next or (self.touching and self.word) or self.at_own_comma:
            return None
        operands, roll = self.operands, self.settled(node)
        if not (asked := predicates.predicate(self, Subject(roll, typed))):
            self.operands = operands
        elif isinstance(asked, Comparison) and asked.left is roll:
            # A step may still follow, as in "d20+5 beats 14 with advantage".
            self.subject_typed += (
                f" {rest}" if (rest := self.typed[self.at : len(self.text)].strip(" ?.")) else ""
            )
            self.operands = [Operand(each.now, each.start, each.end, each.now) for each in operands]
        return asked

    def _with_name(self, roll: Node) -> Node:
        """As in "roll a die, and call that x; take x, then multiply by x"."""
        words = " ".join(self.eat(r"\w[\w\s]*+;").rstrip(";").split())
        is_hand = isinstance(self.defined(roll), BestRerolls)
        if not (is_hand or (self.depth == self._line_names and self.is_later(GIVEN))):
            name = Name(f"{words}#{self.at}")
            with self.deeper(), self.calling(words, name, roll):
                return Rule((Definition(name.name, roll),), self.roll())
        # Best play belongs to the whole line, and so does a name that its condition may use.
        name = roll if is_hand and isinstance(roll, Name) else self.names.hoisted(words, roll)
        self.called, self._line_names = self.called | {words: name.name}, self._line_names + 1
        with self.deeper():
            return self.roll()
