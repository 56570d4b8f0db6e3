"""Personal words from a file of the user's own writing."""

from typing import Any

from predictor.conversation import saved
from predictor.conversation.messages import LIMITS
from predictor.errors import InputError
from predictor.keyboard import Personal
from predictor.text.languages import language_of

_LATIN_PAGES = "windows-1250", "windows-1252", "windows-1254", "windows-1257", "windows-1258"
"""A few accents are too little for the detector to tell these apart, but the language is known."""
_MOST_ENTRIES = 30_000
"""Of one file. The browser rewrites the whole store after each sentence, so it should stay small."""


def taught(personal: Personal, name: str, contents: bytes, language: str) -> dict[str, Any]:
    """Merge a file's counts as Import would: nothing makes way for them, and twice is the same as once."""
    found = Personal()
    found.learn(_text_of(name, contents, language), language)
    if not found.words():
        raise InputError("That file has no words to learn. Numbers and addresses do not count.")
    # Words and their spellings go before phrases, and common ones before rare ones.
    keys = sorted(found.counts, key=lambda key: (" " in key, -found.counts[key]))[:_MOST_ENTRIES]
    kept = Personal()
    kept.apply({"counts": {key: found.counts[key] for key in keys}, "choices": {}})
    changes = personal.merge(kept)
    return {"changes": saved.versioned(changes), "total": len(kept.words()) if changes["counts"] else 0}


def _text_of(name: str, contents: bytes, language: str) -> str:
    from predictor.text.files import ReadOptions, read_bytes  # Late, to keep a start short.

    others = tuple(page for page in _LATIN_PAGES if page != language_of(language).code_page)
    try:
        reading = read_bytes(contents, name, ReadOptions(max_bytes=LIMITS["textBytes"], ruled_out=others))
    except ModuleNotFoundError as error:  # Markdown's parser has no build for the browser.
        raise InputError("That kind of file cannot be read here. Save it as .txt.") from error
    return "\n".join(reading.documents)
