"""A user who writes at random, and a plain model of what they mean. It drives Node and real browsers alike.

The model is a list of characters, each of which knows the word it belongs to and whether it was typed.
"""

import re
from dataclasses import dataclass, replace
from itertools import count

LETTERS, MARKS = "aehnotsé", '  .,-"\n'
PASTES = ["Quux", "zig zag. ", "qx\nzq", "😀", " (quiz)"]
WORDS = ["the", "to", "another", "été"]


def bare(word):
    return word.lower().replace("é", "e")


def closes_quote(before, key):
    return key == '"' and re.search(r'(?<![\w.,)])"[^"\n]+\Z', before)


@dataclass(frozen=True)
class Character:
    text: str
    word: int
    is_typed: bool


@dataclass(frozen=True)
class Meant:
    characters: tuple = ()
    start: int = 0
    end: int = 0
    hand: int = 0
    """The word that letters typed now belong to."""
    space: str = ""
    """After a taken word, whether its space was "added" or "found", or is "owed" before a mark."""

    @property
    def text(self):
        return "".join(character.text for character in self.characters)

    def units(self, place):
        """Browsers count UTF-16 units."""
        return len(self.text[:place].encode("utf-16-le")) // 2

    def hand_ends(self):
        end = self.end
        while end < len(self.characters) and self.characters[end].word == self.hand:
            end += 1
        return end


