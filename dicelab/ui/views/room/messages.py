"""What a phone says to the server, and what it is told back."""

from typing import NamedTuple

from dicelab import limits
from dicelab.ui.classroom.questions import Choice
from dicelab.ui.classroom.rooms.directory import tidy_code
from dicelab.ui.classroom.rooms.room import Room, Tap
from dicelab.ui.classroom.rooms.round import Round


class Message(NamedTuple):
    token: str  # by which a room knows this phone
    code: str
    tap: Tap | None  # None when the phone only joins


def message_from(said: object) -> Message | None:
    match said:
        case {"token": str(token), "code": str(code), **rest}:
            tap = _tap_from(rest.get("tap"))
            return Message(token[: limits.PHONE_TOKEN_LENGTH], tidy_code(code), tap)
    return None


def _tap_from(said: object) -> Tap | None:
    match said:
        case [int(number), str(asked), "guess" | "roll" | "undo" as kind, int(value), int(pile)]:
            return Tap(number, asked, kind, value, pile)
    return None


def view_of(room: Room, phone: int) -> dict[str, object]:
    with room.lock:
        asked = room.round
        part = _rolling(asked, phone) if asked.is_rolling else _guessing(asked, phone)
        heading = {"title": asked.poll.title, "about": asked.poll.about, "round": asked.key}
        return {"code": room.code, "phone": phone, "isLocked": room.is_locked} | heading | part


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
        view |= {"answer": question.written_answer(), "explanation": question.answer}
    return view


def _rolling(asked: Round, phone: int) -> dict[str, object]:
    piles = [
        {"name": p.name, "colour": p.colour, "outcomes": p.outcomes, "mine": mine, "all": everyone}
        for p, mine, everyone in zip(asked.poll.rolls.piles, asked.counts(phone), asked.counts())
    ]
    return {"words": asked.poll.rolls.instructions, "piles": piles}
