"""What the server answers over plain HTTP, beside Streamlit: the page's shell, the API and a health route."""
