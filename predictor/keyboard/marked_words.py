"""Words with a mark inside, which the letters at the caret do not lead to in any word list."""

import re

from predictor.keyboard.personal import Personal
from predictor.keyboard.sources import Source
from predictor.text.languages import language_of
from predictor.text.vocabulary import prefix_range

MARKED_WORD_CHANCE = 0.9
"""The chance that someone who has typed such a word up to its mark means it."""


def marked_words(personal: Personal, source: Source, joined: str, prefix: str) -> list[str]:
    """Added words such as "anne-sophie", the pronoun of "fazê-lo", and possessives that the lexicon lacks.

    `joined` is what stands between the last space and `prefix`.
    """
    if joined and (added := sorted(word for word in personal.added if word.startswith(joined + prefix))):
        return added
    language = language_of(source.language)
    for ending, pronouns in language.after_hyphen.items():
        if re.search(f"(?:{ending})-$", joined):
            return [pronoun for pronoun in pronouns.split() if pronoun.startswith(prefix)]
    owner, apostrophe, _ = prefix.rpartition("'")
    possessive = owner + language.possessive
    if apostrophe and possessive.startswith(prefix) and (owner in personal.added or owner in personal.counts):
        low, high = prefix_range(source.lexicon.words, prefix)
        return [possessive] if low == high else []
    return []
