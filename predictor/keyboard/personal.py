"""What one person has typed, added and removed, in a form that a browser can keep.

`counts` has three kinds of key: "want to go" is a run of one to three words ("<s>" opens a sentence),
"=Priya" is a spelling used inside a sentence, and "^Priya" one used at its start. `choices` gives the
spelling of each added word, and "" for each removed one. Removing only hides a word, so that it can come
back as it was: its counts stay, and if it had been added, its key is the spelling that it had.
"""

import math
import unicodedata
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from itertools import islice, pairwise
from typing import Any, TypedDict

from predictor.errors import InputError
from predictor.keyboard.languages import LANGUAGES
from predictor.keyboard.learnable import MAX_LETTERS, is_learnable, learnable_runs
from predictor.text.languages import DEFAULT, language_of
from predictor.text.tokenizer import Tokenizer, normalize
from predictor.text.vocabulary import START

VERSION = 1
ORDER = 3
MAX_ENTRIES = 250_000
"""Of counts, and of choices. Nothing grows past it, so whatever was exported can be imported."""
_ROOMY_ENTRIES = 100_000
_RECENT_WORDS = 400
_MAX_COUNT = 10**9
_INSIDE, _OPENING = "=", "^"
_TOKENIZER = Tokenizer()


class Changes(TypedDict):
    """Add `counts` to the stored ones, dropping any that reach 0, and set `choices`, dropping any None."""

    counts: dict[str, int]
    choices: dict[str, str | None]


class Personal:
    """One language's personal words."""

    def __init__(self) -> None:
        self.counts: dict[str, int] = {}
        self.choices: dict[str, str] = {}
        self.revision = 0
        self.recent: deque[str] = deque(maxlen=_RECENT_WORDS)
        """The last words learned. They are not stored."""
        # Two indexes of `choices`: each added word's spelling, and each removed word's key.
        self.added: dict[str, str] = {}
        self.removed: dict[str, str] = {}
        # Two indexes of `counts`: by context ("" for single words), and spellings by word.
        self.followers: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._spellings: defaultdict[str, dict[str, int]] = defaultdict(dict)

    def learn(self, text: str, language: str = DEFAULT) -> Changes:
        """Count the words and phrases of finished sentences."""
        keys = self._keys_in(text, language)
        self.recent.extend(filter(_is_single_word, keys))
        counts = Counter(keys)
        new = [key for key in counts if key not in self.counts]
        excess = max(len(self.counts) + len(new) - _ROOMY_ENTRIES, 0)
        changes = {key: -self.counts[key] for key in islice(self._expendable(counts), min(excess, len(new)))}
        room = max(MAX_ENTRIES - len(self.counts), 0) + len(changes)
        for key in sorted(new, key=lambda key: key.count(" "))[room:]:  # Words go before phrases.
            del counts[key]
        return self.apply({"counts": changes | counts, "choices": {}})

    def unlearn(self, text: str, language: str = DEFAULT) -> Changes:
        """Take back what `learn` counted, for a sentence that has since been changed."""
        keys = self._keys_in(text, language)
        for word in filter(_is_single_word, keys):
            if word in self.recent:
                self.recent.remove(word)
        return self.apply({"counts": {key: -count for key, count in Counter(keys).items()}, "choices": {}})

    def add(
        self, word: str, language: str = DEFAULT, is_known: Callable[[str], bool] = lambda _: False
    ) -> Changes:
        """Offer a word from now on, as it is spelled here. A removed word comes back as it was.

        `is_known` says whether a word is offered without being added.
        """
        spelling = normalize(word.strip())
        word = _as_counted(spelling, language)
        if not _is_word(spelling) or not _is_word(word):
            raise InputError(f"Add one word at a time, without spaces, of at most {MAX_LETTERS} characters.")
        if word not in self.removed:
            return self._choose({word: spelling})
        former = self.removed[word]
        spelling = former if spelling == word else spelling
        return self._choose(
            {former: None} | ({} if spelling == word and is_known(word) else {word: spelling})
        )

    def forget(self, word: str, language: str = DEFAULT) -> Changes:
        """Never offer a word, or its possessive, until it is added again."""
        word = _as_counted(word.strip(), language)
        if not _is_word(word):
            raise InputError("A word to remove must be a single word, without spaces.")
        spelling = self.added.get(word, word)
        key = self.removed.get(word, spelling if _TOKENIZER.word(spelling) == word else word)
        return self._choose({word: None} | {key: ""})

    def is_removed(self, word: str) -> bool:
        return word in self.removed or (word.removesuffix("'s") in self.removed and word not in self.added)

    def merge(self, other: "Personal") -> Changes:
        """Take in another copy. The larger count wins, and so does a choice made here."""
        gains = {key: count - self.counts.get(key, 0) for key, count in other.counts.items()}
        counts = {key: gain for key, gain in gains.items() if gain > 0}
        chosen = self.added.keys() | self.removed.keys()
        choices = {key: choice for key, choice in other.choices.items() if _TOKENIZER.word(key) not in chosen}
        _check_size(max(len(self.counts.keys() | counts), len(self.choices) + len(choices)), MAX_ENTRIES)
        return self.apply({"counts": counts, "choices": {**choices}})

    def apply(self, changes: Changes) -> Changes:
        for key, change in changes["counts"].items():
            if key[0] in (_INSIDE, _OPENING):
                index, entry = self._spellings[_TOKENIZER.word(key[1:])], key
            else:
                context, _, entry = key.rpartition(" ")
                index = self.followers[context]
            if (count := min(self.counts.get(key, 0) + change, _MAX_COUNT)) > 0:
                self.counts[key] = index[entry] = count
            elif key in self.counts:
                del self.counts[key], index[entry]
        for key, choice in changes["choices"].items():
            word = _TOKENIZER.word(key)
            self.added.pop(word, None)
            self.removed.pop(word, None)
            self.choices.pop(key, None)
            if choice is not None:
                self.choices[key] = choice
                (self.added if choice else self.removed)[word] = choice or key
        self.revision += 1
        return changes

    def words(self) -> list[tuple[str, int]]:
        """Each typed or added word as it is spelled, with the times it was typed; commonest first."""
        typed = dict.fromkeys(self.added, 0) | self.followers[""]
        listed = [(self.spelling(word) or word, n) for word, n in typed.items() if not self.is_removed(word)]
        return sorted(listed, key=lambda entry: (-entry[1], entry[0]))

    def has_spellings(self, word: str) -> bool:
        return word in self._spellings

    def is_name(self, word: str) -> bool:
        """Whether it has had a capital inside a sentence more often than not."""
        votes = self._spellings.get(word, {})
        inside = sum(count for key, count in votes.items() if key[0] == _INSIDE)
        return inside > self.counts.get(word, 0) - sum(votes.values())

    def spelling(self, word: str, is_common: bool = True) -> str | None:
        """The user's own casing of a word. A capital that opens a sentence counts for uncommon words only."""
        if chosen := self.added.get(word):
            return chosen
        if not (votes := self._spellings.get(word)):
            return None
        inside = {key: count for key, count in votes.items() if key[0] == _INSIDE}
        if not inside and is_common:
            return None
        best = max(inside or votes, key=votes.__getitem__)
        in_lower_case = self.counts.get(word, 0) - sum(votes.values())
        return best[1:] if votes[best] > in_lower_case + is_common else None

    def to_dict(self) -> dict[str, Any]:
        return {"version": VERSION, "counts": dict(self.counts), "choices": dict(self.choices)}

    @classmethod
    def from_dict(cls, stored: object, most_entries: float = math.inf) -> "Personal":
        """The reverse of `to_dict`, for data that nobody vouches for."""
        match stored:
            case {"version": int(version)} if version > VERSION:
                raise InputError("These personal words come from a newer release. Upgrade to open them.")
            case {"version": 1, "counts": dict(counts), "choices": dict(choices)}:
                _check_size(max(len(counts), len(choices)), most_entries)
                if all(map(_is_count, counts, counts.values())) and all(
                    map(_is_choice, choices, choices.values())
                ):
                    personal = cls()
                    personal.apply({"counts": counts, "choices": choices})
                    return personal
        raise InputError("These personal words are damaged, or were not exported by this keyboard.")

    def _keys_in(self, text: str, language: str) -> list[str]:
        if not isinstance(text, str):
            raise InputError(f"Learn from one string at a time, not from a {type(text).__name__}.")
        runs = learnable_runs(language_of(language).for_lowering(text), Tokenizer(language=language))
        keys = (key for run in runs for key in _keys(run))
        return [key for key in keys if not any(map(self.is_removed, _words_of(key)))]

    def _choose(self, choices: dict[str, str | None]) -> Changes:
        gained = sum((choice is not None) - (key in self.choices) for key, choice in choices.items())
        _check_size(len(self.choices) + gained, MAX_ENTRIES)
        return self.apply({"counts": {}, "choices": choices})

    def _expendable(self, wanted: Counter[str]) -> Iterator[str]:
        """What makes room when the store is full: the oldest of the rarest phrases. Words are kept."""
        for least, most in pairwise((0, 1, 3, _MAX_COUNT)):
            yield from (
                k for k, n in self.counts.items() if least < n <= most and " " in k and k not in wanted
            )


