"""Which words take capitals inside a sentence. wordfreq's lists do not say."""

from collections import Counter, defaultdict
from itertools import pairwise

from predictor.keyboard.build.dictionary import Entries
from predictor.keyboard.build.wordlists import word_frequencies
from predictor.keyboard.data import FOLDER
from predictor.text.encoding import EncodedText
from predictor.text.languages import DEFAULT, Language, language_of

_DICTIONARY_VOTES, _USUAL_VOTES = 1.5, 0.5
"""The head start of a word's form in the dictionary; and, in a pair, of its usual form."""
_LONGEST_CHANCE_MATCH, _MOST_FOR_NAME = 7, 15
"""A short word this many times commoner than in English only looks like a name: "kde" in Slovak."""


def known_names(language: Language, frequencies: dict[str, float]) -> dict[str, str]:
    """By their lower case: the language's own list, or else the English names that it seems to share."""
    listed = (FOLDER / (language.casing or language_of(DEFAULT).casing)).read_text("utf-8")
    names = {name.lower(): name for name in listed.partition("\n")[2].split()}  # The first line describes it.
    if language.casing:
        return names
    english = word_frequencies(DEFAULT)
    return {
        word: names[word]
        for word in names.keys() & frequencies.keys()
        if len(word) > _LONGEST_CHANCE_MATCH or frequencies[word] < _MOST_FOR_NAME * english.get(word, 0)
    }


def usual_spellings(
    frequencies: dict[str, float],
    language: Language,
    entries: Entries,
    text: EncodedText | None,
    names: dict[str, str],
) -> dict[str, str]:
    """By word, or by pair where the word before changes it: "morgen", but "guten Morgen"."""
    spellings = dict(names)
    if not language.casing:
        spellings |= _from_dictionary(frequencies, entries)
        spellings |= _from_text(text, spellings) if text else {}
        spellings |= {word.lower(): word for word in language.words.split()}
    for word in frequencies.keys() - spellings.keys():
        first, apostrophe, rest = word.partition("'")
        if language.is_elided(word):
            spellings[word] = f"{first}'{spellings.get(rest, rest)}"
        elif apostrophe and first in spellings:
            spellings[word] = f"{spellings[first]}'{rest}"
    return {key: form for key, form in spellings.items() if form != key} | language.written


def _from_dictionary(frequencies: dict[str, float], entries: Entries) -> dict[str, str]:
    """Of "Tisch" and "tisch", the one whose lemma is commoner in the forms that are its alone."""
    evidence: Counter[str] = Counter()
    forms_of = {
        word: {
            form: lemma for form, lemma in entries.get(word.casefold(), {}).items() if form.lower() == word
        }
        for word in frequencies
    }
    for word, forms in forms_of.items():
        if len(forms) == 1:
            evidence.update(dict.fromkeys(forms.values(), frequencies[word]))
    return {
        word: max(forms, key=lambda form: (evidence[forms[form]], form))
        for word, forms in forms_of.items()
        if forms
    }


def _from_text(text: EncodedText, spellings: dict[str, str]) -> dict[str, str]:
    """Each word's commonest form in mid-sentence, and each pair's where that differs."""
    by_word: defaultdict[str, Counter[str]] = defaultdict(Counter)
    by_pair: defaultdict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for before, id_ in pairwise(text.ids.tolist()):
        if before and id_:
            by_word[text.words[id_]][text.forms[id_]] += 1
            by_pair[text.words[before], text.words[id_]][text.forms[id_]] += 1
    usual = {word: _elected(votes, spellings.get(word), _DICTIONARY_VOTES) for word, votes in by_word.items()}
    return usual | {
        f"{before} {word}": form
        for (before, word), votes in by_pair.items()
        if (form := _elected(votes, usual[word], _USUAL_VOTES)) != usual[word]
    }


def _elected(votes: Counter[str], favourite: str | None, head_start: float) -> str:
    best, most = votes.most_common(1)[0]
    return favourite if favourite and votes[favourite] + head_start > most else best
