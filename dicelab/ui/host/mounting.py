"""Serves folders of plain JavaScript and CSS, so that a rerun sends data and never code.

Streamlit serves files only for components that an installed package declares, and Community
Cloud runs dicelab without installing it. So the declaration is made here, on first use.
"""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path

import streamlit as st
from streamlit.components.v2.get_bidi_component_manager import get_bidi_component_manager
from streamlit.components.v2.manifest_scanner import ComponentConfig, ComponentManifest
from streamlit.components.v2.types import ComponentRenderer

WEB = Path(__file__).parents[1] / "stage" / "web"


def served(name: str, folder: Path) -> str:
    """The folder's address, as an import in any other served folder writes it."""
    manager = get_bidi_component_manager()
    if manager.get_component_path(f"dicelab.{name}") is None:
        declared = ComponentManifest("dicelab", "0", [ComponentConfig(name, folder.name)])
        manager.register_from_manifest(declared, folder.parent)
    return f"../dicelab.{name}/"


def browser_part(name: str, folder: Path, script: str, css: str | None = None) -> ComponentRenderer:
    """A component whose script is an ES module in the folder. It may import the stage's."""
    return _registered(get_bidi_component_manager(), name, folder, script, css)


@lru_cache(maxsize=32)
def _registered(
    manager: object, name: str, folder: Path, script: str, css: str | None
) -> ComponentRenderer:
    """Once for each manager: to register is to look at the disk, which is slow in a busy server."""
    served("stage", WEB)
    served(name, folder)
    return st.components.v2.component(f"dicelab.{name}", js=script, css=css)


def boxed(data: Mapping[str, object]) -> list[Mapping[str, object]]:
    """A component's data. Streamlit would load pandas, 70 MB, to look for tables in a bare dict."""
    return [data]
