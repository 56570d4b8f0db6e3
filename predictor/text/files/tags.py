"""Removing the HTML that Markdown files and exported cells often hold."""

import html
import re

_NOT_PROSE = re.compile(r"<!--.*?(?:-->|\Z)|<(pre|code|script|style|svg)\b.*?(?:</\1>|\Z)", re.I | re.S)
_BLOCK_TAG = re.compile(
    r"</?(?:p|div|br|hr|[uo]l|li|t[dhr]|h[1-6]|blockquote|summary)(?:[\s/][^<>]*)?>", re.I
)
_INLINE_TAG = re.compile(r"</?(?:[abiu]|em|strong|span|font)(?:\s+\w+=[^<>]*)?>", re.I)
_ANY_TAG = re.compile(r"<(?!(?:/?s|unk)>)[^<>]*>", re.I)  # But not the textbook's markers.
_ENTITY = re.compile(r"&#?\w{1,30};")


def without_formatting(text: str) -> str:
    """Remove common formatting tags and spell out entities. Anything else in angle brackets may be text."""
    return _unescape(_INLINE_TAG.sub("", _BLOCK_TAG.sub("\n\n", text)))


def html_text(block: str) -> str:
    """Return the prose of what is known to be HTML."""
    return _unescape(_ANY_TAG.sub("", _BLOCK_TAG.sub("\n\n", _NOT_PROSE.sub("", block))))


def _unescape(text: str) -> str:
    return _ENTITY.sub(lambda entity: html.unescape(entity[0]), text)
