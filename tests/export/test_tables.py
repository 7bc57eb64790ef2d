import csv
import io
import shutil
import subprocess
from fractions import Fraction
from xml.etree import ElementTree

import pytest

from dicelab import DiceError, Distribution, odds
from dicelab.export.results import odds_csv, twins_csv
from dicelab.export.tables import percent_cell, table_csv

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


def read(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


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


def test_twins():
    assert read(twins_csv([[(1, 2), (1, 5)]]))[1] == ["1", "5", "3", "d{1,2}", "d{1,5}"]
    assert len(read(twins_csv([]))) == 1


@pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")
def test_libreoffice_shows_every_cell_as_written(tmp_path):
    numbers = [10**15 - 1, percent_cell(Fraction(1, 6))]
    texts = [*RISKY, *PLAIN, Fraction(1, 6), 6**30, -(6**30), percent_cell(Fraction(1, 6**500))]
    data = table_csv(["Cell"], [[cell] for cell in texts + numbers])
    (tmp_path / "table.csv").write_bytes(data)
    # With dates detected and formulas evaluated.
    options = "--infilter=CSV:44,34,76,1,,1033,false,true,false,false,false,0,true"
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", options, "--convert-to", "fods", "table.csv"]
    subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, timeout=120)
    cells = ElementTree.parse(tmp_path / "table.fods").findall(".//{*}table-cell")
    kind = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
    assert [cell.get(kind) for cell in cells] == ["string"] * (1 + len(texts)) + ["float"] * 2
    assert [["".join(cell.find("{*}p").itertext())] for cell in cells] == read(data)
