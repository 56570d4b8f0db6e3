"""The messages of a WhatsApp export, without their dates, their senders or the app's own notices.

[03.02.24, 09:15:02] Mara: Lunch today?      (iOS)
2/3/24, 9:15 AM - Mara: Lunch today?         (Android)
"""

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, pairwise

from predictor.errors import InputError
from predictor.text.tokenizer import normalize

_DATE = r"\d{1,4}(?:[./-] ?\d{1,4}){1,2}"
_TIME = r"\d{1,2}(?:[:.]\d\d){1,2}"
_WORDS = r"[^\d\n\]]"  # Such as ", ", " um " or " p. m.", in the phone's language.
_WHEN = rf"(?:{_DATE}{_WORDS}{{1,16}}{_TIME}|{_TIME}{_WORDS}{{1,16}}{_DATE}){_WORDS}{{0,16}}?"
_NAME = r"""(?:[^:"“\n]|["“][^:"”\n]{0,30}["”]){1,60}"""  # A colon within quotes belongs to a notice.
_HEADING = re.compile(
    rf"""^[ \u200e\u200f]*+(?:\[{_WHEN}\]|{_WHEN}\s[-–])[^\S\n]++(?:(?P<sender>{_NAME}):(?!\S))?""",
    re.MULTILINE,
)
_NOTICE = re.compile(
    r"""
      \A\u200e.*                                        # iOS marks its own words so, in any language
    | \A\S+\.\w{2,4}\ .*\u200edocument\ omitted$
    | \u200e\w+\ omitted$
    | <[^\W\d][^<>\n]{0,40}\ [^<>\n]{1,100}>$           # <Media omitted>, <This message was edited>
    | \A\S+\.\w{2,4}\ \([^()\n]+\)$                     # IMG-20240203-WA0001.jpg (file attached)
    | \A(?:POLL:|location:\ https?://\S+)$
    | ^\u200e?OPTION:\ (?P<typed>.*)\ \(\u200e?\d+\ votes?\)$
    | \A(?:This\ message\ was\ deleted|You\ deleted\ this\ message|Missed\ (?:voice|video)\ call|null)\Z
    """,
    re.VERBOSE | re.MULTILINE,
)
_OPENING_LENGTH = 20_000
_MOST_TITLE_LINES = 10
_SENDERS_NAMED = 12


@dataclass(frozen=True)
class Chat:
    """The messages kept, whose they are (None for everyone's), and all senders, the busiest first."""

    text: str
    sender: str | None
    senders: list[str]


def is_chat(text: str) -> bool:
    """Whether the text opens with dated lines that name senders. Most of a diary's name none."""
    headings = list(_HEADING.finditer(text, 0, _OPENING_LENGTH))
    if not headings or text.count("\n", 0, headings[0].start()) > _MOST_TITLE_LINES:
        return False
    named = sum(bool(heading["sender"]) for heading in headings)
    # A new group opens with more notices than messages.
    return named > len(headings) / 2 or (named > 1 and named >= len(headings) / 3)


def read_chat(text: str, name: str, wanted: str | None) -> Chat:
    """Keep everyone's messages, or only those of the sender who is wanted."""
    messages = list(_messages(text))
    senders = [sender for sender, _ in Counter(sender for sender, _ in messages).most_common() if sender]
    chosen = None if wanted is None else _named(senders, wanted, name)
    return Chat("\n\n".join(said for sender, said in messages if chosen in (None, sender)), chosen, senders)


def _messages(text: str) -> Iterator[tuple[str, str]]:
    """Each sender and message. What stands above the first heading has the sender ""."""
    for heading, following in pairwise(chain([None], _HEADING.finditer(text), [None])):
        if heading and not heading["sender"]:  # Android's notices have none.
            continue
        said = text[heading.end() if heading else 0 : following.start() if following else None]
        lines = map(str.strip, said.strip().split("\n"))
        if said := _NOTICE.sub(r"\g<typed>", "\n".join(lines)).strip("\u200e \n"):
            yield _plain_name(heading["sender"]) if heading else "", said


def _plain_name(sender: str) -> str:
    """Without direction marks, odd spaces, or the ~ before someone who is not among the contacts."""
    return " ".join(normalize(sender).lstrip("~").split())


def _named(senders: list[str], wanted: str, name: str) -> str:
    plain = _plain_name(wanted)
    if plain in senders:
        return plain
    for sender in senders:
        if sender.casefold() == plain.casefold():
            return sender
    listed = ", ".join(map(repr, senders[:_SENDERS_NAMED])) + ", ..." * (len(senders) > _SENDERS_NAMED)
    raise InputError(f"{name} has no messages from {wanted!r}. Choose a sender: {listed}.")