def _keys(run: list[str]) -> Iterator[str]:
    words = [form if form == START else _TOKENIZER.word(form) for form in run]
    shouted = all(form.isupper() or form == START for form in run)
    for place, (form, word) in enumerate(zip(run, words, strict=True)):
        if form != START:
            yield from (
                " ".join(words[first : place + 1]) for first in range(max(0, place - ORDER + 1), place + 1)
            )
            if form != word and not shouted:
                opens = place == (run[0] == START) and form[1:] == word[1:]
                yield (_OPENING if opens else _INSIDE) + form


def _as_counted(form: str, language: str) -> str:
    return Tokenizer(language=language).word(form)


def _is_single_word(key: str) -> bool:
    return key[0].isalpha() and " " not in key


def _words_of(key: str) -> list[str]:
    return [_TOKENIZER.word(key[1:])] if key[0] in (_INSIDE, _OPENING) else key.split(" ")


def _is_word(text: object) -> bool:
    return isinstance(text, str) and 0 < len(text) <= MAX_LETTERS and text.isprintable() and " " not in text


def _is_count(key: object, count: object) -> bool:
    if not isinstance(key, str) or not key or type(count) is not int or count < 1:
        return False
    words = _words_of(key.removeprefix(START + " ") or " ")
    return len(words) <= ORDER and all(is_learnable(word) or _is_in_newer_letters(word) for word in words)


def _is_in_newer_letters(word: str) -> bool:
    """Words may have been learned where Unicode is newer than it is here."""
    return is_learnable("".join("a" if unicodedata.category(each) == "Cn" else each for each in word))


def _is_choice(word: object, spelling: object) -> bool:
    if not _is_word(word) or spelling == "":
        return _is_word(word)
    # The choice does not say its language, and Turkish lowers its capitals differently.
    return _is_word(spelling) and any(
        normalize(str(word)) == _as_counted(str(spelling), code) for code in LANGUAGES
    )


def _check_size(entries: int, most: float) -> None:
    if entries > most:
        raise InputError(f"There are too many personal words and phrases: the limit is {most:,}.")
