"""Bots' spellings, with no dialect: Dice Maiden's options, Avrae's drop, Rollem's count."""

import re
from dataclasses import replace

from dicelab.notation.parser import modifiers
from dicelab.notation.parser.reader import Reader
from dicelab.notation.tree.nodes import Die, Pool
from dicelab.notation.tree.steps import Condition, Explode, Failing, Keep, Reroll
from dicelab.notation.tree.walk import with_explosion, with_keep

_OPTION = re.compile(r"i?e(?![a-z])|(?:ir|kl|[tfkrd])(?=[0-9])")
_OPTIONS = re.compile(rf"(?: *+(?:(?:{_OPTION.pattern})[0-9]*+)++(?!\w))++")
# The other options, and an e that touches its dice, mean something without Dice Maiden.
_ONLY_MAIDEN = re.compile(r"[tfi]| e")
_CLASHING = {"e": "ie", "ie": "e", "r": "ir", "ir": "r", "k": "kl", "kl": "k"}
_AVRAE_DROP = re.compile(r"p([hl])(?=[0-9])")
_ROLLEM_TESTS = {">>": ">=", "<<": "<="}


def with_modifiers(reader: Reader, pool: Pool) -> Pool:
    """The dice just read, with our own modifiers or a bot's."""
    if not _maiden_options_end(reader):
        pool = _with_avrae_drops(reader, modifiers.with_modifiers(reader, pool))
    if end := _maiden_options_end(reader):
        return _with_maiden_options(reader, pool, end)
    return pool if pool.counted else _with_rollem_count(reader, pool)


def _maiden_options_end(reader: Reader) -> int | None:
    """Where the options that are next end, if one of them can only be Dice Maiden's."""
    found = _OPTIONS.match(reader.text, reader.last_end)
    return found.end() if found and _ONLY_MAIDEN.search(found[0]) else None


def _maiden_options(reader: Reader, end: int) -> dict[str, int | None]:
    """Each option with its number, in the order written."""
    options: dict[str, int | None] = {}
    while reader.at < end and (found := reader.match(_OPTION)):
        at, word = reader.at, found[0]
        if word in options or _CLASHING.get(word) in options:
            reader.fail("Use each kind of Dice Maiden's options once. Remove this one.")
        if word == "d" and options.keys() & {"k", "kl"}:
            reader.fail("Dice Maiden's versions disagree about a drop after a keep. Put it first.")
        reader.take(word)
        options[word] = reader.number("") if reader.touching and reader.at_digit else None
        if options[word] == 0:
            reader.fail("Give this option a number above 0, or leave it out.", at)
    return options


def _with_maiden_options(reader: Reader, pool: Pool, end: int) -> Pool:
    """However they are written, they reroll or explode, then drop, keep and count."""
    at = reader.at
    options = _maiden_options(reader, end)
    if pool.counted or (pool.steps and options.keys() - {"t", "f"}):
        reader.fail("This mixes Dice Maiden's options with other modifiers. Use one kind.", at)
    if options.keys() & {"r", "ir"} and options.keys() & {"e", "ie"}:
        reader.fail(
            "Dice Maiden's versions disagree about rerolling dice that explode. "
            "To reroll the extra dice too, write it as in 4d6ro<=2!.",
            at,
        )
    if "f" in options and "t" not in options:
        reader.fail("Failures need a target number, as in 5d10 t8 f1.", at)
    for word, number in options.items():
        if word in ("e", "ie"):
            on = Condition(">=", number) if number else None
            pool = replace(pool, explode=Explode(on, into_same_die=False, once=word == "e"))
        elif number is not None:
            pool = _with_maiden_option(pool, word, number)
    return with_explosion(pool, pool.explode)


def _with_maiden_option(pool: Pool, word: str, number: int) -> Pool:
    if word in ("r", "ir"):
        return replace(pool, reroll=Reroll(Condition("<=", number), once=word == "r"))
    if word == "t":
        return replace(pool, counted=Condition(">=", number))
    if word == "f":
        return replace(pool, failing=Failing(Condition("<=", number), "one less"))
    return with_keep(pool, Keep(keeps=word != "d", highest=word == "k", dice=number))


def _with_avrae_drops(reader: Reader, pool: Pool) -> Pool:
    ends = ""
    while not pool.counted and (found := reader.match(_AVRAE_DROP)) and reader.touching:
        if found[1] in ends:
            reader.fail("Drop from each end once, as in 5d6pl2ph1. Remove this.")
        ends += found[1]
        reader.take(found[0])
        pool = with_keep(pool, Keep(keeps=False, highest=found[1] == "h", dice=reader.number("")))
        while keep := modifiers.keep(reader):
            pool = with_keep(pool, keep)
        pool = replace(pool, counted=modifiers.count(reader))
    return pool


def _with_rollem_count(reader: Reader, pool: Pool) -> Pool:
    at, sign = reader.at, reader.text[reader.at : reader.at + 2]
    if sign not in _ROLLEM_TESTS:
        return pool
    reader.take(sign)
    if reader.next == "=":
        mend = reader.with_change(reader.at, reader.at + 1, "")
        reader.fail(f"{sign} already includes the number. Remove the =.", mend=mend)
    missing = f"Say which faces count, as in 10d6 {sign} 4."
    counted = Condition(_ROLLEM_TESTS[sign], reader.constant(missing))
    signs = ("+", "-", "*", "/")
    if reader.next in signs or reader.text[: pool.at].rstrip().endswith(signs):
        reader.fail(
            f"In Rollem, arithmetic beside {sign} is done before the count. "
            "To do it afterwards, put the count in brackets.",
            at,
            reader.with_change(
                pool.at, reader.last_end, f"({reader.typed[pool.at : reader.last_end]})"
            ),
        )
    top = pool.die.highest if isinstance(pool.die, Die) else None
    for step in pool.steps:
        if isinstance(step, Explode) and step.on and step.on.test == "=" and step.on.value != top:
            face = step.on.value
            reader.fail(
                f"In Rollem, !{face} explodes on {face} or more, and here on {face} alone. "
                f"Write !>={face}, or count with cs.",
                at,
            )
    return replace(pool, counted=counted)
