"""Imports point one way, and the core stands without the dashboard."""

import ast
import re
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

ROOT = Path(__file__).parents[1]
# Each part may import those before it.
LAYERS = [
    "limits",
    "errors",
    "budget",
    "exact",
    "notation",
    "anydice",
    "paste",
    "simulation",
    "search",
    "questions",
    "export",
    "api",
    "ui",
]
OUTSIDE = {
    "questions": {"numpy"},
    "simulation": {"numpy"},
    "search": {"numpy", "sympy"},
    "export": {"numpy"},
    "ui": {"streamlit", "plotly", "segno", "cachetools", "psutil", "numpy"},
}


def imports(tree):
    for node in ast.walk(tree):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


def parsed(path):
    return ast.parse(path.read_text("utf-8"))


TREES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): parsed(path)
    for path in (ROOT / "dicelab").rglob("*.py")
}
FILES = {module: list(imports(tree)) for module, tree in TREES.items()}
GRAPH = {
    module: {
        each if each in FILES else each.rpartition(".")[0]
        for each in names
        if each.startswith("dicelab")
    }
    for module, names in FILES.items()
}


def layer_of(module):
    """`dicelab` itself holds the public names."""
    return module.split(".")[1] if "." in module else "api"


def test_imports_never_loop_and_point_one_way():
    assert set(TopologicalSorter(GRAPH).static_order()) == set(FILES)
    for module, used in GRAPH.items():
        layer = LAYERS.index(layer_of(module))
        assert all(LAYERS.index(layer_of(each)) <= layer for each in used), module


def test_each_part_uses_only_its_own_libraries():
    for module, names in FILES.items():
        libraries = {name.split(".")[0] for name in names} - sys.stdlib_module_names - {"dicelab"}
        assert libraries <= OUTSIDE.get(layer_of(module), set()), module


def test_no_folder_imports_its_modules():
    """Two threads that enter such a folder by different modules can deadlock on its import."""
    for path in (ROOT / "dicelab").glob("*/**/__init__.py"):
        assert not list(imports(parsed(path))), path


def test_only_the_host_touches_streamlits_private_parts_or_the_history():
    private = re.compile(
        r"streamlit\.(?!delta_generator import DeltaGenerator\n|web import cli\n)[a-z_]+[. ]"
        r"|\bst\._|\bst\.(query_params|switch_page|navigation|components)\b"
        r"|\bhistory\.(go|back|forward|state)|(push|replace)State|popstate|postMessage"
        r"|setStateValue|setTriggerValue"
    )
    files = [path for kind in ("py", "js") for path in (ROOT / "dicelab").rglob(f"*.{kind}")]
    users = {path for path in files if private.search(path.read_text("utf-8"))}
    assert users
    assert not [path for path in users if not path.is_relative_to(ROOT / "dicelab/ui/host")]


def assert_free_of_streamlit(waiting):
    assert waiting
    for module in waiting:
        assert not any(name.startswith("streamlit") for name in FILES[module]), module
        waiting += GRAPH[module] - set(waiting)


def test_rendering_knows_nothing_of_streamlit():
    assert_free_of_streamlit([module for module in FILES if module.startswith("dicelab.ui.render")])


def test_nothing_that_a_worker_is_sent_needs_streamlit():
    homes, places = ["dicelab.ui.host.workers.child"], {"computed": 1, "searched": 2}
    for module, names in FILES.items():
        for node in ast.walk(TREES[module]):
            if isinstance(node, ast.Call) and (place := places.get(ast.unparse(node.func))):
                name = ast.unparse(node.args[place]).split(".")[0]
                home = next((each for each in names if each.endswith(f".{name}")), module)
                homes.append(home if home in FILES else home.rpartition(".")[0])
            elif isinstance(node, ast.FunctionDef) and node.name == "extent":  # a stage's source
                homes.append(module)
    assert_free_of_streamlit(homes)


def test_no_page_reaches_into_another():
    for module, used in GRAPH.items():
        folder = ".".join(module.split(".")[:4])
        for each in used:
            # A link to another page is built from that page's settings.
            if each.startswith("dicelab.ui.views.") and not each.endswith(".settings"):
                assert each.startswith(folder), module


def test_the_core_loads_nothing_heavy():
    code = "import sys, dicelab; list(dicelab.find_dice('2d6')); print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert not {"streamlit", "plotly", "sympy"} & set(loaded)


def test_no_page_loads_pandas():
    visits = "[Visit(name, open=all_folds(name)) for name in SPECS]"
    code = f"import sys; from tests.ui.visit import *; {visits}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", code], cwd=ROOT, text=True).split()
    assert "dicelab.ui.host.router" in loaded
    assert not {"pandas", "pyarrow"} & set(loaded)


def test_the_docs_name_only_files_that_exist():
    paths = [f"/{path.as_posix()}{'/' * path.is_dir()}" for path in ROOT.glob("[dt]*/**/*")]
    for doc in [ROOT / "README.md", *(ROOT / "docs").rglob("*.md")]:
        for name in re.findall(r"`([\w/]+\.(?:py|js)|[a-z_/]+/)`", doc.read_text("utf-8")):
            assert (ROOT / name).exists() or any(path.endswith(f"/{name}") for path in paths), name
