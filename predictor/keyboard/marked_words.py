"""A person's own words with a mark inside, which the letters at the caret do not lead to in any word list."""

from predictor.keyboard.lexicon import Lexicon
from predictor.keyboard.personal import Personal
from predictor.text.vocabulary import prefix_range

MARKED_WORD_CHANCE = 0.9
"""The chance that someone who has typed such a word up to its mark means it."""


def marked_words(personal: Personal, lexicon: Lexicon, joined: str, prefix: str) -> list[str]:
    """Added words such as "anne-sophie", and possessives such as "zelphine's" that the lexicon lacks.

    `joined` is what stands between the last space and `prefix`.
    """
    if joined and (added := sorted(word for word in personal.added if word.startswith(joined + prefix))):
        return added
    owner, apostrophe, ending = prefix.rpartition("'")
    if apostrophe and ending in ("", "s") and (owner in personal.added or owner in personal.counts):
        low, high = prefix_range(lexicon.words, prefix)
        return [f"{owner}'s"] if low == high else []
    return []
