"""Telling hard-wrapped paragraphs from one message a line, and joining them.

Wrapped prose is punctuated, and its sentences run on to the next line at a steady margin.
Messages stop at any length.
"""

import re
from itertools import pairwise
from statistics import median_high

from predictor.text.files.sampling import sample

_STOP = r"""[.!?…।؟۔]["'”’»)\]*_]{0,3}"""
_FINAL_STOP = re.compile(rf"{_STOP}$")
_INNER_STOP = re.compile(rf"{_STOP}\s+\w")
_LIST_MARK = r"(?:[-*+•]|\d{1,2}[.)])\s"
# The textbook's marker, a list's next item, or the time that starts a line of a chat log.
_FRESH_START = rf"<s>|{_LIST_MARK}|\[?\d[\d/.-]{{0,9}},? ?\d*:\d\d\S* ?(?:[AP]M ?)?[-\]]"
_MARGINS = range(16, 160)
# Fewer run-on lines than this can be of much the same length by chance.
_CONVINCING_LINES = 12
_USUAL_MARGIN = 50


def unwrap(text: str, wanted: bool | None) -> tuple[str, bool]:
    """Return the text, with wrapped lines joined if that is wanted or it looks wrapped, and the decision."""
    if wanted is None and (margin := find_margin(text)):
        # A line well short of the margin was ended on purpose, unless the next word is too long to fit.
        full, rest = margin * 3 // 5, margin * 2 // 5
        return _join(text, rf"(?:(?<=.{{{full}}}\n)|(?<=.\n)(?=\S{{{rest}}}))"), True
    return (_join(text, r"(?<=.\n)"), True) if wanted else (text, False)


def find_margin(text: str) -> int | None:
    """Return the usual length of a full line if the text is hard-wrapped."""
    lines = _sample_lines(text)
    breaks = _breaks(lines)
    run_on = [(len(line), len(after.split()[0])) for line, after in breaks if _runs_on(line, after)]
    if not run_on or len(run_on) < len(breaks) / 5:
        return None
    margin = median_high(length for length, _ in run_on)
    longest = 1.2 * margin + 3
    at_margin = sum(length + 1 + word >= 0.92 * margin and length <= longest for length, word in run_on)
    overlong = sum(len(line) > longest + 8 for line, _ in breaks)
    if margin not in _MARGINS or at_margin < 0.75 * len(run_on) or overlong > len(breaks) / 5:
        return None
    # Wrapping leaves full stops inside lines and at paragraphs' ends. Messages have them at any line's end.
    inner_stops = sum(bool(_INNER_STOP.search(line)) for line in lines)
    last_stops = sum(
        bool(_FINAL_STOP.search(line[-4:])) for line, after in pairwise([*lines, ""]) if not after
    )
    if len(run_on) >= _CONVINCING_LINES:
        return margin if inner_stops + last_stops >= len(run_on) / 12 else None
    # A short text must show every sign: no room left on its lines, and sentences that start and end.
    widest = max(len(line) for line in lines if len(line) <= 2 * margin)
    tight = all(length + 1 + word >= 0.9 * widest for length, word in run_on)
    formal = not breaks[0][0].lstrip()[0].islower() or any(line.endswith(".") for line in lines)
    finished = inner_stops >= 2 or (last_stops and (inner_stops or margin >= _USUAL_MARGIN))
    return margin if tight and formal and finished else None


def is_ragged_prose(text: str) -> bool:
    """Whether most paragraphs of several lines are whole sentences that run on, at whatever margin."""
    paragraphs = [block.strip().split("\n") for block in "\n".join(_sample_lines(text)).split("\n\n")]
    votes = [
        not lines[0][0].islower()
        and lines[-1].rstrip("\"'”’)").endswith((".", ":", "।"))
        and all(_runs_on(line, after) or _FINAL_STOP.search(line) for line, after in _breaks(lines))
        for lines in paragraphs
        if len(lines) > 1
    ]
    return sum(votes) > len(votes) / 2


def is_punctuated(text: str) -> bool:
    """Whether enough lines end in a stop that the others can be taken to run on."""
    lines = _sample_lines(text)
    return sum(bool(_FINAL_STOP.search(line[-4:])) for line in lines) > len(lines) / 5


def _sample_lines(text: str) -> list[str]:
    return [line.rstrip() for line in sample(text).split("\n")]


def _breaks(lines: list[str]) -> list[tuple[str, str]]:
    """The lines on either side of each break within a paragraph."""
    return [(line, after.lstrip()) for line, after in pairwise(lines) if line and after]


def _runs_on(line: str, after: str) -> bool:
    if _FINAL_STOP.search(line[-4:]) or re.match(_FRESH_START, after):
        return False
    return line.endswith(",") or not after[0].isupper() or after.isupper()


def _join(text: str, condition: str) -> str:
    """Remove the breaks within paragraphs that meet the condition."""
    # Starting a pattern with the line end lets the search skip straight from one to the next.
    ahead = rf"{condition}[^\S\n]*+(?!{_FRESH_START})(?=\S)"
    text = re.sub(rf"\n(?<=\w[-\xad]\n){ahead}", "", text)
    return re.sub(rf"\n{ahead}", " ", text)
