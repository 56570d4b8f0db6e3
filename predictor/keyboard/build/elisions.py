"""Words such as "l'homme", which wordfreq counts as "l" and "homme"."""

import re
from collections import Counter
from collections.abc import Mapping

from predictor.keyboard.build.dictionary import Entries
from predictor.text.languages import Language

_WELL_SEEN, _WELL_SEEN_NOUN = 10, 200
"""Where the texts have a word this often, they show which elisions it takes. Few nouns reach the second."""
_LEAST_FREQUENCY = 1e-7
_LEAST_VERB_FORMS = 7
"""The dictionary has no parts of speech, but no noun or adjective has this many forms."""


def elided_words(
    frequencies: dict[str, float],
    right: set[str],
    language: Language,
    entries: Entries,
    counted: Mapping[str, int],
) -> dict[str, float]:
    """Share out the frequency of each "l": as the texts do, and by Witten-Bell to other words that fit."""
    if not language.elided:
        return {}
    forms = Counter(lemma for each in entries.values() for lemma in each.values())

    def kind(form: str, lemma: str) -> str:
        if forms[lemma] >= _LEAST_VERB_FORMS:
            return "infinitive" if form == lemma else "verb"
        return "form" if form != lemma else "noun" if forms[lemma] > 1 else "other"

    kinds = (
        (word, kind(*entry))
        for word in sorted(right)
        if "'" not in word and language.is_elided_before(word)
        for entry in entries.get(word, {word: word}).items()
    )
    open_to_guess = [
        (word, each)
        for word, each in kinds
        if counted.get(word, 0) < (_WELL_SEEN_NOUN if each == "noun" else _WELL_SEEN)
    ]
    found: dict[str, float] = {}
    for elided, pattern in language.elided.items():
        counts: dict[str, float] = {word: n for word, n in counted.items() if word.startswith(f"{elided}'")}
        total, spare = sum(counts.values()) + counted.get(elided, 0), len(counts) + 1
        fitting = sorted({word for word, each in open_to_guess if re.search(pattern, f"{word} {each}")})
        each = spare / sum(map(frequencies.__getitem__, fitting))
        for word in fitting:
            counts[f"{elided}'{word}"] = counts.get(f"{elided}'{word}", 0) + frequencies[word] * each
        found |= {word: frequencies[elided] * n / (total + spare) for word, n in counts.items()}
    return {
        word: share for word, share in found.items() if share > _LEAST_FREQUENCY and word not in frequencies
    }
