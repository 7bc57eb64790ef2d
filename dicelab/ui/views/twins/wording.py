"""The page's questions and answers, in sentences."""

from collections import Counter

from dicelab import Gathered
from dicelab.notation.english.read_back import listed, spelled
from dicelab.search.twins.factors import primes_of
from dicelab.search.twins.find import DiceSet
from dicelab.ui.render.markup import Html, big, joined
from dicelab.ui.render.sentences import dice_in_words, read_back
from dicelab.ui.views.twins.parts import parts_of
from dicelab.ui.views.twins.question import TwinQuestion


def dice_wanted(question: TwinQuestion) -> str:
    lowest = question.puzzle.lowest_face
    return dice_in_words(question.puzzle.sides) + (f" from {lowest:,} up" if lowest != 1 else "")


def target_in_words(question: TwinQuestion) -> str:
    own = tuple(map(len, question.puzzle.ordinary or ()))
    if question.is_typed:
        return "the target"
    return "the ordinary dice" if own == question.puzzle.sides else dice_in_words(own)


def setting_out(question: TwinQuestion) -> str:
    """The puzzle, for somebody who cannot see the page."""
    target = question.target
    return f"{target.name}: {read_back(target)} We may renumber {dice_wanted(question)}."


def asked(question: TwinQuestion) -> str:
    return (
        f"Can new numbers on {dice_wanted(question)} give every total "
        f"the same chance as {target_in_words(question)}?"
    )


def verdict(question: TwinQuestion, found: Gathered) -> tuple[str, str, str]:
    """A word, a number, and the rest of the sentence."""
    count, dice = len(found.by_largest_face), dice_wanted(question)
    other, target = "other " if found.has_ordinary else "", target_in_words(question)
    if not count and found.cut_short:
        return "Not known.", "", f"The search reached {found.cut_short} with none found."
    if not count:
        return "No.", "", f"No {other}way of numbering {dice} rolls like {target}."
    ways, give = ("way", "gives") if count == 1 else ("ways", "give")
    claim = f"{other}{ways} to number {dice} {give} every total the same chance as {target}."
    return "Yes:", how_many(found), claim


def plain_answer(question: TwinQuestion, found: Gathered) -> str:
    return " ".join(filter(None, verdict(question, found)))


def answer(question: TwinQuestion, found: Gathered) -> Html:
    *loud, rest = verdict(question, found)
    return joined(big(" ".join(filter(None, loud))), " ", rest)


def how_many(found: Gathered) -> str:
    return f"{'at least ' if found.cut_short else ''}{len(found.by_largest_face):,}"


def twin_name(number: int, found: Gathered) -> str:
    return "The twin" if how_many(found) == "1" else f"Twin {number:,} of {how_many(found)}"


def made_of(question: TwinQuestion, twin: DiceSet) -> str:
    """What a set is, if it is only smaller twins and dice that were left alone."""
    if not (parts := parts_of(twin, question.puzzle.ordinary or ())):
        return ""
    said = []
    for size, count in Counter(parts.groups).items():
        number, s = ("a", "") if count == 1 else (spelled(count), "s")
        said.append(
            f"{number} twin pair{s}" if size == 2 else f"{number} twin set{s} of {spelled(size)}"
        )
    if parts.kept and question.is_typed:
        said.append(f"{spelled(parts.kept)} of the target's own dice")
    elif parts.kept:
        said.append(
            "an ordinary die" if parts.kept == 1 else f"{spelled(parts.kept)} ordinary dice"
        )
    return f"Just {listed(said)}."


def why_no_twin(question: TwinQuestion, found: Gathered) -> str:
    sides = question.puzzle.sides
    if found.reason:
        return found.reason
    is_ordinary = set(question.puzzle.shown or ()) == {tuple(range(1, sides[0] + 1))}
    if is_ordinary and primes_of(sides[0]) == (sides[0],):
        return (
            f"Twins swap building blocks. But {sides[0]} is a prime number, "
            "so each die needs its one block whole, and has nothing to swap."
        )
    return (
        "Every other way of sharing out the target's building blocks leaves some die with the "
        "wrong number of faces, or with a negative number of one face."
    )


def search_python(target: str, sides: tuple[int, ...], lowest: int) -> str:
    return (
        "from dicelab import find_dice\n\n"
        f"for dice in find_dice({target!r}, sides={sides}, lowest_face={lowest}):\n"
        "    print(dice)"
    )
