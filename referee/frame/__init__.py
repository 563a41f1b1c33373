"""All that touches Streamlit itself, and the browser's scripts. Screens are drawn through it."""
