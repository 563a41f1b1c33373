"""What the server does beside Streamlit: routes, cookies, uploads, live updates and start-up."""
