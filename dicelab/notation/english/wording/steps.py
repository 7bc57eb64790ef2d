"""What is done to a pool's dice, in plain words."""

from dicelab.notation.english.phrases import listed, spelled
from dicelab.notation.tree.nodes import Die, Group, Node, Pool
from dicelab.notation.tree.steps import Clamp, Condition, Explode, Failing, Keep, Reroll, Step

TEST_WORDS = {
    ">=": "at least",
    "<=": "at most",
    ">": "more than",
    "<": "less than",
    "=": "exactly",
    "!=": "not",
}
_FAILURES = {
    "one less": "take away 1 for {}",
    "minus one": "score {} as -1",
    "minus face": "subtract {} instead",
}


def step_words(step: Step, die: Node | None) -> str:
    match step:
        case Reroll():
            how_often = "once" if step.once else "until it shows something else"
            return f"reroll {_each(step.on, die)} {how_often}"
        case Explode():
            return _explosion(step, die)
        case Clamp(bound=bound, value=value):
            return f"treat anything {'below' if bound == 'min' else 'above'} {value} as {value}"
    return keep_words(step)


def _explosion(step: Explode, die: Node | None) -> str:
    on = step.on
    if on is None and isinstance(die, Die):
        on = Condition("=", die.highest)
    action = "throw again and add to the same die" if step.into_same_die else "roll an extra die"
    action += " (rerolled in the same way)" if step.reroll else ""
    action += f" (less {step.penalty})" if step.penalty else ""
    words = f"{action} for {_each(on, die) if on else 'each top result'}"
    words += " (once only)" if step.once else ""
    return words if step.most is None else f"{words} (at most {spelled(step.most)} in all)"


def scoring_words(node: Pool | Group, die: Node | None, adds_up: bool) -> list[str]:
    failing: Failing | None = node.failing
    failures = [_FAILURES[failing.cost].format(_each(failing.on, die))] if failing else []
    if node.counted:
        return [f"count {_each(node.counted, die)}", *failures]
    return failures + ["add them up"] * adds_up


def keep_words(keep: Keep) -> str:
    which = f"{'keep' if keep.keeps else 'drop'} the {'highest' if keep.highest else 'lowest'}"
    return which if keep.dice == 1 else f"{which} {spelled(keep.dice)}"


def _each(condition: Condition, die: Node | None) -> str:
    """The faces that a condition picks, by name where the die is known."""
    if condition.others:
        return listed([_each(part, die) for part in condition.alternatives])
    if condition.test == "remainder":
        return f"each {'odd' if condition.value else 'even'} result"
    in_general = f"each result that is {TEST_WORDS[condition.test]} {condition.value}"
    if not isinstance(die, Die) or len(die.faces) > 100:
        return in_general
    # Only the ends of a stretch, and the faces beside the condition's value, can bound a match.
    ends = {
        face
        for low, high, _ in die.faces
        for edge in (low, high, condition.value)
        for face in range(max(low, edge - 5), min(high, edge + 5) + 1)
    }
    faces = sorted(filter(condition.matches, ends))
    if not faces:
        return f"{in_general} (there is none)"
    if len(faces) <= 4:
        return f"each {listed([str(face) for face in faces], 'or')}"
    return in_general if condition.test == "!=" else f"each face from {faces[0]} to {faces[-1]}"
