"""Telling English words from the misspellings that chat and web text are full of."""

from collections.abc import Iterator

from predictor.text.encoding import EncodedText

_CONTRACTED = """
    ain't aren't can't couldn't didn't doesn't don't hadn't hasn't haven't isn't mustn't needn't shouldn't wasn't
    weren't won't wouldn't I'm I've you're you've you'll you'd he's he'd she's it'll it'd we've they're they've
    they'll they'd that's that'll that'd there's here's what's who's where's when's how's why's could've should've
    would've might've must've y'all o'clock ma'am
"""
CONTRACTIONS = {form.replace("'", "").lower(): form.lower() for form in _CONTRACTED.split()}
"""By their spelling without the apostrophe, where that is no common word ("well", "its" and "ill" are)."""

_TIMES_COMMONER = 30
_LETTERS = "abcdefghijklmnopqrstuvwxyz"


def with_apostrophes(text: EncodedText) -> EncodedText:
    """The same text with "dont" counted as "don't"."""
    forms = [CONTRACTIONS.get(word, form) for form, word in zip(text.forms, text.words, strict=True)]
    return EncodedText(text.tokenizer, forms, text.ids, text.document_ends)


def misspellings(doubtful: set[str], frequencies: dict[str, float]) -> set[str]:
    """The doubtful words that are one edit from a far commoner word, as "recieve" is from "receive"."""
    # Two words are about one edit apart if they are the same once each loses at most one letter.
    commonest: dict[str, float] = {}
    floor = min(frequencies.values()) * _TIMES_COMMONER
    for word, frequency in sorted(frequencies.items(), key=lambda item: item[1]):
        if frequency >= floor and word not in doubtful:
            commonest.update(dict.fromkeys(_shortenings(word), frequency))
    return {
        word
        for word in doubtful
        if any(
            commonest.get(key, 0) > frequencies.get(word, 0) * _TIMES_COMMONER for key in _shortenings(word)
        )
    }


def _shortenings(word: str) -> Iterator[str]:
    yield word
    yield from (word[:place] + word[place + 1 :] for place in range(1, len(word)))
