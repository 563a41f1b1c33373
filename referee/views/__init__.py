"""The parts that pages share. With the pages and the launcher, the only code that imports Streamlit."""
