"""A condition in words: "two dice make 10 or more, given that one shows a six".

Both halves are about one throw, so its dice get names that nobody typed.
"""

from dataclasses import replace

from dicelab.notation.english import idioms
from dicelab.notation.english.parser import counting, hands, keeping, lists
from dicelab.notation.english.parser.clauses import ORDINALS
from dicelab.notation.english.parser.lexicon import ADVANTAGE, GIVEN, any_of, phrase
from dicelab.notation.english.parser.predicates import OPENING
from dicelab.notation.english.parser.word_reader import Modifiable, Referents, WordReader
from dicelab.notation.tree.build import added, joined_by, minus
from dicelab.notation.tree.nodes import (
    Ask,
    Combined,
    Comparison,
    Definition,
    Draw,
    Given,
    Last,
    Logic,
    Name,
    Node,
    Number,
    Pool,
    Remainder,
    Rule,
    Sum,
    Together,
)
from dicelab.notation.tree.steps import kept_ranks
from dicelab.notation.tree.walk import children, is_yes_or_no, names_in, replaced, with_children

_LEAD = rf"(?:[,.]\s*+)?{GIVEN}"
_NEEDS_SINGLE_DICE = phrase(rf"\b(?:the|their) {any_of(*ORDINALS, 'product', 'difference')}")
_HAS_ADVANTAGE = phrase(rf"\b{ADVANTAGE}")
_COUNTS = ("count", "size")
_PATTERNS = ("most_alike", "different", "longest_run", "sets")


def given(reader: WordReader, node: Node) -> Node:
    at, tests = reader.at, []
    if not reader.peek(_LEAD):
        return counting.unless_words(reader, node)
    naming = _Naming(reader)
    named = naming.with_names(node)
    thrown = naming.thrown(named)
    while reader.eat(_LEAD):
        tests.append(reader.test_of(thrown))
    test = joined_by("and", tests)
    # As in "Two dice are thrown. Given that one shows a six, find the chance that they make 7".
    if not is_yes_or_no(named, reader.names.definitions) and reader.eat(rf",?\s*+{OPENING}"):
        # After "given at least one six", "at least two" may count sixes too.
        if _question_of(known := _subject_of(test)) in _COUNTS:
            thrown = thrown._replace(counted=known)
        return Given(reader.test_of(thrown), test, at)
    roll = named if names_in(test) & set(naming.made_up) else node
    return Given(counting.unless_words(reader, roll), test, at)


