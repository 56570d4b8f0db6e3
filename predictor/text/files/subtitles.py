"""The spoken words of SubRip (.srt) and WebVTT (.vtt) subtitles."""

import html
import io
import re
from collections import Counter
from collections.abc import Iterator
from itertools import pairwise

import webvtt
from webvtt.errors import MalformedCaptionError, MalformedFileError

from predictor.errors import InputError

_MAX_LINES = 200_000  # Some 30 films. The library holds every cue at once.
_FILLED_CUE = re.compile(r"^(?=.*-->|[\d:,.]{8,20} *+[-–—]++>).*+\n(?=.*[^\W\d])", re.MULTILINE)
_SPACES_AFTER_NUMBER = re.compile(r"\A(\d+)[ \t]+")  # The library allows them on all cues but the first.
# <i>, </c.red>, <v Mara>, <font color="red">, <00:02.500>. The library would take `< b and c >` for one too.
_TAG = re.compile(r"</?(?:[a-z]|\d++:)[^<>\n]*+>", re.IGNORECASE)
# [Music]; {\an8}, which places a line; (door slams) on a line of its own.
_UNSPOKEN = re.compile(r"\[[^\[\]]*\]|\{\\[^{}]*\}|^\([^()\n]*\)$", re.MULTILINE)
_LABEL = re.compile(r"(?:^|(?<=^- ))((?:[A-ZÀ-Þ][\w.'-]* ?){1,3}+): ", re.MULTILINE)
_SAME_SPEAKER = re.compile(r"\n(?![-–—])")


def subtitle_text(source: str, name: str, file_format: str) -> str:
    """Return a line for each cue, or for each speaker where a cue has two."""
    if source.count("\n") > _MAX_LINES:
        raise InputError(f"{name} has over {_MAX_LINES:,} lines, the limit for subtitles. Split it.")
    source = _SPACES_AFTER_NUMBER.sub(r"\1", source.lstrip())
    try:
        cues = webvtt.from_buffer(io.BytesIO(source.encode()), file_format).captions
    except (MalformedCaptionError, MalformedFileError) as error:
        opening = "WEBVTT" if file_format == "vtt" else "a cue's number and times"
        raise InputError(f"{name} does not open with {opening}, as subtitles do. Mend its start.") from error
    # The library passes over a cue that it cannot read, as a player would.
    if (lost := len(_FILLED_CUE.findall(source)) - len(cues)) > 0:
        raise InputError(f"{name} has a damaged number or time in {lost:,} of its cues. Get a fresh copy.")
    return "\n".join(filter(None, _speeches(cues)))


def _speeches(cues: list[webvtt.Caption]) -> Iterator[str]:
    texts = [_UNSPOKEN.sub("", html.unescape(_TAG.sub("", cue.raw_text))) for cue in cues]
    labels = Counter(label for text in texts for label in _LABEL.findall(text))

    def spoken(line: str) -> str:
        """A label names a speaker if it comes again, or is in capitals."""
        return _LABEL.sub(lambda found: "" if labels[found[1]] > 1 or found[1].isupper() else found[0], line)

    screens = [[line for raw in text.split("\n") if (line := spoken(raw).strip())] for text in texts]
    carries_over = [False] + [
        bool(lines) and lines[:1] == above[-1:] and cue.start == last.end
        for (last, above), (cue, lines) in pairwise(zip(cues, screens, strict=True))
    ]
    # Rolling captions open each cue with the line that is still on the screen. Elsewhere it is said twice.
    is_rolling = any(
        carried and len(lines) > 1 for carried, lines in zip(carries_over, screens, strict=False)
    )
    for carried, lines in zip(carries_over, screens, strict=False):
        yield _SAME_SPEAKER.sub(" ", "\n".join(lines[1:] if carried and is_rolling else lines))
