"""Reads a CSV file as Python does, and as LibreOffice does."""

import csv
import io
import shutil
import subprocess
from xml.etree import ElementTree

import pytest

needs_libreoffice = pytest.mark.skipif(not shutil.which("soffice"), reason="needs LibreOffice")

_KIND = "{urn:oasis:names:tc:opendocument:xmlns:office:1.0}value-type"
_REPEATS = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}number-columns-repeated"


def read(data):
    return list(csv.reader(io.StringIO(data.decode("utf-8-sig"))))


def in_libreoffice(data, folder):
    """Rows of cells, each as its kind and the text shown. Dates are detected and formulas run."""
    (folder / "table.csv").write_bytes(data)
    options = "--infilter=CSV:44,34,76,1,,1033,false,true,false,false,false,0,true"
    profile = f"-env:UserInstallation={(folder / 'profile').as_uri()}"
    command = ["soffice", profile, "--headless", options, "--convert-to", "fods", "table.csv"]
    subprocess.run(command, cwd=folder, check=True, capture_output=True, timeout=120)
    return [
        [
            (cell.get(_KIND), "".join(text for p in cell.findall("{*}p") for text in p.itertext()))
            for cell in row.findall("{*}table-cell")
            for _ in range(int(cell.get(_REPEATS, 1)))
        ]
        for row in ElementTree.parse(folder / "table.fods").findall(".//{*}table-row")
    ]
