"""Lessons and exercises as plain values, without Streamlit."""