class Writer:
    """`box` has key, tap, erase, paste, compose, select, take, undo, redo and box, as tests/node.js does."""

    def __init__(self, box, random):
        self.box, self.random, self.log = box, random, []
        self.now, self._past, self._future, self._run = Meant(), [], [], ""
        self._words = count(1)

    def write(self, steps):
        weights = {self.type: 12, self.take: 5, self.move: 4, self.select: 1, self.erase: 3, self.paste: 1}
        weights |= {self.compose: 1, self.recompose: 0.5, self.undo: 2, self.redo: 1}
        for step in self.random.choices(list(weights), list(weights.values()), k=steps):
            step()
            now = self.now
            assert self.box.box() == [now.text, now.units(now.start), now.units(now.end)], self.log

    def typed_words(self):
        """The words of which every character was typed."""
        words = re.finditer(r"\w(?:\S*\w)?", self.now.text)
        return [m[0] for m in words if all(c.is_typed for c in self.now.characters[m.start() : m.end()])]

    def type(self):
        key = self.random.choice(self.random.choice([LETTERS, LETTERS, MARKS]))
        self._do(self.random.choice(["key", "tap"]), key)
        self._type(key)

    def compose(self):
        if self.now.start == self.now.end:
            self._do("compose", text := self.random.choice(["the", "é", "."]))
            self._type(text)

    def recompose(self):
        """A phone's keyboard takes up the word at the caret, and writes it again."""
        now = self.now
        if word := re.search(r"\w+\Z", now.text[: now.end]):
            self._select(word.start(), now.end)
            self._do("compose", word[0])
            self._place(now.end, now.end)

    def paste(self, text=None):
        self._do("paste", text := text or self.random.choice(PASTES))
        self._replace(self.now.start, self.now.end, text, is_typed=False)

    def erase(self):
        now = self.now
        start, end = now.start, now.end
        if start == end:
            start, end = self.random.choice([(start - 1, end), (start - 1, end), (start, end + 1)])
        if start >= 0 and end <= len(now.text):
            self._do("erase", now.units(start), now.units(end))
            self._replace(start, end, "", run="deleting" * (now.units(end) - now.units(start) <= 2))

    def move(self):
        self._select(*[self.random.randint(0, len(self.now.text))] * 2)

    def select(self):
        self._select(*sorted(self.random.randint(0, len(self.now.text)) for _ in range(2)))

    def take(self):
        word = self.random.choice(WORDS)
        word = self._do("take", word) or word  # A page has words of its own to offer.
        if word is True:  # It had none.
            return
        selected = now = self.now
        chosen = now.text[now.start : now.end].rstrip()
        if chosen and not chosen.isalpha():
            self._place(now.start, now.start, afresh=True)
            now, chosen = self.now, ""
        start = now.start if now.space == "owed" else len(re.sub(r"\w+\Z", "", now.text[: now.start]))
        end = now.start + len(chosen)
        end = now.hand_ends() if start < end == now.end else end
        touching = re.match(r"\w*", now.text[end:])[0]
        if start < end and len(touching) > 2 and bare(now.text[start:end] + touching) == bare(word):
            end += len(touching)
        before, after = now.text[:start], now.text[end:]

        text, caret, _ = self.box.box()
        assert text.startswith(before) and text.endswith(after), self.log
        written = text[len(before) : len(text) - len(after)]
        assert re.fullmatch(f" ?{re.escape(word)} ?", written), self.log
        assert not re.search(r"\w\0|\0\w", before[-1:] + written.replace(word, "\0") + after[:1]), self.log
        assert not (written[0] == " " and (not before or before[-1] in " \n-(")), self.log
        assert not (written[-1] == " " and re.match(r"[ ,)]|[-.](?!\w)", after)), self.log
        assert written[-1] == " " or after[:1] not in ("", "\n"), self.log

        self.now = selected
        self._replace(start, end, written)
        space = "added" if written[-1] == " " else "found" if after[:1] == " " else ""
        if not space and (re.match(r"[,)]|\.(?!\w)", after) or closes_quote(before + written, after[0])):
            space = "owed"
        caret = self.now.end + (space == "found")
        self._place(caret, caret, afresh=True)
        self.now = replace(self.now, space=space)

    def undo(self):
        self._do("undo")
        self._go(self._past, self._future)

    def redo(self):
        self._do("redo")
        self._go(self._future, self._past)

    def _do(self, name, *values):
        self.log.append((self.now.text, name, *values))
        return getattr(self.box, name)(*values)

    def _go(self, source, destination):
        if source:
            destination.append(self.now)
            state = source.pop()
            self.now, self._run = replace(state, start=state.end), ""

    def _type(self, keys):
        now = self.now
        before, after = now.text[: now.start - (now.space != "owed")], now.text[now.end :]
        clings = keys in ".,-" or closes_quote(before, keys)
        breaks_line = keys == "\n" and now.space == "added"
        if now.space == "owed":
            self._replace(now.start, now.end, keys if clings or keys.isspace() else f" {keys}", run="typing")
        elif now.space and (clings or breaks_line):
            takes_back = breaks_line or (now.space == "added" and after[:1] in ("", "\n"))
            self._replace(now.start - 1, now.end, keys if takes_back else f"{keys} ", run="typing")
            self.now = replace(self.now, start=now.start, end=now.start)
        elif now.space and keys == " ":
            self._replace(now.start - 1, now.end, " ", run="typing")
        else:
            self._replace(now.start, now.end, keys, run="typing")

    def _replace(self, start, end, text, is_typed=True, run=""):
        now = self.now
        opens_word = now.text[: now.start][-1:].isspace() and (text or start < now.start)
        if not run or run != self._run or opens_word or now.start < now.end:
            self._past.append(now)
        self._future, self._run = [], run
        hand = now.hand if (now.text[start:end] + text).isalpha() else next(self._words)
        new = tuple(Character(each, hand if each.isalpha() else -1, is_typed) for each in text)
        caret = start + len(text)
        self.now = Meant(now.characters[:start] + new + now.characters[end:], caret, caret, hand)

    def _select(self, start, end):
        self._do("select", self.now.units(start), self.now.units(end))
        self._place(start, end)

    def _place(self, start, end, afresh=False):
        """Letters that run on from the caret are its word's, unless the user has just written up to them."""
        now = self.now
        if (start, end) == (now.start, now.end) and not afresh:
            return
        last = end + len(re.match(r"\w*", now.text[end:])[0]) if now.text[:end][-1:].isalpha() else end
        if end <= now.hand_ends() < last and not afresh:
            last = now.hand_ends()
        hand = next(self._words)
        characters = [replace(c, word=hand) if end <= n < last else c for n, c in enumerate(now.characters)]
        self.now, self._run = Meant(tuple(characters), start, end, hand), ""
