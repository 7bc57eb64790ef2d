"""Each kind of pool in words: how it is rolled, drawn or made from others."""

from typing import assert_never

from dicelab.notation.english.phrases import listed, spelled, times
from dicelab.notation.english.wording.claims import about, claim, predicate
from dicelab.notation.english.wording.dice import bag_words, dice_words
from dicelab.notation.english.wording.speaker import PLURALS, Speaker
from dicelab.notation.english.wording.steps import keep_words, scoring_words, step_words
from dicelab.notation.tree.nodes import (
    AnyPool,
    BestRerolls,
    Die,
    Draw,
    Face,
    Group,
    Name,
    Node,
    Number,
    Only,
    Pool,
    Symbols,
    Together,
    Without,
)
from dicelab.notation.tree.steps import Explode, Keep, changes_faces


def pool_words(say: Speaker, pool: AnyPool, adds_up: bool) -> str:
    match pool:
        case Pool():
            return ", ".join(_pool_steps(say, pool, adds_up))
        case Group():
            return ", ".join(_group_steps(say, pool, adds_up))
        case Draw(how_many=Number(1)):
            return f"draw one from {bag_words(pool.bag)}"
        case Draw(how_many=how_many):
            if isinstance(how_many, Number):
                count = spelled(how_many.value)
            else:
                count = f"as many as {say.item(how_many)} shows"
            words = f"draw {count} from {bag_words(pool.bag)}, without putting any back"
        case BestRerolls():
            words = f"roll {dice_words(say, pool.pool)}, rethrow any of them"
            words += (
                f" {'up to ' * (pool.rethrows != 1)}{times(pool.rethrows)} with the best choices"
            )
        case Together():
            words = f"put {pool_list(say, pool.pools)} together"
        case Only():
            words = f"take only the {passing(say, pool)}"
        case Without():
            words = f"take what is left of {pool_item(say, pool.pool)} after each "
            words += f"{say.piece(pool.other)} of {pool_item(say, pool.other)} cancels an equal one"
        case Symbols():
            return as_dice(say, pool.pool)  # `piece` says that it is the symbols that count
        case _:
            assert_never(pool)
    return words + ", add them up" * adds_up


def as_dice(say: Speaker, node: Node) -> str:
    """A roll whose dice stay on the table."""
    return pool_words(say, node, adds_up=False) if isinstance(node, AnyPool) else say.first(node)


def pool_noun(say: Speaker, node: Node) -> str:
    if isinstance(node, Symbols):
        return pool_noun(say, node.pool)
    if isinstance(node, Pool) and node.is_plain and isinstance(node.die, Die):
        return dice_words(say, node)
    return say.noun(node) if isinstance(node, Name) else f"({as_dice(say, node)})"


def pool_item(say: Speaker, node: Node) -> str:
    """With brackets round a list of faces, which could run on into what follows."""
    noun = pool_noun(say, node)
    return f"({noun})" if noun[0] != "(" and " with " in noun else noun


def pool_list(say: Speaker, pools: tuple[Node, ...]) -> str:
    return listed([pool_item(say, each) if pools[1:] else pool_noun(say, each) for each in pools])


def passing(say: Speaker, only: Only) -> str:
    """As in "dice in p that are even"."""
    found = about(Face(), only.test)
    which = f"that are {predicate(say, found)}" if found else f"for which ({claim(say, only.test)})"
    return f"{PLURALS[say.piece(only)]} in {pool_noun(say, only.pool)} {which}"


def _pool_steps(say: Speaker, pool: Pool, adds_up: bool) -> list[str]:
    verb = "toss" if isinstance(pool.die, Die) and pool.die.is_coin else "roll"
    words, is_many = [f"{verb} {dice_words(say, pool)}"], pool.how_many != Number(1)
    shown: Node | None = pool.die
    usual = len(pool.steps) - len(pool.later)
    is_single = False
    for place, step in enumerate(pool.steps):
        # English takes steps in the usual order, unless "then" says otherwise.
        is_late = place >= max(1, usual) and not isinstance(step, Keep)
        words.append("then " * is_late + step_words(step, shown))
        if isinstance(step, Keep):
            is_single = step.keeps and step.dice == 1
        elif isinstance(step, Explode) and not step.into_same_die:
            is_many, is_single = True, False
        if changes_faces(step):
            shown = None
    return words + scoring_words(pool, shown, adds_up and is_many and not is_single)


def _group_steps(say: Speaker, group: Group, adds_up: bool) -> list[str]:
    members = listed([say.item(member) for member in group.members])
    is_single = bool(group.keeps) and group.keeps[-1].keeps and group.keeps[-1].dice == 1
    scoring = scoring_words(group, None, adds_up and not is_single)
    return [f"take {members}", *map(keep_words, group.keeps), *scoring]
