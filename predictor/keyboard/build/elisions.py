"""Words such as "l'homme", which wordfreq counts as "l" and "homme"."""

import re
from collections import Counter
from collections.abc import Mapping

from predictor.keyboard.build.dictionary import Entries
from predictor.text.languages import Language

_WELL_SEEN = 5
"""Where the texts have a word this often, they show which elisions it takes."""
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
    kinds = {
        word: "other" if forms[lemma] < _LEAST_VERB_FORMS else "infinitive" if word == lemma else "verb"
        for word in sorted(right)
        if counted.get(word, 0) < _WELL_SEEN and "'" not in word and language.is_elided_before(word)
        for lemma in entries.get(word, {}).values()
    }
    found: dict[str, float] = {}
    for elided, pattern in language.elided.items():
        counts: dict[str, float] = {word: n for word, n in counted.items() if word.startswith(f"{elided}'")}
        total, spare = sum(counts.values()) + counted.get(elided, 0), len(counts) + 1
        fitting = [word for word, kind in kinds.items() if re.search(pattern, f"{word} {kind}")]
        each = spare / sum(map(frequencies.__getitem__, fitting))
        for word in fitting:
            counts[f"{elided}'{word}"] = counts.get(f"{elided}'{word}", 0) + frequencies[word] * each
        found |= {word: frequencies[elided] * n / (total + spare) for word, n in counts.items()}
    return {
        word: share for word, share in found.items() if share > _LEAST_FREQUENCY and word not in frequencies
    }
