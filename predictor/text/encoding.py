"""Whole texts as arrays of token ids."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import count

import numpy as np

from predictor.arrays import Ints, Mask
from predictor.batches import in_parallel
from predictor.errors import InputError
from predictor.text.tokenizer import BREAK, PAUSE, Tokenizer, goes_on

_BLOCK_BYTES = 1 << 21
_DOCUMENT_END = b"\xff\n"  # Never part of UTF-8, so no text can forge it.
_DOCUMENT_ID, _PAUSE_ID = -1, -2


@dataclass(frozen=True)
class EncodedText:
    """Tokens as indexes into `forms`. Id 0 is BREAK, which follows each sentence exactly once."""

    tokenizer: Tokenizer
    forms: list[str]
    ids: Ints
    document_ends: Ints

    @cached_property
    def words(self) -> list[str]:
        """The word that each form is counted as."""
        return self.forms if self.tokenizer.tokenized else list(map(self.tokenizer.word, self.forms))

    @property
    def sentence_count(self) -> int:
        return len(self.ids) - self.word_count

    @property
    def word_count(self) -> int:
        return int(np.count_nonzero(self.ids))

    @cached_property
    def form_counts(self) -> Ints:
        counts = np.zeros(len(self.forms), np.int64)
        np.add.at(counts, self.ids, 1)
        return counts

    def word_totals(self) -> dict[str, int]:
        """How often each word occurs, in any of its forms."""
        totals: dict[str, int] = {}
        for word, occurrences in zip(self.words, self.form_counts.tolist(), strict=True):
            totals[word] = totals.get(word, 0) + occurrences
        return totals

    def lines(self, most_tokens: int) -> list[str]:
        """The first sentences as written: as many as fit, and at least one."""
        ends = np.flatnonzero(self.ids == 0)
        last = ends[max(int(ends.searchsorted(most_tokens)) - 1, 0)]
        return " ".join(self.forms[id_] for id_ in self.ids[:last].tolist()).split(f" {BREAK} ")

    def select(self, keep: Mask) -> "EncodedText":
        """The tokens under a mask that covers whole sentences."""
        ends = np.searchsorted(np.flatnonzero(keep), self.document_ends)
        return EncodedText(self.tokenizer, self.forms, self.ids[keep], _without_empty(ends))


Texts = str | Iterable[str] | EncodedText


def encode(texts: Texts, tokenizer: Tokenizer) -> EncodedText:
    """Tokenize documents, running the tokenizer on each distinct chunk once only."""
    if isinstance(texts, EncodedText):
        return texts
    chunks, blocks = _distinct_chunks(
        _blocks(texts if isinstance(texts, Iterable) and not isinstance(texts, str) else [texts])
    )
    tokens: list[str | None] = []
    ends = []
    for chunk in chunks:
        tokens += [None] if chunk == _DOCUMENT_END else tokenizer.tokens(chunk.decode())
        ends.append(len(tokens))
    form_ids = defaultdict(count(1).__next__, {None: _DOCUMENT_ID, PAUSE: _PAUSE_ID, BREAK: 0})
    # Chunk c stands for table[starts[c] : starts[c] + lengths[c]].
    table = np.fromiter(map(form_ids.__getitem__, tokens), np.int32)
    lengths = np.diff([0, *ends]).astype(np.int32)
    starts = np.cumsum(lengths, dtype=np.int32) - lengths
    blocks = in_parallel(lambda block: table.take(_ranges(starts.take(block), lengths.take(block))), blocks)
    forms = [form for form, id_ in form_ids.items() if form and id_ >= 0]
    ids, document_ends = _single_breaks(np.concatenate([table[:0], *blocks]), forms)
    return EncodedText(tokenizer, forms, ids, document_ends)


def _blocks(documents: Iterable[str]) -> Iterator[bytes]:
    """The documents as UTF-8, in pieces that threads can share out."""
    pending = bytearray()
    for document in documents:
        if not isinstance(document, str):
            raise InputError(f"Texts must be strings, not {type(document).__name__}.")
        start = 0
        while start < len(document):
            end = document.find(" ", start + _BLOCK_BYTES) + 1 or len(document)
            if len(pending) >= _BLOCK_BYTES:
                yield bytes(pending)
                pending.clear()
            pending += document[start:end].encode(errors="replace")
            start = end
        pending += b"\n" + _DOCUMENT_END
    yield bytes(pending)


def _distinct_chunks(blocks: Iterable[bytes]) -> tuple[list[bytes], list[Ints]]:
    """Cut after every space and new line: the distinct chunks, and each block as indexes into them."""
    import pyarrow as pa  # Slow to import, and not needed to answer a query.
    from pyarrow import compute

    from predictor.arrow import pieces

    # Arrow's own allocator would keep the memory from numpy long after it is freed.
    pool = pa.system_memory_pool()

    def numbered(block: bytes) -> pa.Array:
        codes = np.frombuffer(block, np.uint8)
        cuts = np.flatnonzero((codes == ord(" ")) | (codes == ord("\n")))
        return compute.dictionary_encode(pieces(block, np.append(0, cuts + 1)), memory_pool=pool)

    columns = pa.chunked_array(in_parallel(numbered, blocks)).unify_dictionaries(pool).chunks
    indexes: list[Ints] = [np.asarray(np.from_dlpack(column.indices), np.int32) for column in columns]
    return columns[0].dictionary.to_pylist() if columns else [], indexes


def _ranges(starts: Ints, lengths: Ints) -> Ints:
    """Every index from each start, for its length: ([5, 2], [2, 1]) gives [5, 6, 2]."""
    firsts = np.repeat(starts - np.cumsum(lengths, dtype=np.int32) + lengths, lengths)
    return firsts + np.arange(len(firsts), dtype=np.int32)


def _single_breaks(ids: Ints, forms: list[str]) -> tuple[Ints, Ints]:
    """Decide pauses, drop empty sentences and the marks between documents, and give each document's end."""
    pauses = np.flatnonzero(ids == _PAUSE_ID)
    ids[pauses] = 0
    is_word = ids > 0
    keep = is_word | np.roll(is_word, 1)
    keep[pauses[[goes_on(forms[after]) for after in ids[pauses + 1].tolist()]]] = False
    dropped = np.flatnonzero(~keep)
    ends = (dropped - np.arange(len(dropped)))[ids[dropped] == _DOCUMENT_ID]
    return ids[keep], _without_empty(ends)


def _without_empty(document_ends: Ints) -> Ints:
    return document_ends[np.diff(document_ends, prepend=0) > 0]
