"""Word forms and their lemmas, from the simplemma package."""

from collections.abc import Iterable

Entries = dict[str, dict[str, str]]
"""By a case-folded word, its forms as they are written, each with its lemma."""


def dictionary_entries(code: str, words: Iterable[str]) -> Entries:
    """The entries for some words, in one pass. The public readers take 500 MB, or thrice the time."""
    # Slow to import, and needed only on a first start.
    from simplemma.strategies.dictionaries.dictionary_factory import _read_decompressed
    from simplemma.strategies.dictionaries.frontcode import _iter_records, _read_header

    entries: Entries = {}
    if not code:
        return entries
    wanted, data = set(map(str.casefold, words)), _read_decompressed(code)
    is_reversed, _, start = _read_header(data)
    step = -1 if is_reversed else 1
    for _, key, lemma in _iter_records(data, start):
        if (folded := (form := key[::step].decode()).casefold()) in wanted:
            entries.setdefault(folded, {})[form] = lemma[::step].decode()
    return entries
