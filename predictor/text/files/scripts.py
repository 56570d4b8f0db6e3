"""Noticing text whose words are not separated by spaces."""

import re

from predictor.errors import InputError
from predictor.text.files.sampling import sample
from predictor.text.words import WORD, compiled

# Each writing system's letters, and a run of them that is too long to be an ordinary word.
_UNSPACED = {
    "Chinese or Japanese": (
        r"[々ぁ-ヺー-ヿ\u3400-\u9fff\uf900-\ufaffｦ-ﾟ\U00020000-\U0003ffff]+",
        5,
    ),
    "Thai": (r"[\u0e00-\u0e7f]+", 13),
    "Lao": (r"[\u0e80-\u0eff]+", 13),
    "Khmer": (r"[\u1780-\u17ff]+", 15),
    "Burmese": (r"[\u1000-\u109f]+", 15),
    "Tibetan": (r"[\u0f00-\u0fff]+", 20),
}


def check_spaced(text: str, name: str) -> None:
    """Refuse a text that is largely unbroken runs of a script written without spaces."""
    text = sample(text)
    if text.isascii():
        return
    letters = sum(map(len, compiled(WORD).findall(text)))
    for script, (pattern, too_long) in _UNSPACED.items():
        unbroken = sum(len(run) for run in re.findall(pattern, text) if len(run) >= too_long)
        if unbroken > 0.4 * letters:
            raise InputError(
                f"{name} is in {script}, written without spaces, so it needs segmenting first. "
                "Put spaces between its words with a word segmenter."
            )
