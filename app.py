"""The dicelab dashboard. Start it with `streamlit run app.py`."""

import sys
from importlib import import_module

import streamlit as st

# A browser fetches plotly when it meets its first chart. It can do so while dicelab is loading.
head_start = st.empty()
if is_loading := "dicelab" not in sys.modules:
    head_start.plotly_chart({"data": [{"type": "bar"}]}, height=10, width=10)
import_module("dicelab.ui.host.updates").drop_changed_code()
# Once more, if it was just dropped, since it must be loaded before the code that it watches.
import_module("dicelab.ui.host.updates")
router = import_module("dicelab.ui.router")
if is_loading:
    head_start.empty()
router.show_dashboard()
