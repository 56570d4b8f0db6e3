"""What one person has typed, added and removed, in a form that a browser can keep.

`counts` has three kinds of key: "want to go" is a run of one to three words ("<s>" opens a sentence),
"=Priya" is a spelling used inside a sentence, and "^Priya" one used at its start. `choices` gives the
spelling of each added word, and "" for each removed one.
"""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from itertools import islice, pairwise
from typing import Any, TypedDict

from predictor.errors import InputError
from predictor.keyboard.casing import for_lowering
from predictor.keyboard.learnable import MAX_LETTERS, is_learnable, learnable_runs
from predictor.text.tokenizer import Tokenizer, normalize
from predictor.text.vocabulary import START

VERSION = 1
ORDER = 3
MAX_ENTRIES = 100_000
_RECENT_WORDS = 400
_MAX_COUNT = 10**9
_INSIDE, _OPENING = "=", "^"
_TOKENIZER = Tokenizer()


class Changes(TypedDict):
    """Add `counts` to the stored ones, dropping any that reach 0, and set `choices`."""

    counts: dict[str, int]
    choices: dict[str, str]


class Personal:
    """One language's personal words."""

    def __init__(self) -> None:
        self.counts: dict[str, int] = {}
        self.choices: dict[str, str] = {}
        self.revision = 0
        self.recent: deque[str] = deque(maxlen=_RECENT_WORDS)
        """The last words learned. They are not stored."""
        # Two indexes of `counts`: by context ("" for single words), and spellings by word.
        self.followers: defaultdict[str, dict[str, int]] = defaultdict(dict)
        self._spellings: defaultdict[str, dict[str, int]] = defaultdict(dict)

    def learn(self, text: str, language: str = "en") -> Changes:
        """Count the words and phrases of finished sentences."""
        if not isinstance(text, str):
            raise InputError(f"Learn from one string at a time, not from a {type(text).__name__}.")
        runs = learnable_runs(for_lowering(text, language))
        keys = [key for run in runs for key in _keys(run) if not self._removed(key)]
        self.recent.extend(key for key in keys if key[0].isalpha() and " " not in key)
        counts = Counter(keys)
        changes = dict(counts)
        if (excess := len(self.counts) + len(counts) - MAX_ENTRIES) > 0:
            changes |= {key: -self.counts[key] for key in islice(self._expendable(counts), excess)}
        return self.apply({"counts": changes, "choices": {}})

    def add(self, word: str) -> Changes:
        """Offer a word from now on, as it is spelled here."""
        spelling = normalize(word.strip())
        if not _is_word(spelling):
            raise InputError(f"Add one word at a time, without spaces, of at most {MAX_LETTERS} characters.")
        return self.apply({"counts": {}, "choices": {_TOKENIZER.word(spelling): spelling}})

    def forget(self, word: str, language: str = "en") -> Changes:
        """Drop all that was learned of a word, and never offer it until it is added again."""
        word = _TOKENIZER.word(for_lowering(word.strip(), language))
        if not _is_word(word):
            raise InputError("A word to remove must be a single word, without spaces.")
        counts = {key: -count for key, count in self.counts.items() if word in _words_of(key)}
        return self.apply({"counts": counts, "choices": {word: ""}})

    def merge(self, other: "Personal") -> Changes:
        """Take in another copy. The larger count wins, so importing a file twice changes nothing."""
        gains = {key: count - self.counts.get(key, 0) for key, count in other.counts.items()}
        counts = {key: gain for key, gain in gains.items() if gain > 0}
        _check_size(len(self.counts.keys() | counts) + len(self.choices.keys() | other.choices))
        return self.apply({"counts": counts, "choices": dict(other.choices)})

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
        self.choices |= changes["choices"]
        self.revision += 1
        return changes

    def words(self) -> list[tuple[str, int]]:
        """Each typed or added word as it is spelled, with the times it was typed; commonest first."""
        typed = dict.fromkeys(self.choices, 0) | self.followers[""]
        listed = [(self.spelling(word) or word, n) for word, n in typed.items() if not self._removed(word)]
        return sorted(listed, key=lambda entry: (-entry[1], entry[0]))

    def has_spellings(self, word: str) -> bool:
        return word in self._spellings

    def spelling(self, word: str, is_common: bool = True) -> str | None:
        """The user's own casing of a word. A capital that opens a sentence counts for uncommon words only."""
        if chosen := self.choices.get(word):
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
    def from_dict(cls, stored: object) -> "Personal":
        """The reverse of `to_dict`, for data that nobody vouches for."""
        match stored:
            case {"version": int(version)} if version > VERSION:
                raise InputError("These personal words come from a newer release. Upgrade to open them.")
            case {"version": 1, "counts": dict(counts), "choices": dict(choices)}:
                _check_size(len(counts) + len(choices))
                if all(map(_is_count, counts, counts.values())) and all(
                    map(_is_choice, choices, choices.values())
                ):
                    personal = cls()
                    personal.apply({"counts": counts, "choices": choices})
                    return personal
        raise InputError("These personal words are damaged, or were not exported by this keyboard.")

    def _removed(self, key: str) -> bool:
        return any(self.choices.get(word) == "" for word in _words_of(key))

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


def _words_of(key: str) -> list[str]:
    return [_TOKENIZER.word(key[1:])] if key[0] in (_INSIDE, _OPENING) else key.split(" ")


def _is_word(text: object) -> bool:
    return isinstance(text, str) and 0 < len(text) <= MAX_LETTERS and text.isprintable() and " " not in text


def _is_count(key: object, count: object) -> bool:
    if not isinstance(key, str) or not key or type(count) is not int or count < 1:
        return False
    words = _words_of(key.removeprefix(START + " ") or " ")
    return len(words) <= ORDER and all(map(is_learnable, words))


def _is_choice(word: object, spelling: object) -> bool:
    return _is_word(word) and (
        spelling == "" or (_is_word(spelling) and _TOKENIZER.word(str(spelling)) == word)
    )


def _check_size(entries: int) -> None:
    if entries > 2 * MAX_ENTRIES:
        raise InputError(f"There are too many personal words and phrases: the limit is {2 * MAX_ENTRIES:,}.")
