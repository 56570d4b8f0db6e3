"""Which words take capitals inside a sentence. wordfreq's lists do not say."""

from collections import Counter, defaultdict
from itertools import pairwise

from predictor.keyboard.build.dictionary import Entries
from predictor.keyboard.build.wordlists import word_frequencies
from predictor.keyboard.casing import with_capital
from predictor.keyboard.data import FOLDER
from predictor.text.encoding import EncodedText
from predictor.text.languages import DEFAULT, Language, language_of

_DICTIONARY_VOTES, _USUAL_VOTES = 1.5, 0.5
"""The head start of a word's form in the dictionary; and, in a pair, of its usual form."""
_LEAST_EVIDENCE, _LEAST_ENDED = 0.3, 0.05
"""Against a word's own frequency: that of its lemma's other forms, and that of its forms with an ending."""
_LEAST_LEAD = 3
"""How many more words of a kind must have had a capital than not, for the rest to get one."""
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
        for word in names.keys() & frequencies.keys() - {"i"}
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
        seen = _from_text(text, {}) if text else {}
        spellings |= _from_dictionary(frequencies, entries, seen)
        spellings |= _from_text(text, spellings) if text else {}
        spellings |= _with_endings(frequencies, language.code) if language.apostrophe_joins else {}
        spellings |= {word.lower(): word for word in language.words.split()}
    for word in [word for word in frequencies if spellings.get(word, word) == word]:
        first, _, rest = word.partition("'")
        if language.is_elided(word):
            spellings[word] = f"{first}'{spellings.get(rest, rest)}"
        elif first in spellings and (rest == "s" or (rest and language.apostrophe_joins)):
            spellings[word] = f"{spellings[first]}'{rest}"
    return {key: form for key, form in spellings.items() if form != key} | language.written


def _with_endings(frequencies: dict[str, float], language: str) -> dict[str, str]:
    """The words that often take an ending after an apostrophe, as in "İzmir'de"."""
    ended = defaultdict[str, float](float)
    for word, frequency in frequencies.items():
        ended[word.partition("'")[0]] += frequency * ("'" in word)
    names = (word for word, frequency in frequencies.items() if ended[word] > _LEAST_ENDED * frequency)
    return {name: with_capital(name, language) for name in names}


def _from_dictionary(frequencies: dict[str, float], entries: Entries, seen: dict[str, str]) -> dict[str, str]:
    """Where it has both "Tisch" and "tisch", a word is cased like those of its kind `seen` in texts."""
    lemmas = {
        word: {
            form: lemma for form, lemma in entries.get(word.casefold(), {}).items() if form.lower() == word
        }
        for word in frequencies
    }
    usual = {w: max(forms.keys() - {w}, default=w) for w, forms in lemmas.items() if forms and len(w) > 1}
    evidence = defaultdict[str, float](float)  # Each lemma's frequency, in the forms that are its alone.
    for word, form in usual.items():
        evidence[lemmas[word][form]] += frequencies[word] * (len(lemmas[word]) == 1)

    def kind(word: str) -> tuple[object, ...]:
        """Its ending, whether each form is its own lemma, and whether the small one's lemma is common."""
        small, capital = lemmas[word][word], lemmas[word][usual[word]]
        is_common = evidence[small] > _LEAST_EVIDENCE * frequencies[word]
        return word[-1], small == word, small[-1], capital == usual[word], is_common

    kinds = {word: kind(word) for word in usual if usual[word] != word and word in lemmas[word]}
    leads: Counter[tuple[object, ...]] = Counter()
    for word in kinds.keys() & seen.keys():
        leads[kinds[word]] += 1 if seen[word] != word else -1
    return usual | {word: word for word in kinds if leads[kinds[word]] < _LEAST_LEAD}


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
