"""Stand-ins for the browsers around a room, which do what log.js and backup.js do."""

import json
from fractions import Fraction

from dicelab.ui.classroom.questions import Choice, Pile, Poll, RealRolls
from dicelab.ui.classroom.rooms.backup import changes_since
from dicelab.ui.classroom.rooms.directory import Directory
from dicelab.ui.classroom.rooms.entering import Seat
from dicelab.ui.views.room.joining import seat_for
from dicelab.ui.views.room.messages import message_from, view_of

QUESTION = Choice("Which?", ("Yes", "No"), (0,), "Because.")
DIE = Pile("Die", "#000", tuple("123456"), (Fraction(1, 6),) * 6)
POLL = Poll("A puzzle", "One die", QUESTION, RealRolls("Roll it.", (DIE,)))


def sent(value):
    return json.loads(json.dumps(value))


class Clock:
    """Every reading is a little later than the last."""

    now = 1000.0

    def __call__(self):
        self.now += 0.005
        return self.now


class Presenter:
    def __init__(self, poll=POLL):
        self.clock = Clock()
        self.rooms = Directory(self.clock)
        self.secret = self.rooms.open(poll)
        self.kept = {"restarts": None}
        self.back_up()

    @property
    def room(self):
        return self.rooms.presented(self.secret)

    def back_up(self):
        old = self.kept if self.kept["restarts"] == self.room.restarts else {}
        new = sent(changes_since(self.room, old.get("version", 0)))
        polls = old.get("polls", {}) | new["polls"]
        self.kept = new | {
            "polls": {key: polls[key] for key, *_ in new["rounds"]},
            "phones": old.get("phones", {}) | new["phones"],
        }

    def crash(self):
        self.rooms = Directory(self.clock)

    def come_back(self):
        self.rooms.restore(self.secret, json.dumps(self.kept))
        self.back_up()

    def restart(self):
        self.crash()
        self.come_back()


class Phone:
    def __init__(self, presenter, token):
        self.presenter, self.token, self.code = presenter, token, presenter.room.code
        self.view, self.taps, self.outside = {}, [], None
        self.sync()

    def tap(self, kind, value=0):
        self.taps.append([int(1000 * self.presenter.clock()), self.view["round"], kind, value, 0])
        return self

    def sync(self, hears=True):
        """Gives the reason why a tap did not count, or must wait."""
        known = {name: self.view.get(name) for name in ("id", "receipt")}
        said = sent({"token": self.token, "code": self.code, "taps": self.taps} | known)
        message = message_from(said)
        seat = seat_for(self.presenter.rooms, message, "school", self.token)
        self.outside = None if isinstance(seat, Seat) else seat
        if self.outside:
            return self.outside.reason
        reason = seat.receive_all(message.taps)
        if hears:
            self.view = sent(view_of(seat))
            self.taps = [tap for tap in self.taps if tap[0] > self.view["lastTap"]]
        return reason

    def enter(self, kind, value=0):
        return self.tap(kind, value).sync()
