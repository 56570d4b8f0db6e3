"""The prose of a Markdown file, without its markup and code."""

import re
from collections.abc import Iterator
from typing import Any

import pyromark
from pyromark import Options

from predictor.errors import InputError
from predictor.text.files.tags import html_text

_EXTENSIONS = (
    Options.ENABLE_TABLES
    | Options.ENABLE_FOOTNOTES
    | Options.ENABLE_STRIKETHROUGH
    | Options.ENABLE_TASKLISTS
    | Options.ENABLE_HEADING_ATTRIBUTES
    | Options.ENABLE_YAML_STYLE_METADATA_BLOCKS
    | Options.ENABLE_PLUSES_DELIMITED_METADATA_BLOCKS
    | Options.ENABLE_GFM
    | Options.ENABLE_WIKILINKS
)
_NOT_PROSE = {"CodeBlock", "MetadataBlock", "Image"}
_INLINE = {"Emphasis", "Strong", "Strikethrough", "Link", "Image"}
_BLOCK_END = "\n\n"
# The parser holds about 100 bytes for each of these at once.
_MARKS = "\n[]*_~`<>|&"
_MAX_MARKS = 2_500_000


def markdown_text(source: str, name: str) -> str:
    """Return the prose, with a blank line after each block and other line ends where the source has them."""
    if sum(map(source.count, _MARKS)) > _MAX_MARKS:
        raise InputError(
            f"{name} has over {_MAX_MARKS:,} lines and Markdown marks. Split it, or rename it to .txt."
        )
    return re.sub(r"\n\n\s+", _BLOCK_END, "".join(_pieces(source))).strip()


def _pieces(source: str) -> Iterator[str]:
    hidden = 0  # How many of the open elements are not prose.
    raw_html: list[str] = []
    event: Any
    for event in pyromark.events(source, options=_EXTENSIONS):
        if isinstance(event, str):
            yield "\n" if event == "SoftBreak" else _BLOCK_END
            continue
        ((kind, value),) = event.items()
        if kind == "Text" and not hidden:
            yield value
        elif kind == "Html":
            raw_html.append(value)
        elif kind == "InlineHtml":
            yield html_text(value)
        elif kind in ("Start", "End"):
            element = value if isinstance(value, str) else next(iter(value))
            if element in _NOT_PROSE:
                hidden += 1 if kind == "Start" else -1
            if raw_html:
                yield html_text("".join(raw_html))
                raw_html.clear()
            if element not in _INLINE:
                yield _BLOCK_END
