"""Results as tables in a notebook."""

from collections.abc import Iterable, Sequence
from html import escape


def html_table(rows: Sequence[Sequence[str]], caption: str | None = None) -> str:
    """The first row is the headings. Text stays text: the classes keep MathJax away from dollar signs."""

    def row(cell: str, texts: Iterable[str]) -> str:
        return "<tr>" + "".join(f"<{cell}>{escape(text)}</{cell}>" for text in texts) + "</tr>"

    headings, *body = rows
    return (
        '<table class="tex2jax_ignore mathjax_ignore">'
        + (f"<caption>{escape(caption)}</caption>" if caption else "")
        + f"<thead>{row('th', headings)}</thead><tbody>{''.join(row('td', each) for each in body)}</tbody>"
        + "</table>"
    )
