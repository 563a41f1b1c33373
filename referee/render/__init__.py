"""Shared templates, links and the offline file. Nothing here needs Streamlit."""
