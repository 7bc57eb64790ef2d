"""A room as a CSV file: for each question, every phone's entries and then the class's totals.

The totals have a column of their own, so that adding up Times counts each entry once. Their rows
begin with "Total:", so that they are passed over when the file is pasted into Is it fair?
"""

from collections import Counter
from collections.abc import Iterator, Mapping
from decimal import Decimal
from fractions import Fraction

from dicelab.export.tables import label_cell, percent_cell, table_csv
from dicelab.ui.classroom.presenter.results.tally import PileCounts, Tally, tallies_by_phone
from dicelab.ui.classroom.questions import Amount, Choice, Question
from dicelab.ui.classroom.rooms.room import Room

Row = dict[str, object]

_COLUMNS = [
    *("Question", "Dice", "Phone", "Entry", "Value", "Times"),
    *("Unit", "Right answer", "Right?", "Class total", "Out of", "Exact chance (%)"),
]


def room_csv(room: Room) -> bytes:
    rows = (
        {"Dice": tally.poll.about} | row
        for tally, by_phone in tallies_by_phone(room)
        for row in (*_guess_rows(tally), *_roll_rows(tally, by_phone))
    )
    return table_csv(_COLUMNS, (map(row.get, _COLUMNS) for row in rows))


def _guess_rows(tally: Tally) -> Iterator[Row]:
    question = tally.poll.question
    if not (question and tally.guesses):
        return
    asked: Row = {"Question": question.words, "Right answer": _right_answer(question)}
    if isinstance(question, Amount):
        asked["Unit"] = question.unit.strip()
    for phone, guess in sorted(tally.guesses.items()):
        yield asked | _guessed(question, guess) | {"Phone": phone, "Entry": "Guess", "Times": 1}
    totals = asked | _total(question.words, len(tally.guesses))
    times = Counter(tally.guesses.values())
    for guess in question.guesses if isinstance(question, Choice) else sorted(times):
        yield totals | _guessed(question, guess) | {"Entry": "Guesses", "Class total": times[guess]}
    yield totals | {"Entry": "Right guesses", "Class total": tally.right_guesses}
    if isinstance(question, Amount):
        yield totals | {"Entry": "Middle guess", "Value": _number(tally.middle_guess)}


def _total(question: str, out_of: int) -> Row:
    return {"Question": f"Total: {question}", "Phone": "All", "Out of": out_of}


def _guessed(question: Question, guess: int) -> Row:
    value = guess if isinstance(question, Amount) else label_cell(question.written(guess))
    return {"Value": value, "Right?": question.is_right(guess)}


def _right_answer(question: Question) -> object:
    if isinstance(question, Amount):
        return _number(question.exact)
    return label_cell(question.written_answer())


def _number(number: Fraction) -> Decimal:
    """To as many digits as the chances have."""
    return percent_cell(number / 100)


def _roll_rows(tally: Tally, by_phone: Mapping[int, PileCounts]) -> Iterator[Row]:
    piles, asked = tally.poll.rolls.piles, {"Question": tally.poll.title}
    for phone, counts in sorted(by_phone.items()):
        for pile, times in zip(piles, counts):
            entry: Row = asked | {"Phone": phone, "Entry": f"Roll: {pile.name}"}
            for outcome, count in zip(pile.outcomes, times):
                if count:
                    yield entry | {"Value": label_cell(outcome), "Times": count}
    for pile, times in zip(piles, tally.counts):
        if rolls := sum(times):
            entry = _total(tally.poll.title, rolls) | {"Entry": f"Rolls: {pile.name}"}
            for outcome, count, chance in zip(pile.outcomes, times, pile.chances):
                figures = {"Class total": count, "Exact chance (%)": percent_cell(chance)}
                yield entry | {"Value": label_cell(outcome)} | figures
