"""All that touches Streamlit's private parts, the browser's history or a host's frame."""
