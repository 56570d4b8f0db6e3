"""Messages that may quote a visitor's text or a file's name."""

from html import escape

import streamlit as st


def show_error(message: object) -> None:
    """One line in an error box. `st.error` would read it as Markdown, and make links of it."""
    st.html(f'<div role="alert" class="input-error">{escape(str(message))}</div>')
