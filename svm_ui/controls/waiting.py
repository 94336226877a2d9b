"""Waiting for a turn before the page and its progress card exist, as a callback must."""

from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager

import streamlit as st

from svm_ui import compute, session


def announced() -> AbstractContextManager[None]:
    return compute.watched(_spinner)


@contextmanager
def _spinner() -> Iterator[compute.Report]:
    def give_way(_: int) -> None:
        session.visit()  # Streamlit stops an outdated run at any use of its state

    # A spinner takes no place among the page's elements, so the figures keep their nodes.
    with st.spinner("Waiting for a turn to read the file…"):
        yield give_way
