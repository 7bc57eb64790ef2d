"""The panel of a die that explodes: a row for each further throw."""

from itertools import chain

from dicelab.notation.tree.nodes import Die, Stretch
from dicelab.questions.why.ladder import Ladder
from dicelab.questions.why.throws import ThrownDie
from dicelab.ui.render.markup import big, joined, tag
from dicelab.ui.render.numbers import percent
from dicelab.ui.why.grids import short_labels, table
from dicelab.ui.why.panel import Caption, Panel, Subject, face, sum_line, written_count

_LADDER_ROWS = 3


def ladder_panel(subject: Subject, ladder: Ladder) -> Panel:
    sides = ladder.sides
    die = ThrownDie(Die((Stretch(1, sides),)), "", 0)
    top = face(die, sides)
    marks = short_labels(subject, chain(*ladder.rows[:_LADDER_ROWS]), sides)
    rows = (
        (
            tag("span", *[top] * tops, "then" if tops else "at once", css="tops"),
            [
                *(tag("td", marks[total], **subject.tapped(total)) for total in row),
                tag("td", f"1/{written_count(sides ** (tops + 1))}", css="each"),
            ],
        )
        for tops, row in enumerate(ladder.rows[:_LADDER_ROWS])
    )
    across = [*(face(die, number) for number in range(1, sides)), joined("each")]
    drawn = table("The first throws", "", across, rows, max(4, len(f"1/{sides**_LADDER_ROWS:,}")))

    def caption(low: int, high: int, words: str) -> Caption:
        found = [sum(low <= total <= high for total in row) for row in ladder.rows]
        chance = subject.chances.at_most(high) - subject.chances.at_most(low - 1)
        sentence = joined(f"The chance of {words} is ", big(percent(chance, 1)))
        if sum(found) == 1:
            throws = found.index(1) + 1
            steps = " × ".join([f"1/{sides}"] * throws) + f" = 1/{written_count(sides**throws)}"
            return sentence, tag("p", steps * (throws > 1), css="sum")
        # Once every later throw counts too, they are together the chance of getting that far.
        full = [count == len(row) for count, row in zip(found, ladder.rows)]
        onward = next((tops for tops in range(len(full)) if all(full[tops:])), len(full))
        terms = [
            f"{n}/{written_count(sides ** (tops + 1))}"
            for tops, n in enumerate(found[:onward])
            if n
        ]
        under = [f"row {tops + 1}" for tops, n in enumerate(found[:onward]) if n]
        if 0 < onward < len(full):
            terms.append(f"1/{written_count(sides**onward)}")
            under.append(f"from row {onward + 1} on")
        return sentence, sum_line(terms, percent(chance, 1), under)

    captions = {
        total: caption(total, total, subject.wording(total)) for total in subject.chances.ways
    }
    note = (
        f"Each {sides} is thrown again and added, so each row is {sides} times rarer than the one "
        f"above. The first {_LADDER_ROWS} rows are shown."
    )
    opening = caption(subject.low, subject.high, subject.asked_words)
    return Panel("ladder", tag("div", drawn, css="ladder"), opening, captions, note)
