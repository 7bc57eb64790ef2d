"""What a phone says to the server, and what it is told back."""

from typing import NamedTuple

from dicelab import limits
from dicelab.ui.classroom.questions import Choice
from dicelab.ui.classroom.rooms.entering import Seat
from dicelab.ui.classroom.rooms.identity import ID_LENGTH, tidy_code
from dicelab.ui.classroom.rooms.phone import Tap
from dicelab.ui.classroom.rooms.round import Round


class Message(NamedTuple):
    """Each is complete, so that it means the same to a server that has just started."""

    token: str  # by which a room knows this phone
    code: str
    room_id: str  # "" if the code was typed, and the phone has not been in that room
    receipt: object
    taps: list[Tap]  # those that the receipt does not cover, oldest first


def message_from(said: object) -> Message | None:
    match said:
        case {"token": str(token), "code": str(code), **rest}:
            room_id, taps = str(rest.get("id") or ""), rest.get("taps")
            taps = taps[: limits.ACTIONS_AT_ONCE] if isinstance(taps, list) else []
            return Message(
                token[: limits.PHONE_TOKEN_LENGTH],
                tidy_code(code),
                room_id[:ID_LENGTH],
                rest.get("receipt"),
                list(filter(None, map(_tap_from, taps))),
            )
    return None


def _tap_from(said: object) -> Tap | None:
    match said:
        case [int(made), str(asked), "guess" | "roll" | "undo" as kind, int(value), int(pile)]:
            if made <= limits.NUMBER:
                return Tap(int(made), asked, kind, int(value), pile)  # `true` is an int too
    return None


def view_of(seat: Seat) -> dict[str, object]:
    room, phone = seat.room, seat.phone
    with room.lock:
        view: dict[str, object] = {
            "code": room.code,
            "id": room.id,
            "phone": phone.number,
            "now": room.now(),
            "lastTap": phone.last_tap,
            "receipt": seat.receipt(),
            "isLocked": room.is_locked,
            "notice": seat.notice(),
        }
        if not room.is_asking:
            return view
        asked = room.round
        part = _rolling(asked) if asked.is_rolling else _guessing(asked, phone.number)
        return view | {"about": asked.poll.about, "round": asked.key} | part


def _guessing(asked: Round, phone: int) -> dict[str, object]:
    """Nothing of the answer is sent before the reveal."""
    question = asked.poll.question
    assert question
    view: dict[str, object] = {
        "words": question.words,
        "options": question.options if isinstance(question, Choice) else (),
        "low": question.guesses[0],
        "high": question.guesses[-1],
        "unit": "" if isinstance(question, Choice) else question.unit,
        "guess": asked.guesses.get(phone),
    }
    if asked.is_revealed:
        verdict = f"{question.verdict(asked.guesses[phone])} " if phone in asked.guesses else ""
        view |= {"answer": question.written_answer(), "explanation": verdict + question.answer}
    return view


def _rolling(asked: Round) -> dict[str, object]:
    """The phone's own rolls are in its receipt."""
    piles = [
        {"name": pile.name, "colour": pile.colour, "outcomes": pile.outcomes, "all": everyone}
        for pile, everyone in zip(asked.poll.rolls.piles, asked.counts())
    ]
    return {"words": asked.poll.rolls.instructions, "piles": piles}
