"""HTML for whatever holds words from a text. `Markup` escapes all that is put into it, so text stays text."""

from collections.abc import Iterable, Sequence
from pathlib import Path

import streamlit as st
from markupsafe import Markup

from predictor.app.state.workspace import current
from predictor.keyboard import offensive
from predictor.text.vocabulary import END, START, UNK


def heading(title: str, purpose: str) -> None:
    """Open a page: its title, what it is for, and the styles that the markup below needs."""
    st.html(Path(__file__).with_name("markup.css"))
    st.title(title, anchor=False)
    st.markdown(purpose)


def polite(form: str) -> str:
    """A word of the counted text, with profanity masked."""
    return offensive.polite(form, current().language)


def show(*parts: str, kind: str = "") -> None:
    st.html(str(tag("div", *parts, kind=f"figures {kind}")))


def tag(name: str, *parts: str, kind: str = "", **attributes: str) -> Markup:
    """An element whose CSS class is `kind`. Parts that are not already Markup are escaped."""
    pairs = {"class": kind, **attributes}.items()
    written = Markup().join(Markup(' {}="{}"').format(key, value) for key, value in pairs if value)
    return Markup("<{0}{1}>{2}</{0}>").format(name, written, Markup().join(parts))


def word(text: str, unknown: bool = False) -> Markup:
    """A word or a marker, isolated so that a right-to-left word does not reorder its neighbours."""
    if text in (START, END, UNK):
        return tag("bdi", text, kind="marker")
    return tag("bdi", text, kind="unknown", title=f"Counted as {UNK}") if unknown else tag("bdi", text)


def phrase(words: Iterable[str]) -> Markup:
    return tag("span", Markup(" ").join(map(word, words)), dir="auto")


def conditional(predicted: Markup, context: Sequence[str]) -> Markup:
    """P(word | context)."""
    given = tag("span", " | ", phrase(context), kind="faint") if context else ""
    return tag(
        "span", tag("span", "P(", kind="faint"), tag("b", predicted), given, tag("span", ")", kind="faint")
    )


def meter(share: float) -> Markup:
    """A bar across a share of its cell."""
    return tag("div", kind="meter", style=f"width: {share:.1%}") if share else Markup()


def row(cells: Iterable[str], kind: str = "") -> Markup:
    return tag("tr", *(tag("td", cell) for cell in cells), kind=kind)


def table(headings: Iterable[str], rows: Iterable[Markup], label: str, kind: str = "") -> Markup:
    """A table that scrolls sideways, by keyboard too, if it cannot fit."""
    head = tag("thead", tag("tr", *(tag("th", each, scope="col") for each in headings)))
    body = tag("table", head, tag("tbody", *rows), kind=kind)
    return tag("div", body, kind="scroll", role="region", tabindex="0", **{"aria-label": label})
