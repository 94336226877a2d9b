"""The Streamlit app, and the routes of its server."""
