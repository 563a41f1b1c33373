"""One thin Streamlit view per file."""
