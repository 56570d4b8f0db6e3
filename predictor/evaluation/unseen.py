"""Word sequences that a text lacks, made of its own words, to show what a zero is."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import islice

Words = list[str]

_HEAD, _TAIL = 4, 5
_TRIED = 100


def unseen_variants(sentences: list[Words], is_unseen: Callable[[Words], bool]) -> list[Words]:
    """The most natural kind of variant that gives any. A text of a few words has only the crude kinds."""
    starts = [sentence[:_TAIL] for sentence in sentences]
    swapped = ([*words[:-2], *words[:-3:-1]] for words in starts)
    stammered = ([*words, words[-1]] for words in starts)
    for variants in (_spliced(sentences, 2), _spliced(sentences, 1), swapped, stammered):
        if found := list(filter(is_unseen, islice(variants, _TRIED))):
            return found
    return []


def _spliced(sentences: list[Words], overlap: int) -> Iterator[Words]:
    """One sentence's start joined to another's end where they share words.

    “I want to eat” and “We want to pay” give “I want to pay”.
    """
    # One ending for each next word, or a repetitive text would take time in the square of its length.
    endings: defaultdict[tuple[str, ...], dict[str, Words]] = defaultdict(dict)
    for sentence in sentences:
        for at in range(max(overlap, len(sentence) - _TAIL + overlap), len(sentence)):
            endings[tuple(sentence[at - overlap : at])].setdefault(sentence[at], sentence[at:])
    for sentence in sentences:
        joins = (
            sentence[:at] + ending
            for at in range(min(_HEAD, len(sentence)), overlap, -1)
            for ending in endings[tuple(sentence[at - overlap : at])].values()
            if ending[:1] != sentence[at : at + 1]
        )
        yield from islice(joins, 1)
