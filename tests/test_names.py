"""In the core, the name of a type has one meaning."""

import ast
import re
from collections import defaultdict
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "dicelab"


def types_in(path):
    """Each class and type alias, with its meaning. Aliases that are spelled alike mean the same."""
    for node in ast.parse(path.read_text("utf-8")).body:
        match node:
            case ast.ClassDef(name):
                yield name, str(path.relative_to(PACKAGE))
            case ast.Assign([ast.Name(name)], value) if re.match("_?[A-Z][a-z]", name):
                if not isinstance(value, ast.Call):  # a TypeVar belongs to its module
                    yield name, ast.unparse(value)


def test_no_two_types_in_the_core_share_a_name():
    meanings = defaultdict(set)
    for path in PACKAGE.rglob("*.py"):
        if path.relative_to(PACKAGE).parts[0] not in ("ui", "export"):
            for name, meaning in types_in(path):
                meanings[name.lstrip("_")].add(meaning)
    assert len(meanings) > 100
    assert {name: found for name, found in meanings.items() if len(found) > 1} == {}
