"""A tree in plain words, so that people can check that a roll means what they meant."""

from typing import assert_never

from dicelab.notation.english import idioms
from dicelab.notation.english.phrases import listed as listed
from dicelab.notation.english.phrases import spelled as spelled
from dicelab.notation.english.wording.claims import about_one_roll, claim, predicate, stays_exact
from dicelab.notation.english.wording.dice import dice_words, quoted
from dicelab.notation.english.wording.pools import as_dice, pool_words
from dicelab.notation.english.wording.queries import answer
from dicelab.notation.english.wording.rules import (
    after_definitions,
    last_words,
    repeat_words,
    waiting_words,
)
from dicelab.notation.english.wording.speaker import Speaker
from dicelab.notation.english.wording.steps import keep_words
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import (
    AnyPool,
    Ask,
    Call,
    Choice,
    Comparison,
    Die,
    Face,
    Given,
    Last,
    Logic,
    Name,
    Node,
    Number,
    Pool,
    Product,
    Remainder,
    Repeat,
    Rounded,
    Rule,
    Sides,
    Sum,
    Word,
)
from dicelab.notation.tree.steps import Keep
from dicelab.notation.tree.walk import children

_SIGNS = {"+": "add", "-": "subtract", "*": "multiply by", "/": "divide by"}
_ROUNDINGS = {"floor": "down", "ceil": "up", "round": "to the nearest whole number"}


def reading(node: Node) -> str:
    """
    >>> from dicelab.notation.parser.parse import parse
    >>> reading(parse("2d6ro<=2"))
    'roll two six-sided dice, reroll each 1 or 2 once, add them up'
    """
    return _ReadBack().sentence(node)


def _is_one_phrase(rule: Rule) -> bool:
    name = idioms.name_of(rule)
    return bool(about_one_roll(rule) if name == idioms.TESTED else name)


class _ReadBack(Speaker):
    def sentence(self, node: Node, is_exact: bool = False) -> str:
        if isinstance(node, AnyPool):
            return pool_words(self, node, adds_up=True)
        match node:
            case Die() | Sides():
                return self.sentence(Pool(Number(1), node))
            case Last():
                return waiting_words(self, node) or f"take {self.noun(node)}"
            case Number() | Word() | Name() | Face() | Ask():
                return f"take {self.noun(node)}"
            case Sum() | Product():
                return self._arithmetic(node, is_exact)
            case Remainder():
                divisor = self.noun(node.right)
                return (
                    f"{self.first(node.left)}, then take the remainder after dividing by {divisor}"
                )
            case Call(name="abs"):
                return f"{self.first(node.arguments[0], is_exact)}, then ignore any minus sign"
            case Call():
                end = "highest" if node.name == "max" else "lowest"
                return (
                    f"take the {end} of {listed([self.item(n, is_exact) for n in node.arguments])}"
                )
            case Comparison() | Logic():
                return self._question(node, is_exact)
            case Rounded():
                return f"{self.first(node.written, True)}, then round {_ROUNDINGS[node.how]}"
            case Choice():
                return self._choice(node, is_exact)
            case Given():
                return f"{self.first(node.roll)}, given that {claim(self, node.test)}"
            case Repeat():
                return repeat_words(self, node)
            case Rule():
                return self._rule(node)
        assert_never(node)

    def first(self, node: Node, is_exact: bool = False) -> str:
        if isinstance(node, Choice) or (isinstance(node, Rule) and not _is_one_phrase(node)):
            return f"take {self.noun(node, is_exact)}"
        return self.sentence(node, is_exact)

    def noun(self, node: Node, is_exact: bool = False) -> str:
        match node:
            case Number():
                return f"{node.name} ({node.value})" if node.name else str(node.value)
            case Word():
                return quoted(node)
            case Name():
                return self.label(node.name)
            case Face():
                return "the face"
            case Last():
                return last_words(self, node)
            case Ask():
                return answer(self, node)
            case Remainder():
                return f"the remainder of {self.item(node.left)} divided by {self.item(node.right)}"
            case Pool(how_many=Number(value=count), die=Die(), is_plain=True):
                return f"{'the total of ' * (count != 1)}{dice_words(self, node)}"
        return f"({self.sentence(node, is_exact)})"

    def _question(self, node: Node, is_exact: bool) -> str:
        found = about_one_roll(node)
        if not found or isinstance(found.subject, Name | Ask | Last | Face):
            return f"ask whether {claim(self, node, is_exact)} (1 yes, 0 no)"
        is_exact = stays_exact(node, is_exact)
        first, wanted = self.first(found.subject, is_exact), predicate(self, found, is_exact)
        total = "it" if wanted.removeprefix("not ").startswith("“") else "the total"
        return f"{first}, then ask whether {total} is {wanted} (1 yes, 0 no)"

    def _rule(self, rule: Rule) -> str:
        match idioms.name_of(rule):
            case idioms.SQUARED:
                return f"{self.first(rule.definitions[0].node)}, then square it"
            case idioms.TESTED if about_one_roll(rule):
                return self._question(rule, is_exact=False)
            case idioms.ENDS:
                ends = (part for part in children(rule.body) if isinstance(part, Ask))
                high, low = (
                    keep_words(Keep(True, end.question == "highest", fixed_value(end.number) or 0))
                    for end in ends
                )
                dice = as_dice(self, rule.definitions[0].node)
                return f"{dice}, {high} and {low.removeprefix('keep ')}, add them up"
        return after_definitions(self, rule.definitions) + self.sentence(rule.body)

    def _arithmetic(self, node: Sum | Product, is_exact: bool) -> str:
        (sign, first), *others = node.terms
        is_negated = sign == "-"
        steps = [
            f"take minus {self.noun(first, is_exact)}"
            if is_negated
            else self.first(first, is_exact)
        ]
        for sign, term in others:
            rounding = ", rounding down" if sign == "/" and not is_exact else ""
            steps.append(f"{_SIGNS[sign]} {self.noun(term, is_exact)}{rounding}")
        return ", then ".join(steps)

    def _choice(self, node: Choice, is_exact: bool) -> str:
        outcomes = [self.first(each, is_exact) for each in node.outcomes]
        tests = [claim(self, test, is_exact) for test in node.tests]
        cases = [f"if {test}, {then}" for test, then in zip(tests, outcomes)]
        return "; otherwise, ".join([*cases, outcomes[-1]])
