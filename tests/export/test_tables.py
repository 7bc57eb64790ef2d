from fractions import Fraction

import pytest

from dicelab import DiceError, Distribution, evaluate, odds
from dicelab.export.results import odds_csv, twins_csv
from dicelab.export.tables import percent_cell, table_csv
from tests.spreadsheets import in_libreoffice, needs_libreoffice, read

RISKY = [
    "=1+1",
    "+1 Axe",
    "-d6",
    "@x",
    " =1",
    "1/6",
    "1,234",
    "March 1",
    "TRUE",
    "1e5",
    "007",
    "'x",
]
PLAIN = ["A", "2d6", "Épée", "d{1,2}", "May", "Die 1"]


def test_only_risky_text_is_marked():
    assert read(table_csv(PLAIN, [RISKY])) == [PLAIN, ["\u200e" + text for text in RISKY]]


def test_long_counts_read_back_whole():
    *_, ways, out_of, fraction = read(odds_csv({"Many": "30d6"}))[76]
    assert (int(ways), int(out_of)) == (odds("30d6").ways[105], 6**30)
    assert Fraction(fraction.replace(" out of ", "/")) == odds("30d6").chance(105)


def test_counts_too_long_for_a_cell_are_refused_or_left_out():
    rolls = {"Long": Distribution({1: 1, 2: 10**20_000})}
    with pytest.raises(DiceError, match="exact=False"):
        odds_csv(rolls)
    assert read(odds_csv(rolls, exact=False))[2][:3] == ["Long", "2", "99.9999999999"]


def test_a_face_that_is_a_number_among_words_is_a_number():
    (die,) = evaluate('d{"1", "20", "1/2", "Skull"}')
    assert [row[1] for row in read(odds_csv({"Die": die}))[1:]] == ["1", "20", "\u200e1/2", "Skull"]


def test_twins():
    assert read(twins_csv([[(1, 2), (1, 5)]]))[1] == ["1", "5", "3", "d{1,2}", "d{1,5}"]
    assert len(read(twins_csv([]))) == 1


@needs_libreoffice
def test_libreoffice_shows_every_cell_as_written(tmp_path):
    numbers = [10**15 - 1, percent_cell(Fraction(1, 6))]
    texts = [*RISKY, *PLAIN, Fraction(1, 6), 6**30, -(6**30), percent_cell(Fraction(1, 6**500))]
    data = table_csv(["Cell"], [[cell] for cell in texts + numbers])
    cells = [cell for (cell,) in in_libreoffice(data, tmp_path)]
    assert [kind for kind, _ in cells] == ["string"] * (1 + len(texts)) + ["float"] * 2
    assert [[text] for _, text in cells] == read(data)
