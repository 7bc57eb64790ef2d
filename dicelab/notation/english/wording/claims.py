"""Tests in words: "t is at least 7", "even", "between 6 and 8 inclusive"."""

from collections.abc import Sequence
from typing import NamedTuple

from dicelab.notation.english import idioms
from dicelab.notation.english.wording.speaker import Speaker, plain_number
from dicelab.notation.english.wording.steps import TEST_WORDS
from dicelab.notation.tree.nodes import (
    Ask,
    Comparison,
    Logic,
    Name,
    Node,
    Remainder,
    Rule,
    Sum,
    Word,
)
from dicelab.notation.tree.steps import MIRRORED
from dicelab.notation.tree.walk import children


class About(NamedTuple):
    """Tests that share their subject, so that it is said once: "t is over 3 and even"."""

    subject: Node
    tests: Sequence["Comparison | About"]
    joiner: str = ""


def about_one_roll(node: Node) -> About | None:
    match node:
        case Comparison(left=Remainder(subject)) if _is_for_a_multiple(node):
            return About(subject, [node])
        case Comparison(left=subject):
            return About(subject, [node])
        case Logic("and", (Comparison(">=", Name() as name), Comparison("<="))):
            return about(name, node)
        case Rule() if idioms.name_of(node) == idioms.TESTED:
            found = about(idioms.TESTED, node.body)
            return found and found._replace(subject=node.definitions[0].node)
    return None


def about(subject: Node, test: Node) -> About | None:
    """None, if the test does more than compare the subject with other things."""
    joiner = test.word if isinstance(test, Logic) and test.word != "not" else ""
    tests = list[Comparison | About]()
    for part in children(test) if joiner else [test]:
        if isinstance(part, Logic) and joiner and (inner := about(subject, part)) and _ends(inner):
            tests.append(inner)
            continue
        if not isinstance(part, Comparison):
            return None
        if part.right == subject:
            part = Comparison(MIRRORED[part.test], part.right, part.left)
        left, right = children(part.left if _is_for_a_multiple(part) else part)
        if left != subject or _uses(right, subject):
            return None
        tests.append(part)
    return About(subject, tests, joiner)


def _uses(node: Node, subject: Node) -> bool:
    """A chain of comparisons inside it has a subject of its own, with the same name."""
    if isinstance(node, Rule) and idioms.name_of(node) == subject:
        return False
    return node == subject or any(_uses(part, subject) for part in children(node))


def _is_for_a_multiple(test: Comparison) -> bool:
    if not isinstance(test.left, Remainder):
        return False
    said = test.test, plain_number(test.right)
    return said in (("=", 0), ("!=", 0)) or (said, plain_number(test.left.right)) == (("=", 1), 2)


def claim(say: Speaker, node: Node, is_exact: bool = False) -> str:
    """A roll that is used as a yes or no."""
    match node:
        case Comparison(">=", Ask("count", (Name(name) as pool,), face, test), least) if (
            "#" in name and plain_number(least) == 1
        ):
            one = f"at least one {say.piece(pool)} in {say.noun(pool)}"
            return f"{one} is {compared(say, test, face)}"
    if found := about_one_roll(node):
        is_exact = stays_exact(node, is_exact)
        return f"{phrase(say, found.subject, is_exact)} is {predicate(say, found, is_exact)}"
    if not isinstance(node, Logic):
        return f"{say.noun(node, is_exact)} is not 0"
    claims = [f"({claim(say, p)})" if _has_a_joiner(p) else claim(say, p) for p in node.parts]
    return f"it is not so that {claims[0]}" if node.word == "not" else f" {node.word} ".join(claims)


def _has_a_joiner(test: Node) -> bool:
    return isinstance(test, Logic) or (isinstance(test, Rule) and bool(about_one_roll(test)))


def stays_exact(test: Node, is_exact: bool) -> bool:
    """Quotients are rounded before a remainder is taken, and in the middle of a chain."""
    return is_exact and isinstance(test, Comparison) and not _is_for_a_multiple(test)


def _ends(found: About) -> tuple[int, int] | None:
    """Of a range of plain numbers, if that is what the tests ask for."""
    match found.tests:
        case Comparison(">=", _, first), Comparison("<=", _, last) if found.joiner == "and":
            low, high = plain_number(first), plain_number(last)
            if low is not None and high is not None and low <= high:
                return low, high
    return None


def predicate(say: Speaker, found: About, is_exact: bool = False) -> str:
    if ends := _ends(found):
        return f"between {ends[0]} and {ends[1]} inclusive"
    return f" {found.joiner} ".join(_wanted(say, test, is_exact) for test in found.tests)


def _wanted(say: Speaker, test: Comparison | About, is_exact: bool) -> str:
    if isinstance(test, About):
        return predicate(say, test)
    if not (isinstance(test.left, Remainder) and _is_for_a_multiple(test)):
        return compared(say, test.test, test.right, is_exact)
    if test.test == "=" and plain_number(test.left.right) == 2:
        return "odd" if plain_number(test.right) else "even"
    return f"{'not ' * (test.test == '!=')}a multiple of {say.item(test.left.right)}"


def compared(say: Speaker, test: str, other: Node, is_exact: bool = False) -> str:
    if isinstance(other, Word) and test == "=":
        return say.noun(other)
    return f"{TEST_WORDS[test]} {say.item(other, is_exact)}"


def phrase(say: Speaker, node: Node, is_exact: bool = False) -> str:
    """A noun, in which a sum needs no brackets."""
    if not isinstance(node, Sum):
        return say.noun(node, is_exact)
    words = (f"{'plus' if s == '+' else 'minus'} {say.item(n, is_exact)}" for s, n in node.terms)
    return " ".join(words).removeprefix("plus ")