class _Naming:
    def __init__(self, reader: WordReader) -> None:
        self._reader = reader
        self._splits = bool(_NEEDS_SINGLE_DICE.search(reader.text, reader.at))
        self._pools: list[Node] = []  # each by its name
        self._totals: list[Node] = []  # what "the total" adds up
        self._kept: list[Node] = []  # the sums that stand for keeps
        self._is_one_pool, self._has_a_wait = True, False
        self.made_up: list[str] = []

    def with_names(self, node: Node) -> Node:
        self._is_one_pool = len(_thrown_in(node)) == 1
        return self._named(node)

    def _named(self, node: Node, is_total: bool = True) -> Node:
        """Unless `is_total`, a question looks at the node's dice, so they must stay a pool."""
        match node:
            case Name() if self._reader.names.is_pool(node) and node not in self._pools:
                self._pools.append(node)
                self._totals.append(node)
            case Pool(Number(count), is_plain=True) if self._splits and 1 < count <= len(ORDINALS):
                self._is_one_pool, one = False, replace(node, how_many=Number(1))
                return Together(tuple(self._name(one) for _ in range(count)), node.at)
            case Last(game) if idioms.goal_of(self._reader.defined(game)):
                self.made_up.append((name := self._reader.names.hoisted("the wait", node)).name)
                self._has_a_wait = True
                return name
            case Rule():
                return self._inside(node)
        if isinstance(node, Modifiable) and node.counted and not node.failing:
            pool = self._named(replace(node, counted=None), is_total=False)
            test = counting.test_of_condition(node.counted, node.at)
            return counting.number_passing(self._reader, pool, test, node.at)
        if is_total and (kept := self._before_keeping(node)):
            return kept
        if isinstance(node, Modifiable | Draw):
            return self._name(node)
        is_total = not isinstance(node, Ask | Combined)
        return with_children(node, [self._named(part, is_total) for part in children(node)])

    def _before_keeping(self, node: Node) -> Node | None:
        """Names all the dice, since "one is a 1" is as true of a die that is dropped."""
        if not (isinstance(node, Modifiable) and node.keeps) or node.failing:
            return None
        whole, reader, first = replace(node, keeps=()), self._reader, len(self._totals)
        if getattr(node, "later", ()) or (size := keeping.dice_left(whole)) is None:
            return None
        pool, (skipped, left) = self._named(whole), kept_ranks(node.keeps, size)

        def end(which: str, dice: int) -> Node:
            return lists.asked(reader, which, [pool], node.at, Number(dice))

        if skipped and skipped + left < size:
            kept: Node = minus(end("highest", skipped + left), end("highest", skipped))
        else:
            kept = end("lowest" if skipped else "highest", left)
        # "The total" of "the higher of two dice" is that of both.
        if left > 1 or _HAS_ADVANTAGE.search(reader.text):
            self._totals[first:] = [kept]
        self._kept.append(kept)
        return kept

    def _inside(self, rule: Rule) -> Node:
        """A name of the rule's own gives way to the line's name for the same dice."""
        is_total = idioms.name_of(rule) in (idioms.TESTED, idioms.SQUARED)
        named = {Name(name): self._named(node, is_total) for name, node in rule.definitions}
        same: dict[Node, Node] = {k: v for k, v in named.items() if isinstance(v, Name | Together)}
        kept = (Definition(k.name, replaced(v, same)) for k, v in named.items() if k not in same)
        inner = Rule(tuple(kept), replaced(self._named(rule.body), same), rule.words)
        return inner if inner.definitions else inner.body

    def _name(self, pool: Node) -> Name:
        noun, place = "draw" if isinstance(pool, Draw) else "throw", len(self._pools)
        self._reader.check_length(place)
        if not self._is_one_pool:
            noun = "die" if getattr(pool, "how_many", None) == Number(1) else noun
            noun = f"{ORDINALS[place]} {noun}" if place < len(ORDINALS) else f"{noun} {place + 1}"
        name = self._reader.names.hoisted(f"the {noun}", pool)
        self._pools.append(name)
        self._totals.append(name)
        self.made_up.append(name.name)
        return name

    def thrown(self, named: Node) -> Referents:
        it, pools = _subject_of(named), self._pools
        if not pools:
            return Referents(it, it, it, is_a_wait=self._has_a_wait)
        dice = hands.together(self._reader, pools, self._reader.at)
        natural = added(self._totals)
        total = it if isinstance(it, Sum) and it not in self._kept else natural
        asked = _question_of(it) if it is not named else ""
        count = it if asked in _COUNTS else None
        return Referents(
            total if asked in _PATTERNS else it, total, dice, tuple(pools), natural, count
        )


def _question_of(node: Node) -> str:
    return node.question if isinstance(node, Ask) else ""


def _thrown_in(node: Node) -> list[Node]:
    if isinstance(node, Modifiable | Draw):
        return [node]
    return [pool for part in children(node) for pool in _thrown_in(part)]


def _subject_of(node: Node) -> Node:
    """The roll that a question is about, or else the roll itself."""
    match node:
        case Comparison(left=Remainder(left)) | Comparison(left=left):
            return left
        case Logic(parts=(first, *_)):
            return _subject_of(first)
        case Rule(definitions=(only,), body=Logic() | Comparison()):
            return only.node
    return node
