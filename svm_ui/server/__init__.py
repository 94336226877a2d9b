"""The command, and what the web server does besides running Streamlit's pages."""
