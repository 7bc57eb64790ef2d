"""The dicelab dashboard. Start it with `streamlit run app.py`."""

import sys
from importlib import import_module

import streamlit as st

# A browser fetches plotly when it meets its first chart. It can do so while dicelab is loading.
head_start = st.empty()
if is_loading := "dicelab" not in sys.modules:
    head_start.plotly_chart({"data": [{"type": "bar"}]}, height=10, width=10)
code = import_module("dicelab.ui.host.updates").CODE_IN_USE
with code.newest("dicelab.ui.host.router") as router:
    if is_loading:
        head_start.empty()
    router.show_dashboard()
