"""Noticing text whose words are not separated by spaces."""

import regex

from predictor.errors import InputError
from predictor.text.files.sampling import sample

# Each writing system's letters, and a run of them that is too long to be an ordinary word.
_UNSPACED = {
    "Chinese or Japanese": (r"[\p{Han}\p{Hiragana}\p{Katakana}ー]+", 5),
    "Thai": (r"\p{Thai}+", 13),
    "Lao": (r"\p{Lao}+", 13),
    "Khmer": (r"\p{Khmer}+", 15),
    "Burmese": (r"\p{Myanmar}+", 15),
    "Tibetan": (r"\p{Tibetan}+", 20),
}


def check_spaced(text: str, name: str) -> None:
    """Refuse a text that is largely unbroken runs of a script written without spaces."""
    text = sample(text)
    if text.isascii():
        return
    letters = sum(map(len, regex.findall(r"[\p{L}\p{M}]+", text)))
    for script, (pattern, too_long) in _UNSPACED.items():
        unbroken = sum(len(run) for run in regex.findall(pattern, text) if len(run) >= too_long)
        if unbroken > 0.4 * letters:
            raise InputError(
                f"{name} is in {script}, written without spaces, so it needs segmenting first. "
                "Put spaces between its words with a word segmenter."
            )
