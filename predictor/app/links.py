"""Widgets whose values stand in the URL, so that a link shows what its sender saw.

    st.selectbox("Method", methods, key=links.choice("method", methods, "mle"))

Each function sets the widget's value and returns its key, so give the widget no default of its own.
Streamlit's own binding writes labels instead of values, and drops a bad value in silence.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

import streamlit as st


@dataclass(frozen=True)
class _Held:
    """A parameter as the last run left it. It outlives its widget, which a page switch removes."""

    value: Any
    default: Any
    in_url: str | None


def choice(name: str, options: Iterable[object], default: object) -> str:
    """Bind a widget that picks one of `options`."""
    return _bind(name, default, {_spelled(option): option for option in options}.get)


def switch(name: str, default: bool = False) -> str:
    """Bind a toggle or a checkbox."""
    return choice(name, (False, True), default)


def number(name: str, least: float, most: float, default: float) -> str:
    """Bind a slider or a number input. It takes whole numbers if `default` is an int."""

    def parse(text: str) -> float | None:
        try:
            value = type(default)(text)
        except ValueError:
            return None
        return value if least <= value <= most else None

    return _bind(name, default, parse)


def _bind(name: str, default: object, parse: Callable[[str], object | None]) -> str:
    held: dict[str, _Held] = st.session_state.setdefault("links", {})
    last = held.get(name, _Held(default, default, None))
    in_url = st.query_params.get(name)
    chosen = st.session_state.get(name)
    chosen = last.value if chosen is None else chosen
    if chosen == last.value and in_url not in (None, last.in_url):
        value = parse(in_url)
        if value is None:
            st.toast(f"The link's “{name}” is not available, so the default is shown.", duration="long")
    else:
        # A value left at its default follows the default, as the threshold follows the text's size.
        value = default if chosen == last.value == last.default else parse(_spelled(chosen))
    value = default if value is None else value

    wanted = None if value == default else _spelled(value)
    if wanted is None and in_url is not None:
        del st.query_params[name]
    elif wanted is not None and wanted != in_url:
        st.query_params[name] = wanted
    held[name] = _Held(value, default, wanted)
    st.session_state[name] = value
    return name


def _spelled(value: object) -> str:
    return ("off", "on")[value] if isinstance(value, bool) else str(value)
