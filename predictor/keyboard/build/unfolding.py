"""wordfreq's lists are case-folded, which writes "saß" as "sass". The texts and the dictionary undo that."""

from collections.abc import Mapping
from os.path import commonprefix

from predictor.keyboard.build.dictionary import Entries
from predictor.text.languages import Language

_MOST_LETTERS_BEFORE = 6
_RUNNER_UP_SHARE = 0.2


def unfolded(
    frequencies: dict[str, float], language: Language, entries: Entries, counted: Mapping[str, int]
) -> dict[str, float]:
    """A dictionary has old and regional spellings too, so the one most like the texts' words is chosen."""
    in_texts = {word.casefold(): word for word in sorted(counted, key=counted.__getitem__)}
    edited, wrong = " ".join(["", *counted]), set(language.misspellings.split())
    found: dict[str, float] = {}
    for folded, frequency in frequencies.items():
        lemmas: dict[str, set[str]] = {}
        for form, lemma in entries.get(folded, {}).items():
            if (word := form.lower()) not in wrong and (word == folded or language.can_spell(word)):
                lemmas.setdefault(word, set()).add(lemma.casefold())
        ending = language.final_letters.get(folded[-1], folded[-1])
        best = in_texts.get(folded) or _likeliest(list(lemmas) or [folded[:-1] + ending], edited)
        for word, own in lemmas.items():
            # "Maße" and "Masse" are two words, but "Strasse" is hardly ever a form of "Strass".
            if own.isdisjoint(lemmas.get(best, ())) and (word != folded or word in own):
                found[word] = frequency * _RUNNER_UP_SHARE
        found[best] = frequency
    return found


def _likeliest(spellings: list[str], edited: str) -> str:
    """The one whose own letters the texts have after the longest run of the letters before them."""
    if len(spellings) == 1:
        return spellings[0]
    shared = commonprefix(spellings)  # noqa: RUF071 (These are words, not paths.)

    def sightings(word: str) -> list[int]:
        rest = word.removeprefix(shared)
        own = rest[: 1 + len(word) - min(map(len, spellings))]
        return [edited.count(f" {shared}"[-n:] + own) for n in range(_MOST_LETTERS_BEFORE, 0, -1)]

    return max(spellings, key=sightings)
