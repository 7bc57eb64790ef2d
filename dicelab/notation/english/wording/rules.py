"""Named rolls and repeats in words. A repeat takes a few sentences of its own."""

from collections.abc import Sequence

from dicelab.notation.english import idioms
from dicelab.notation.english.phrases import listed, spelled, times
from dicelab.notation.english.wording.claims import claim, phrase
from dicelab.notation.english.wording.pools import as_dice, pool_item
from dicelab.notation.english.wording.speaker import Speaker
from dicelab.notation.tree.formulas import fixed_value
from dicelab.notation.tree.nodes import ROUNDS, AnyPool, Definition, Last, Name, Number, Repeat
from dicelab.notation.tree.walk import children


def after_definitions(say: Speaker, definitions: Sequence[Definition]) -> str:
    """Up to where the roll that uses them begins."""
    words = ""
    for name, node in definitions:
        if not isinstance(node, Repeat):
            roll = as_dice(say, node)
            say.define(name, node)
            words += f"{roll}, and call that {say.label(name)}; "
        elif idioms.goal_of(node):
            say.define(name, node)  # it is read out where its number of throws is used
        else:
            words += f"{repeat_words(say, node)}. When the rounds are over, "
    return words


def repeat_words(say: Speaker, game: Repeat) -> str:
    starts, changes = [], []
    for name, first, following in game.numbers:
        if name == ROUNDS:
            continue  # the parser adds it, and it only counts
        shown = say.label(name)
        # A start's slider has the number's own name, which need not be said twice.
        is_own = isinstance(first, Number) and first.name == name
        starts.append(f"{shown} at {fixed_value(first) if is_own else say.item(first)}")
        if following != Name(name):
            changes.append(f"{shown} becomes {phrase(say, following)}")
    start = f"start with {listed(starts)}. Play" if starts else "play"
    words = f"{start} rounds until {claim(say, game.until)}"
    if not changes:
        return words
    change = f"{'at the same moment, ' * (len(changes) > 1)}{', and '.join(changes)}"
    if not (rolls := after_definitions(say, game.definitions).removesuffix("; ")):
        return f"{words}. In each round, {change}"
    return f"{words}. In each round, {rolls}. Then{',' * (len(changes) > 1)} {change}"


def waiting_words(say: Speaker, last: Last) -> str:
    """Nothing, unless this is how long one of the repeats of `idioms` takes."""
    game = say.named.get(last.game.name)
    if not (isinstance(game, Repeat) and (goal := idioms.goal_of(game))):
        return ""
    number, count = goal
    if number == idioms.SEEN:
        return f"count the throws of one {spelled(count)}-sided die until every face has come up"
    [(name, roll)], test = game.definitions, children(game.numbers[0].next)[-1]
    say.named[name] = roll
    thrown = pool_item(say, roll) if isinstance(roll, AnyPool) else say.item(roll)
    if number == idioms.TOTAL:
        return f"count the throws of {thrown} until the running total is at least {count}"
    often = f", {times(count)} in {'a row' if number == idioms.RUN else 'all'}," * (count > 1)
    return f"count the throws of {thrown} until{often} {claim(say, test)}"


def last_words(say: Speaker, last: Last) -> str:
    if words := waiting_words(say, last):
        return f"({words})"
    if last.number == ROUNDS:
        return "the number of rounds"
    return f"the final value of {say.label(last.number)}"
