"""SVM Playground. Start it with `streamlit run app.py`."""

from pathlib import Path

import streamlit as st

from svm_ui.hosts.app import routes, shell, start_up


def main() -> None:
    shell.run(Path(__file__).with_name("pages"))


app = st.App(
    main, routes=routes.routes(), middleware=routes.middleware(), lifespan=start_up.lifespan
)
