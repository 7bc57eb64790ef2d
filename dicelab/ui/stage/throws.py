"""A watched trial as the browser draws it: its dice, its discarded throws and its rounds."""

from collections.abc import Sequence
from itertools import groupby

from dicelab import limits
from dicelab.notation.tree.nodes import ROUNDS
from dicelab.simulation.record import Fallen, Record, RecordedDie, RecordedGame
from dicelab.ui.stage.hands import Json, kind_key
from dicelab.ui.stage.number_roles import label_of, role_of


def dice_data(dice: Sequence[Fallen | RecordedDie], names_kinds: bool = False) -> Json:
    """Each die's kind is told, in runs, unless the dice are numbered and all alike."""
    drawn = dice[: limits.STAGE_DICE]
    data: Json = {"faces": [die.face for die in drawn]}
    runs = [(die, len(list(run))) for die, run in groupby(each.die for each in drawn)]
    if names_kinds or len(runs) > 1 or any(die and die.words for die, _ in runs):
        data["kinds"] = [[kind_key(die) if die else None, count] for die, count in runs]
    if dropped := [place for place, die in enumerate(drawn) if not die.counts]:
        data["dropped"] = dropped
    if more := len(dice) - len(drawn):
        data["more"] = more
    return data


def record_data(record: Record, is_brief: bool = False) -> Json:
    """`is_brief` leaves out the discards, and all but the last round, and keeps their counts."""
    data = _sides(record.dice, bool(record.discarded or record.games)) | {"total": record.total}
    if record.discarded:
        discards = [] if is_brief else [_sides(each.dice, True) for each in record.discards]
        data |= {"discarded": record.discarded, "discards": discards}
    if record.games:
        data["games"] = [_game(game, is_brief) for game in record.games]
    return data


def _sides(dice: Sequence[RecordedDie], names_kinds: bool) -> Json:
    """Dice that oppose the others come last, and paired dice stand in the order of their pairs."""
    ranked = sorted(dice, key=lambda die: (0, -die.face) if die.is_paired else (1, 0))
    own, opposing = ([die for die in ranked if die.is_opposing == side] for side in (False, True))
    if not opposing:
        return dice_data(own, names_kinds)
    own, opposing = own[: limits.STAGE_DICE // 2], opposing[: limits.STAGE_DICE // 2]
    more = len(dice) - len(own) - len(opposing)
    return dice_data(own + opposing, True) | {"opposing": len(opposing), "more": more}


def _game(game: RecordedGame, is_brief: bool) -> Json:
    """Numbers share the scale `top`. The count of rounds is a heading, and gets no bar."""
    repeat = game.repeat
    shown = {place: each for place, each in enumerate(repeat.numbers) if each.name != ROUNDS}
    names = [each.name for each in shown.values()]
    rounds = [
        _sides(each.dice, True)
        | _feeds(each.dice, names)
        | {"round": each.number, "values": [each.values[n] for n in shown]}
        for each in game.rounds[-1 if is_brief else 0 :]
    ]
    top = max((abs(each.values[n]) for each in game.rounds for n in shown), default=0)
    return {
        "names": [label_of(each, repeat) for each in shown.values()],
        "roles": [role_of(each, repeat) for each in shown.values()],
        "top": max(1, top),
        "rounds": rounds,
    }


def _feeds(dice: Sequence[RecordedDie], names: list[str]) -> Json:
    """The place of the number that each die was thrown for. Opposing dice have sides already."""
    if len(names) < 2 or len(dice) > limits.STAGE_DICE or any(die.is_opposing for die in dice):
        return {}
    places = [names.index(die.feeds) if die.feeds in names else None for die in dice]
    return {"feeds": places} if any(place is not None for place in places) else {}
