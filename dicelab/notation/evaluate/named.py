"""A rule's chances. A roll that is used twice is settled first, case by case.

Going through cases is slow, so it is avoided where possible: a name that is used once is replaced
by its roll, and parts that share no name stay independent, which lets the fast sums add them.
"""

from collections import Counter
from collections.abc import Iterator, Sequence

from dicelab.budget import spend
from dicelab.errors import DiceError, LimitError
from dicelab.exact.cost import Ways
from dicelab.exact.tables import checked, mixed
from dicelab.notation.evaluate.conditioning import CautiousViews, Template, Views
from dicelab.notation.evaluate.pools.linked import Namer, linked
from dicelab.notation.evaluate.pools.modified import WaysFor
from dicelab.notation.tree.build import plus
from dicelab.notation.tree.nodes import (
    Ask,
    Choice,
    Combined,
    Definition,
    Die,
    Logic,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Rule,
    Sum,
    Term,
    signed_terms,
)
from dicelab.notation.tree.walk import (
    children,
    count_parts,
    names_in,
    needed,
    parts_of,
    rewritten,
    standalone,
    with_children,
)

_STEPS_A_PART = 250
_SHORT = 20


def rule_ways(rule: Rule, ways_for: WaysFor) -> Ways:
    size = count_parts(rule)
    spend(_STEPS_A_PART * size)
    rule = _unshadowed(rule)
    definitions, body = with_single_uses_written_out(needed(rule.definitions, rule.body), rule.body)
    if not definitions:
        return ways_for(body)
    spend(_STEPS_A_PART * size * len(definitions) / 4)
    if apart := _taken_apart(definitions, body):
        return ways_for(apart)
    template, found = _settled(definitions, body, size, ways_for)

    def cases() -> Iterator[tuple[int, Ways]]:
        for seen, ways in found.items():
            spend(60 * size)
            yield ways, ways_for(template(seen))

    return checked(mixed(cases()))


def choice_ways(choice: Choice, ways_for: WaysFor) -> Ways:
    """A test or an outcome that cannot be reached is not worked out, so its faults do not count."""
    reached, rest = [], choice.outcomes[-1]
    for test, outcome in zip(choice.tests, choice.outcomes):
        ways = ways_for(test)
        no = ways.get(0, 0)
        if not no:
            rest = outcome
            break
        if yes := sum(ways.values()) - no:
            reached.append((yes, outcome, no))
    result = ways_for(rest)
    for yes, outcome, no in reversed(reached):
        result = checked(mixed([(yes, ways_for(outcome)), (no, result)]))
    return result


def as_choice(logic: Logic) -> Choice:
    no, yes = Number(0), Number(1)
    if logic.word == "not":
        return Choice(logic.parts, (no, yes))
    if logic.word == "or":
        return Choice(logic.parts, (*[yes] * len(logic.parts), no))
    failures = tuple(Choice((part,), (no, yes)) for part in logic.parts)
    return Choice(failures, (*[no] * len(failures), yes))


def with_single_uses_written_out(
    definitions: Sequence[Definition], body: Node
) -> tuple[list[Definition], Node]:
    uses: Counter[str] = Counter()
    for part in parts_of(Rule(tuple(definitions), body)):
        if isinstance(part, Name):
            uses[part.name] += 1
        elif isinstance(part, Pool):
            uses.update(names_in(part.die))  # a die is thrown many times
        elif isinstance(part, Only):
            uses.update(names_in(part.test))  # one value serves for all the dice
    written: dict[str, Node] = {}

    def written_out(node: Node) -> Node:
        return rewritten(node, lambda part: written.get(part.name) if type(part) is Name else None)

    shared = []
    for name, node in definitions:
        node = written_out(node) if written else node
        if uses[name] == 1 or _is_cheap_to_repeat(node):
            written[name] = node
        else:
            shared.append(Definition(name, node))
    return shared, written_out(body) if written else body


def _unshadowed(rule: Rule) -> Rule:
    """With new names for the definitions that an inner rule has too.

    The parser calls the middle of every `1 <= d6 <= 4` by one name. Two such tests are nested once
    a definition is written out, and the inner one never reads the outer one's roll.
    """
    inner = {
        name
        for part in parts_of(rule)
        if isinstance(part, Rule) and part is not rule
        for name, _ in part.definitions
    }
    new = {name: f"{name}'" for name, _ in rule.definitions if name in inner}
    if not new:
        return rule

    def renamed(node: Node, names: dict[str, str]) -> Node:
        if isinstance(node, Name):
            return Name(names.get(node.name, node.name), node.at)
        if isinstance(node, Rule):
            names = {old: names[old] for old in names.keys() - dict(node.definitions).keys()}
        return with_children(node, [renamed(child, names) for child in children(node)])

    definitions = [Definition(new.get(name, name), renamed(n, new)) for name, n in rule.definitions]
    return _unshadowed(Rule(tuple(definitions), renamed(rule.body, new)))


