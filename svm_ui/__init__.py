"""The Streamlit interface. Internal: only the command and the page addresses are promised."""
