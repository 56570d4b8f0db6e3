"""Widgets whose values stand in the URL, so that a link shows what its sender saw.

    st.selectbox("Method", methods, key=links.choice("method", methods, "mle"))

Each function sets the widget's value and returns its key, so give the widget no default of its own.
Streamlit's own binding writes labels instead of values, and drops a bad value in silence.
"""

from collections.abc import Callable, Iterable

import streamlit as st

from predictor.app.host.session import is_back_or_forward


def follow() -> None:
    """Keep the URL's settings from run to run, unless Back or Forward has brought others.

    A page switch empties them. Call this before `st.navigation`, or the browser records the new page
    twice, without them and then with them, and Back leads only from one to the other.
    """
    link = st.session_state.get("link")
    if link is None or is_back_or_forward():
        st.session_state["link"] = st.query_params.to_dict()
    elif link != st.query_params.to_dict():
        st.query_params.from_dict(link)


def choice(name: str, options: Iterable[object], default: object, **former: object) -> str:
    """Bind a widget that picks one of `options`. `former` says where an older link's value now leads."""
    return _bind(name, default, (former | {_spelled(option): option for option in options}).get)


def switch(name: str, default: bool = False) -> str:
    """Bind a toggle or a checkbox."""
    return choice(name, (False, True), default)


def number(name: str, least: float, most: float, default: float | None) -> str:
    """Bind a slider or a number input. It takes whole numbers if `default` is an int; None is empty."""

    def parse(text: str) -> float | None:
        try:
            value = int(text) if isinstance(default, int) else float(text)
        except ValueError:
            return None
        return value if least <= value <= most else None

    return _bind(name, default, parse)


def _bind(name: str, default: object, parse: Callable[[str], object | None]) -> str:
    """The URL holds the value. It is written only when the widget changes, so a change is one step back."""
    shown: dict[str, object] = st.session_state.setdefault("link values", {})
    chosen = st.session_state.get(name)
    is_chosen = chosen is not None or (default is None and name in st.session_state)
    if is_chosen and chosen != shown.get(name) and not is_back_or_forward():
        if chosen == default:
            st.query_params.pop(name, None)
        else:
            st.query_params[name] = _spelled(chosen)
    text = st.query_params.get(name)
    value = default if text is None else parse(text)
    if value is None and text is not None:
        if text != _spelled(chosen):  # Or it is the visitor's own choice, such as a text since removed.
            st.toast(f"The link's “{name}” is not available, so the default is shown.", duration="long")
        del st.query_params[name]
        value = default
    st.session_state["link"] = st.query_params.to_dict()
    st.session_state[name] = shown[name] = value
    return name


def _spelled(value: object) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)
