"""The text of a Word (.docx) file, read as a stream so that memory does not grow with its markup."""

import io
import re
import zipfile
import zlib
from typing import IO
from xml.parsers import expat

from predictor.errors import InputError
from predictor.text.files.sizes import CHUNK_BYTES, MB, check_size, check_unpacked_size

_BODY = re.compile(r"word/document\d*\.xml")
_STYLES = "word/styles.xml"
_MARKUP_PER_TEXT = 10
_MAX_MARKUP_BYTES = 200 * MB
_MAX_ELEMENTS = 4_000_000
_MAX_DEPTH = 200
_CHARACTERS = {"p": "\n", "br": "\n", "cr": "\n", "tab": " ", "ptab": " ", "noBreakHyphen": "-"}
# Tracked removals, the second copy of a text box, paragraph settings (they hold tabs) and equations.
_SKIPPED = {"del", "moveFrom", "Fallback", "pPr", "oMath"}
# Settings that hide the run, paragraph or form field that has them, or hide it by naming a style.
_HIDING = {("r", "rPr", "vanish"), ("sdt", "sdtPr", "showingPlcHdr")}
_STYLING = {("r", "rPr", "rStyle"), ("p", "pPr", "pStyle")}


def word_text(data: bytes, name: str, max_bytes: int) -> str:
    """Return the body's visible paragraphs and table cells, one a line, with tracked changes accepted."""
    reader = _Reader(name, max_bytes)
    limit = min(_MARKUP_PER_TEXT * max_bytes, _MAX_MARKUP_BYTES)
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            members = archive.namelist()
            for member in [_STYLES] * (_STYLES in members) + [min(filter(_BODY.fullmatch, members))]:
                part = archive.getinfo(member)
                # zipfile stops at the declared size, but bounds each read only for Word's own two methods.
                if part.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                    raise zipfile.BadZipFile
                check_unpacked_size(part.file_size, len(data), name, limit)
                with archive.open(part) as markup:
                    reader.read(markup)
    except InputError:
        raise
    except (
        zipfile.BadZipFile,
        zlib.error,
        expat.ExpatError,
        EOFError,
        LookupError,
        OverflowError,
        RuntimeError,
        ValueError,
    ) as error:
        raise InputError(
            f"{name} is damaged, protected by a password or not a Word file. "
            "Open it in Word and save a plain .docx copy."
        ) from error
    return reader.text.getvalue()


class _Reader:
    """Collects the hidden styles, and then the text, as the parser meets each element."""

    def __init__(self, name: str, max_bytes: int) -> None:
        self.text = io.StringIO()
        self._name, self._max_bytes = name, max_bytes
        self._open: list[str] = []
        self._is_hidden = [False]  # For the file, and then for each open element.
        self._hidden_styles = {"PlaceholderText"}
        self._style = ""
        self._skipping = 0
        self._elements = 0

    def read(self, markup: IO[bytes]) -> None:
        """Parse one of the archive's XML files."""
        parser = expat.ParserCreate()
        parser.buffer_text = True
        parser.StartElementHandler = self._start
        parser.EndElementHandler = self._end
        parser.CharacterDataHandler = self._characters
        parser.StartDoctypeDeclHandler = self._doctype
        while chunk := markup.read(CHUNK_BYTES):
            progress = self._elements, self.text.tell()
            parser.Parse(chunk)
            # The parser holds a tag whole, so one that outlasts a chunk could take any amount of memory.
            if len(chunk) == CHUNK_BYTES and progress == (self._elements, self.text.tell()):
                raise self._too_much_formatting()
            check_size(self.text.tell(), self._name, self._max_bytes)
        parser.Parse(b"", True)

    def _too_much_formatting(self) -> InputError:
        return InputError(f"{self._name} has too much formatting to read. Save it as .txt.")

    def _start(self, element: str, attributes: dict[str, str]) -> None:
        prefix, _, tag = element.rpartition(":")
        self._open.append(tag)
        self._is_hidden.append(self._is_hidden[-1])
        self._elements += 1
        if self._elements > _MAX_ELEMENTS or len(self._open) > _MAX_DEPTH:
            raise self._too_much_formatting()
        if tag in _SKIPPED:
            self._skipping += 1
        elif tag in _CHARACTERS and not self._skipping:
            self.text.write(_CHARACTERS[tag])
        elif tag == "style":
            self._style = attributes.get(f"{prefix}:styleId", "")
        elif tag in ("vanish", "showingPlcHdr", "rStyle", "pStyle", "basedOn"):
            self._note_setting(attributes.get(f"{prefix}:val", "on"))

    def _note_setting(self, value: str) -> None:
        path, is_on = tuple(self._open[-3:]), value not in ("0", "false", "off")
        if path in _HIDING:
            self._is_hidden[-3] = is_on
        elif path in _STYLING:
            self._is_hidden[-3] |= value in self._hidden_styles
        elif path == ("style", "rPr", "vanish"):
            (self._hidden_styles.add if is_on else self._hidden_styles.discard)(self._style)
        elif path[-1] == "basedOn" and value in self._hidden_styles:
            self._hidden_styles.add(self._style)

    def _end(self, _element: str) -> None:
        tag = self._open.pop()
        self._is_hidden.pop()
        if tag in _SKIPPED:
            self._skipping -= 1
        elif tag == "txbxContent" and not self._skipping:
            self.text.write("\n")

    def _characters(self, characters: str) -> None:
        if self._open[-1] == "t" and not (self._skipping or self._is_hidden[-1]):
            self.text.write(characters)

    def _doctype(self, *_declaration: object) -> None:
        raise expat.ExpatError("Word writes no DOCTYPE, and its entities could expand without limit")
