"""Mounts our own components, whose JavaScript and CSS are served as files.

Streamlit serves files only for components that an installed package declares, and Community
Cloud runs dicelab without installing it. So the declaration is made here, on first use.
"""

from collections.abc import Mapping
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import streamlit as st
from streamlit.components.v2.get_bidi_component_manager import get_bidi_component_manager
from streamlit.components.v2.manifest_scanner import ComponentConfig, ComponentManifest
from streamlit.components.v2.types import ComponentRenderer

from dicelab.ui.host.actions import on_action
from dicelab.ui.host.channel import Handler
from dicelab.ui.host.visit import this_visit

UI = Path(__file__).parents[1]


class Component(NamedTuple):
    """An ES module in a folder. It may import from `../dicelab.host/` and `../dicelab.stage/`."""

    name: str
    folder: Path
    script: str
    css: str | None = None

    def show(self, key: str, data: Mapping[str, object], handle: Handler | None = None) -> None:
        """Draw it. Its script is wrapped by web/component.js, and `handle` gets its actions."""
        if handle:
            on_action(key, handle)
        visit = this_visit()
        visit.parts.append(key)
        self.mount(key, data, {"topic": key, "done": visit.channel.done, "run": visit.run})

    def mount(self, key: str, *data: Mapping[str, object], **options: Any) -> Any:
        # A list, because Streamlit would load pandas, 70 MB, to look for tables in a dict.
        return _registered(get_bidi_component_manager(), self)(key=key, data=list(data), **options)


def served(name: str, folder: Path) -> str:
    """The folder's address, as an import in any other served folder writes it."""
    manager = get_bidi_component_manager()
    if manager.get_component_path(f"dicelab.{name}") is None:
        declared = ComponentManifest("dicelab", "0", [ComponentConfig(name, folder.name)])
        manager.register_from_manifest(declared, folder.parent)
    return f"../dicelab.{name}/"


@lru_cache(maxsize=32)
def _registered(manager: object, component: Component) -> ComponentRenderer:
    """Once for each manager, since registering reads the disk."""
    name, folder, script, css = component
    served("stage", UI / "stage" / "web")
    served(name, folder)
    return st.components.v2.component(f"dicelab.{name}", js=script, css=css)
