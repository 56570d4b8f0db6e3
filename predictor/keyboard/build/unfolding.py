"""wordfreq's lists are case-folded, which writes "saß" as "sass". The texts and the dictionary undo that."""

from collections.abc import Mapping

from predictor.keyboard.build.dictionary import Entries
from predictor.text.languages import Language

_RUN = 4
_RUNNER_UP_SHARE = 0.2


def unfolded(
    frequencies: dict[str, float], language: Language, entries: Entries, counted: Mapping[str, int]
) -> dict[str, float]:
    """A dictionary has old and regional spellings too, so the one most like the texts' words is chosen."""
    familiar = {run for word in counted for run in _runs(word)}
    in_texts = {word.casefold(): word for word in sorted(counted, key=counted.__getitem__)}
    found: dict[str, float] = {}
    for folded, frequency in frequencies.items():
        forms = ((form.lower(), lemma.casefold()) for form, lemma in entries.get(folded, {}).items())
        lemmas = {word: lemma for word, lemma in forms if word == folded or language.can_spell(word)}
        ending = language.final_letters.get(folded[-1], folded[-1])
        best = in_texts.get(folded) or min(
            lemmas,
            key=lambda word: (len(_runs(word) - familiar), word == folded),
            default=folded[:-1] + ending,
        )
        # "Maße" and "Masse" are two words, but "Strasse" is hardly ever a form of "Strass".
        others = [word for word in lemmas if lemmas[word] != lemmas.get(best) and word != best]
        found |= {
            word: frequency * _RUNNER_UP_SHARE for word in others if word != folded or lemmas[word] == word
        }
        found[best] = frequency
    return found


def _runs(word: str) -> set[str]:
    padded = f"^{word}$"
    return {padded[start : start + _RUN] for start in range(len(padded) - _RUN + 1)}
