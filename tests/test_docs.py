"""The manual holds together. Its examples run as doctests."""

import re
from pathlib import Path

import pytest

from dicelab import odds

ROOT = Path(__file__).parents[1]
README = ROOT / "README.md"
DOCS = [README, *sorted((ROOT / "docs").rglob("*.md"))]


def prose_of(doc):
    """The text outside blocks of code, where # starts a comment and not a heading."""
    return re.sub(r"(?ms)^ *```.*?^ *```", "", doc.read_text("utf-8"))


def anchors_in(doc):
    """GitHub's: a heading in small letters, with hyphens for spaces and no other marks."""
    headings = re.findall(r"(?m)^#+ (.+)", prose_of(doc))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links_in(doc):
    """The file and the anchor of each link or picture that stays in the project."""
    text = re.sub(r"`[^`]*`", "", prose_of(doc))
    for target in re.findall(r'(?:\]\(|src=")([^)"]+)', text):
        if "://" not in target:
            path, _, anchor = target.partition("#")
            yield (doc.parent / path).resolve() if path else doc, anchor


@pytest.mark.parametrize("doc", DOCS, ids=lambda doc: doc.name)
def test_every_link_leads_somewhere(doc):
    broken = [
        f"{path.name}#{anchor}"
        for path, anchor in links_in(doc)
        if not path.exists() or (anchor and anchor not in anchors_in(path))
    ]
    assert broken == []


def test_the_readme_leads_to_every_page():
    assert set(DOCS) - {path for path, _ in links_in(README)} == {README}


def test_the_english_examples_are_the_notation_beside_them():
    table = prose_of(ROOT / "docs" / "notation.md").split("| In notation |")[1].split("\n\n")[0]
    rows = re.findall(r"(?m)^\| [\w ]+ \| (`.+) \| (`.+) \|$", table)
    assert rows
    for english, notation in rows:
        sayings, rolls = re.findall(r"`(.+?)`", english), re.findall(r"`(.+?)`", notation)
        assert [odds(each) for each in sayings] == [odds(each) for each in rolls], english


def test_the_designers_rule_has_the_average_that_is_promised():
    text = (ROOT / "docs" / "designer.md").read_text("utf-8")
    rule, average = re.search(
        r"(?s)(bonus = .+?)```\s+The average damage is ([\d.]+\d)", text
    ).groups()
    assert float(odds(rule).mean) == float(average)
