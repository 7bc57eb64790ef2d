"""The "Why?" that pages share.

Pages call `explain`. `choosing` picks the panels, which the other modules draw as HTML with no
Streamlit, and web/why.js lights them.
"""
