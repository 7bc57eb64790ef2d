"""What a phone says to the server, and what it is told back."""

from typing import NamedTuple

from dicelab import limits
from dicelab.ui.classroom.questions import Choice
from dicelab.ui.classroom.rooms.directory import tidy_code
from dicelab.ui.classroom.rooms.room import TAPS_AT_ONCE, Room, Tap
from dicelab.ui.classroom.rooms.round import Round


class Message(NamedTuple):
    id: int
    token: str  # by which a room knows this phone
    code: str
    taps: list[Tap]


def message_from(said: object) -> Message | None:
    match said:
        case {"id": int(number), "token": str(token), "code": str(code), "taps": list(sent)}:
            taps = [tap for each in sent[:TAPS_AT_ONCE] if (tap := _tap_from(each))]
            return Message(number, token[: limits.PHONE_TOKEN_LENGTH], tidy_code(code), taps)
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