def _is_cheap_to_repeat(node: Node) -> bool:
    """Whether it is a number, or a short formula of one name that must be settled anyway."""
    if isinstance(node, Number):
        return True
    parts, names = list(parts_of(node)), names_in(node)
    is_formula = len(parts) <= _SHORT and not any(isinstance(p, Pool | Die | Rule) for p in parts)
    return is_formula and len(names) == 1


def _taken_apart(definitions: list[Definition], body: Node) -> Node | None:
    """The same roll with each definition moved into the one part that needs it, if that can be."""
    if isinstance(body, Rule):
        return Rule((*definitions, *body.definitions), body.body)
    if isinstance(body, Combined):
        return None
    if isinstance(body, Sum):
        sums = _independent_sums(definitions, body)
        if len(sums) == 1:
            return None
        return plus(*(standalone(definitions, each) for each in sums))
    parts = children(body)
    fixed = body.pools if isinstance(body, Ask) else parts[1:] if isinstance(body, Pool) else ()
    used = [name for part in parts for name, _ in needed(definitions, part)]
    if not parts or any(map(names_in, fixed)) or len(used) > len(set(used)):
        return None
    return with_children(body, [standalone(definitions, part) for part in parts])


def independent_groups(definitions: Sequence[Definition], parts: Sequence[Node]) -> list[list[int]]:
    """The places of the parts, in groups that rest on no name in common."""
    groups: list[tuple[set[str], list[int]]] = []
    for place, part in enumerate(parts):
        names, places = {name for name, _ in needed(definitions, part)}, [place]
        for group in [group for group in groups if group[0] & names]:
            groups.remove(group)
            names, places = names | group[0], group[1] + places
        groups.append((names, places))
    return [places for _, places in groups]


def _independent_sums(definitions: list[Definition], body: Sum) -> list[Sum]:
    """The terms that read no name stay in one sum, which has fast methods for them."""
    named: list[Term] = []
    free: list[Term] = []
    for sign, node in signed_terms(body):
        (named if needed(definitions, node) else free).append(Term("+" if sign > 0 else "-", node))
    groups = independent_groups(definitions, [term.node for term in named])
    sums = [Sum(tuple(named[place] for place in group)) for group in groups]
    return [*sums, Sum(tuple(free))] if free else sums


def _settled(
    definitions: list[Definition], body: Node, size: int, ways_for: WaysFor
) -> tuple[Template, dict[tuple[Node, ...], int]]:
    """The rule as a function of the next name's case, and those cases."""
    named = Namer(definitions, body)
    # A pool that was only just named is not settled alone, since it would be named again.
    groups = [
        group
        for group in linked(named.definitions, named.body)
        if not named.new_pools.issuperset(name for name, _ in group)
    ]
    views, template = _next_to_settle(groups, named.definitions, named.body, size, Views)
    if views.needs_the_dice and named.new_pools:
        # The new names would only multiply the hands to be listed.
        views, template = _next_to_settle(linked(definitions, body), definitions, body, size, Views)
    try:
        return template, views.cases(ways_for)
    except LimitError:
        raise
    except DiceError as fault:
        # It may lie in a branch that is never taken with the dice that cause it.
        try:
            groups = linked(definitions, body)
            views, template = _next_to_settle(groups, definitions, body, size, CautiousViews)
            return template, views.cases(ways_for)
        except LimitError:
            raise fault from None


def _next_to_settle(
    groups: list[list[Definition]],
    definitions: list[Definition],
    body: Node,
    size: int,
    kind: type[Views],
) -> tuple[Views, Template]:
    """One of the groups, and if possible one whose very dice are not needed."""
    for settled in groups:
        spend(_STEPS_A_PART * size)
        views, names = kind(*settled[0], *settled[1:]), dict(settled)
        others = tuple(each for each in definitions if each.name not in names)
        template = views.template(Rule(others, body) if others else body)
        if not views.needs_the_dice:
            break
    return views, template
